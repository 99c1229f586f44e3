"""Reconnaître un mauvais mélange aux ordres qu'il donne."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from operator import eq

from cartes.verification.hasard import s_ecarte

# Un mélange se décrit par ses étapes : chacune choisit un échange (i, j) dans sa liste.
Echanges = Sequence[tuple[int, int]]
AVEC_TOUS = [[(i, j) for j in range(4)] for i in range(4)]
AU_HASARD = list(product(range(4), range(4)))
# Chaque élément, dans un sens ou dans l'autre, avec ou sans le dernier.
MELANGES_NAIFS = [AVEC_TOUS, AVEC_TOUS[::-1], AVEC_TOUS[:3], AVEC_TOUS[:0:-1]]


def imite(ordres: Counter[str], etapes: Sequence[Echanges]) -> bool:
    """Vrai si ces étapes donnent à ABCD les mêmes ordres, à peu près aussi souvent."""
    chemins = Counter(["ABCD"])  # combien mènent à chaque ordre
    for echanges in etapes:
        suivants: Counter[str] = Counter()
        for ordre, (i, j) in product(chemins, echanges):
            lettres = list(ordre)
            lettres[i], lettres[j] = lettres[j], lettres[i]
            suivants["".join(lettres)] += chemins[ordre]
        chemins = suivants
    return not s_ecarte(ordres, chemins, 8)


def garde_une_lettre(ordre: str) -> bool:
    return any(map(eq, ordre, "ABCD"))


def nommer_le_biais(ordres: Counter[str]) -> tuple[str, str]:
    """La cause et le conseil, d'après les ordres que le mélange donne à ABCD."""
    if set(ordres) == {"ABCD"}:
        return (
            "liste inchangée",
            "Rien ne bouge : modifiez la liste reçue, ou renvoyez la nouvelle.",
        )
    if len(ordres) == 1:
        return "aucun hasard", "Votre fonction donne toujours le même ordre."
    for place, bout in ((0, "premier"), (3, "dernier")):
        if all(ordre[place] == "ABCD"[place] for ordre in ordres):
            return (
                "un bout ne bouge jamais",
                f"Le {bout} élément ne bouge jamais : revoyez vos bornes.",
            )
    if not any(map(garde_une_lettre, ordres)):
        return "aucun élément ne reste en place", (
            "Aucun élément ne reste jamais à sa place, comme dans le mélange de Sattolo : "
            "un élément doit pouvoir être échangé avec lui-même."
        )
    if any(imite(ordres, etapes) for etapes in MELANGES_NAIFS):
        return "échange avec n'importe quelle position", (
            "C'est le biais du mélange qui échange chaque élément avec n'importe quelle "
            "position : ses chemins ne se partagent pas également entre les ordres."
        )
    if imite(ordres, [AU_HASARD] * 3) or imite(ordres, [AU_HASARD] * 4):
        return "échanges au hasard", (
            "C'est le biais de quelques échanges entre deux positions prises au hasard : "
            "trop d'éléments ne sont jamais touchés."
        )
    return "mélange biaisé", "Chaque ordre doit s'obtenir par autant de suites de choix."
