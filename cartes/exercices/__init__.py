"""Les exercices du kit : un dossier par fiche, lu dans l'ordre alphabétique de ses fichiers."""

from importlib import import_module
from pathlib import Path

from cartes.affichage.francais import simplifier
from cartes.carnet import branchement as carnet
from cartes.verification.aide import avancement, essayer, indice, solution
from cartes.verification.catalogue import DECLARES, RESERVES, fiches
from cartes.verification.correcteur import verifier
from cartes.verification.declaration import exercice, question

__all__ = [
    "avancement",
    "essayer",
    "exercice",
    "fiches",
    "indice",
    "question",
    "solution",
    "verifier",
]

# Les fiches du kit d'abord : celles qu'un enseignant ajoute ici ne peuvent pas en prendre les noms.
FICHES = ["belote", "classes", "melange", "nim", "probabilites", "arbres_et_gains"]
DOSSIER = Path(__file__).parent

for fiche in dict.fromkeys([*FICHES, *sorted(dossier.name for dossier in DOSSIER.iterdir())]):
    for fichier in sorted(DOSSIER.glob(f"{fiche}/[a-z]*.py")):
        import_module(f"{__name__}.{fiche}.{fichier.stem}")
    RESERVES.update(map(simplifier, DECLARES))
carnet.installer()
