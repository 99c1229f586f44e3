"""La classe Carte."""

from typing import Any

import cartes.carte
from cartes.carte import COULEURS, HAUTEURS
from cartes.verification.declaration import exercice


def attributs(Carte: Any) -> object:
    dame = Carte(12, 2)
    return dame.hauteur, dame.couleur


def nom_de_la_hauteur(Carte: Any) -> object:
    dame = Carte(12, 2)
    return dame.hauteur_carte()


def nom_de_la_couleur(Carte: Any) -> object:
    dame = Carte(12, 2)
    return dame.couleur_carte()


def deux_cartes(Carte: Any) -> object:
    dame = Carte(12, 2)
    roi = Carte(13, 4)
    return dame.hauteur, dame.couleur, roi.hauteur, roi.couleur


def tout_le_jeu(Carte: Any) -> object:
    lues = {}
    for couleur in COULEURS:
        for hauteur in HAUTEURS:
            carte = Carte(hauteur, couleur)
            noms = carte.hauteur_carte(), carte.couleur_carte()
            lues[hauteur, couleur] = noms, carte.hauteur, carte.couleur
    return lues


@exercice(
    fiche="classes",
    cas=[attributs, nom_de_la_hauteur, nom_de_la_couleur, deux_cartes, tout_le_jeu],
    interdits=[cartes.carte.Carte.__post_init__],
    indices=[
        "`__init__` reçoit deux codes et les range dans l'objet, que l'on nomme `self`.",
        "`self.hauteur = hauteur` crée un attribut, que les autres méthodes peuvent relire.",
        "`HAUTEURS` et `COULEURS` traduisent un code en nom : essayez `HAUTEURS[12]`.",
    ],
)
class Carte:
    """Une carte : un code de hauteur et un code de couleur."""

    def __init__(self, hauteur: int, couleur: int) -> None:
        """Retient les deux codes."""
        self.hauteur = hauteur
        self.couleur = couleur

    def hauteur_carte(self) -> str:
        """Renvoie le nom de la hauteur, par exemple 'Dame'."""
        return HAUTEURS[self.hauteur]

    def couleur_carte(self) -> str:
        """Renvoie le nom de la couleur, par exemple 'cœur'."""
        return COULEURS[self.couleur]
