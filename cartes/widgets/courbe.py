"""Une courbe qui se redessine à chaque clic. Sa teinte est la variable CSS --teinte."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor, log10, sqrt
from typing import Any

from cartes.affichage.francais import decimal, milliers, pourcent
from cartes.affichage.html import Contenu, Html, balise
from cartes.widgets.ecran import bloc

Point = tuple[float, float]
PEU = 100  # jusque-là, chaque essai a sa place sur l'axe ; ensuite, l'échelle est logarithmique


@dataclass(frozen=True)
class Repere:
    """Les bornes des deux axes."""

    gauche: float
    droite: float
    bas: float
    haut: float
    logarithmique: bool = False
    pas: float = 1  # entre deux bâtons

    def x(self, n: float) -> float:
        """En pourcentage de la largeur."""
        if self.logarithmique:
            return 100 * log10(n / self.gauche) / log10(self.droite / self.gauche)
        return 100 * (n - self.gauche) / (self.droite - self.gauche)

    def y(self, valeur: float) -> float:
        """En pourcentage de la hauteur, depuis le haut."""
        return 100 * (self.haut - valeur) / (self.haut - self.bas)

    def chemin(self, points: Sequence[Point]) -> str:
        return " ".join(f"{self.x(n):.1f},{self.y(valeur):.1f}" for n, valeur in points)

    def ordonnees(self) -> dict[float, str]:
        """Deux à quatre pourcentages ronds."""
        pas = nombre_rond((self.haut - self.bas) / 3.2)
        valeurs = [
            k * pas for k in range(ceil(self.bas / pas - 1e-9), floor(self.haut / pas + 1e-9) + 1)
        ]
        return {valeur: pourcent(round(valeur, 12), 4) for valeur in valeurs}

    def abscisses(self) -> dict[float, str]:
        if not self.logarithmique:
            return {n: milliers(round(n)) for n in (self.gauche, self.droite / 2, self.droite)}
        puissances = range(floor(log10(self.droite)), ceil(log10(self.gauche)) - 1, -1)
        return {10**k: milliers(10**k) for k in puissances[:: 1 if self.droite < 10**5 else 2]}


def nombre_rond(minimum: float) -> float:
    """Le premier de 1, 2, 5, 10, 20… qui atteint ce minimum."""
    puissance: float = 10.0 ** floor(log10(minimum))
    return next(k * puissance for k in (1, 2, 5, 10) if k * puissance >= minimum)


def cadrer(trajectoires: Sequence[Sequence[Point]], probas: Sequence[float]) -> Repere:
    """Le même repère pour toutes : plus il y a d'essais, plus on regarde de près."""
    essais = max((points[-1][0] for points in trajectoires if points), default=0)
    if essais <= PEU:
        return Repere(0, nombre_rond(max(essais, 10)), 0, 1)
    valeurs = [*probas, *(points[-1][1] for points in trajectoires if points)]
    marge = 12 * max(sqrt(p * (1 - p)) for p in valeurs) / sqrt(essais) or 0.1
    bas, haut = max(0, min(valeurs) - marge), min(1, max(valeurs) + marge)
    return Repere(max(1, essais / 1000), essais, bas, haut, logarithmique=True)


def cadre(
    repere: Repere,
    svg: Contenu,
    marques: Contenu,
    titre: str,
    abscisses: Mapping[float, str] | None = None,
    ordonnees: Mapping[float, str] | None = None,
) -> Html:
    """Les axes, autour d'un dessin en pourcentages."""
    ordonnees = ordonnees or repere.ordonnees()
    lignes = "".join(f"M0 {repere.y(valeur):.1f}H100" for valeur in ordonnees)
    quadrillage = balise("path", d=lignes, stroke="currentColor", opacity=0.15)
    return bloc(
        "courbe",
        balise("svg", quadrillage, svg, viewBox="0 0 100 100", preserveAspectRatio="none"),
        (
            balise("span", texte, classe="ordonnee", style=f"top:{repere.y(v):.1f}%")
            for v, texte in ordonnees.items()
        ),
        (
            balise("span", texte, classe="abscisse", style=f"left:{repere.x(n):.1f}%")
            for n, texte in (abscisses or repere.abscisses()).items()
        ),
        marques,
        role="img",
        aria_label=titre,
    )


