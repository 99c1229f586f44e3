"""Ce qu'ont en commun les joueurs rapides : avec numpy, ils font tout un bloc d'essais à la fois.

Chaque tableau a une case par essai. Ses entiers sont aussi petits que possible, le plus souvent
d'un octet, pour que le bloc tienne dans le cache du processeur.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cartes.probabilites.logique import Expression, Mesures, evaluer, observer

Tableau = NDArray[Any]
PLAFOND = 2**62  # des entiers de numpy
ESSAIS_PAR_BLOC = 2**16
OBJETS_PAR_BLOC = 2**25
GRAND_TABLEAU = 2**22  # octets
DEUX_OCTETS = 2**16
REJETS_MAXI = 3000  # parmi leurs valeurs
RESERVE_MINI = 32


def chiffres(rangs: Tableau, bornes: list[int]) -> Iterator[Tableau]:
    """Un rang sous 32 × 31 en donne deux, indépendants : son reste et son quotient par 32."""
    for borne in bornes[:-1]:
        quotients = rangs // borne
        rangs -= quotients * borne
        yield rangs.astype(np.min_scalar_type(borne), copy=False)
        rangs = quotients
    yield rangs.astype(np.min_scalar_type(bornes[-1]), copy=False)


class ParBlocs:
    def __init__(self, mesures: Mesures, nombre: int, graine: int | None) -> None:
        self.mesures = mesures
        self.nombre = nombre
        self.hasard = np.random.Generator(np.random.SFC64(graine))
        # Sous Linux, après avoir libéré un grand tableau, malloc garde sa mémoire d'un bloc à
        # l'autre. La redemander chaque fois peut doubler la durée d'une simulation.
        np.empty(GRAND_TABLEAU, np.uint8)
        self.bloc = min(ESSAIS_PAR_BLOC, OBJETS_PAR_BLOC // nombre)
        self.types = [np.min_scalar_type(nombre * max(mesure.poids)) for mesure in mesures]

    def rangs(self, borne: int, essais: int) -> Tableau:
        """Des entiers au hasard sous la borne, tous également probables.

        On partage les 65 536 valeurs de deux octets en `borne` parts égales, ce qui va bien plus
        vite que `integers`. Une valeur qui n'est dans aucune part est remplacée par une de
        la réserve.
        """
        entier = np.min_scalar_type(borne)
        if not 1 < borne < DEUX_OCTETS or DEUX_OCTETS % borne > REJETS_MAXI:
            large = np.promote_types(entier, np.uint32)
            return self.hasard.integers(borne, size=essais, dtype=large)
        marge = RESERVE_MINI + 2 * essais * (DEUX_OCTETS % borne) // DEUX_OCTETS
        bruts = self.hasard.bit_generator.random_raw((essais + marge) // 4).view(np.uint16)
        bruts //= DEUX_OCTETS // borne
        rangs, reserve = bruts[:essais], bruts[essais:]
        (rejets,) = (rangs >= borne).nonzero()
        reserve = reserve[reserve < borne]
        if len(reserve) < len(rejets):
            reserve = self.hasard.integers(borne, size=len(rejets), dtype=np.uint16)
        rangs[rejets] = reserve[: len(rejets)]
        return rangs.astype(entier, copy=False)

    def rangs_successifs(self, bornes: Iterable[int], essais: int) -> Iterator[Tableau]:
        """Des rangs sous chaque borne. Le hasard coûte cher : de petites bornes se le partagent."""
        reunies: list[int] = []
        produit = 1
        for borne in bornes:
            if reunies and produit * borne > REJETS_MAXI:
                yield from chiffres(self.rangs(produit, essais), reunies)
                reunies = []
                produit = 1
            reunies.append(borne)
            produit *= borne
        yield from chiffres(self.rangs(produit, essais), reunies)

    def relever(self, essais: int) -> list[Tableau]:
        """La valeur de chaque mesure dans chaque essai."""
        raise NotImplementedError

    def jouer(self, essais: int, question: Expression, sachant: Expression) -> Tableau:
        """La réponse de chaque essai où la condition se réalise."""
        releve = self.relever(essais)
        reponses = np.broadcast_to(observer(question, releve), essais)
        if sachant is True:
            return reponses
        retenus = np.broadcast_to(evaluer(sachant, releve), essais)
        retenues: Tableau = reponses[retenus]
        return retenues

    @staticmethod
    def compter(reponses: Tableau) -> dict[Any, int]:
        """L'effectif de chaque réponse."""
        if reponses.dtype == bool:
            succes = int(np.count_nonzero(reponses))
            return {True: succes, False: len(reponses) - succes}
        if reponses.itemsize > 2:
            valeurs, effectifs = np.unique(reponses, return_counts=True)
            return dict(zip(valeurs.tolist(), effectifs.tolist()))
        return {valeur: n for valeur, n in enumerate(np.bincount(reponses).tolist()) if n}
