"""Le mélange de Fisher-Yates."""

from random import Random, SystemRandom
from typing import Any

from cartes.affichage import refus


def fisher_yates(elements: list[Any], hasard: Random | None = None) -> None:
    """Mélange la liste sur place, en donnant la même chance à chaque ordre.

    On remplit les places de la dernière à la première : chacune reçoit un élément choisi
    parmi ceux qui restent à placer. Sans `hasard`, le choix vient du générateur
    cryptographique du système ; `randrange` ne favorise aucune valeur.

    >>> lettres = list("belote")
    >>> fisher_yates(lettres)
    >>> sorted(lettres)
    ['b', 'e', 'e', 'l', 'o', 't']
    """
    if not hasattr(elements, "__setitem__"):
        raise refus.pas_une_liste()
    hasard = hasard or SystemRandom()
    for place in range(len(elements) - 1, 0, -1):
        choix = hasard.randrange(place + 1)  # de 0 à place : l'élément a le droit de rester
        elements[place], elements[choix] = elements[choix], elements[place]
