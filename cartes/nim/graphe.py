"""Le graphe du jeu : toutes les positions, et tous les coups."""

from dataclasses import replace

from cartes.affichage.allumettes import image_de_graphe
from cartes.affichage.francais import enumerer
from cartes.affichage.page import Affichage, paragraphe
from cartes.nim.marienbad import Marienbad
from cartes.nim.partie import Nim
from cartes.nim.strategies import coups_gagnants


def positions_depuis(depart: Nim) -> dict[int, Nim]:
    """Les positions du jeu, de la dernière à la première."""
    fin = 1 if depart.dernier_perd else 0
    return {n: replace(depart, allumettes=n, tour=1) for n in range(fin, depart.allumettes + 1)}


def suites_depuis(depart: Nim) -> dict[int, list[int]]:
    """Pour chaque position, celles que l'on peut laisser en un coup."""
    positions = positions_depuis(depart)
    return {
        n: [n - coup for coup in partie.coups_possibles() if n - coup in positions]
        for n, partie in positions.items()
    }


def perdantes_depuis(depart: Nim) -> list[int]:
    """Les nombres d'allumettes avec lesquels aucun coup n'assure la victoire."""
    return [n for n, partie in positions_depuis(depart).items() if not coups_gagnants(partie)]


def exiger_un_seul_tas(depart: object) -> None:
    """Les positions de Marienbad ne se rangent pas sur une ligne."""
    if isinstance(depart, Marienbad):
        raise ValueError(
            "Ce dessin ne vaut pas pour Marienbad : donnez un seul tas, comme Nim(13)."
        )


def graphe_du_jeu(depart: Nim) -> Affichage:
    """Dessine le graphe, avec ses positions perdantes.

    >>> graphe_du_jeu(Nim(9))
    Positions perdantes (les carrés) : 1, 5 et 9.
    """
    exiger_un_seul_tas(depart)
    if not isinstance(depart, Nim) or depart.allumettes > 25:
        raise ValueError("Donnez une position d'au plus 25 allumettes : graphe_du_jeu(Nim(13)).")
    perdantes = perdantes_depuis(depart)
    texte = f"Positions perdantes (les carrés) : {enumerer(perdantes)}."
    return Affichage(texte, image_de_graphe(suites_depuis(depart), perdantes), paragraphe(texte))
