"""Plusieurs cartes, étalées. Chacune est donnée par les noms de sa hauteur et de sa couleur."""

from collections.abc import Sequence
from math import ceil

from cartes.affichage.faces import OR, SYMBOLES, Face, dessin_de_carte, image_de_carte
from cartes.affichage.francais import accorder
from cartes.affichage.html import Html, balise
from cartes.affichage.page import Affichage, rangee
from cartes.affichage.svg import ENCRE, ecrire, image

TAPIS, BLANC = "#1c5a41", "#fff"
# Les mesures d'une main comptée. Une carte y fait 100 sur 140.
PAR_RANG, PAS, RANG, BORD, TOTAL = 8, 112, 232, 20, 210


def etaler(faces: Sequence[Face]) -> Html:
    """Les cartes côte à côte, plus petites si elles sont nombreuses."""
    if not faces:
        return Html("Paquet vide")
    largeur = 110 if len(faces) <= 4 else 90 if len(faces) <= 16 else 52
    return rangee(image_de_carte(face, largeur) for face in faces)


def etaler_en_petit(faces: Sequence[Face]) -> Html:
    """Les cartes dans 300 pixels de large, pour accompagner une phrase."""
    largeur = 68 if len(faces) <= 4 else 44 if len(faces) <= 12 else 21
    return rangee(image_de_carte(face, largeur) for face in faces) if faces else Html()


def carte_et_ses_points(face: Face, points: int, est_atout: bool) -> Html:
    """Un atout est levé, cerclé d'or, et porte son nom."""
    if not est_atout:
        carte = balise("g", dessin_de_carte(face), classe="carte", transform="translate(0 32)")
        return carte + ecrire(50, 210, points, 32, BLANC)
    cadre = balise("rect", x=-4, y=0, width=108, height=170, rx=11, fill=OR)
    carte = balise("g", dessin_de_carte(face), classe="carte", transform="translate(0 26)")
    return Html(cadre, ecrire(50, 21, "atout", 24, ENCRE), carte, ecrire(50, 210, points, 32, OR))


def pancarte_du_total(total: int, atout: str) -> Html:
    teinte, forme = SYMBOLES[atout]
    pastille = balise("circle", r=13.5, fill=BLANC) + balise("g", Html.brut(forme), fill=teinte)
    return Html(
        balise("g", pastille, transform="translate(0 34) scale(1.9)"),
        ecrire(0, 90, f"Atout {atout}", 25, BLANC),
        ecrire(0, 176, total, 88, OR),
        ecrire(0, 210, "points" if total > 1 else "point", 25, BLANC),
    )


def compter_sous_les_cartes(faces: Sequence[Face], points: Sequence[int], atout: str) -> Affichage:
    """Chaque carte avec ses points, et le total en grand."""
    somme = " + ".join(map(str, points)) or "0"
    texte = f"Atout {atout} : {somme} = {accorder(sum(points), 'point')}"
    largeur = 2 * BORD + PAS * min(len(faces), PAR_RANG) + TOTAL
    hauteur = BORD + RANG * max(1, ceil(len(faces) / PAR_RANG))
    dessins = []
    for place, (face, valeur) in enumerate(zip(faces, points)):
        rang, colonne = divmod(place, PAR_RANG)
        pose = f"translate({BORD + PAS * colonne} {BORD + RANG * rang})"
        carte = carte_et_ses_points(face, valeur, face.couleur == atout)
        dessins.append(balise("g", carte, transform=pose))
    pose = f"translate({largeur - BORD - TOTAL / 2} {BORD})"
    dessins.append(balise("g", pancarte_du_total(sum(points), atout), transform=pose))
    tapis = balise("rect", width="100%", height="100%", rx=18, fill=TAPIS)
    description = ", ".join(face.nom for face in faces) + f". {texte}"
    svg = tapis + balise("g", dessins, font_weight="bold")
    return Affichage(texte, image(svg, largeur, hauteur, description, echelle=0.68))
