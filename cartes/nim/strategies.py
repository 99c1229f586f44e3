"""Les trois niveaux de l'ordinateur."""

import random
from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import xor
from typing import Any

from cartes.nim.marienbad import Marienbad, Position
from cartes.nim.partie import Strategie

FIN_DE_MARIENBAD = 8  # allumettes : le niveau moyen n'y fait plus d'erreur


def facile(partie: Position) -> Any:
    """Joue au hasard, sans prendre une dernière allumette perdante ni laisser une gagnante."""
    coups = coups_a_jouer(partie)
    if partie.maximum < partie.allumettes:  # aucun coup ne prend tout
        return random.choice(coups)
    if partie.dernier_perd:
        return random.choice(coups[:-1])
    return coups[-1]


def moyen(partie: Position) -> Any:
    """Joue au hasard, puis parfaitement à la fin : avec un tas, dans les deux derniers tours."""
    exiger_une_partie(partie)
    tour_de_table = (len(partie.joueurs) - 1) * partie.maximum + 1  # en allumettes
    fin = 2 * tour_de_table + 1 if len(partie.tas) == 1 else FIN_DE_MARIENBAD
    if partie.allumettes <= fin:
        return difficile(partie)
    return facile(partie)


def difficile(partie: Position) -> Any:
    """Gagne dès que c'est possible. Sinon, enlève une seule allumette et guette une erreur.

    >>> from cartes import Nim
    >>> difficile(Nim(20)), difficile(Nim(21))
    (3, 1)
    """
    coups = coups_a_jouer(partie)
    return max(coups_gagnants(partie), default=coups[0])


NIVEAUX: dict[str, Strategie] = {"facile": facile, "moyen": moyen, "difficile": difficile}


def exiger_une_partie(partie: object) -> None:
    """Refuse un simple nombre d'allumettes."""
    if not hasattr(partie, "coups_possibles"):
        raise TypeError(
            f"Une stratégie reçoit une partie, pas {partie!r} : "
            "écrivez par exemple difficile(Nim(21))."
        )


def coups_a_jouer(partie: Position) -> Sequence[Any]:
    """Les coups possibles, dans une partie qui ne doit pas être finie."""
    exiger_une_partie(partie)
    if partie.terminee:
        raise ValueError("La partie est terminée : il n'y a plus de coup à choisir.")
    return partie.coups_possibles()


def coups_gagnants(partie: Position) -> list[Any]:
    """Les coups qui assurent la victoire, quoi que fassent ensuite les autres."""
    if isinstance(partie, Marienbad):
        return coups_de_bouton(partie)
    # La table sert d'un coup à l'autre : on arrondit sa taille à une puissance de 2.
    taille = 2 ** int(partie.allumettes).bit_length()
    surs = restes_surs(taille, partie.maximum, len(partie.joueurs), partie.dernier_perd)
    return [coup for coup in partie.coups_possibles() if partie.allumettes - coup in surs]


def coups_de_bouton(partie: Marienbad) -> list[tuple[int, int]]:
    """La règle de Charles Bouton (1901) : laisser des tas dont le « ou exclusif » est nul.

    Si la dernière allumette fait perdre, la règle s'inverse quand il ne reste que des tas
    d'une allumette : il faut en laisser un nombre impair.

    >>> coups_de_bouton(Marienbad((3, 4, 5))), coups_de_bouton(Marienbad((1, 1, 5)))
    ([(0, 2)], [(2, 4)])
    """
    coups = []
    for indice, taille in enumerate(partie.tas):
        autres = partie.tas[:indice] + partie.tas[indice + 1 :]
        a_laisser = reduce(xor, autres, 0)
        if partie.dernier_perd and max(autres, default=0) <= 1:
            a_laisser = 1 - a_laisser
        if a_laisser < taille:
            coups.append((indice, taille - a_laisser))
    return coups


@lru_cache(maxsize=64)
def restes_surs(taille: int, maximum: int, joueurs: int, dernier_perd: bool) -> frozenset[int]:
    """Les nombres d'allumettes que je peux laisser en étant sûr de gagner.

    On remonte depuis la fin de la partie. Quand c'est à moi, il me suffit d'un bon coup ;
    quand c'est à un autre, tous ses coups doivent me convenir. À deux, on retrouve la
    règle du reste dans la division par maximum + 1 :

    >>> sorted(restes_surs(22, 3, 2, True))
    [1, 5, 9, 13, 17, 21]
    """
    # Les sièges sont numérotés dans l'ordre du jeu : 0 est celui qui me suit, le dernier est moi.
    moi = joueurs - 1
    # À chaque passage, gagne[s] dit si je gagne quand le siège s doit jouer devant ce reste.
    gagne = [(siege == 0) != dernier_perd for siege in range(joueurs)]
    # vu[s, True] est le plus grand reste où gagne[s] était vrai, et vu[s, False] où il était faux.
    # Si un coup ne peut plus atteindre celui-là, il n'atteint pas non plus les plus petits.
    vu: dict[tuple[int, bool], int] = {}
    surs = set()
    for reste in range(taille):
        if gagne[0]:
            surs.add(reste)
        vu |= dict.fromkeys(enumerate(gagne), reste)
        # Avec une allumette de plus, un autre joueur ne doit pas pouvoir me faire perdre,
        # et moi, je dois pouvoir gagner.
        a_portee = {cas for cas, position in vu.items() if reste - position < maximum}
        gagne = [(siege + 1, False) not in a_portee for siege in range(moi)]
        gagne.append((0, True) in a_portee)
    return frozenset(surs)
