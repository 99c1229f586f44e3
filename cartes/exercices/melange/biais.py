"""Reconnaître un mauvais mélange aux ordres qu'il donne."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product

from cartes.verification.hasard import s_ecarte


def loi_des_echanges(mot: str, etapes: Iterable[Sequence[tuple[int, int]]]) -> Counter[str]:
    """Le nombre de chemins vers chaque ordre, si chaque étape choisit un échange dans sa liste."""
    chemins = Counter([mot])
    for echanges in etapes:
        avant, chemins = chemins, Counter()
        for ordre, nombre in avant.items():
            for i, j in echanges:
                lettres = list(ordre)
                lettres[i], lettres[j] = lettres[j], lettres[i]
                chemins["".join(lettres)] += nombre
    return chemins


def nommer_le_biais(ordres: Counter[str]) -> tuple[str, str]:
    """Reconnaît une erreur aux ordres qu'elle donne à ABCD."""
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
    if not any(a == b for ordre in ordres for a, b in zip(ordre, "ABCD")):
        return "aucun élément ne reste en place", (
            "Aucun élément ne reste jamais à sa place, comme dans le mélange de Sattolo : "
            "un élément doit pouvoir être échangé avec lui-même."
        )
    partout = [[(i, j) for j in range(4)] for i in range(4)]
    for etapes in (partout, partout[::-1], partout[:3], partout[:0:-1]):
        if not s_ecarte(ordres, loi_des_echanges("ABCD", etapes), 8):
            return "échange avec n'importe quelle position", (
                "C'est le biais du mélange qui échange chaque élément avec n'importe quelle "
                "position : ses chemins ne se partagent pas également entre les ordres."
            )
    for nombre in (3, 4):
        if not s_ecarte(
            ordres, loi_des_echanges("ABCD", [list(product(range(4), range(4)))] * nombre), 8
        ):
            return "échanges au hasard", (
                "C'est le biais de quelques échanges entre deux positions prises au hasard : "
                "trop d'éléments ne sont jamais touchés."
            )
    return "mélange biaisé", "Chaque ordre doit s'obtenir par autant de suites de choix."
