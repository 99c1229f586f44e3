"""Les exercices du kit : un dossier par fiche. Tout fichier qu'on y ajoute est chargé."""

from importlib import import_module
from pathlib import Path

from cartes.verification.catalogue import fiches
from cartes.verification.correcteur import indice, solution, verifier

__all__ = ["fiches", "indice", "solution", "verifier"]

for fichier in sorted(Path(__file__).parent.glob("*/[a-z]*.py")):
    import_module(f"{__name__}.{fichier.parent.name}.{fichier.stem}")
