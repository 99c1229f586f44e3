"""Met à jour les leçons, les corrigés et les fiches.

    python outils/carnets.py [CARNET…]

Une leçon est exécutée, et garde ses sorties. Un corrigé reçoit les solutions du kit et ne garde
aucune sortie ; sa fiche en est tirée comme par `cartes fiche`.
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

PROJET = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(PROJET))

from cartes.commandes.cellules import lire_le_carnet  # noqa: E402
from cartes.commandes.derivation import ECRAN, effacer  # noqa: E402
from cartes.commandes.fiche import deriver  # noqa: E402
from outils.solutions import remplir  # noqa: E402


def refaire_la_lecon(chemin):
    """Un écran enregistré s'ouvrirait sur une erreur : sa cellule reste « à exécuter »."""
    carnet = nbformat.read(chemin, 4)
    NotebookClient(
        carnet, record_timing=False, store_widget_state=False, coalesce_streams=True
    ).execute()
    carnet.metadata.language_info = {"name": "python"}
    for cellule in carnet.cells:
        if any(ECRAN in sortie.get("data", {}) for sortie in cellule.get("outputs", [])):
            cellule.outputs, cellule.execution_count = [], None
    nbformat.write(carnet, chemin)


def refaire_la_fiche(chemin):
    corrige = lire_le_carnet(chemin)
    effacer(corrige)  # une balise fautive est refusée avant de servir
    remplir(corrige)
    fiche, _ = deriver(corrige, chemin)
    corrige.metadata = fiche.metadata
    nbformat.write(corrige, chemin)
    nbformat.write(fiche, chemin.parent.parent / chemin.name)


if __name__ == "__main__":
    tous = [*PROJET.glob("notebooks/*.ipynb"), *PROJET.glob("exercises/corriges/*.ipynb")]
    for chemin in [Path(nom).resolve() for nom in sys.argv[1:]] or sorted(tous):
        print(chemin.name, flush=True)
        try:
            (refaire_la_fiche if chemin.parent.name == "corriges" else refaire_la_lecon)(chemin)
        except ValueError as erreur:
            sys.exit(str(erreur))
