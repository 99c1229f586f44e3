"""Le dossier jupyter/ du site : l'interface « notebook » de JupyterLite, et les fiches."""

import json
import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import nbformat

from cartes.enseignant.commun.ecriture import ecrire_au_brouillon
from cartes.enseignant.ouvrir.jupyter import REGLAGES
from cartes.enseignant.site.moteur import EXTENSIONS
from cartes.enseignant.site.sommaire import FICHE, Page

NOYAU = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
# Le noyau installerait lui-même ce qui manque à cette liste : python.js charge le nécessaire.
FOURNIS = ["comm", "ipykernel", "ipython", "jedi", "micropip", "piplite", "pyodide-kernel"]
MENUS_INUTILES = ("file", "view", "settings", "help", "tabs")  # ils mèneraient hors de la fiche
RANGEMENTS = ["asyncStorage", "memoryStorageDriver"]  # IndexedDB ou, à défaut, rien de durable
CONFIGURATION = {
    "appName": "Cartes",
    "exposeAppInBrowser": True,  # pour copie.js
    # Elle perd les images aux noms accentués : fiche.js les fournit.
    "disabledExtensions": ["@jupyterlite/apputils-extension:url-resolver"],
    # Si le navigateur refuse de rien garder, la fiche s'ouvre quand même : copie.js le dira.
    "enableMemoryStorage": True,
    **{f"{nom}StorageDrivers": RANGEMENTS for nom in ("contents", "settings", "workspaces")},
    "litePluginSettings": {
        "@jupyterlite/pyodide-kernel-extension:kernel": {
            "pyodideUrl": "./../python/noyau.js",
            "disablePyPIFallback": True,
            "loadPyodideOptions": {"packages": FOURNIS},
        }
    },
    "settingsOverrides": {
        "@jupyterlab/translation-extension:plugin": REGLAGES["translation-extension/plugin"],
        "@jupyterlab/notebook-extension:tracker": REGLAGES["notebook-extension/tracker"],
        "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
        "@jupyter-notebook/application-extension:top": {"visible": "no"},  # notre barre le remplace
        "@jupyterlab/docmanager-extension:plugin": {"autosave": False},  # copie.js s'en charge
        "@jupyterlab/mainmenu-extension:plugin": {
            "menus": [{"id": f"jp-mainmenu-{nom}", "disabled": True} for nom in MENUS_INUTILES]
        },
    },
}


def completer_la_traduction(fichier: Path) -> None:
    """La traduction de JupyterLab retarde un peu sur JupyterLite."""
    langue = json.loads(fichier.read_bytes())
    manquantes = json.loads(Path(__file__).with_name("traduction.json").read_bytes())
    for anglais, francais in manquantes.items():
        langue["data"]["jupyterlab"] |= {anglais: francais, f"menu\x04{anglais}": francais}
    fichier.write_text(json.dumps(langue), encoding="utf-8")


def chemin_dans_jupyter(page: Page) -> str:
    """Le navigateur range la copie sous ce nom : il ne doit ni changer, ni mener à un dossier."""
    return f"{page.nom}.ipynb" if page.genre == FICHE else f"{page.nom} (corrigé).ipynb"


def fichier_de_la_fiche(page: Page) -> bytes:
    """Sa version suit la copie de l'élève : on saura lui dire que la fiche a changé depuis."""
    texte = json.dumps([cellule.source for cellule in page.carnet.cells])
    notes = {
        **page.carnet.metadata.get("cartes", {}),
        "version": sha256(texte.encode()).hexdigest()[:10],
    }
    metadonnees = {**page.carnet.metadata, "kernelspec": NOYAU, "cartes": notes}
    return str(
        nbformat.writes(nbformat.from_dict({**page.carnet, "metadata": metadonnees}))
    ).encode()


def fichiers_de_l_extension(roue: Path) -> dict[str, bytes]:
    """JupyterLite saurait ouvrir la roue, mais sous un chemin trop long pour Windows."""
    with ZipFile(roue) as archive:
        noms = [nom for nom in archive.namelist() if "/labextensions/" in nom]
        racine = os.path.commonprefix(noms)
        return {nom.removeprefix(racine): archive.read(nom) for nom in noms}


def construire_jupyter(sortie: Path, pages: list[Page], roues: dict[str, Path], barre: str) -> None:
    """`barre` est le HTML que chaque fiche reçoit en plus."""
    contenus = {chemin_dans_jupyter(page): fichier_de_la_fiche(page) for page in pages}
    options = {
        "apps": ["notebooks"],
        "no_sourcemaps": True,
        "output_dir": str(sortie.absolute()),
        "ignore_sys_prefix": ["federated_extensions", "settings"],
        "federated_extensions": list(EXTENSIONS),
    }
    with TemporaryDirectory() as dossier:
        ecrire_au_brouillon(Path(dossier, "files"), contenus)
        for nom in EXTENSIONS:
            ecrire_au_brouillon(Path(dossier, nom), fichiers_de_l_extension(roues[nom]))
        Path(dossier, "jupyter_lite_config.json").write_text(
            json.dumps({"LiteBuildConfig": options})
        )
        Path(dossier, "jupyter-lite.json").write_text(
            json.dumps({"jupyter-lite-schema-version": 0, "jupyter-config-data": CONFIGURATION})
        )
        fin = subprocess.run(
            [sys.executable, "-I", "-X", "utf8", "-m", "jupyterlite_core", "build"],
            cwd=dossier,
            env=os.environ | {"JUPYTER_CONFIG_DIR": dossier},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
    if fin.returncode:
        lignes = ["JupyterLite n'a pas pu être assemblé. Voici ses derniers messages :"]
        raise ValueError("\n".join(lignes + fin.stdout.splitlines()[-8:]))
    completer_la_traduction(sortie / "api/translations/fr_FR.json")
    entree = sortie / "notebooks/index.html"
    html = entree.read_text(encoding="utf-8").replace("<html>", '<html lang="fr">')
    entree.write_text(html.replace("</body>", f"{barre}</body>"), encoding="utf-8")
