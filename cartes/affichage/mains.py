"""Plusieurs cartes, étalées. Chacune est donnée par sa `Face`."""

from collections.abc import Sequence
from math import ceil, inf

from cartes.affichage.faces import OR, SYMBOLES, Face, dessin_de_carte, image_de_carte
from cartes.affichage.francais import accorder
from cartes.affichage.html import Html, balise
from cartes.affichage.page import Affichage, rangee
from cartes.affichage.svg import BLANC, image, inscrire

TAPIS = "#1c5a41"
# Les mesures d'une main comptée. Une carte y fait 100 sur 140.
CARTES_PAR_RANG = 8
PAS = 112  # d'une carte à sa voisine
INTERLIGNE = 232  # d'un rang au suivant
BORD = 20
PANCARTE = 210  # la largeur laissée au total


def etaler(faces: Sequence[Face]) -> Html:
    """Les cartes côte à côte, plus petites si elles sont nombreuses."""
    if not faces:
        return Html("Paquet vide")
    return aligner_les_cartes(faces, {4: 110, 16: 90, inf: 52})


def etaler_en_petit(faces: Sequence[Face]) -> Html:
    """Les cartes dans 300 pixels de large, pour accompagner une phrase."""
    if not faces:
        return Html()
    return aligner_les_cartes(faces, {4: 68, 12: 44, inf: 21})


def aligner_les_cartes(faces: Sequence[Face], largeurs: dict[float, int]) -> Html:
    """`largeurs` se lit ainsi : jusqu'à tant de cartes, tant de pixels pour chacune."""
    largeur = next(pixels for maximum, pixels in largeurs.items() if len(faces) <= maximum)
    return rangee(image_de_carte(face, largeur) for face in faces)


def carte_et_ses_points(face: Face, points: int, est_atout: bool) -> Html:
    """Un atout est levé, cerclé d'or, et porte son nom."""
    if not est_atout:
        carte = balise("g", dessin_de_carte(face), classe="carte", transform="translate(0 32)")
        return carte + inscrire(50, 210, points, 32, BLANC)
    cadre = balise("rect", x=-4, y=0, width=108, height=170, rx=11, fill=OR)
    carte = balise("g", dessin_de_carte(face), classe="carte", transform="translate(0 26)")
    return Html(cadre, inscrire(50, 21, "atout", 24), carte, inscrire(50, 210, points, 32, OR))


def pancarte_du_total(total: int, atout: str) -> Html:
    teinte, forme = SYMBOLES[atout]
    pastille = balise("circle", r=13.5, fill=BLANC) + balise("g", Html.brut(forme), fill=teinte)
    return Html(
        balise("g", pastille, transform="translate(0 34) scale(1.9)"),
        inscrire(0, 90, f"Atout {atout}", 25, BLANC),
        inscrire(0, 176, total, 88, OR),
        inscrire(0, 210, "points" if total > 1 else "point", 25, BLANC),
    )


def compter_sous_les_cartes(faces: Sequence[Face], points: Sequence[int], atout: str) -> Affichage:
    """Chaque carte avec ses points, et le total en grand."""
    somme = " + ".join(map(str, points)) or "0"
    texte = f"Atout {atout} : {somme} = {accorder(sum(points), 'point')}"
    largeur = 2 * BORD + PAS * min(len(faces), CARTES_PAR_RANG) + PANCARTE
    hauteur = BORD + INTERLIGNE * max(1, ceil(len(faces) / CARTES_PAR_RANG))
    dessins = []
    for place, (face, valeur) in enumerate(zip(faces, points)):
        rang, colonne = divmod(place, CARTES_PAR_RANG)
        pose = f"translate({BORD + PAS * colonne} {BORD + INTERLIGNE * rang})"
        carte = carte_et_ses_points(face, valeur, face.couleur == atout)
        dessins.append(balise("g", carte, transform=pose))
    pose = f"translate({largeur - BORD - PANCARTE / 2} {BORD})"
    dessins.append(balise("g", pancarte_du_total(sum(points), atout), transform=pose))
    tapis = balise("rect", width="100%", height="100%", rx=18, fill=TAPIS)
    description = ", ".join(face.nom for face in faces) + f". {texte}"
    svg = tapis + balise("g", dessins, font_weight="bold")
    return Affichage(texte, image(svg, largeur, hauteur, description, echelle=0.68))
