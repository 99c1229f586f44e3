"""Enfermer le code d'une copie dans son dossier.

Python annonce chaque ouverture de fichier, chaque processus et chaque connexion à un « crochet
d'audit », qui peut les refuser : cela arrête les maladresses et les farces, sur tout système.
Sous Linux, Landlock fait en plus respecter les règles des fichiers par le noyau lui-même.
"""

import ctypes  # noqa: F401 (il ne se chargerait plus ensuite, et numpy en a besoin)
import os
import socket
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from traceback import walk_stack
from typing import Any, NoReturn

from cartes.affichage.francais import de
from cartes.enseignant.commun.chemins import reel
from cartes.enseignant.commun.kit import PAQUETAGE

LECTURES = ("os.listdir", "os.scandir", "os.chdir", "os.getxattr", "os.listxattr")
ECRITURES = (
    *("os.remove", "os.rmdir", "os.mkdir", "os.utime", "os.chmod", "os.chown", "os.chflags"),
    *("os.setxattr", "os.removexattr", "sqlite3.connect", "_winapi.CreateFile"),
)
DOUBLES_ECRITURES = (
    *("os.rename", "os.link", "os.symlink", "_winapi.CopyFile2", "_winapi.CreateJunction"),
)
INTERDITS = {
    "lancer ou arrêter un programme": (
        *("subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.fork"),
        *("os.forkpty", "os.startfile", "os.kill", "os.killpg", "webbrowser.open"),
        *("_winapi.CreateProcess", "_winapi.OpenProcess", "_winapi.TerminateProcess"),
    ),
    "employer le réseau": (
        *("socket.connect", "socket.bind", "socket.sendto", "socket.sendmsg", "socket.getaddrinfo"),
        *("socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo"),
    ),
    "toucher aux réglages du système": (
        *("resource.setrlimit", "resource.prlimit"),
        *("winreg.OpenKey", "winreg.CreateKey", "winreg.DeleteKey"),
    ),
}
CODE_EN_C = ("ctypes.dlopen", "ctypes.dlsym", "ctypes.dlsym/handle", "ctypes.call_function")
POUR_ECRIRE = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# Ce que le système doit lire pour charger une bibliothèque écrite en C.
FICHIERS_DU_SYSTEME = (
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store"),
    *("/etc/ld.so.cache", "/dev/urandom", f"{sys.base_prefix}/lib"),
)


def fichiers_de_python() -> list[Path]:
    """Ses bibliothèques, et le kit. Dans un clone, le reste du projet est à l'enseignant."""
    if PAQUETAGE.parent.name not in ("site-packages", "dist-packages"):
        sys.path[:] = [lieu for lieu in sys.path if reel(lieu) != PAQUETAGE.parent]
    return [PAQUETAGE, *map(reel, filter(None, sys.path))]


def une_bibliotheque_se_charge() -> bool:
    """Vrai si, depuis la dernière ligne de l'élève, Python importe un module ou lance doctest."""
    for cadre, _ in walk_stack(sys._getframe()):  # noqa: SLF001
        module = cadre.f_globals.get("__name__", "")
        if module == "__main__" or cadre.f_code.co_filename.startswith(tempfile.gettempdir()):
            return False
        if module.startswith(("importlib", "_frozen_importlib", "pdb")):
            return True
    return False


