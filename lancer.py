"""Installe le kit dans un environnement à lui, puis le lance.

python lancer.py          ouvre les carnets
python lancer.py tests    passe les tests
python lancer.py nim      ou toute autre commande de « cartes »
"""

import hashlib
import os
import re
import sqlite3
import subprocess
import sys
import venv
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

OPTIONS = ("tests", "site")  # ces commandes ont besoin d'outils en plus, installés à leur appel
# Ce que pip ou le système écrit, et ce que cela veut dire. La première cause reconnue l'emporte.
CAUSES = {
    r"Long Path support|WinError 206|File name too long": (
        "Un chemin est trop long pour ce système. Sous Windows, faites activer les chemins longs "
        "(réglage LongPathsEnabled) ; ailleurs, placez le projet dans un dossier au chemin court."
    ),
    r"No space left|quota exceeded|WinError 112\b": (
        "Le disque est plein : libérez 1 Go, puis relancez."
    ),
    # Un seul essai manqué ne prouve rien : pip doit avoir épuisé les siens.
    r"Retry\(total=0|Max retries exceeded|ReadTimeoutError:|incomplete-download": (
        "Le téléchargement n'aboutit pas. Vérifiez la connexion à Internet, et le proxy de "
        "l'établissement s'il y en a un, puis relancez."
    ),
    r"Permission denied|Operation not permitted|Read-only file system|WinError 5\b": (
        "Le système refuse l'accès à un fichier. Fermez le kit s'il est déjà ouvert, vérifiez que "
        "vous avez le droit d'écrire dans ce dossier, puis relancez."
    ),
}


def emplacement(projet: Path, windows: bool) -> Path:
    """Sous Windows, le projet est souvent dans OneDrive : un chemin trop long, et synchronisé."""
    if not windows:
        return projet / ".environnement"
    nom = hashlib.sha256(os.fsencode(projet)).hexdigest()[:8]
    local = os.environ.get("LOCALAPPDATA")
    # Le Python du Microsoft Store voit ses écritures dans AppData détournées vers un long chemin.
    if not local or "WindowsApps" in sys.base_prefix:
        return Path.home() / ".cartes" / nom
    return Path(local, "cartes", nom)


PROJET = Path(__file__).resolve().parent
ENVIRONNEMENT = emplacement(PROJET, windows=os.name == "nt")
PYTHON = str(ENVIRONNEMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
TEMOIN = ENVIRONNEMENT / "installe.txt"  # n'existe que si l'installation est allée à son terme


def expliquer(sortie: str) -> str:
    """La cause d'un échec si on la reconnaît ; sinon, les dernières lignes, sans rien deviner."""
    echec = f"L'installation dans {ENVIRONNEMENT} a échoué."
    for motif, cause in CAUSES.items():
        if re.search(motif, sortie):
            return f"{echec}\n{cause}"
    lignes = sortie.strip().splitlines()[-15:]
    return "\n".join([f"{echec} Voici ses derniers messages :", *lignes]) if lignes else echec


def creer_l_environnement() -> None:
    if find_spec("ensurepip") is None:
        sys.exit("Ce Python est incomplet : sous Debian ou Ubuntu, installez python3-venv.")
    venv.create(ENVIRONNEMENT, clear=True, with_pip=True, symlinks=os.name != "nt")


def deja_installe() -> "tuple[str, list[str]]":
    """L'empreinte du projet, et ce que le témoin dit de la dernière installation."""
    etat = (PROJET / "pyproject.toml").read_bytes() + ascii((PROJET, sys.version)).encode()
    fait = TEMOIN.read_text().split() if TEMOIN.exists() and os.path.exists(PYTHON) else []
    return hashlib.sha256(etat).hexdigest(), fait


def est_pret(options: "list[str]") -> bool:
    empreinte, fait = deja_installe()
    return {empreinte, *options} <= {*fait}


def installer(options: "list[str]") -> None:
    """N'a besoin du réseau que la première fois, ou quand le projet a changé ou déménagé."""
    if est_pret(options):
        return
    # Deux installations à la fois se détruiraient. Une base SQLite vide sert partout de verrou.
    verrou = TEMOIN.parent.with_suffix(".verrou")
    verrou.parent.mkdir(parents=True, exist_ok=True)
    verrou.touch()
    with closing(sqlite3.connect(verrou, timeout=0)) as base:
        try:
            base.execute("begin exclusive")
        except sqlite3.OperationalError as erreur:
            if "locked" in str(erreur):  # sinon, ce disque n'a pas de verrous : on s'en passe
                sys.exit("Le kit s'installe déjà dans une autre fenêtre : attendez, puis relancez.")
        if not est_pret(options):
            appeler_pip(options)


def appeler_pip(options: "list[str]") -> None:
    empreinte, fait = deja_installe()
    print(f"Installation du kit dans {ENVIRONNEMENT} : quelques minutes, une fois…", flush=True)
    TEMOIN.unlink(missing_ok=True)
    if empreinte not in fait:
        creer_l_environnement()
        fait = []
    commande = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip = subprocess.run(
        [*commande, "--editable", f".[{options[0]}]" if options else "."],
        cwd=PROJET,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    if pip.returncode == 1 and fait:  # pip a renoncé proprement : le kit marche encore
        TEMOIN.write_text(" ".join(fait))
    if pip.returncode:
        sys.exit(expliquer(pip.stdout))
    TEMOIN.write_text(" ".join(dict.fromkeys([empreinte, *fait, *options])))


def lancer(arguments: "list[str]") -> int:
    tests = arguments[:1] == ["tests"]
    try:
        installer([mot for mot in arguments[:1] if mot in OPTIONS])
    except OSError as erreur:
        sys.exit(expliquer(str(erreur)))
    except subprocess.CalledProcessError as erreur:  # venv n'a pas pu installer pip
        sys.exit(expliquer((erreur.output or b"").decode(errors="replace")))
    commande = ["pytest", *arguments[1:]] if tests else ["cartes", *arguments]
    # -I : un fichier cartes.py du dossier courant ne doit pas prendre la place du kit.
    with subprocess.Popen([PYTHON, "-I", "-m", *commande], cwd=PROJET if tests else None) as kit:
        while True:
            try:
                return kit.wait()
            except KeyboardInterrupt:
                continue  # le kit reçoit lui aussi Ctrl + C : on le laisse finir


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("Il faut Python 3.10 ou plus récent : installez-le depuis python.org.")
    try:
        sys.exit(lancer(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("\nInstallation interrompue. Relancez la même commande : elle reprendra du début.")