def ligne(repere: Repere, points: Sequence[Point], classe: str | None = None) -> Html:
    style = "fill:none;stroke:var(--teinte);stroke-width:.16em;stroke-linejoin:round"
    return balise("polyline", points=repere.chemin(points), style=style, classe=classe)


def entonnoir(repere: Repere, proba: float) -> Html:
    """La probabilité, et la zone p ± 2σ/√n où l'on attend la fréquence."""
    debut = max(repere.gauche, 1)
    essais = [debut * (repere.droite / debut) ** (k / 30) for k in range(31)]
    ecarts = [(n, 2 * sqrt(proba * (1 - proba) / n)) for n in essais]
    bord = [(n, proba + e) for n, e in ecarts] + [(n, proba - e) for n, e in reversed(ecarts)]
    zone = balise("polygon", points=repere.chemin(bord), style="fill:var(--teinte);opacity:.17")
    pointilles = "stroke:currentColor;stroke-width:.1em;stroke-dasharray:.45em .3em"
    return zone + balise("path", d=f"M0 {repere.y(proba):.1f}H100", style=pointilles)


def courbe_de_frequence(
    repere: Repere, points: Sequence[Point], proba: float | None, en_retard: bool
) -> Html:
    """Si le dernier point est `en_retard`, il attend la fin de l'animation du tirage."""
    points = [(n, frequence) for n, frequence in points if n >= 0.9 * repere.gauche]
    svg = [None if proba is None else entonnoir(repere, proba), ligne(repere, points[:-1])]
    svg.append(ligne(repere, points[-2:], "ensuite" if en_retard else None))

    def marque(point: Point) -> Html:
        classe = "point dernier" if point == points[-1] else "point"
        if en_retard and point == points[-1]:
            classe += " ensuite"
        place = f"left:{repere.x(point[0]):.1f}%;top:{repere.y(point[1]):.1f}%"
        return balise("span", classe=classe, style=place)

    marques = map(marque, points if repere.droite <= 20 else points[-1:])
    return cadre(repere, svg, marques, "Fréquence selon le nombre d'essais")


def cadrer_les_lois(lois: Sequence[Mapping[Any, float]]) -> Repere:
    """De la place pour toutes les valeurs qui ont une chance de se voir."""
    valeurs = sorted({float(v) for loi in lois for v, part in loi.items() if part > 1e-4}) or [0]
    pas = min((b - a for a, b in pairwise(valeurs)), default=1)
    haut = max((part for loi in lois for part in loi.values()), default=1)
    return Repere(valeurs[0] - pas / 2, valeurs[-1] + pas / 2, 0, min(1, 1.15 * haut), pas=pas)


def batons(
    repere: Repere, frequences: Mapping[Any, float], loi: Mapping[Any, float], en_retard: bool
) -> Html:
    """Les fréquences en barres pleines, et la loi exacte en barres creuses."""

    def barres(parts: Mapping[Any, float], largeur: float, style: str) -> Html:
        demi = largeur * repere.pas / 2
        coins = (
            [(float(v) + dx, y) for dx, y in ((-demi, 0), (-demi, part), (demi, part), (demi, 0))]
            for v, part in parts.items()
        )
        return balise("path", d="".join(f"M{repere.chemin(c)}" for c in coins), style=style)

    observees = barres(frequences, 0.6, "fill:var(--teinte)")
    exactes = barres(loi, 0.8, "fill:none;stroke:currentColor;stroke-width:.08em")
    nombre = round((repere.droite - repere.gauche) / repere.pas)
    valeurs = [repere.gauche + repere.pas * (k + 0.5) for k in range(0, nombre, ceil(nombre / 7))]
    abscisses = {v: decimal(round(v, 6)).replace("-", "−") for v in valeurs}
    svg = balise("g", observees, classe="ensuite" if en_retard else None) + exactes
    return cadre(repere, svg, None, "Fréquence et probabilité de chaque valeur", abscisses)
