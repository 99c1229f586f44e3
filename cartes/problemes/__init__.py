"""Des problèmes dont les nombres changent d'un élève à l'autre. Commencez par probleme.py.

Ceux du kit sont dans le dossier themes, à raison d'un fichier par thème.
"""

from importlib import import_module
from pathlib import Path

from cartes.carnet.suivi import SUIVI
from cartes.verification.catalogue import DECLARES, HORS_FICHE

for fichier in sorted(Path(__file__).with_name("themes").glob("t*.py")):
    import_module(f"{__name__}.themes.{fichier.stem}")
for nom in [nom for nom, exercice in DECLARES.items() if exercice.versions]:
    HORS_FICHE[nom] = DECLARES.pop(nom)
    del SUIVI.questions[nom]
