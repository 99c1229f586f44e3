"""Le diagramme en barres, dessiné sans matplotlib."""

from collections.abc import Mapping
from math import ceil
from textwrap import wrap

from cartes.affichage.francais import pourcent
from cartes.affichage.html import Html
from cartes.affichage.svg import (
    BLANC,
    BLEU,
    FOND_BLANC,
    LARGEUR_MAXI,
    VERMILLON,
    image,
    inscrire,
    trait,
)

# En pixels.
GAUCHE = 40  # la marge, avant la première barre
MARGES = 170  # des deux côtés : celle de droite reçoit le nom du repère
PLUS_HAUTE_BARRE = 160
LETTRE_DU_TITRE = 11
LIGNE_DU_TITRE = 26


def diagramme_en_barres(parts: Mapping[str, float], titre: str, repere: float = 0) -> Html:
    """Une barre par proportion. Le repère, s'il y en a un, est tracé en pointillés."""
    pas = min(100, (LARGEUR_MAXI - MARGES) / len(parts))
    largeur = min(LARGEUR_MAXI, max(pas * len(parts) + MARGES, LETTRE_DU_TITRE * len(titre)))
    lignes = wrap(titre, LARGEUR_MAXI // LETTRE_DU_TITRE)
    sol = 205 + LIGNE_DU_TITRE * len(lignes)
    droite = GAUCHE + pas * len(parts)
    echelle = PLUS_HAUTE_BARRE / max(*parts.values(), repere)
    saut = ceil(12 * (1 + max(map(len, parts))) / pas)  # une étiquette sur « saut » barres
    svg = FOND_BLANC
    for i, ligne in enumerate(lignes):
        svg += inscrire(largeur / 2, 28 + LIGNE_DU_TITRE * i, ligne, 20)
    for i, (nom, part) in enumerate(parts.items()):
        x = GAUCHE + pas * (i + 0.5)
        hauteur = part * echelle
        svg += trait(x, sol, x, sol - hauteur, BLEU, stroke_width=0.8 * pas)
        if i % saut == 0:
            svg += inscrire(x, sol + 24, nom, 19)
        if pas > 85:  # la barre est assez large pour porter son pourcentage
            svg += etiquette_de_barre(pourcent(part, 1), x, sol, hauteur)
    svg += trait(GAUCHE, sol, droite, sol)
    if repere:
        y = sol - repere * echelle
        svg += trait(GAUCHE, y, droite, y, VERMILLON, stroke_width=2, stroke_dasharray="6 4")
        svg += inscrire(droite + 8, y - 26, "équitable", 19, VERMILLON, "start")
        svg += inscrire(droite + 8, y - 2, pourcent(repere, 1), 19, VERMILLON, "start")
    return image(svg, largeur, sol + 38, titre)


def etiquette_de_barre(texte: str, x: float, sol: float, hauteur: float) -> Html:
    """Dans la barre quand il y a la place, pour ne pas croiser le repère ; sinon, au-dessus."""
    if hauteur > 28:
        return inscrire(x, sol - 8, texte, 19, BLANC)
    return inscrire(x, sol - 6 - hauteur, texte, 19)
