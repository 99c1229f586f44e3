"""Les points de la belote."""

from collections.abc import Iterable

from cartes.affichage.francais import choisir
from cartes.affichage.mains import compter_sous_les_cartes
from cartes.affichage.page import Affichage
from cartes.carte import COULEURS, HAUTEURS, Carte, face
from cartes.paquet import Paquet

VALEURS = {"7": 0, "8": 0, "9": 0, "10": 10, "Valet": 2, "Dame": 3, "Roi": 4, "As": 11}
VALEURS_ATOUT = VALEURS | {"9": 14, "Valet": 20}


def lire_atout(atout: str) -> str:
    """Le nom exact de l'atout : " Coeur " devient "cœur"."""
    return choisir(atout, COULEURS.values(), "L'atout")


def points(carte: Carte, atout: str) -> int:
    """Les points d'une seule carte."""
    if carte.hauteur not in HAUTEURS or carte.couleur not in COULEURS:
        raise ValueError(f"« {carte} » ne se joue pas à la belote : prenez le jeu de 32 cartes.")
    valeurs = VALEURS_ATOUT if carte.couleur_carte() == atout else VALEURS
    return valeurs[carte.hauteur_carte()]


def calculer_points(jeu: Iterable[Carte], atout: str) -> int:
    """Le total des points d'un paquet.

    >>> calculer_points([Carte(11, 4), Carte(11, 2)], "trèfle")
    22
    """
    atout = lire_atout(atout)
    return sum(points(carte, atout) for carte in Paquet(jeu))


def detailler_points(jeu: Iterable[Carte], atout: str) -> Affichage:
    """Montre chaque carte avec ses points.

    >>> detailler_points([Carte(11, 4), Carte(11, 2)], "trèfle")
    Atout trèfle : 20 + 2 = 22 points
    """
    atout, cartes = lire_atout(atout), Paquet(jeu)
    detail = [points(carte, atout) for carte in cartes]
    return compter_sous_les_cartes([face(carte) for carte in cartes], detail, atout)
