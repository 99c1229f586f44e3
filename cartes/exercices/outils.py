"""Ce que plusieurs exercices ont en commun."""

from collections.abc import Iterable
from functools import cache
from random import Random

from cartes.carte import Carte
from cartes.paquet import JEUX, Paquet

nom_de_carte = cache(Carte.__str__)  # chaque cas essayé est décrit : il y en a des centaines


def nommer_les_cartes(cartes: Iterable[Carte]) -> str:
    """« [Valet de pique, 9 de cœur] »."""
    noms = list(map(nom_de_carte, cartes))
    if len(noms) > 9:
        return f"de {len(noms)} cartes"
    if not noms:
        return "vide"
    return f"[{', '.join(noms)}]"


def mains_d_essai(nombre: int) -> list[Paquet]:
    """Chaque carte seule, puis des mains de plus en plus grandes, jusqu'au jeu entier."""
    jeu = list(JEUX["32"])
    hasard = Random(0)
    # Les valets d'abord : c'est pour eux que l'atout change le plus de choses.
    seules = [[carte] for carte in sorted(jeu, key=lambda carte: carte.hauteur != 11)]
    autres = [hasard.sample(jeu, 2 + 7 * i**2 // nombre**2) for i in range(nombre)]
    return [Paquet(main) for main in [*seules, *autres, jeu]]
