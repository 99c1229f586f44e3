"""Les axes d'un graphique qui se redessine à chaque clic.

Le dessin est un carré de 100 sur 100, que la page étire. Les mots et les points sont du HTML posé
par-dessus : ils ne se déforment pas.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from cartes.affichage.francais import pourcent
from cartes.affichage.html import Contenu, Html, balise
from cartes.widgets.elements import bloc, classes, fragment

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

    def horizontale(self, valeur: float) -> str:
        """Le tracé SVG d'une droite, d'un bord à l'autre."""
        return f"M0 {self.y(valeur):.1f}H100"

    def placer(self, point: Point, classe: str, texte: str = "") -> Html:
        """Une marque ou un mot, qui garde sa taille quand le dessin s'étire."""
        n, valeur = point
        return fragment(classe, texte, style=f"left:{self.x(n):.1f}%;top:{self.y(valeur):.1f}%")


def nombre_rond(minimum: float) -> float:
    """Le premier de 1, 2, 5, 10, 20… qui atteint ce minimum."""
    puissance: float = 10.0 ** floor(log10(minimum))
    return next(k * puissance for k in (1, 2, 5, 10) if k * puissance >= minimum)


def graduer(debut: float, fin: float) -> list[float]:
    """Quelques nombres ronds, régulièrement espacés."""
    pas = nombre_rond((fin - debut) / GRADUATIONS)
    return [k * pas for k in range(ceil(debut / pas - BRUIT), floor(fin / pas + BRUIT) + 1)]


def avec_des_axes(
    repere: Repere,
    svg: Contenu,
    description: str,
    abscisses: Mapping[float, str],
    ordonnees: Mapping[float, str] | None = None,
    titres: Sequence[str] = (),
    marques: Contenu = None,
) -> Html:
    """Les axes, autour d'un dessin en pourcentages. `titres` nomme l'horizontal, puis l'autre."""
    if ordonnees is None:
        ordonnees = {v: pourcent(round(v, 12), 4) for v in graduer(repere.bas, repere.haut)}
    lignes = "".join(map(repere.horizontale, ordonnees))
    quadrillage = balise("path", d=lignes, stroke="currentColor", opacity=0.15)
    return bloc(
        classes("courbe", titree=titres),
        balise("svg", quadrillage, svg, viewBox="0 0 100 100", preserveAspectRatio="none"),
        (
            fragment("ordonnee", nom, style=f"top:{repere.y(v):.1f}%")
            for v, nom in ordonnees.items()
        ),
        (
            fragment("abscisse", nom, style=f"left:{repere.x(n):.1f}%")
            for n, nom in abscisses.items()
        ),
        map(fragment, ("axe horizontal", "axe vertical"), titres),
        marques,
        role="img",
        aria_label=description,
    )


def ligne_brisee(repere: Repere, points: Sequence[Point], classe: str | None = None) -> Html:
    """Sa teinte est la variable CSS --teinte."""
    style = "fill:none;stroke:var(--teinte);stroke-width:.2em;stroke-linejoin:round"
    return balise("polyline", points=repere.chemin(points), style=style, classe=classe)
