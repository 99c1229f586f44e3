"""Les axes d'un graphique qui se redessine à chaque clic."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from cartes.affichage.francais import milliers, pourcent
from cartes.affichage.html import Contenu, Html, balise
from cartes.widgets.ecran import bloc

Point = tuple[float, float]
GRADUATIONS = 5  # au plus, entre les deux bouts d'un axe
BRUIT = 1e-9  # celui des flottants


@dataclass(frozen=True)
class Repere:
    """Les bornes des deux axes."""

    gauche: float
    droite: float
    bas: float
    haut: float

    def x(self, n: float) -> float:
        """En pourcentage de la largeur."""
        return 100 * (n - self.gauche) / (self.droite - self.gauche)

    def y(self, valeur: float) -> float:
        """En pourcentage de la hauteur, depuis le haut."""
        return 100 * (self.haut - valeur) / (self.haut - self.bas)

    def chemin(self, points: Sequence[Point]) -> str:
        return " ".join(f"{self.x(n):.2f},{self.y(valeur):.1f}" for n, valeur in points)

    def placer(self, point: Point, classe: str, texte: str = "") -> Html:
        """Une marque ou un mot, qui garde sa taille quand le dessin s'étire."""
        place = f"left:{self.x(point[0]):.1f}%;top:{self.y(point[1]):.1f}%"
        return balise("span", texte, classe=classe, style=place)

    def ordonnees(self) -> dict[float, str]:
        return {v: pourcent(round(v, 12), 4) for v in graduer(self.bas, self.haut)}

    def abscisses(self) -> dict[float, str]:
        return {n: milliers(round(n)) for n in graduer(self.gauche, self.droite)}


def nombre_rond(minimum: float) -> float:
    """Le premier de 1, 2, 5, 10, 20… qui atteint ce minimum."""
    puissance: float = 10.0 ** floor(log10(minimum))
    return next(k * puissance for k in (1, 2, 5, 10) if k * puissance >= minimum)


def graduer(debut: float, fin: float) -> list[float]:
    """Quelques nombres ronds, régulièrement espacés."""
    pas = nombre_rond((fin - debut) / GRADUATIONS)
    return [k * pas for k in range(ceil(debut / pas - BRUIT), floor(fin / pas + BRUIT) + 1)]


def cadre(
    repere: Repere,
    svg: Contenu,
    marques: Contenu,
    description: str,
    abscisses: Mapping[float, str] | None = None,
    ordonnees: Mapping[float, str] | None = None,
    titres: tuple[str, str] | None = None,
) -> Html:
    """Les axes, autour d'un dessin en pourcentages. `titres` nomme l'horizontal, puis l'autre."""
    ordonnees = ordonnees or repere.ordonnees()
    lignes = "".join(f"M0 {repere.y(valeur):.1f}H100" for valeur in ordonnees)
    quadrillage = balise("path", d=lignes, stroke="currentColor", opacity=0.15)
    sens = zip(titres or (), ("horizontal", "vertical"))
    return bloc(
        "courbe titree" if titres else "courbe",
        balise("svg", quadrillage, svg, viewBox="0 0 100 100", preserveAspectRatio="none"),
        (
            balise("span", texte, classe="ordonnee", style=f"top:{repere.y(v):.1f}%")
            for v, texte in ordonnees.items()
        ),
        (
            balise("span", texte, classe="abscisse", style=f"left:{repere.x(n):.1f}%")
            for n, texte in (abscisses or repere.abscisses()).items()
        ),
        (balise("span", titre, classe=f"axe {axe}") for titre, axe in sens),
        marques,
        role="img",
        aria_label=description,
    )


def ligne(repere: Repere, points: Sequence[Point], classe: str | None = None) -> Html:
    """Sa teinte est la variable CSS --teinte."""
    style = "fill:none;stroke:var(--teinte);stroke-width:.2em;stroke-linejoin:round"
    return balise("polyline", points=repere.chemin(points), style=style, classe=classe)
