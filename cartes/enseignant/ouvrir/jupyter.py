"""Ouvrir JupyterLab : en français, sans requête vers l'extérieur, avec ses propres réglages."""

import json
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from cartes.affichage.page import A_EXECUTER, WIDGET
from cartes.enseignant.commun.ecriture import ecrire_les_manquants
from cartes.enseignant.commun.kit import ACCUEIL, edition_courante

REGLAGES = {
    "translation-extension/plugin": {"locale": "fr_FR"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    # Tout le carnet reste dans la page : les écrans gardent leur état quand on la fait défiler.
    "notebook-extension/tracker": {
        "windowingMode": "none",
        "showEditorForReadOnlyMarkdown": False,  # le texte d'une figure n'est pas fait pour être lu
        "autoRenderMarkdownCells": True,  # un texte ouvert par mégarde se referme de lui-même
        "codeCellConfig": {"lineWrap": True, "lineNumbers": True},
    },
}
ADRESSE, PORTS = "127.0.0.1", range(8888, 8988)
OPTIONS = [
    f"--ServerApp.ip={ADRESSE}",
    "--ServerApp.jpserver_extensions=cartes.enseignant.ouvrir.navigateur=True",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--ServerApp.jpserver_extensions=cartes.enseignant.projection.serveur=True",
    "--MappingKernelManager.transport_encryption=auto",  # sinon, chaque noyau s'en plaint
    "--ServerApp.allow_root=True",  # sans effet pour un compte ordinaire
    "--ServerApp.answer_yes=True",
    "--ContentsManager.pre_save_hook=cartes.enseignant.ouvrir.jupyter.avant_d_enregistrer",
    "--LanguageServerManager.autodetect=False",  # cette recherche lance npm, qui sort sur Internet
    "--ServerApp.log_level=ERROR",
    "--LabApp.log_level=ERROR",
]


def avant_d_enregistrer(model: dict[str, Any], **_: object) -> None:
    """Un widget ne survit pas à son noyau : on n'en garde que l'aperçu, ou un mot pour le relancer.

    Sans cela, le carnet se rouvrirait sur « Error displaying widget: model not found ».
    """
    if model["type"] == "notebook" and "widgets" not in model["content"].get("metadata", {}):
        for cellule in model["content"]["cells"]:
            for formes in (sortie.get("data", {}) for sortie in cellule.get("outputs", [])):
                if formes.pop(WIDGET, None):
                    formes["text/plain"] = A_EXECUTER


@contextmanager
def port_reserve() -> Iterator[int]:
    """Un port libre, qu'aucun autre lancement du kit ne choisira.

    Jupyter essaie un port, le relâche et ne l'occupe que plus tard : deux lancements simultanés
    prendraient le même. Le port UDP de même numéro sert de verrou, que le système lève à la sortie.
    """
    for port in PORTS:
        with socket.socket(type=socket.SOCK_DGRAM) as verrou:
            try:
                verrou.bind((ADRESSE, port))
                socket.create_server((ADRESSE, port)).close()
            except OSError:
                continue
            yield port
            return
    yield PORTS[0]  # Jupyter cherchera lui-même


def lancer_jupyterlab(dossier: Path) -> int:
    """Lance JupyterLab dans le dossier, et attend qu'on le ferme."""
    if find_spec("jupyterlab") is None:
        raise ValueError("JupyterLab n'est pas installé ici : lancez plutôt « python lancer.py ».")
    prive = dossier / ".jupyter-cartes"
    ecrire_les_manquants(
        prive / "reglages" / "@jupyterlab",
        {Path(f"{nom}.jupyterlab-settings"): json.dumps(r).encode() for nom, r in REGLAGES.items()},
    )
    ressources = [str(Path(__file__).parent), os.getenv("JUPYTER_PATH")]
    variables = os.environ | {
        "JUPYTER_CONFIG_DIR": str(prive),
        "JUPYTERLAB_SETTINGS_DIR": str(prive / "reglages"),
        "JUPYTERLAB_WORKSPACES_DIR": str(prive / "espaces"),
        "JUPYTER_PREFER_ENV_PATH": "1",  # le noyau est celui du kit, même s'il en existe d'autres
        "JUPYTER_PATH": os.pathsep.join(filter(None, ressources)),
        "PYTHONSTARTUP": str(Path(__file__).with_name("demarrage.py")),
    }
    print(
        "JupyterLab s'ouvre dans le navigateur. Gardez cette "
        "fenêtre ouverte ; Ctrl + C pour quitter.",
        flush=True,
    )
    commande = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={dossier}", *OPTIONS]
    commande.append(
        f"--LabApp.default_url=/lab/tree/{(edition_courante(dossier) / ACCUEIL).as_posix()}"
    )
    with port_reserve() as port:
        variables.setdefault("JUPYTER_PORT", str(port))  # un port choisi par l'enseignant l'emporte
        # Hors du dossier de travail : un random.py d'élève ne doit pas être importé par le serveur.
        return attendre(subprocess.Popen(commande, cwd=prive, env=variables))


def attendre(serveur: subprocess.Popen[bytes]) -> int:
    """Attend la fin du serveur, ou l'arrête à la demande."""
    with serveur:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # le serveur s'arrête avec nous
        try:
            return serveur.wait()
        except KeyboardInterrupt:
            serveur.terminate()
            return 0
