"""Les boules, jetons, dés et pièces. Chacun porte son nom : la teinte n'est qu'un renfort."""

from collections.abc import Sequence
from functools import lru_cache

from cartes.affichage.francais import simplifier
from cartes.affichage.grammaire import radical
from cartes.affichage.html import Contenu, Html, balise
from cartes.affichage.svg import ENCRE, GRIS, ecrire, image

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
# Les points d'une face, sur une grille de trois cases sur trois.
POINTS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}


def forme(objet: str, fond: str) -> Contenu:
    """Le corps de l'objet, dans un carré de 100."""
    bord = {"fill": fond, "stroke": GRIS, "stroke_width": 2}
    disque = balise("circle", cx=50, cy=50, r=47, **bord)
    if objet in ("boule", "bille"):
        reflet = balise(
            "path",
            d="M20 36A34 34 0 0 1 42 16",
            fill="none",
            stroke="#fff",
            stroke_width=6,
            stroke_linecap="round",
            opacity=0.55,
        )
        return [
            disque,
            balise("path", d="M92 29A47 47 0 0 1 29 92A58 58 0 0 0 92 29", opacity=0.14),
            reflet,
        ]
    if objet in ("jeton", "pièce"):
        crans = {"stroke_width": 6, "stroke_dasharray": "11 11"} if objet == "jeton" else {}
        return [disque, balise("circle", cx=50, cy=50, r=42, fill="none", stroke=GRIS, **crans)]
    return balise("rect", x=4, y=4, width=92, height=92, rx=16, **bord)


@lru_cache(maxsize=512)
def image_d_objet(objet: str, traits: tuple[str, ...], bref: bool = False) -> Html:
    """`traits` vaut ("rouge",) ou ("rouge", "6"). En `bref`, on n'écrit que l'initiale."""
    mots = [mot for trait in traits for mot in trait.split()]
    couleur = next((r for mot in mots if (r := radical(simplifier(mot))) in TEINTES), "")
    fond = TEINTES.get(couleur, {"pièce": "#f0cf65", "dé": "#fff"}.get(objet, "#fdf6e3"))
    encre = "#fff" if couleur in SOMBRES else ENCRE
    if objet == "dé" and len(mots) == 1 and mots[0] in POINTS:
        cases = (divmod(int(case), 3) for case in POINTS[mots[0]])
        marque = Html(
            balise("circle", cx=26 + 24 * x, cy=26 + 24 * y, r=9, fill=encre) for y, x in cases
        )
    else:
        marque = inscrire([initiale(mots[-1])] if bref else mots[:2], encre)
    return image([forme(objet, fond), marque], 100, 100, " ".join([objet, *traits]), 0.76)


def initiale(mot: str) -> str:
    """« Bc » pour blanc, que B confondrait avec bleu."""
    return "Bc" if mot.startswith("blanc") else mot[0].upper() if mot.isalpha() else mot


def inscrire(mots: Sequence[str], encre: str) -> Html:
    """Un ou deux mots, assez gros pour se lire de loin : un mot trop long est abrégé."""
    courts = [mot if len(mot) <= 7 else f"{mot[:5]}." for mot in mots]
    taille = 52 if len(courts) == 1 and len(courts[0]) <= 2 else 24
    premier = 50 + 0.35 * taille - 13 * (len(courts) - 1)
    lignes = (ecrire(50, premier + 26 * k, mot, taille, encre) for k, mot in enumerate(courts))
    return balise("g", lignes, font_weight="bold" if max(map(len, courts), default=0) < 6 else None)


def image_de_sac(largeur: int = 76) -> Html:
    """Une urne dont on ne voit pas le contenu."""
    sac = balise(
        "path", d="M32 8H68L60 26Q96 48 90 76Q86 96 50 96T10 76Q4 48 40 26Z", fill="#c99b5d"
    )
    lien = balise("path", d="M37 26H63", stroke="#7a4a21", stroke_width=6, stroke_linecap="round")
    return image([sac, lien, ecrire(50, 78, "?", 44, "#fff")], 100, 100, "Urne", largeur / 100)
