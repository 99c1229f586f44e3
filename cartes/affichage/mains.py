"""Plusieurs cartes, étalées. Chacune est donnée par les noms de sa hauteur et de sa couleur."""

from collections.abc import Sequence

from cartes.affichage.faces import Face, image_de_carte
from cartes.affichage.francais import accorder
from cartes.affichage.html import Html
from cartes.affichage.page import Affichage, legender, paragraphe, rangee


def etaler(faces: Sequence[Face]) -> Html:
    """Les cartes côte à côte, plus petites si elles sont nombreuses."""
    if not faces:
        return Html("Paquet vide")
    largeur = 110 if len(faces) <= 4 else 90 if len(faces) <= 16 else 52
    return rangee(image_de_carte(face, largeur) for face in faces)


def compter_sous_les_cartes(faces: Sequence[Face], points: Sequence[int], atout: str) -> Affichage:
    """Chaque carte avec ses points, puis l'addition."""
    somme = " + ".join(map(str, points)) or "0"
    texte = f"Atout {atout} : {somme} = {accorder(sum(points), 'point')}"
    dessins = (
        legender(image_de_carte(face, 90), f"{n}\n(atout)" if face.couleur == atout else str(n))
        for face, n in zip(faces, points)
    )
    return Affichage(texte, rangee(dessins), paragraphe(texte))