class Gardien:
    """Juge chaque acte annoncé. Un acte refusé échoue, et s'ajoute à `refus`."""

    def __init__(self, dossier: Path, lisibles: Iterable[Path]) -> None:
        self.inscriptibles = [reel(dossier), reel(os.devnull)]
        self.lisibles = [*self.inscriptibles, *lisibles]
        self.refus: list[str] = []
        self.regles: dict[str, Callable[..., None]] = {
            "open": self.ouvrir,
            "os.truncate": lambda chemin, _: self.ouvrir(chemin, None, os.O_WRONLY),
            "socket.__new__": self.creer_une_prise,
            **dict.fromkeys(LECTURES, self.lire),
            **dict.fromkeys(ECRITURES, self.ecrire),
            **dict.fromkeys(DOUBLES_ECRITURES, self.ecrire_les_deux),
            **dict.fromkeys(CODE_EN_C, self.appeler_du_c),
        }
        for acte, evenements in INTERDITS.items():
            self.regles |= dict.fromkeys(evenements, self.interdire(acte))

    def refuser(self, acte: str) -> NoReturn:
        """Ce qu'une bibliothèque tente d'elle-même, comme chercher des polices, n'est pas noté."""
        if acte not in self.refus and not une_bibliotheque_se_charge():
            self.refus.append(acte)
        raise PermissionError(f"Pendant la correction, le code n'a pas le droit {de(acte)}.")

    def interdire(self, acte: str) -> Callable[..., NoReturn]:
        return lambda *_: self.refuser(acte)

    def exiger(self, chemin: Any, permis: list[Path], verbe: str) -> None:
        if isinstance(chemin, int):  # un descripteur : on ne sait pas où il mène
            self.refuser(f"{verbe} `{chemin}`, hors du dossier de la copie")
        if not any(map(reel(chemin).is_relative_to, permis)):
            self.refuser(f"{verbe} `{os.fsdecode(chemin)[:80]}`, hors du dossier de la copie")

    def lire(self, chemin: Any, *_: object) -> None:
        if not isinstance(chemin, int):
            self.exiger(chemin or ".", self.lisibles, "lire")

    def ecrire(self, chemin: Any, *_: object) -> None:
        self.exiger(chemin, self.inscriptibles, "modifier")

    def ecrire_les_deux(self, source: Any, cible: Any, *_: object) -> None:
        self.ecrire(source)
        self.ecrire(cible)

    def ouvrir(self, chemin: Any, _: object, drapeaux: int) -> None:
        """Un dossier ouvert sert de départ à d'autres chemins : il faut pouvoir y écrire."""
        if isinstance(chemin, int):
            return  # déjà ouvert, donc déjà permis
        if drapeaux & POUR_ECRIRE or os.path.isdir(chemin):
            self.ecrire(chemin)
        else:
            self.lire(chemin)

    def creer_une_prise(self, _: object, famille: int, *__: object) -> None:
        """asyncio se réveille par une paire de prises locales, qui ne mène nulle part."""
        if famille != getattr(socket, "AF_UNIX", None):
            self.refuser("employer le réseau")

    def appeler_du_c(self, *_: object) -> None:
        if not une_bibliotheque_se_charge():
            self.refuser("lancer du code en C")


def vider_l_environnement(dossier: Path) -> None:
    """« ~ » y désigne un dossier qui n'existe pas, et qui n'est pas celui de la copie."""
    personnel = str(Path(dossier.anchor, "enseignant"))
    indispensables = {nom: os.environ[nom] for nom in ("SYSTEMROOT",) if nom in os.environ}
    os.environ.clear()
    os.environ.update(indispensables, HOME=personnel, USERPROFILE=personnel)
    os.environ.update(MPLBACKEND="Agg", MPLCONFIGDIR=str(dossier / ".matplotlib"))
    os.environ.update(OPENBLAS_NUM_THREADS="1")
    tempfile.tempdir = str(dossier)


def verrouiller(gardien: Gardien) -> None:
    """Avec Landlock, si le noyau l'a : Linux 5.13 ou plus récent."""
    from landlock import FSAccess, LandlockError, Ruleset

    try:
        regles = Ruleset()
    except (LandlockError, OSError):
        return
    for lieu in [*gardien.lisibles, *map(Path, FICHIERS_DU_SYSTEME)]:
        if lieu.is_dir():
            regles.allow(lieu, rules=FSAccess.READ_FILE | FSAccess.READ_DIR)
        elif lieu.exists():
            regles.allow(lieu, rules=FSAccess.READ_FILE)
    dossier, neant = gardien.inscriptibles
    regles.allow(dossier, rules=FSAccess.all() ^ FSAccess.EXECUTE)
    regles.allow(neant, rules=FSAccess.all_file())
    regles.apply()


def confiner(dossier: Path, lisibles: Iterable[Path] = ()) -> list[str]:
    """Sans retour, pour tout ce processus. Renvoie la liste où s'inscriront les actes refusés."""
    gardien = Gardien(dossier, [*fichiers_de_python(), *lisibles])
    vider_l_environnement(dossier)
    sys.dont_write_bytecode = True
    if sys.platform == "linux":
        verrouiller(gardien)
    with suppress(ImportError):  # multiprocessing passe par là, sans l'annoncer
        import _posixsubprocess

        vars(_posixsubprocess)["fork_exec"] = gardien.regles["os.fork"]
    regles = gardien.regles

    def crochet(evenement: str, arguments: tuple[Any, ...]) -> None:
        if evenement in regles:  # il est appelé des milliers de fois : rien d'autre ici
            regles[evenement](*arguments)

    sys.addaudithook(crochet)
    return gardien.refus
