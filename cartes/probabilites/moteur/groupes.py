"""Réunir les objets qu'aucune mesure ne distingue : par exemple les as, et les autres cartes."""

from collections import defaultdict
from collections.abc import Iterable

from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.logique import Mesures

Apports = tuple[int, ...]  # ce qu'un objet ajoute à chaque mesure
Groupes = dict[Apports, int]  # la taille de chacun


def apports_des_objets(experience: Experience, mesures: Mesures) -> list[Apports]:
    if not mesures:
        return [()] * len(experience.objets)
    return list(zip(*(mesure.poids for mesure in mesures)))


def grouper(objets: Iterable[tuple[Apports, int]]) -> Groupes:
    """Les plus lourds d'abord.

    >>> grouper([((0,), 3), ((1,), 4), ((0,), 25)])
    {(1,): 4, (0,): 28}
    """
    tailles: defaultdict[Apports, int] = defaultdict(int)
    for apports, effectif in objets:
        tailles[apports] += effectif
    return {apports: taille for apports, taille in sorted(tailles.items(), reverse=True) if taille}


def groupes_de(urne: DansUneUrne, mesures: Mesures) -> Groupes:
    return grouper(zip(apports_des_objets(urne, mesures), urne.effectifs))
