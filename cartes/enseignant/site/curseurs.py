"""Faire bouger un curseur sans Python : on dessine d'avance la figure de chaque position."""

from time import monotonic
from typing import Any, NamedTuple

from nbformat import NotebookNode

from cartes.affichage.ecriture import ecrire
from cartes.enseignant.commun.execution import NoyauDuKit
from cartes.enseignant.commun.sorties import Etats, sorties_propres

CURSEURS = ("IntSliderModel", "FloatSliderModel", "SelectionSliderModel")
INTERVALLES_MAXI = 100  # au-delà, le curseur avance de plusieurs crans à la fois
SECONDES_MAXI = 120  # pour toutes ses figures
REGLER = """
from ipywidgets import widget_serialization
widget_serialization["from_json"]("IPY_MODEL_{}", None).{} = {!r}
"""


class Curseur(NamedTuple):
    modele: str
    nom: str
    attribut: str  # celui que l'on règle
    positions: dict[float, str]  # chaque valeur, et son étiquette
    depart: int  # le rang de la première
    sorties: list[dict[str, Any]]  # les attributs des widgets de sa cellule


def positions_de(curseur: dict[str, Any]) -> dict[float, str]:
    if "index" in curseur:
        return dict(enumerate(curseur["_options_labels"]))
    pas = curseur["step"] or (curseur["max"] - curseur["min"]) / INTERVALLES_MAXI
    dernier = int(round((curseur["max"] - curseur["min"]) / pas, 6))
    crans = {round(k * dernier / INTERVALLES_MAXI) for k in range(INTERVALLES_MAXI + 1)}
    valeurs = {curseur["value"], *(curseur["min"] + cran * pas for cran in crans)}
    return {valeur: ecrire(valeur) for valeur in sorted({round(v, 10) for v in valeurs})}


def curseur_de(widgets: Etats) -> Curseur | None:
    """Celui de ces widgets, s'ils n'en ont qu'un, et qu'ils montrent quelque chose."""
    modeles = [modele for modele, etat in widgets.items() if etat.get("_model_name") in CURSEURS]
    sorties = list(widgets.values())
    if len(modeles) != 1 or not any(map(sorties_propres, sorties)):
        return None
    etat = widgets[modeles[0]]
    attribut = "index" if "index" in etat else "value"
    positions = positions_de(etat)
    depart = list(positions).index(round(etat[attribut], 10))
    return Curseur(modeles[0], etat["description"], attribut, positions, depart, sorties)


def parcourir(noyau: NoyauDuKit, curseur: Curseur) -> list[list[NotebookNode]]:
    """Les sorties de chaque position. Aucune, si c'est trop long ou si Python s'arrête."""
    fin = monotonic() + SECONDES_MAXI
    figures = []
    for valeur in curseur.positions:
        try:
            noyau.en_marge(REGLER.format(curseur.modele, curseur.attribut, valeur))
        except ValueError:
            return []
        if monotonic() > fin:
            return []
        figures.append([sortie for etat in curseur.sorties for sortie in sorties_propres(etat)])
    return figures
