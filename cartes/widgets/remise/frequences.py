"""Les fréquences d'un événement, sans remise et avec remise, sur un même graphique."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from cartes.affichage.html import Html, Morceaux, balise
from cartes.widgets.dessins.courbe import Point, Repere, cadre, ligne, nombre_rond

PEU_D_ESSAIS = 20  # jusque-là, chacun a son point
ECARTS_TYPES = 5  # la place laissée au-dessus et au-dessous des probabilités
PRESQUE_TOUT = 0.8  # un axe qui monte plus haut va jusqu'à 100 %
BORD_DE_LA_BANDE = 60  # en nombre de points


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


def cadrer(courbes: Sequence[Courbe]) -> Repere:
    """Plus il y a d'essais, plus on regarde de près. Seul le début d'une courbe peut dépasser."""
    points = [point for c in courbes for point in [*c.points, c.classe] if point]
    essais = max([10, *(n for n, _ in points)])
    a_montrer = [f for n, f in points if essais <= PEU_D_ESSAIS or n >= essais / 10]
    a_montrer += [c.classe[1] for c in courbes if c.classe]
    marge = ECARTS_TYPES * max(ecart_type(c.proba, essais) for c in courbes) or 0.1
    bas = min([*(c.proba - marge for c in courbes), *(f - marge / 4 for f in a_montrer)])
    haut = max([*(c.proba + marge for c in courbes), *(f + marge / 4 for f in a_montrer)])
    droite = nombre_rond(essais) if essais < 100 else essais
    return Repere(0, droite, max(bas, 0), 1 if haut > PRESQUE_TOUT else haut)


def bande(repere: Repere, proba: float) -> Html:
    """La probabilité, et la zone p ± 2σ/√n où l'on attend la fréquence."""
    essais = [repere.droite ** (k / BORD_DE_LA_BANDE) for k in range(BORD_DE_LA_BANDE + 1)]
    dessus = [(n, proba + 2 * ecart_type(proba, n)) for n in essais]
    dessous = [(n, proba - 2 * ecart_type(proba, n)) for n in reversed(essais)]
    contour = repere.chemin(dessus + dessous)
    zone = balise("polygon", points=contour, style="fill:var(--teinte);opacity:.17")
    pointilles = "stroke:currentColor;stroke-width:.1em;stroke-dasharray:.45em .3em"
    return zone + balise("path", d=f"M0 {repere.y(proba):.1f}H100", style=pointilles)


def trace(repere: Repere, courbe: Courbe, devoile: bool, retard: str) -> Html:
    return balise(
        "g",
        bande(repere, courbe.proba) if devoile else None,
        ligne(repere, courbe.points[:-1]),
        ligne(repere, courbe.points[-2:], retard),
        classe=courbe.regle,
    )


def marques(repere: Repere, courbes: Sequence[Courbe], retard: str) -> Morceaux:
    """Le nom de la plus haute s'écrit au-dessus de son bout, et l'autre au-dessous."""
    tracees = sorted((c for c in courbes if c.points), key=lambda c: -c.points[-1][1])
    plancher = repere.bas + (repere.haut - repere.bas) / 6  # plus bas, un nom couvrirait l'axe
    for courbe, position in zip(tracees, ("dessus", "dessous")):
        *premiers, dernier = courbe.points
        for point in premiers if repere.droite <= PEU_D_ESSAIS else ():
            yield repere.placer(point, f"point {courbe.regle}")
        yield repere.placer(dernier, f"point dernier {courbe.regle} {retard}")
        bout = dernier[0], max(dernier[1], plancher)
        yield repere.placer(bout, f"nom {position} {courbe.regle} {retard}", courbe.nom)
    resultats = sorted(((c.classe, c.regle) for c in courbes if c.classe), key=lambda r: -r[0][1])
    for ((parties, frequence), regle), position in zip(resultats, ("dessus", "dessous")):
        yield repere.placer((parties, frequence), f"point classe {regle}")
        cote = "a-gauche" if parties > repere.droite / 2 else ""
        lieu = parties, max(frequence, plancher)
        yield repere.placer(lieu, f"nom de-la-classe {position} {regle} {cote}", "la classe")


def graphique(courbes: Sequence[Courbe], devoile: bool, au_ralenti: bool) -> Html:
    """Après un tirage `au_ralenti`, le dernier point attend la fin de l'animation."""
    repere, retard = cadrer(courbes), "ensuite" if au_ralenti else ""
    return cadre(
        repere,
        (trace(repere, courbe, devoile, retard) for courbe in courbes),
        marques(repere, courbes, retard),
        "Fréquence des succès selon le nombre d'essais",
        titres=("Nombre d'essais", "Fréquence des succès"),
    )
