"""Les exercices du kit : un dossier par fiche, lu dans l'ordre alphabétique de ses fichiers."""

from importlib import import_module
from pathlib import Path

from cartes.affichage.francais import simplifier
from cartes.carnet import branchement
from cartes.problemes.probleme import probleme, sujet
from cartes.verification.aide import avancement, essayer, indice, solution
from cartes.verification.catalogue import DECLARES, RESERVES, fiches
from cartes.verification.correcteur import verifier
from cartes.verification.declaration import exercice, question
from cartes.verification.fonctions.cas import saisies

__all__ = [
    "avancement",
    "essayer",
    "exercice",
    "fiches",
    "indice",
    "probleme",
    "question",
    "saisies",
    "solution",
    "sujet",
    "verifier",
]

for fichier in sorted(Path(__file__).parent.glob("*/q*.py")):
    import_module(f"{__name__}.{fichier.parent.name}.{fichier.stem}")
RESERVES.update(map(simplifier, DECLARES))
branchement.installer()
