"""Les schémas : diagramme en barres, arbre pondéré, allumettes, graphe d'un jeu."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil, copysign
from textwrap import wrap

from cartes.affichage.francais import accorder, enumerer, pourcent
from cartes.affichage.html import Html, balise
from cartes.affichage.svg import BLEU, ENCRE, GRIS, VERMILLON, ecrire, image, planche, trait

LARGEUR = 930  # en pixels : un dessin plus large serait réduit, et ses textes avec lui
ALLUMETTE = Html.brut(
    '<rect x="7" y="12" width="6" height="76" rx="1.5" fill="#e9c27d" stroke="#a87b32"/>'
    '<ellipse cx="10" cy="12" rx="6" ry="10" fill="#d0342c"/>'
)


def image_d_allumettes(nombre: int) -> Html:
    """Des allumettes alignées."""
    svg = [balise("g", ALLUMETTE, transform=f"translate({20 * i})") for i in range(nombre)]
    return image(svg, 20 * max(nombre, 1), 90, accorder(nombre, "allumette"), 0.7)


def diagramme_en_barres(parts: Mapping[str, float], titre: str, repere: float = 0) -> Html:
    """Une barre par proportion. Le repère, s'il y en a un, est tracé en pointillés."""
    pas = min(100, (LARGEUR - 170) / len(parts))
    largeur = min(LARGEUR, max(pas * len(parts) + 170, 11 * len(titre)))
    lignes = wrap(titre, LARGEUR // 11)
    sol, droite = 205 + 26 * len(lignes), 40 + pas * len(parts)
    echelle = 160 / max(*parts.values(), repere)
    saut = ceil(12 * (1 + max(map(len, parts))) / pas)  # une étiquette sur « saut » barres
    svg = Html(ecrire(largeur / 2, 28 + 26 * i, ligne, 20) for i, ligne in enumerate(lignes))
    for i, (nom, part) in enumerate(parts.items()):
        x, h = 40 + pas * (i + 0.5), part * echelle
        svg += trait(x, sol, x, sol - h, BLEU, stroke_width=0.8 * pas)
        if i % saut == 0:
            svg += ecrire(x, sol + 24, nom, 19)
        if pas > 85:  # sur la barre quand il y a la place, pour ne pas croiser le repère
            y, teinte = (sol - 8, "#fff") if h > 28 else (sol - 6 - h, ENCRE)
            svg += ecrire(x, y, pourcent(part, 1), 19, teinte)
    svg += trait(40, sol, droite, sol)
    if repere:
        y = sol - repere * echelle
        svg += trait(40, y, droite, y, VERMILLON, stroke_width=2, stroke_dasharray="6 4")
        svg += ecrire(droite + 8, y - 26, "équitable", 19, VERMILLON, "start")
        svg += ecrire(droite + 8, y - 2, pourcent(repere, 1), 19, VERMILLON, "start")
    return planche(svg, largeur, sol + 38, titre)


def pointe(nom: str, teinte: str) -> Html:
    """Le modèle d'une pointe de flèche."""
    taille = {"markerUnits": "userSpaceOnUse", "markerWidth": 11, "markerHeight": 11}
    triangle = balise("path", d="M0 0L8 4 0 8Z", fill=teinte)
    return balise(
        "marker", triangle, id=nom, viewBox="0 0 8 8", refX=7, refY=4, orient="auto", **taille
    )


def fleche(depart: float, arrivee: float, y: float, rayon: float, arc: float, bon: bool) -> Html:
    """Un coup : tout droit, ou bien en arc, dessus si `arc` est négatif et dessous sinon."""
    if arc:
        bord = y + copysign(rayon + 1, arc)
        chemin = f"M{depart + 5} {bord}Q{(depart + arrivee) / 2} {bord + arc} {arrivee - 5} {bord}"
    else:
        chemin = f"M{depart + rayon} {y}H{arrivee - rayon - 1}"
    nom, teinte, epaisseur = ("bon", VERMILLON, 3.5) if bon else ("autre", GRIS, 1.5)
    style = {"stroke": teinte, "stroke_width": epaisseur, "marker_end": f"url(#{nom})"}
    return balise("path", d=chemin, fill="none", **style)


def image_de_graphe(suites: Mapping[int, Sequence[int]], perdantes: Collection[int]) -> Html:
    """Les positions d'un jeu, et une flèche par coup. Les positions perdantes sont carrées."""
    pas = min(72, (LARGEUR - 16) // len(suites))
    rayon, corps = (21, 24) if pas >= 60 else (14, 19)
    abscisse = {n: 8 + pas * (i + 0.5) for i, n in enumerate(sorted(suites, reverse=True))}
    maximum = max((n - suite for n in suites for suite in suites[n]), default=1)
    courbure = min(36, 360 // maximum)
    y = rayon + 16 + courbure * maximum // 2
    svg = [pointe("bon", VERMILLON), pointe("autre", GRIS)]
    for n, x in abscisse.items():
        for suite in suites[n]:
            coup = n - suite
            arc = 0 if coup == 1 else courbure * (coup if coup % 2 else -coup)
            svg.append(fleche(x, abscisse[suite], y, rayon, arc, suite in perdantes))
        teinte, arrondi = (VERMILLON, 2) if n in perdantes else (BLEU, rayon)
        cadre = {"x": x - rayon, "y": y - rayon, "width": 2 * rayon, "height": 2 * rayon}
        svg.append(balise("rect", rx=arrondi, fill=teinte, **cadre))
        svg.append(ecrire(x, y + corps / 3, n, corps, "#fff"))
    titre = f"Graphe du jeu ; positions perdantes : {enumerer(sorted(perdantes) or ['aucune'])}"
    return planche(svg, 16 + pas * len(suites), 2 * y, titre)
