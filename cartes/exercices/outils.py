"""Ce que plusieurs exercices ont en commun."""

from collections.abc import Iterable
from functools import cache
from random import Random

from cartes.carte import Carte
from cartes.paquet import Paquet

nom_de_carte = cache(Carte.__str__)  # chaque cas essayé est décrit : il y en a des centaines


def nommer_les_cartes(cartes: Iterable[Carte]) -> str:
    """« [Valet de pique, 9 de cœur] »."""
    noms = list(map(nom_de_carte, cartes))
    if len(noms) > 9:
        return f"de {len(noms)} cartes"
    return f"[{', '.join(noms)}]" if noms else "vide"


def mains_d_essai(nombre: int) -> list[Paquet]:
    """Chaque carte seule, puis des mains de plus en plus grandes, jusqu'au jeu entier."""
    jeu, hasard = list(Paquet.complet("32")), Random(0)
    seules = [[carte] for carte in sorted(jeu, key=lambda carte: carte.hauteur != 11)]
    autres = [hasard.sample(jeu, 2 + 7 * i**2 // nombre**2) for i in range(nombre)]
    return [Paquet(main) for main in [*seules, *autres, jeu]]
