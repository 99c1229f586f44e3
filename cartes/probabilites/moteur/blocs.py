"""Ce qu'ont en commun les joueurs rapides : avec numpy, ils font tout un bloc d'essais à la fois.

Chaque tableau a une case par essai. Ses entiers sont aussi petits que possible, le plus souvent
d'un octet, pour que le bloc tienne dans le cache du processeur.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cartes.probabilites.logique import Expression, Mesures, evaluer, observer

Tableau = NDArray[Any]
PLAFOND = 2**62  # des entiers de numpy
ESSAIS_PAR_BLOC = 2**16
OBJETS_PAR_BLOC = 2**25
DEUX_OCTETS = 2**16
REJETS_MAXI = 1500  # parmi leurs valeurs


class ParBlocs:
    def __init__(self, mesures: Mesures, nombre: int, graine: int | None) -> None:
        self.mesures = mesures
        self.nombre = nombre
        self.hasard = np.random.Generator(np.random.SFC64(graine))
        self.bloc = min(ESSAIS_PAR_BLOC, OBJETS_PAR_BLOC // nombre)
        self.types = [np.min_scalar_type(nombre * max(mesure.poids)) for mesure in mesures]

    def rangs(self, borne: int, essais: int) -> Tableau:
        """Des entiers au hasard sous la borne, tous également probables.

        On partage les 65 536 valeurs de deux octets en `borne` parts égales, ce qui va bien plus
        vite que `integers`. Une valeur qui n'est dans aucune part est tirée à nouveau.
        """
        entier = np.min_scalar_type(borne)
        if not 1 < borne < DEUX_OCTETS or DEUX_OCTETS % borne > REJETS_MAXI:
            large = np.promote_types(entier, np.uint32)
            return self.hasard.integers(borne, size=essais, dtype=large)
        bruts = self.hasard.bit_generator.random_raw(essais // 4 + 1).view(np.uint16)[:essais]
        bruts //= DEUX_OCTETS // borne
        rejets = np.flatnonzero(bruts >= borne)
        bruts[rejets] = self.hasard.integers(borne, size=len(rejets))
        return bruts.astype(entier, copy=False)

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
