"""Une partie entière."""

from random import Random

from cartes.exercices.bataille.q2_pli import pli_de_bataille
from cartes.verification.declaration import exercice

EXEMPLES = [[14, 11], [13, 14, 12, 11], [14, 11, 11, 14]]


def donne_au_hasard(taille: int, graine: int) -> list[int]:
    """Les plus fortes cartes du jeu, mélangées."""
    return Random(graine).sample([14 - rang // 4 for rang in range(taille)], taille)


DONNES = [donne_au_hasard(taille, graine) for taille in (8, 12, 16) for graine in range(10)]


def paquet_coupé_en_deux(donne: list[int], limite: int) -> int:
    paires = zip(donne, donne[len(donne) // 2 :])
    return duree_de_bataille([carte for paire in paires for carte in paire], limite)


def un_pli_après_la_limite(donne: list[int], limite: int) -> int:
    return duree_de_bataille(donne, limite + 1)


@exercice(
    fiche="bataille",
    cas=lambda: [(donne, limite) for donne in [*EXEMPLES, *DONNES] for limite in (3, 30)],
    exemples=[(donne, 100) for donne in EXEMPLES],
    erreurs={
        "Les cartes se distribuent une à une, à tour de rôle.": paquet_coupé_en_deux,
        "Elle joue un pli de plus que la limite.": un_pli_après_la_limite,
    },
    intact=True,
    indices=[
        "Alice reçoit les cartes d'indices 0, 2, 4… et Basile, celles d'indices 1, 3, 5…",
        "`alice, basile = pli_de_bataille(alice, basile)` joue un pli.",
        "La boucle continue à trois conditions : Alice a des cartes, Basile aussi, et la limite "
        "n'est pas atteinte.",
    ],
)
def duree_de_bataille(donne: list[int], limite: int) -> int:
    """Renvoie le nombre de plis joués, sans dépasser `limite`."""
    alice, basile = donne[0::2], donne[1::2]
    plis = 0
    while alice != [] and basile != [] and plis < limite:
        alice, basile = pli_de_bataille(alice, basile)
        plis += 1
    return plis
