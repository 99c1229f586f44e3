"""Où sont les carnets du kit, et de quelle édition sont ceux d'un dossier de travail."""

import json
import os
from contextlib import suppress
from pathlib import Path

MARQUE_DE_L_EXPORT = "# Écrit par « cartes exporter »"
PAQUETAGE = Path(__file__).resolve().parents[2]
# Une fois le kit installé, les carnets sont dans le paquetage ; dans un clone, à côté de lui.
ORIGINE = PAQUETAGE / "carnets" if (PAQUETAGE / "carnets").is_dir() else PAQUETAGE.parent
EDITION = 3  # à augmenter pour chaque version du kit dont les carnets changent
ACCUEIL = Path("notebooks/bienvenue.ipynb")
NUMERO_D_EDITION = Path(".edition-cartes")


def carnets_du_kit(*dossiers: str, corriges: bool) -> list[Path]:
    """Les carnets de ces dossiers, par leur chemin depuis `ORIGINE`."""
    if corriges:
        dossiers += ("exercises/corriges",)
    return [f.relative_to(ORIGINE) for d in dossiers for f in sorted((ORIGINE / d).glob("*.ipynb"))]


def premiere_edition(dossier: Path) -> int:
    """L'édition des carnets placés à la racine du dossier."""
    with suppress(OSError, ValueError):
        return int((dossier / NUMERO_D_EDITION).read_bytes())
    # Un fichier caché se perd quand on recopie un dossier : l'accueil porte le même numéro.
    with suppress(OSError, ValueError, LookupError, TypeError):
        return int(json.loads((dossier / ACCUEIL).read_bytes())["metadata"]["cartes"]["edition"])
    lecons = carnets_du_kit("notebooks", corriges=False)
    return 1 if any(os.path.lexists(dossier / nom) for nom in lecons) else EDITION


def edition_courante(dossier: Path) -> Path:
    """Où vont nos carnets : à la racine, ou dans un sous-dossier si une autre édition l'occupe."""
    return Path() if premiere_edition(dossier) == EDITION else Path(f"edition-{EDITION}")
