"""Les fréquences des valeurs d'une variable, sans remise et avec remise, sur un même graphique."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import ceil
from typing import Any

from cartes.affichage.francais import decimal
from cartes.affichage.html import Html, balise
from cartes.widgets.dessins.courbe import Repere, avec_des_axes
from cartes.widgets.elements import classes
from cartes.widgets.remise.cote import Cote

VISIBLE = 1e-4  # une valeur plus rare n'a pas de place sur l'axe
ETIQUETTES = 7  # au plus, sous l'axe
REMPLISSAGE = 0.84  # la part de l'axe que couvrent les barres
PLEINE = "fill:var(--teinte)"
CREUSE = "fill:none;stroke:currentColor;stroke-width:.08em"
Parts = Mapping[Any, float]


def cadrer_les_batons(lois: Sequence[Parts]) -> tuple[Repere, float]:
    """Le repère, et le plus petit écart entre deux valeurs."""
    valeurs = sorted({float(v) for loi in lois for v, part in loi.items() if part > VISIBLE}) or [0]
    pas = min((b - a for a, b in pairwise(valeurs)), default=1)
    haut = max((part for loi in lois for part in loi.values()), default=1)
    return Repere(valeurs[0] - pas / 2, valeurs[-1] + pas / 2, 0, min(1, 1.15 * haut)), pas


def batons(repere: Repere, parts: Parts, decalage: float, largeur: float, style: str) -> Html:
    """Tous ceux d'une série, en un seul tracé."""
    trace = ""
    for valeur, part in parts.items():
        gauche = float(valeur) + decalage - largeur / 2
        droite = gauche + largeur
        trace += "M" + repere.chemin([(gauche, 0), (gauche, part), (droite, part), (droite, 0)])
    return balise("path", d=trace, style=style)


def nommer_les_valeurs(repere: Repere, pas: float) -> dict[float, str]:
    nombre = round((repere.droite - repere.gauche) / pas)
    rangs = range(0, nombre, ceil(nombre / ETIQUETTES))
    valeurs = (repere.gauche + pas * (rang + 0.5) for rang in rangs)
    return {valeur: decimal(round(valeur, 6)).replace("-", "−") for valeur in valeurs}


def graphique_en_batons(cotes: Sequence[Cote], devoile: bool) -> Html:
    """Les fréquences en barres pleines, et les lois en barres creuses, côte à côte."""
    frequences = [cote.simulation.frequences for cote in cotes]
    lois = [cote.loi.approchee() if cote.loi else {} for cote in cotes]
    repere, pas = cadrer_les_batons([*lois, *frequences])
    place = REMPLISSAGE * pas / len(cotes)
    svg = Html()
    for rang, cote in enumerate(cotes):
        decalage = place * (rang - (len(cotes) - 1) / 2)
        pleines = batons(repere, frequences[rang], decalage, 0.75 * place, PLEINE)
        svg += balise("g", pleines, classe=classes(cote.regle, ensuite=cote.dernier))
        if devoile:
            svg += batons(repere, lois[rang], decalage, place, CREUSE)
    titre = "Valeur de X"
    if len(cotes) > 1:
        titre += " (à gauche sans remise, à droite avec)"
    return avec_des_axes(
        repere,
        svg,
        "Fréquence et probabilité de chaque valeur",
        abscisses=nommer_les_valeurs(repere, pas),
        titres=(titre, "Fréquence"),
    )
