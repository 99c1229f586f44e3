"""Obtenir par pip et npm les fichiers de empreintes.txt, une seule fois, et les contrôler.

Le noyau de JupyterLite en fait partie : s'il était installé, le JupyterLab du kit chargerait son
extension. Pour mettre un fichier à jour, remplacez sa ligne par ce qu'écrit `sha256sum`.
"""

import re
import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

LIGNES = Path(__file__).with_name("empreintes.txt").read_text(encoding="utf-8").splitlines()
EMPREINTES = {nom: empreinte for empreinte, nom in map(str.split, LIGNES)}
POUR_PYODIDE = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]
SANS_RESEAU = r"Retry\(total=0|Max retries|ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ENETUNREACH"


def a_son_empreinte(fichier: Path) -> bool:
    attendue = EMPREINTES[fichier.name]
    return fichier.is_file() and sha256(fichier.read_bytes()).hexdigest() == attendue


def nom_et_version(fichier: str) -> list[str]:
    """
    >>> nom_et_version("comm-0.2.3-py3-none-any.whl"), nom_et_version("uqr-0.1.3.tgz")
    (['comm', '0.2.3'], ['uqr', '0.1.3'])
    """
    return fichier.removesuffix(".tgz").split("-")[:2]


def commandes(fichiers: list[str]) -> dict[str, list[str]]:
    """Ce qu'il faut demander à chaque outil. Il écrira dans le dossier courant."""
    appels = {}
    paquets = ["@".join(nom_et_version(f)) for f in fichiers if f.endswith(".tgz")]
    roues = ["==".join(nom_et_version(f)) for f in fichiers if f.endswith(".whl")]
    if paquets:
        npm = shutil.which("npm")
        if not npm:
            raise ValueError(
                "Il faut npm pour télécharger le Python des navigateurs, la première fois. "
                "Installez Node.js depuis nodejs.org, ouvrez un nouveau terminal, puis relancez."
            )
        appels["npm"] = [npm, "pack", "--ignore-scripts", "--fetch-retries=1", *paquets]
    if roues:
        if find_spec("pip") is None:
            raise ValueError("Ce Python n'a pas pip : lancez plutôt « python lancer.py site … ».")
        options = ["--no-deps", "--only-binary=:all:", "--retries=2", "--disable-pip-version-check"]
        appels["pip"] = [sys.executable, "-m", "pip", "download", *options, *POUR_PYODIDE, *roues]
    return appels


def appeler(outil: str, commande: list[str], dossier: Path) -> None:
    fin = subprocess.run(commande, cwd=dossier, capture_output=True, errors="replace")
    if fin.returncode:
        cause = "\n".join(["Voici ses derniers messages :", *fin.stderr.splitlines()[-6:]])
        if re.search(SANS_RESEAU, fin.stderr):
            cause = (
                "Vérifiez la connexion à Internet, et le proxy de l'établissement s'il y en a un, "
                "puis relancez."
            )
        raise ValueError(f"Le téléchargement par {outil} n'aboutit pas. {cause}")


def telecharger() -> dict[str, Path]:
    """Le fichier de chaque bibliothèque, dans le cache de l'utilisateur."""
    cache = user_cache_path("cartes", appauthor=False)
    manquants = [nom for nom in EMPREINTES if not a_son_empreinte(cache / nom)]
    for outil, commande in commandes(manquants).items():
        cache.mkdir(parents=True, exist_ok=True)
        print(f"Téléchargement par {outil}, une seule fois…", flush=True)
        with TemporaryDirectory(dir=cache) as arrivee:
            appeler(outil, commande, Path(arrivee))
            for fichier in Path(arrivee).iterdir():
                if fichier.name in manquants and a_son_empreinte(fichier):
                    fichier.replace(cache / fichier.name)
    abimes = [nom for nom in manquants if not a_son_empreinte(cache / nom)]
    if abimes:
        raise ValueError(
            f"Le fichier {abimes[0]} a été reçu, mais ce n'est pas celui qu'attend le kit : son "
            "empreinte diffère. Un proxy le modifie peut-être : relancez depuis un autre réseau."
        )
    return {nom_et_version(nom)[0]: cache / nom for nom in EMPREINTES}
