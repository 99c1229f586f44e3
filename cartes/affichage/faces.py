"""Les faces des cartes, dessinées dans un rectangle de 100 sur 140."""

from functools import lru_cache
from typing import NamedTuple

from cartes.affichage.francais import simplifier
from cartes.affichage.html import Contenu, Html, balise
from cartes.affichage.svg import BLANC, ENCRE, GRIS, IVOIRE, image, inscrire

ROUGE = "#c8102e"
OR = "#f2b705"
PEAU = "#fbe0c3"
ENSEIGNES_LATINES = ("deniers", "coupes", "épées", "bâtons")
CARTON = balise("rect", x=1, y=1, width=98, height=138, rx=8, fill=BLANC, stroke=GRIS)

# Chaque symbole est centré sur (0, 0). Sa forme suffit à le reconnaître, sans la teinte.
SYMBOLES = {
    "pique": (
        ENCRE,
        '<path d="M0-10C3-5 9-2 9 3C9 8 3 8 1 4Q1 8 4 10H-4Q-1 8-1 4C-3 8-9 8-9 3C-9-2-3-5 0-10"/>',
    ),
    "cœur": (ROUGE, '<path d="M0 10C-3 5-9 1-9-4C-9-10-1-11 0-4C1-11 9-10 9-4C9 1 3 5 0 10"/>'),
    "carreau": (ROUGE, '<path d="M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10"/>'),
    "trèfle": (
        ENCRE,
        '<circle cy="-5.5" r="4.5"/><circle cx="-5.2" cy="2" r="4.5"/>'
        '<circle cx="5.2" cy="2" r="4.5"/><path d="M-2-2H2Q0 7 4 10H-4Q0 7-2-2"/>',
    ),
    "deniers": (
        "#8a6100",
        f'<circle r="9" fill="{OR}" stroke="#8a6100"/><circle r="6" fill="none" '
        'stroke="#8a6100"/><path d="M0-4L1-1 4 0 1 1 0 4-1 1-4 0-1-1Z"/>',
    ),
    "coupes": (
        ROUGE,
        '<path d="M-8-10H8Q8 0 1.5 2V6L6 9V10H-6V9L-1.5 6V2Q-8 0-8-10"/>'
        f'<path d="M-7.6-7H7.6" stroke="{OR}" stroke-width="1.5"/>',
    ),
    "épées": (
        "#0060a8",
        '<path d="M0-13L2.5-9V4H7V6.5H1.5V10H-1.5V6.5H-7V4H-2.5V-9Z"/><circle cy="11" r="2.2"/>',
    ),
    "bâtons": (
        "#1b7a3d",
        '<path d="M-1.5 12L-3 2-6-1-3.5-1.5-4.5-8Q-4-13 0-13T4.5-8L4-5 7-5 3.5-1 1.5 12Z"/>',
    ),
    "rouge": (ROUGE, '<path d="M0-10L3-3 10-3 4 2 6 9 0 5-6 9-4 2-10-3-3-3Z"/>'),
    "noir": (ENCRE, '<path d="M4-10A10 10 0 1 0 9 5A9 9 0 0 1 4-10"/>'),
}

# Pour chaque nombre : les ordonnées des symboles posés par deux, puis de ceux du milieu.
DISPOSITIONS: dict[str, tuple[list[int], list[int]]] = {
    "2": ([], [30, 110]),
    "3": ([], [30, 70, 110]),
    "4": ([30, 110], []),
    "5": ([30, 110], [70]),
    "6": ([30, 70, 110], []),
    "7": ([30, 70, 110], [50]),
    "8": ([30, 70, 110], [50, 90]),
    "9": ([28, 56, 84, 112], [70]),
    "10": ([28, 56, 84, 112], [42, 98]),
}

# Ce qui distingue les personnages : ce qu'ils portent derrière le visage, puis par-dessus.
PARURES = {
    "Roi": (
        '<path d="M39 33H61L63 49H37Z" fill="#ddd"/>',
        '<path d="M41 44Q50 50 59 44Q58 57 50 60Q42 57 41 44" fill="#ddd"/>'
        f'<path d="M39 33L36 18 44 25 50 16 56 25 64 18 61 33Z" fill="{OR}"/>',
    ),
    "Dame": (
        '<path d="M50 27Q36 28 38 44Q37 52 33 55H67Q63 52 62 44Q64 28 50 27" fill="#a85a22"/>',
        f'<path d="M42 32L40 23 46 26 50 20 54 26 60 23 58 32Z" fill="{OR}"/>',
    ),
    "Valet": (
        f'<path d="M39 33H61V46H39Z" fill="{OR}"/>',
        '<path d="M55 27Q59 15 70 16Q68 25 55 27" fill="#fff"/>'
        '<path d="M36 33Q37 23 52 24Q64 25 63 33Z"/>',
    ),
    "Joker": (
        "",
        '<path d="M40 34Q37 25 29 29Q34 17 45 26Q45 19 50 15Q55 19 55 26Q66 17 71 29Q63 25 60 34Z"'
        f'/><g fill="{OR}"><circle cx="29" cy="31" r="2.5"/><circle cx="50" cy="16" r="2.5"/>'
        '<circle cx="71" cy="31" r="2.5"/></g>',
    ),
}
CHEVAL = (
    '<path d="M35 70Q36 55 49 45L37 49Q30 47 33 41L46 27 47 18 53 24Q72 30 69 70Z"/>'
    f'<path d="M55 26Q69 36 65 66" fill="none" stroke="{OR}" stroke-width="3"/>'
    '<circle cx="47" cy="33" r="2" fill="#fff"/>'
)


