"""Les schémas : diagramme en barres, arbre pondéré, allumettes, graphe d'un jeu."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil

from cartes.affichage.francais import accorder, enumerer, pourcent
from cartes.affichage.html import Html, balise
from cartes.affichage.svg import BLEU, ENCRE, GRIS, VERMILLON, ecrire, image, planche, trait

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
    pas = min(84, 640 / len(parts))
    largeur = max(pas * len(parts) + 110, 8 * len(titre))
    echelle = 130 / max(*parts.values(), repere)
    saut = ceil(8 * (1 + max(map(len, parts))) / pas)  # une étiquette sur « saut » barres
    svg = ecrire(largeur / 2, 22, titre)
    for i, (nom, part) in enumerate(parts.items()):
        x, h = 20 + pas * (i + 0.5), part * echelle
        svg += trait(x, 185, x, 185 - h, BLEU, stroke_width=0.7 * pas)
        if i % saut == 0:
            svg += ecrire(x, 203, nom, 13)
        if pas > 50:  # sur la barre quand il y a la place, pour ne pas croiser le repère
            y, teinte = (178, "#fff") if h > 22 else (180 - h, ENCRE)
            svg += ecrire(x, y, pourcent(part, 1), 12, teinte)
    droite = 20 + pas * len(parts)
    svg += trait(20, 185, droite, 185)
    if repere:
        y = 185 - repere * echelle
        svg += trait(20, y, droite, y, VERMILLON, stroke_width=2, stroke_dasharray="6 4")
        svg += ecrire(droite + 6, y - 2, "équitable", 13, VERMILLON, "start")
        svg += ecrire(droite + 6, y + 13, pourcent(repere, 1), 13, VERMILLON, "start")
    return planche(svg, largeur, 215, titre)


def image_d_arbre(chemins: Sequence[tuple[Sequence[tuple[str, str]], str]], titre: str) -> Html:
    """Un arbre pondéré. Un chemin est une suite de (nom, poids), suivie de son résultat."""
    boite = 10 + 9 * max(len(nom) for etapes, _ in chemins for nom, _ in etapes)
    pas = boite + 74 + 3 * max(len(poids) for etapes, _ in chemins for _, poids in etapes)

    def noeud(debut: Sequence[tuple[str, str]]) -> tuple[float, float]:
        feuilles = [i for i, (etapes, _) in enumerate(chemins) if etapes[: len(debut)] == debut]
        return 14 + pas * len(debut), 34 + 52 * sum(feuilles) / len(feuilles)

    svg, tracees = [], set()
    for etapes, resultat in chemins:
        for k, (nom, poids) in enumerate(etapes):
            (x1, y1), (x2, y2) = noeud(etapes[:k]), noeud(etapes[: k + 1])
            if (x2, y2) not in tracees:  # deux chemins peuvent commencer par la même branche
                tracees.add((x2, y2))
                ecart = (23 if y2 > y1 else -11) + (y2 - y1) / 6
                svg += [
                    trait(x1, y1, x2 - boite, y2),
                    ecrire(x2 - boite / 2, y2 + 6, nom, 18),
                    ecrire(x1 + 0.45 * (pas - boite), (y1 + y2) / 2 + ecart, poids, 17, BLEU),
                ]
        svg.append(ecrire(x2 + 14, y2 + 6, resultat, 17, BLEU, "start"))
    largeur = x2 + 24 + 9 * max(len(resultat) for _, resultat in chemins)
    return planche(svg, largeur, 18 + 52 * len(chemins), titre)


def pointe(nom: str, teinte: str) -> Html:
    """Le modèle d'une pointe de flèche."""
    taille = {"markerUnits": "userSpaceOnUse", "markerWidth": 9, "markerHeight": 9}
    triangle = balise("path", d="M0 0L8 4 0 8Z", fill=teinte)
    return balise(
        "marker", triangle, id=nom, viewBox="0 0 8 8", refX=7, refY=4, orient="auto", **taille
    )


def fleche(depart: int, arrivee: int, y: int, coup: int, gagnant: bool) -> Html:
    """Un coup : tout droit s'il vaut 1, et sinon en arc, dessus ou dessous."""
    if coup == 1:
        chemin = f"M{depart + 16} {y}H{arrivee - 17}"
    else:
        cote = 1 if coup % 2 else -1
        bord, sommet = y + 17 * cote, y + cote * (17 + 22 * coup)
        chemin = f"M{depart + 5} {bord}Q{(depart + arrivee) / 2} {sommet} {arrivee - 5} {bord}"
    nom, teinte, epaisseur = ("bon", VERMILLON, 2.5) if gagnant else ("autre", GRIS, 1)
    style = {"stroke": teinte, "stroke_width": epaisseur, "marker_end": f"url(#{nom})"}
    return balise("path", d=chemin, fill="none", **style)


def image_de_graphe(suites: Mapping[int, Sequence[int]], perdantes: Collection[int]) -> Html:
    """Les positions d'un jeu, et une flèche par coup. Les positions perdantes sont carrées."""
    abscisse = {n: 32 + 56 * i for i, n in enumerate(sorted(suites, reverse=True))}
    y = 40 + 11 * max((n - suite for n in suites for suite in suites[n]), default=0)
    svg = [pointe("bon", VERMILLON), pointe("autre", GRIS)]
    for n, x in abscisse.items():
        svg += [fleche(x, abscisse[suite], y, n - suite, suite in perdantes) for suite in suites[n]]
        teinte, arrondi = (VERMILLON, 2) if n in perdantes else (BLEU, 16)
        svg.append(balise("rect", x=x - 16, y=y - 16, width=32, height=32, rx=arrondi, fill=teinte))
        svg.append(ecrire(x, y + 6, n, 17, "#fff"))
    titre = f"Graphe du jeu ; positions perdantes : {enumerer(sorted(perdantes) or ['aucune'])}"
    return planche(svg, 8 + 56 * len(suites), 2 * y, titre)
