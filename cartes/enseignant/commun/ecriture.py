"""Écrire des fichiers, sans en laisser un à moitié fait."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cartes.affichage.francais import accorder


def ecrire_en_entier(cible: Path, contenu: bytes) -> None:
    """Écrit à côté, puis renomme."""
    brouillon = cible.with_name(f".{cible.name}.{os.getpid()}")
    try:
        cible.parent.mkdir(parents=True, exist_ok=True)
        brouillon.write_bytes(contenu)
        brouillon.replace(cible)
    except OSError as erreur:
        raise OSError(erreur.errno, erreur.strerror, str(cible)) from erreur
    finally:
        with suppress(OSError):
            brouillon.unlink()


def ecrire_au_brouillon(dossier: Path, fichiers: Mapping[str, bytes]) -> None:
    """Dans un dossier provisoire, où il n'y a rien à perdre."""
    for nom, contenu in fichiers.items():
        (dossier / nom).parent.mkdir(parents=True, exist_ok=True)
        (dossier / nom).write_bytes(contenu)


def ecrire_les_manquants(dossier: Path, fichiers: Mapping[Path, bytes]) -> int:
    """Renvoie le nombre de ceux qui étaient déjà là."""
    manquants = [nom for nom in fichiers if not os.path.lexists(dossier / nom)]
    for nom in manquants:
        ecrire_en_entier(dossier / nom, fichiers[nom])
    return len(fichiers) - len(manquants)


def annoncer_l_ecriture(dossier: Path, total: int, presents: int) -> None:
    """Dit ce qui a été écrit, et ce qui a été laissé."""
    print(f"{accorder(total - presents, 'fichier écrit', 'fichiers écrits')} dans {dossier}.")
    if presents:
        laisses = accorder(presents, "fichier existant conservé", "fichiers existants conservés")
        print(f"{laisses}. Pour en avoir la version du kit, renommez-le et relancez la commande.")
