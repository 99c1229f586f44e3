"""Les dessins du jeu de Nim : ses allumettes, et le graphe de ses positions."""

from collections.abc import Collection, Mapping, Sequence
from math import copysign

from cartes.affichage.francais import accorder, enumerer
from cartes.affichage.html import Html, balise
from cartes.affichage.svg import (
    BLANC,
    BLEU,
    FOND_BLANC,
    GRIS,
    LARGEUR_MAXI,
    VERMILLON,
    image,
    inscrire,
)

ALLUMETTE = Html.brut(
    '<rect x="7" y="12" width="6" height="76" rx="1.5" fill="#e9c27d" stroke="#a87b32"/>'
    '<ellipse cx="10" cy="12" rx="6" ry="10" fill="#d0342c"/>'
)


def image_d_allumettes(*tas: int) -> Html:
    """Une rangée d'allumettes par tas."""
    svg = [
        balise("g", ALLUMETTE, transform=f"translate({20 * i} {90 * rang})")
        for rang, nombre in enumerate(tas)
        for i in range(nombre)
    ]
    titre = enumerer([accorder(nombre, "allumette") for nombre in tas])
    return image(svg, 20 * max(*tas, 1), 90 * len(tas), titre, 0.7 if len(tas) == 1 else 0.5)


def pointe(nom: str, teinte: str) -> Html:
    """Le modèle d'une pointe de flèche."""
    return Html.brut(
        f'<marker id="{nom}" viewBox="0 0 8 8" refX="7" refY="4" orient="auto" '
        'markerUnits="userSpaceOnUse" markerWidth="11" markerHeight="11">'
        f'<path d="M0 0L8 4 0 8Z" fill="{teinte}"></path></marker>'
    )


# Un bon coup mène à une position perdante : sa flèche ressort.
BON_COUP = {"stroke": VERMILLON, "stroke_width": 3.5, "marker_end": "url(#bon)"}
AUTRE_COUP = {"stroke": GRIS, "stroke_width": 1.5, "marker_end": "url(#autre)"}


def trace_du_coup(depart: float, arrivee: float, y: float, rayon: int, arc: int) -> str:
    """Tout droit, ou bien en arc : dessus si `arc` est négatif, et dessous sinon."""
    if arc == 0:
        return f"M{depart + rayon} {y}H{arrivee - rayon - 1}"
    bord = y + copysign(rayon + 1, arc)
    return f"M{depart + 5} {bord}Q{(depart + arrivee) / 2} {bord + arc} {arrivee - 5} {bord}"


def ampleur_de_l_arc(coup: int) -> int:
    """Pour ne pas se confondre, les coups pairs passent dessus, et les impairs dessous."""
    if coup == 1:
        return 0
    if coup % 2 == 0:
        return -coup
    return coup


def image_de_graphe(suites: Mapping[int, Sequence[int]], perdantes: Collection[int]) -> Html:
    """Les positions d'un jeu, et une flèche par coup. Les positions perdantes sont carrées."""
    pas = min(72, (LARGEUR_MAXI - 16) // len(suites))
    rayon, corps = (21, 24) if pas >= 60 else (14, 19)
    abscisse = {n: 8 + pas * (i + 0.5) for i, n in enumerate(sorted(suites, reverse=True))}
    maximum = max((n - suite for n in suites for suite in suites[n]), default=1)
    courbure = min(36, 360 // maximum)
    y = rayon + 16 + courbure * maximum // 2
    svg = [FOND_BLANC, pointe("bon", VERMILLON), pointe("autre", GRIS)]
    for n, x in abscisse.items():
        for suite in suites[n]:
            arc = courbure * ampleur_de_l_arc(n - suite)
            trace = trace_du_coup(x, abscisse[suite], y, rayon, arc)
            style = BON_COUP if suite in perdantes else AUTRE_COUP
            svg.append(balise("path", d=trace, fill="none", **style))
        teinte, arrondi = (VERMILLON, 2) if n in perdantes else (BLEU, rayon)
        cadre = {"x": x - rayon, "y": y - rayon, "width": 2 * rayon, "height": 2 * rayon}
        svg.append(balise("rect", rx=arrondi, fill=teinte, **cadre))
        svg.append(inscrire(x, y + corps / 3, n, corps, BLANC))
    titre = f"Graphe du jeu ; positions perdantes : {enumerer(sorted(perdantes) or ['aucune'])}"
    return image(svg, 16 + pas * len(suites), 2 * y, titre)
