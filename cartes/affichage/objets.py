"""Les boules, jetons, dés et pièces. Chacun porte son nom : la teinte n'est qu'un renfort."""

from collections.abc import Sequence
from functools import lru_cache, partial

from cartes.affichage.francais import simplifier
from cartes.affichage.grammaire import radical
from cartes.affichage.html import Html, balise
from cartes.affichage.svg import BLANC, ENCRE, GRIS, IVOIRE, image, inscrire

TEINTES = {
    "blanc": "#ffffff",
    "noir": "#23262e",
    "rouge": "#c8102e",
    "vert": "#1b7a3d",
    "bleu": "#0060a8",
    "jaune": "#f5d327",
    "orang": "#f08a24",
    "violet": "#6d3c9e",
    "rose": "#f3a6c8",
    "gris": "#b4b8c0",
    "marron": "#7a4a21",
}
SOMBRES = ("noir", "rouge", "vert", "bleu", "violet", "marron")
SANS_COULEUR = {"pièce": "#f0cf65", "dé": BLANC}
# Les points d'une face, sur une grille de trois cases sur trois, numérotées de 0 à 8.
POINTS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}

ECHELLE = 0.76  # un objet est dessiné dans un carré de 100, et montré sur 76 pixels
OMBRE = balise("path", d="M92 29A47 47 0 0 1 29 92A58 58 0 0 0 92 29", opacity=0.14)
REFLET = Html.brut(
    '<path d="M20 36A34 34 0 0 1 42 16" fill="none" stroke="#fff" stroke-width="6" '
    'stroke-linecap="round" opacity="0.55"></path>'
)
ANNEAU = partial(balise, "circle", cx=50, cy=50, r=42, fill="none", stroke=GRIS)
SAC = Html.brut(
    '<path d="M32 8H68L60 26Q96 48 90 76Q86 96 50 96T10 76Q4 48 40 26Z" fill="#c99b5d"></path>'
    '<path d="M37 26H63" stroke="#7a4a21" stroke-width="6" stroke-linecap="round"></path>'
)
# Ce que porte chaque objet rond. Tous les autres sont carrés.
RELIEFS = {
    "boule": OMBRE + REFLET,
    "bille": OMBRE + REFLET,
    "jeton": ANNEAU(stroke_width=6, stroke_dasharray="11 11"),
    "pièce": ANNEAU(),
}


def silhouette(objet: str, fond: str) -> Html:
    """Le corps de l'objet, dans un carré de 100."""
    bord = {"fill": fond, "stroke": GRIS, "stroke_width": 2}
    if objet in RELIEFS:
        return balise("circle", cx=50, cy=50, r=47, **bord) + RELIEFS[objet]
    return balise("rect", x=4, y=4, width=92, height=92, rx=16, **bord)


def fond_et_encre(objet: str, mots: Sequence[str]) -> tuple[str, str]:
    """Le premier mot qui nomme une couleur donne la sienne à l'objet."""
    for mot in mots:
        couleur = radical(simplifier(mot))
        if couleur in TEINTES:
            return TEINTES[couleur], BLANC if couleur in SOMBRES else ENCRE
    return SANS_COULEUR.get(objet, IVOIRE), ENCRE


@lru_cache(maxsize=512)
def image_d_objet(objet: str, traits: tuple[str, ...], bref: bool = False) -> Html:
    """`traits` vaut ("rouge",) ou ("rouge", "6"). En `bref`, on n'écrit que l'initiale."""
    mots = " ".join(traits).split()
    fond, encre = fond_et_encre(objet, mots)
    if objet == "dé" and len(mots) == 1 and mots[0] in POINTS:
        cases = (divmod(int(case), 3) for case in POINTS[mots[0]])
        marque = Html(
            balise("circle", cx=26 + 24 * x, cy=26 + 24 * y, r=9, fill=encre) for y, x in cases
        )
    elif bref:
        marque = etiqueter([sigle(mots[-1])], encre)
    else:
        marque = etiqueter(mots[:2], encre)
    return image([silhouette(objet, fond), marque], 100, 100, " ".join([objet, *traits]), ECHELLE)


def sigle(mot: str) -> str:
    """L'initiale d'un mot ; un nombre reste entier."""
    if mot.startswith("blanc"):
        return "Bc"  # B est pris par le bleu
    if mot.isalpha():
        return mot[0].upper()
    return mot


def etiqueter(mots: Sequence[str], encre: str) -> Html:
    """Un ou deux mots, assez gros pour se lire de loin : un mot trop long est abrégé."""
    courts = [mot if len(mot) <= 7 else f"{mot[:5]}." for mot in mots]
    longueur = max(map(len, courts), default=0)
    taille = 52 if len(courts) == 1 and longueur <= 2 else 24
    graisse = "bold" if longueur < 6 else None
    premier = 50 + 0.35 * taille - 13 * (len(courts) - 1)  # l'ordonnée qui centre le tout
    lignes = (inscrire(50, premier + 26 * k, mot, taille, encre) for k, mot in enumerate(courts))
    return balise("g", lignes, font_weight=graisse)


def image_de_sac() -> Html:
    """Une urne dont on ne voit pas le contenu."""
    return image([SAC, inscrire(50, 78, "?", 44, BLANC)], 100, 100, "Urne", ECHELLE)