class Face(NamedTuple):
    """Ce qu'il faut savoir d'une carte pour la dessiner : "Dame", "cœur", "Dame de cœur"."""

    hauteur: str
    couleur: str
    nom: str


def symbole(face: Face, x: float, y: float, echelle: float = 1, retourne: bool = False) -> Html:
    """Pose le symbole de la carte."""
    angle = 180 if retourne else 0
    pose = f"translate({x} {y}) scale({echelle}) rotate({angle})"
    return balise("use", href=f"#{simplifier(face.couleur)}", transform=pose)


def tete_beche(svg: Contenu) -> Html:
    """Un dessin et son double à l'envers : la carte se lit dans les deux sens."""
    return Html(svg, balise("g", svg, transform="rotate(180 50 70)"))


def personnage(hauteur: str) -> Html:
    """Le buste d'une figure."""
    if hauteur == "Cavalier":
        return Html.brut(CHEVAL)
    derriere, devant = PARURES[hauteur]
    return Html.brut(
        f'{derriere}<path d="M28 70Q28 54 43 52H57Q72 54 72 70Z"/>'
        f'<path d="M41 52L50 66 59 52Z" fill="{OR}"/>'
        f'<ellipse cx="50" cy="40" rx="9" ry="11" fill="{PEAU}"/>'
        '<path d="M46 38v1.5M54 38v1.5" stroke-width="1.8" stroke-linecap="round"/>'
        f'<path d="M47 44.5Q50 47 53 44.5" fill="none"/>{devant}'
    )


def centre(face: Face) -> Html:
    """Les symboles, ou le personnage."""
    if face.hauteur == "As":
        return symbole(face, 50, 70, 2.6)
    if face.hauteur in DISPOSITIONS:
        par_deux, au_milieu = DISPOSITIONS[face.hauteur]
        places = [(x, y) for y in par_deux for x in (34, 66)] + [(50, y) for y in au_milieu]
        reversible = face.couleur not in ENSEIGNES_LATINES  # sa moitié basse est à l'envers
        return Html(symbole(face, x, y, 1.05, reversible and y > 70) for x, y in places)
    cadre = balise("rect", x=24, y=11, width=52, height=118, rx=4, fill=IVOIRE)
    return balise("g", cadre, tete_beche(personnage(face.hauteur)), stroke=ENCRE, stroke_width=0.7)


def initiale(face: Face) -> str:
    """Ce qui est écrit dans le coin de la carte."""
    if face.hauteur == "As" and face.couleur in ENSEIGNES_LATINES:
        return "1"
    if face.hauteur.isdigit():
        return face.hauteur
    return face.hauteur[0]


def coin(face: Face, teinte: str) -> Html:
    """Ce qu'on lit de la carte quand elle est tenue en éventail."""
    if face.hauteur == "Joker":
        lettres = (
            inscrire(12, 16 + 11 * i, lettre, 12, teinte) for i, lettre in enumerate("JOKER")
        )
        return Html(lettres, symbole(face, 12, 72, 0.7))
    lettre = initiale(face)
    taille = 20 if len(lettre) == 1 else 17
    return inscrire(12.5, 22, lettre, taille, teinte) + symbole(face, 12.5, 35, 0.72)


def dessin_de_carte(face: Face) -> Html:
    """Les éléments d'une carte, à poser dans un dessin plus grand."""
    teinte, forme = SYMBOLES[face.couleur]
    modele = balise("defs", balise("g", Html.brut(forme), id=simplifier(face.couleur)))
    motifs = [centre(face), tete_beche(coin(face, teinte))]
    return Html(modele, CARTON, balise("g", motifs, fill=teinte, font_weight="bold"))


@lru_cache(maxsize=512)
def image_de_carte(face: Face, largeur: int = 90) -> Html:
    """Une carte, vue de face."""
    return image(dessin_de_carte(face), 100, 140, face.nom, largeur / 100)


def dos_de_carte(largeur: int) -> Html:
    """Une carte, vue de dos."""
    losanges = Html.brut(
        '<pattern id="p" width="12" height="12" patternUnits="userSpaceOnUse">'
        '<path d="M0 0H12V12H0Z" fill="#1d4f91"/><path d="M6 0L12 6 6 12 0 6Z" fill="#3a70b8"/>'
        '</pattern><rect x="7" y="7" width="86" height="126" rx="4" fill="url(#p)"/>'
    )
    return image([CARTON, losanges], 100, 140, "Dos d'une carte", largeur / 100)
