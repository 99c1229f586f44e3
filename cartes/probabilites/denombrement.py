"""Compter exactement, en nombres entiers, les tirages qui donnent chaque relevé."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product
from math import comb, factorial, perm, prod
from typing import Any

from cartes.affichage.francais import milliers
from cartes.affichage.progression import Progression
from cartes.carte import Carte
from cartes.probabilites.mesures import Mesure, Place, Somme, grouper, sans_fonction

MAINS_MAXI = 5_000_000  # pour une fonction quelconque, qu'il faut appeler sur chaque main
ETAPES_MAXI = 10_000_000  # pour un calcul par groupes
CARTES_MAXI = 2000  # au-delà, les fractions ont des milliers de chiffres

Releves = Iterator[tuple[dict[Mesure, Any], int]]  # chaque relevé, avec son nombre de tirages


class TropLong(ValueError):
    """Le calcul exact dépasse les limites."""

    def __init__(self, raison: str) -> None:
        super().__init__(
            f"Ce calcul exact est trop long : {raison}. Estimez le résultat avec simuler."
        )


def denombrer(
    cartes: Sequence[Carte], n: int, remise: bool, ordre: bool, mesures: Sequence[Mesure]
) -> Releves:
    """Tous les relevés possibles quand on tire `n` cartes."""
    if n > CARTES_MAXI:
        raise TropLong(f"il porte sur plus de {milliers(CARTES_MAXI)} cartes")
    simples = sans_fonction(mesures)
    if simples is None:
        return main_par_main(cartes, n, remise, ordre, mesures)
    return par_groupes(cartes, n, remise, simples)


def main_par_main(
    cartes: Sequence[Carte], n: int, remise: bool, ordre: bool, mesures: Sequence[Mesure]
) -> Releves:
    """Passe toutes les mains en revue."""
    taille = len(cartes)
    if ordre:
        total = taille**n if remise else perm(taille, n)
    else:
        total = comb(taille + n - 1, n) if remise else comb(taille, n)
    if total > MAINS_MAXI:
        conseil = " (si l'ordre ne compte pas, essayez Tirage(..., ordre=False))" if ordre else ""
        raise TropLong(
            f"votre fonction devrait voir plus de {milliers(MAINS_MAXI)} de mains{conseil}"
        )
    comptes: Counter[tuple[Any, ...]] = Counter()
    with Progression(total, "mains") as progression:
        for numero, (main, poids) in enumerate(toutes_les_mains(cartes, n, remise, ordre)):
            comptes[tuple([mesure.relever(main) for mesure in mesures])] += poids
            if numero % 4096 == 0:
                progression.avancer(numero)
    return ((dict(zip(mesures, valeurs)), nombre) for valeurs, nombre in comptes.items())


def toutes_les_mains(
    cartes: Sequence[Carte], n: int, remise: bool, ordre: bool
) -> Iterator[tuple[Sequence[Carte], int]]:
    """Chaque main et son poids : sans ordre et avec remise, {A, B} pèse deux fois {A, A}."""
    if ordre or not remise:
        mains = (
            product(cartes, repeat=n)
            if remise
            else (permutations if ordre else combinations)(cartes, n)
        )
        return ((main, 1) for main in mains)
    return (
        (
            [cartes[i] for i in choix],
            factorial(n) // prod(map(factorial, map(choix.count, set(choix)))),
        )
        for choix in combinations_with_replacement(range(len(cartes)), n)
    )


def par_groupes(
    cartes: Sequence[Carte], n: int, remise: bool, mesures: Sequence[Somme | Place]
) -> Releves:
    """Remplit d'abord les places dont parle la question, puis toutes les autres d'un coup."""
    groupes = grouper(cartes, mesures)
    # Un relevé tient dans un seul entier, à raison d'un « chiffre » par mesure. La base est assez
    # grande pour qu'il n'y ait jamais de retenue : additionner ces codes additionne les mesures.
    base = n * max(1, *map(max, groupes)) + 1

    def coder(indice: int | None) -> list[int]:
        """Ce qu'une carte de chaque groupe ajoute au code, à cette place ou à une place libre."""
        comptees = [k for k, m in enumerate(mesures) if isinstance(m, Somme) or m.indice == indice]
        return [sum(poids[k] * base**k for k in comptees) for poids in groupes]

    indices = {mesure.indice for mesure in mesures if isinstance(mesure, Place)}
    debuts = {(tuple(groupes.values()), 0): 1}  # (ce qui reste de chaque groupe, code) : tirages
    for indice in indices:
        debuts = tirer_une_carte(debuts, coder(indice), remise)
    libres, budget = coder(None), Budget()
    completer = cache(lambda restes: tirer_en_vrac(restes, n - len(indices), remise, budget))
    comptes: defaultdict[int, int] = defaultdict(int)
    for (restes, debut), facons in debuts.items():
        fusion: defaultdict[int, int] = defaultdict(int)
        for code, reste in zip(libres, restes):
            fusion[code] += reste
        fins = completer(tuple(sorted(fusion.items())))
        budget.depenser(len(fins))
        for fin, autres in fins.items():
            comptes[debut + fin] += facons * autres
    for code, nombre in comptes.items():
        chiffres = ((m, code // base**k % base) for k, m in enumerate(mesures))
        yield (
            {m: chiffre if isinstance(m, Somme) else bool(chiffre) for m, chiffre in chiffres},
            nombre,
        )


class Budget:
    """Refuse un travail avant de l'entreprendre, s'il dépasse ce qui reste."""

    reste = ETAPES_MAXI

    def depenser(self, etapes: int) -> None:
        self.reste -= etapes
        if self.reste < 0:
            raise TropLong("la question croise trop de conditions")


def tirer_une_carte(
    etats: dict[tuple[tuple[int, ...], int], int], codes: Sequence[int], remise: bool
) -> dict[tuple[tuple[int, ...], int], int]:
    """Un niveau de l'arbre, avec une branche par groupe."""
    Budget().depenser(40 * len(etats) * len(codes))  # ces étapes-ci sont bien plus lentes
    suivants: defaultdict[tuple[tuple[int, ...], int], int] = defaultdict(int)
    for (restes, code), facons in etats.items():
        for g, reste in enumerate(restes):
            if reste:
                apres = restes if remise else (*restes[:g], reste - 1, *restes[g + 1 :])
                suivants[apres, code + codes[g]] += facons * reste
    return suivants


def tirer_en_vrac(
    groupes: Sequence[tuple[int, int]], n: int, remise: bool, budget: Budget
) -> dict[int, int]:
    """Pour chaque somme de codes, le nombre de façons de remplir `n` places.

    On décide, groupe après groupe, combien de places il occupe. Seuls comptent ensuite la somme
    atteinte et le nombre de places vides : c'est ce qui évite d'énumérer les mains.
    """
    etats: dict[int, dict[int, int]] = {n: {0: 1}}  # places vides : {somme : façons}
    a_venir = sum(taille for _, taille in groupes)
    for code, taille in groupes:
        a_venir -= taille
        choix = {
            vides: range(
                (0 if a_venir else vides) if remise else max(0, vides - a_venir),
                (vides if remise else min(vides, taille)) + 1,
            )
            for vides in etats
        }
        budget.depenser(sum((len(etats[v]) + n // 10) * len(choix[v]) for v in etats))
        suivants: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for vides, sommes in etats.items():
            for k in choix[vides]:
                facteur = comb(vides, k) * (taille**k if remise else perm(taille, k))
                cible, ajout = suivants[vides - k], k * code
                for somme, facons in sommes.items():
                    cible[somme + ajout] += facons * facteur
        etats = suivants
    return etats[0]
