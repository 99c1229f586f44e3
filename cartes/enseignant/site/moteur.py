"""Le dossier python/ du site : Pyodide, les bibliothèques, et le kit lui-même."""

import json
import tarfile
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from cartes.enseignant.commun.kit import PAQUETAGE
from cartes.enseignant.export.commande import emballer
from cartes.enseignant.site.telechargements import nom_et_version

SCRIPT_DU_CARNET = PAQUETAGE / "enseignant/ouvrir/labextensions/cartes/static/carnet.js"
SCRIPTS = Path(__file__).with_name("scripts")
ROUES_DU_NOYAU = ("ipykernel", "piplite", "pyodide_kernel")
EXTENSIONS = ("anywidget", "jupyterlab_widgets", "jupyterlite_pyodide_kernel")


def extraire(archive: Path, *noms: str) -> list[bytes]:
    """Des fichiers d'un paquet npm."""
    with tarfile.open(archive) as paquet:
        return [(paquet.extractfile(f"package/{nom}") or BytesIO()).read() for nom in noms]


def fichiers_de_mathjax(archive: Path) -> dict[str, bytes]:
    """La version de JupyterLab, avec toutes ses extensions et ses polices."""
    with tarfile.open(archive) as paquet:
        tous = [nom.removeprefix("package/") for nom in paquet.getnames()]
    noms = ["LICENSE", "es5/tex-chtml-full.js", *(nom for nom in tous if nom.endswith(".woff"))]
    return {n.removeprefix("es5/"): contenu for n, contenu in zip(noms, extraire(archive, *noms))}


def roues(telechargees: dict[str, Path]) -> dict[str, bytes]:
    """Celles qu'importe le Python du navigateur. L'extension du noyau en contient trois."""
    gardees = (f for nom, f in telechargees.items() if nom not in EXTENSIONS[1:])
    fichiers = {f.name: f.read_bytes() for f in gardees if f.suffix == ".whl"}
    with ZipFile(telechargees["jupyterlite_pyodide_kernel"]) as extension:
        for chemin in extension.namelist():
            nom = chemin.rpartition("/")[2]
            if nom.endswith(".whl") and nom_et_version(nom)[0] in ROUES_DU_NOYAU:
                fichiers[nom] = extension.read(chemin)
    return fichiers


def liste_pour_pyodide(fichiers: dict[str, bytes], info: dict[str, Any]) -> dict[str, Any]:
    """Ce que Pyodide appelle son « lock file » : les seules bibliothèques qu'il connaîtra."""
    paquets = {}
    for fichier, contenu in fichiers.items():
        module, version = nom_et_version(fichier)
        paquets[module.replace("_", "-")] = {
            "name": module.replace("_", "-"),
            "version": version,
            "file_name": fichier,
            "sha256": sha256(contenu).hexdigest(),
            "imports": [module],
            "depends": [],
            "install_dir": "site",
            "package_type": "package",
        }
    return {"info": info, "packages": paquets}


def fichiers_du_moteur(telechargees: dict[str, Path]) -> dict[str, bytes]:
    """Les scripts finissent tous par .js : bien des hébergeurs servent mal un .mjs."""
    noms = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
    verrou, *contenus = extraire(telechargees["pyodide"], "pyodide-lock.json", *noms)
    bibliotheques = roues(telechargees)
    base = {nom.replace(".mjs", ".js"): contenu for nom, contenu in zip(noms, contenus)}
    base["pyodide.js"] = base["pyodide.js"].replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
    # Sous un nom qui change avec son contenu, aucun cache ne peut garder une ancienne version.
    kit = emballer()
    version = telechargees["pyodide"].stem
    nom_du_kit = f"cartes-{sha256(kit).hexdigest()[:10]}.zip"
    base |= bibliotheques | {nom_du_kit: kit}
    description = {
        "dossier": f"{version}/",
        "kit": nom_du_kit,
        "tailles": {nom: len(contenu) for nom, contenu in base.items()},
        "inventaire": liste_pour_pyodide(bibliotheques, json.loads(verrou)["info"]),
    }
    fichiers = {f"{version}/{nom}": contenu for nom, contenu in base.items()}
    fichiers["moteur.json"] = json.dumps(description).encode()
    fichiers["qr.js"], fichiers["qr.LICENSE.txt"] = extraire(
        telechargees["uqr"], "dist/index.mjs", "LICENSE"
    )
    for script in [*SCRIPTS.glob("*.js"), PAQUETAGE / "widgets/ecran.js", SCRIPT_DU_CARNET]:
        fichiers[script.name] = script.read_bytes()
    return fichiers
