"""Mettre le site à sa place, sans toucher à un fichier que la commande n'a pas écrit."""

import os
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from cartes.commandes.carnets import ecrire_en_entier

CHANTIER = ".chantier-cartes-"
REGISTRE = ".site-cartes"  # la liste des fichiers écrits, un par ligne


def fichiers_de(dossier: Path) -> set[str]:
    return {f.relative_to(dossier).as_posix() for f in dossier.rglob("*") if not f.is_dir()}


def ecrire_le_registre(dossier: Path, noms: set[str]) -> None:
    ecrire_en_entier(dossier / REGISTRE, "".join(f"{nom}\n" for nom in sorted(noms)).encode())


@contextmanager
def chantier(dossier: Path) -> Iterator[Path]:
    """Prête un dossier vide, dont le contenu ne remplace l'ancien site que si tout va bien."""
    nouveau = not os.path.lexists(dossier)
    visibles = [] if nouveau else [nom for nom in os.listdir(dossier) if nom[0] != "."]
    if visibles and not (dossier / REGISTRE).is_file():
        raise ValueError(
            f"{dossier} contient déjà des fichiers, comme {min(visibles)}, et ne vient pas de "
            "« cartes site » : donnez un dossier neuf ou vide. Rien n'a été modifié."
        )
    dossier.mkdir(parents=True, exist_ok=True)
    for abandonne in dossier.glob(f"{CHANTIER}*"):  # il serait mis en ligne avec le reste
        shutil.rmtree(abandonne)
    habituel = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with TemporaryDirectory(prefix=CHANTIER, dir=dossier) as brouillon:
            yield Path(brouillon)
            installer(Path(brouillon), dossier)
    finally:
        signal.signal(signal.SIGTERM, habituel)
        with suppress(OSError):
            if nouveau:
                dossier.rmdir()  # il n'est vide qu'après un échec


def installer(brouillon: Path, dossier: Path) -> None:
    """Il ne reste que des fichiers à renommer : c'est bref, et Ctrl + C ne l'interrompt pas."""
    presents, nouveaux, anciens = fichiers_de(dossier), fichiers_de(brouillon), set()
    if REGISTRE in presents:
        anciens = presents & {*(dossier / REGISTRE).read_text(encoding="utf-8-sig").splitlines()}
    for nom in sorted(nouveaux - anciens):
        cible = dossier / nom
        if os.path.lexists(cible) and cible.read_bytes() != (brouillon / nom).read_bytes():
            raise ValueError(
                f"{cible} ne vient pas de « cartes site », qui a besoin de ce nom : déplacez-le, "
                "puis relancez. Rien n'a été modifié."
            )
    for nom in nouveaux:
        (dossier / nom).parent.mkdir(parents=True, exist_ok=True)
    ecrire_le_registre(dossier, anciens | nouveaux)
    habituel = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        for nom in nouveaux:
            (brouillon / nom).replace(dossier / nom)
        for nom in anciens - nouveaux:
            (dossier / nom).unlink()
            with suppress(OSError):
                os.removedirs((dossier / nom).parent)  # s'ils sont vides
        ecrire_le_registre(dossier, nouveaux)
    finally:
        signal.signal(signal.SIGINT, habituel)
