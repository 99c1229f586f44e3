"""Le fichier .py où un enseignant déclare ses exercices."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from cartes.carnet.erreurs import expliquer
from cartes.verification.catalogue import DECLARES


def charger_le_module(fichier: Path) -> list[str]:
    """Importe le fichier d'un enseignant, et renvoie les fiches où il déclare des exercices."""
    avant = dict(DECLARES)
    description = spec_from_file_location(fichier.stem, fichier)
    if not fichier.is_file() or description is None or description.loader is None:
        raise ValueError(f"{fichier} n'existe pas : donnez le fichier .py de vos exercices.")
    sys.path.append(str(fichier.parent))
    module = sys.modules[fichier.stem] = module_from_spec(description)
    try:
        description.loader.exec_module(module)
    except Exception as erreur:
        raise ValueError(f"{fichier} ne se charge pas : {expliquer(erreur)} ({erreur}).") from None
    nouveaux = [e for nom, e in DECLARES.items() if avant.get(nom) is not e]
    if not nouveaux:
        raise ValueError(
            f"{fichier} ne déclare aucun exercice : employez @exercice, @probleme ou question."
        )
    return list(dict.fromkeys(exercice.fiche for exercice in nouveaux))
