"""Les fréquences des valeurs d'une variable, sans remise et avec remise, sur un même graphique."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import Any

from cartes.affichage.francais import decimal
from cartes.affichage.html import Html, balise
from cartes.widgets.dessins.courbe import Repere, cadre

VISIBLE = 1e-4  # une valeur plus rare n'a pas de place sur l'axe
ETIQUETTES = 7
Parts = Mapping[Any, float]


@dataclass(frozen=True)
class Serie:
    regle: str  # « sans » ou « avec » : sa classe CSS
    frequences: Parts
    loi: Parts


def cadrer(lois: Sequence[Parts]) -> tuple[Repere, float]:
    """Le repère, et le plus petit écart entre deux valeurs."""
    valeurs = sorted({float(v) for loi in lois for v, part in loi.items() if part > VISIBLE}) or [0]
    pas = min((b - a for a, b in pairwise(valeurs)), default=1)
    haut = max((part for loi in lois for part in loi.values()), default=1)
    return Repere(valeurs[0] - pas / 2, valeurs[-1] + pas / 2, 0, min(1, 1.15 * haut)), pas


def barres(repere: Repere, parts: Parts, decalage: float, largeur: float, style: str) -> Html:
    trace = ""
    for valeur, part in parts.items():
        gauche = float(valeur) + decalage - largeur / 2
        droite = gauche + largeur
        trace += "M" + repere.chemin([(gauche, 0), (gauche, part), (droite, part), (droite, 0)])
    return balise("path", d=trace, style=style)


def graphique(series: Sequence[Serie], devoile: bool, au_ralenti: bool) -> Html:
    """Les fréquences en barres pleines, et les lois en barres creuses, côte à côte."""
    repere, pas = cadrer([parts for serie in series for parts in (serie.loi, serie.frequences)])
    place = 0.84 * pas / len(series)
    dessins = []
    for rang, serie in enumerate(series):
        decalage = place * (rang - (len(series) - 1) / 2)
        pleines = barres(repere, serie.frequences, decalage, 0.75 * place, "fill:var(--teinte)")
        classe = f"{serie.regle} ensuite" if au_ralenti else serie.regle
        dessins.append(balise("g", pleines, classe=classe))
        if devoile:
            creux = "fill:none;stroke:currentColor;stroke-width:.08em"
            dessins.append(barres(repere, serie.loi, decalage, place, creux))
    nombre = round((repere.droite - repere.gauche) / pas)
    nommees = range(0, nombre, ceil(nombre / ETIQUETTES))
    valeurs = [repere.gauche + pas * (k + 0.5) for k in nommees]
    titre = "Valeur de X" + (" (à gauche sans remise, à droite avec)" if series[1:] else "")
    return cadre(
        repere,
        dessins,
        None,
        "Fréquence et probabilité de chaque valeur",
        abscisses={v: decimal(round(v, 6)).replace("-", "−") for v in valeurs},
        titres=(titre, "Fréquence"),
    )
