"""Trouver les carnets du kit, et les copier sans rien écraser."""

import json
import os
from contextlib import suppress
from pathlib import Path

from cartes.affichage.francais import accorder

SIGNATURE = "# Écrit par « cartes exporter »"
PAQUETAGE = Path(__file__).resolve().parents[2]
# Une fois le kit installé, les carnets sont dans le paquetage ; dans un clone, à côté de lui.
ORIGINE = PAQUETAGE / "carnets" if (PAQUETAGE / "carnets").is_dir() else PAQUETAGE.parent
EDITION = 3  # à augmenter pour chaque version du kit dont les carnets changent
ACCUEIL, TEMOIN = Path("notebooks/bienvenue.ipynb"), Path(".edition-cartes")


def carnets_du_kit(*dossiers: str, corriges: bool) -> list[Path]:
    """Les carnets de ces dossiers, par leur chemin depuis `ORIGINE`."""
    if corriges:
        dossiers += ("exercises/corriges",)
    return [f.relative_to(ORIGINE) for d in dossiers for f in sorted((ORIGINE / d).glob("*.ipynb"))]


def ecrire_en_entier(cible: Path, contenu: bytes) -> None:
    """Écrit à côté, puis renomme : une interruption ne laisse pas un fichier à moitié fait."""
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


def deposer(dossier: Path, fichiers: dict[Path, bytes]) -> list[Path]:
    """Écrit les fichiers qui manquent, et renvoie ceux qui étaient déjà là."""
    presents = [nom for nom in fichiers if os.path.lexists(dossier / nom)]
    for nom, contenu in fichiers.items():
        if nom not in presents:
            ecrire_en_entier(dossier / nom, contenu)
    return presents


def annoncer(dossier: Path, total: int, presents: int) -> None:
    """Dit ce qui a été écrit, et ce qui a été laissé."""
    print(f"{accorder(total - presents, 'fichier écrit', 'fichiers écrits')} dans {dossier}.")
    if presents:
        laisses = accorder(presents, "fichier existant conservé", "fichiers existants conservés")
        print(f"{laisses}. Pour en avoir la version du kit, renommez-le et relancez la commande.")


def premiere_edition(dossier: Path) -> int:
    """L'édition des carnets placés à la racine du dossier."""
    with suppress(OSError, ValueError):
        return int((dossier / TEMOIN).read_bytes())
    # Un fichier caché se perd quand on recopie un dossier : l'accueil porte le même numéro.
    with suppress(OSError, ValueError, LookupError, TypeError):
        return int(json.loads((dossier / ACCUEIL).read_bytes())["metadata"]["cartes"]["edition"])
    lecons = carnets_du_kit("notebooks", corriges=False)
    return 1 if any(os.path.lexists(dossier / nom) for nom in lecons) else EDITION


def edition_courante(dossier: Path) -> Path:
    """Où vont nos carnets : à la racine, ou dans un sous-dossier si une autre édition l'occupe."""
    return Path() if premiere_edition(dossier) == EDITION else Path(f"edition-{EDITION}")


def copier(dossier: Path, corriges: bool) -> None:
    """Copie les leçons et les fiches."""
    noms = carnets_du_kit("notebooks", "exercises", corriges=corriges)
    fichiers = {nom: (ORIGINE / nom).read_bytes() for nom in noms}
    edition = edition_courante(dossier)
    deposer(dossier, {TEMOIN: str(premiere_edition(dossier)).encode()})
    if edition.name:
        print(f"Vos anciens carnets restent dans {dossier} ; les nouveaux sont dans {edition}.")
        for service in ("/voila/render/", "/nbconvert/html/"):  # ces liens partent de la racine
            lien = f"{service}{edition}/".encode()
            fichiers[ACCUEIL] = fichiers[ACCUEIL].replace(service.encode(), lien)
    annoncer(dossier / edition, len(noms), len(deposer(dossier / edition, fichiers)))
