"""Les fréquences d'un événement, sans remise et avec remise, sur un même graphique."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from cartes.affichage.francais import milliers
from cartes.affichage.html import Html, Morceaux, balise
from cartes.widgets.dessins.courbe import (
    Point,
    Repere,
    avec_des_axes,
    graduer,
    ligne_brisee,
    nombre_rond,
)

PEU_D_ESSAIS = 20  # jusque-là, chacun a son point
ECARTS_TYPES = 5  # la place laissée au-dessus et au-dessous des probabilités
PRESQUE_TOUT = 0.8  # un axe qui monte plus haut va jusqu'à 100 %
BORD_DE_LA_BANDE = 60  # en nombre de points
POSITIONS = ("dessus", "dessous")  # celle du nom le plus haut, puis celle de l'autre


@dataclass(frozen=True)
class Courbe:
    regle: str  # « sans » ou « avec » : sa classe CSS
    nom: str
    points: Sequence[Point]
    proba: float
    classe: Point | None  # le résultat de toutes les parties que la classe a jouées


def ecart_type(proba: float, essais: float) -> float:
    """Celui de la fréquence."""
    return sqrt(proba * (1 - proba) / essais)


def frequences_a_montrer(courbe: Courbe, essais: float) -> list[float]:
    """Seul le premier dixième d'une longue courbe a le droit de sortir du cadre."""
    frequences = [f for n, f in courbe.points if essais <= PEU_D_ESSAIS or n >= essais / 10]
    if courbe.classe:
        frequences.append(courbe.classe[1])
    return frequences


def cadrer_les_courbes(courbes: Sequence[Courbe]) -> Repere:
    """Plus il y a d'essais, plus on regarde de près."""
    abscisses = [point[0] for c in courbes for point in [*c.points, c.classe] if point]
    essais = max([10, *abscisses])
    marge = ECARTS_TYPES * max(ecart_type(c.proba, essais) for c in courbes) or 0.1
    visibles = []
    for courbe in courbes:
        visibles += [courbe.proba - marge, courbe.proba + marge]
        for frequence in frequences_a_montrer(courbe, essais):
            visibles += [frequence - marge / 4, frequence + marge / 4]
    haut = max(visibles)
    if haut > PRESQUE_TOUT:
        haut = 1
    if essais < 100:  # l'axe ne change pas à chaque nouvel essai
        essais = nombre_rond(essais)
    return Repere(0, essais, max(min(visibles), 0), haut)


def bande(repere: Repere, proba: float) -> Html:
    """La probabilité, et la zone p ± 2σ/√n où l'on attend la fréquence."""
    essais = [repere.droite ** (k / BORD_DE_LA_BANDE) for k in range(BORD_DE_LA_BANDE + 1)]
    dessus = [(n, proba + 2 * ecart_type(proba, n)) for n in essais]
    dessous = [(n, proba - 2 * ecart_type(proba, n)) for n in reversed(essais)]
    contour = repere.chemin(dessus + dessous)
    zone = balise("polygon", points=contour, style="fill:var(--teinte);opacity:.17")
    pointilles = "stroke:currentColor;stroke-width:.1em;stroke-dasharray:.45em .3em"
    return zone + balise("path", d=repere.horizontale(proba), style=pointilles)


def dessiner_la_courbe(repere: Repere, courbe: Courbe, devoile: bool, retard: str) -> Html:
    svg = ligne_brisee(repere, courbe.points[:-1]) + ligne_brisee(
        repere, courbe.points[-2:], retard
    )
    if devoile:
        svg = bande(repere, courbe.proba) + svg
    return balise("g", svg, classe=courbe.regle)


def nommer_le_point(repere: Repere, point: Point, classe: str, nom: str) -> Html:
    essais, frequence = point
    plancher = repere.bas + (repere.haut - repere.bas) / 6  # plus bas, un nom couvrirait l'axe
    return repere.placer((essais, max(frequence, plancher)), f"nom {classe}", nom)


def marques_des_essais(repere: Repere, courbes: Sequence[Courbe], retard: str) -> Morceaux:
    tracees = sorted((c for c in courbes if c.points), key=lambda c: -c.points[-1][1])
    for courbe, position in zip(tracees, POSITIONS):
        *premiers, dernier = courbe.points
        if repere.droite <= PEU_D_ESSAIS:
            for point in premiers:
                yield repere.placer(point, f"point {courbe.regle}")
        yield repere.placer(dernier, f"point dernier {courbe.regle} {retard}")
        yield nommer_le_point(repere, dernier, f"{position} {courbe.regle} {retard}", courbe.nom)


def marques_de_la_classe(repere: Repere, courbes: Sequence[Courbe]) -> Morceaux:
    points = {courbe.regle: courbe.classe for courbe in courbes if courbe.classe}
    regles = sorted(points, key=lambda regle: -points[regle][1])
    for regle, position in zip(regles, POSITIONS):
        point = points[regle]
        sens = "a-gauche" if point[0] > repere.droite / 2 else ""
        yield repere.placer(point, f"point classe {regle}")
        yield nommer_le_point(repere, point, f"de-la-classe {position} {regle} {sens}", "la classe")


def graphique_des_frequences(courbes: Sequence[Courbe], devoile: bool, au_ralenti: bool) -> Html:
    """Après un tirage `au_ralenti`, le dernier point attend la fin de l'animation."""
    if not courbes:
        return Html()
    repere = cadrer_les_courbes(courbes)
    retard = "ensuite" if au_ralenti else ""
    return avec_des_axes(
        repere,
        (dessiner_la_courbe(repere, courbe, devoile, retard) for courbe in courbes),
        "Fréquence des succès selon le nombre d'essais",
        abscisses={n: milliers(round(n)) for n in graduer(0, repere.droite)},
        marques=[
            marques_des_essais(repere, courbes, retard),
            marques_de_la_classe(repere, courbes),
        ],
        titres=("Nombre d'essais", "Fréquence des succès"),
    )
