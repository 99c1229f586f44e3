"""Met à jour les leçons, les corrigés et les fiches.

    python -m outils.carnets [CARNET…]

Une leçon est exécutée, et garde ses sorties fixes, sans numéros d'exécution. Un corrigé reçoit les
solutions du kit et ne garde aucune sortie ; sa fiche en est tirée comme par `cartes fiche`.
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from cartes.affichage.page import WIDGET
from cartes.enseignant.commun.ipynb import charger
from cartes.enseignant.commun.kit import ORIGINE
from cartes.enseignant.commun.reveil import reparer_nbclient
from cartes.enseignant.commun.sorties import sorties_du_widget
from cartes.enseignant.fiches.commande import deriver
from cartes.enseignant.fiches.derivation import effacer
from outils.figures import joindre_les_figures
from outils.solutions import remplir


def apercu(html, texte):
    """Une sortie fixe, qui tient lieu d'écran avant l'exécution et sur le papier."""
    donnees = {"text/html": str(html), "text/plain": texte}
    return nbformat.v4.new_output("display_data", donnees, metadata={"cartes": "apercu"})


def remplacer_l_ecran(cellule, widget, etats):
    """Un vote laisse sa question, et un curseur sa première figure ; un autre écran, rien."""
    if "text/html" in widget:
        return [apercu(widget["text/html"], widget["text/plain"])]
    sorties = sorties_du_widget(widget[WIDGET]["model_id"], etats)
    if any("text/html" not in sortie.get("data", {}) for sortie in sorties):
        raise ValueError(f"Ce curseur doit montrer une figure, et rien d'autre :\n{cellule.source}")
    return [apercu(sortie["data"]["text/html"], sortie["data"]["text/plain"]) for sortie in sorties]


def refaire_la_lecon(chemin):
    """Enregistré, un écran s'ouvrirait sur une erreur, et un numéro ferait croire tout exécuté."""
    carnet = nbformat.read(chemin, 4)
    reparer_nbclient()
    client = NotebookClient(carnet, record_timing=False, coalesce_streams=True)
    client.execute()
    carnet.metadata.language_info = {"name": "python"}
    etats = client.widget_state
    carnet.metadata.pop("widgets", None)
    for cellule in carnet.cells:
        if cellule.cell_type == "code":
            cellule.execution_count = None
            for sortie in cellule.outputs:
                if "execution_count" in sortie:
                    sortie.execution_count = None
                if WIDGET in sortie.get("data", {}):
                    cellule.outputs = remplacer_l_ecran(cellule, sortie.data, etats)
    nbformat.write(carnet, chemin)


def refaire_la_fiche(chemin):
    corrige = charger(chemin)
    effacer(corrige)  # une balise fautive est refusée avant de servir
    remplir(corrige)
    fiche, _ = deriver(corrige, chemin)
    corrige.metadata = fiche.metadata
    nbformat.write(corrige, chemin)
    joindre_les_figures(fiche)
    nbformat.write(fiche, chemin.parent.parent / chemin.name)


if __name__ == "__main__":
    tous = [*ORIGINE.glob("notebooks/*.ipynb"), *ORIGINE.glob("exercises/corriges/*.ipynb")]
    for chemin in [Path(nom).resolve() for nom in sys.argv[1:]] or sorted(tous):
        print(chemin.name, flush=True)
        try:
            (refaire_la_fiche if chemin.parent.name == "corriges" else refaire_la_lecon)(chemin)
        except ValueError as erreur:
            sys.exit(str(erreur))
