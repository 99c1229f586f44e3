"""Passer tous les tirages en revue : il le faut pour une fonction quelconque."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, cycle, permutations, product
from math import comb, factorial, lcm, perm, prod
from random import Random
from typing import Any

from cartes.affichage.francais import milliers
from cartes.affichage.progression import Progression
from cartes.probabilites.experience import DansUneUrne, EnEtapes, Experience
from cartes.probabilites.logique import Formule, Mesure, evaluer
from cartes.probabilites.moteur.denombrement import TropLong

MAINS_MAXI = 5_000_000
Mains = Iterator[tuple[Sequence[int], int]]  # chaque tirage, avec son poids


def estimer(experience: Experience) -> int:
    """Le nombre de tirages à voir, ou un peu plus. Au-delà de la limite, peu importe combien."""
    if isinstance(experience, EnEtapes):
        return prod(max(map(len, etape.values())) for etape in experience.etapes)
    assert isinstance(experience, DansUneUrne)
    n, sortes = experience.nombre, sum(map(bool, experience.effectifs))
    taille = experience.taille
    if experience.ordre:
        n = min(n, 64)
        return int(sortes**n if experience.remise else min(sortes**n, perm(taille, n)))
    if min(n, sortes - 1) > 64 and (experience.remise or min(n, taille - n) > 64):
        return MAINS_MAXI + 1
    return (
        comb(sortes + n - 1, n)
        if experience.remise
        else min(comb(sortes + n - 1, n), comb(taille, n))
    )


def dans_l_ordre(experience: Experience) -> Mains:
    n = experience.nombre
    if isinstance(experience, DansUneUrne) and set(experience.effectifs) == {1}:
        objets = range(len(experience.objets))
        mains = product(objets, repeat=n) if experience.remise else permutations(objets, n)
        yield from ((main, 1) for main in mains)
        return
    total = 1
    if isinstance(experience, EnEtapes):  # d'une branche à l'autre, le dénominateur peut changer
        total = prod(lcm(*(sum(x.values()) for x in etape.values())) for etape in experience.etapes)
    pile: list[tuple[tuple[int, ...], int]] = [((), total)]
    while pile:
        debut, poids = pile.pop()
        loterie = experience.loterie(debut)
        part = poids // sum(loterie.values()) if isinstance(experience, EnEtapes) else poids
        suites = (((*debut, objet), part * chances) for objet, chances in loterie.items())
        if len(debut) + 1 < n:
            pile += suites
        else:
            yield from suites


def sans_ordre(urne: DansUneUrne) -> Mains:
    """Avec remise, {A, B} pèse deux fois {A, A}."""
    n, effectifs = urne.nombre, urne.effectifs
    objets = [objet for objet, effectif in enumerate(effectifs) if effectif]
    if not urne.remise and (
        max(effectifs) == 1 or comb(urne.taille, n) < comb(len(objets) + n - 1, n)
    ):
        tous = [objet for objet in objets for _ in range(effectifs[objet])]
        yield from ((main, 1) for main in combinations(tous, n))
        return
    for main in combinations_with_replacement(objets, n):
        parts = [(effectifs[objet], main.count(objet)) for objet in set(main)]
        if urne.remise:
            poids = (
                factorial(n) // prod(factorial(k) for _, k in parts) * prod(e**k for e, k in parts)
            )
        else:
            poids = prod(comb(effectif, k) for effectif, k in parts)
        if poids:
            yield main, poids


def enumerer_les_tirages(
    experience: Experience, questions: Sequence[Formule], mesures: Sequence[Mesure]
) -> Counter[tuple[Any, ...]]:
    """Le poids de chaque combinaison de réponses."""
    total = estimer(experience)
    if total * experience.nombre > 20 * MAINS_MAXI >= 20 * total:
        raise TropLong("votre fonction devrait voir trop de tirages trop longs")
    if total > MAINS_MAXI:
        ordonne = experience.ordre and isinstance(experience, DansUneUrne)
        conseil = " (si l'ordre ne compte pas, essayez Tirage(..., ordre=False))" if ordonne else ""
        raise TropLong(
            f"votre fonction devrait voir plus de {milliers(MAINS_MAXI)} de tirages{conseil}"
        )

    def repondre(main: Sequence[int]) -> tuple[Any, ...]:
        releve = [mesure.relever(main) for mesure in mesures]
        return tuple([evaluer(question, releve, main) for question in questions])

    hasard, n = Random(0), experience.nombre
    desordres = cycle([hasard.sample(range(n), n) for _ in range(0 if experience.ordre else 101)])
    vues: Counter[tuple[Any, ...]] = Counter()
    comptes: Counter[tuple[Any, ...]] = Counter()
    mains = (
        sans_ordre(experience)
        if isinstance(experience, DansUneUrne) and not experience.ordre
        else dans_l_ordre(experience)
    )
    with Progression(total, "tirages") as progression:
        for numero, (main, poids) in enumerate(mains):
            reponses = repondre(main)
            comptes[reponses] += poids
            # On nous a dit que l'ordre ne compte pas : on s'en assure, surtout pour les cas rares.
            if not experience.ordre and (
                total < 20_000 or numero % 31 == 0 or vues[reponses] < 200
            ):
                vues[reponses] += 1
                for autre in (main[::-1], [main[k] for k in next(desordres)]):
                    if not memes(reponses, repondre(autre)):
                        raise ValueError(
                            f"Votre fonction répond autrement pour {experience.main(main)} et pour "
                            f"{experience.main(autre)} : l'ordre compte, retirez ordre=False."
                        )
            if numero % 4096 == 0:
                progression.avancer(numero)
    return comptes


def memes(reponses: Sequence[Any], autres: Sequence[Any]) -> bool:
    """Une somme de flottants dépend un peu de l'ordre de ses termes."""
    return all(
        a == b
        or (isinstance(a, float) and isinstance(b, (float, int, Fraction)) and abs(a - b) < 1e-9)
        for a, b in zip(reponses, autres)
    )
