"""Des millions de tirages par seconde, dans un arbre ou avec remise.

Les loteries d'une étape sont mises au même dénominateur, puis bout à bout. Un rang au hasard,
compté depuis le début de la bonne loterie, tombe alors dans la case d'un objet.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import lcm

import numpy as np

from cartes.probabilites.experience import EnChemins, Loterie
from cartes.probabilites.logique import Mesures
from cartes.probabilites.moteur.blocs import PLAFOND, ParBlocs, Tableau
from cartes.probabilites.moteur.enumeration import toutes_les_mains

RANGS_MAXI = 2**17  # dans une table qui donne l'objet de chaque rang
# Jusque-là, quelques comparaisons vont plus vite…
COMPARAISONS_POUR_UNE_TABLE = 4  # que de lire une table
COMPARAISONS_POUR_UNE_DICHOTOMIE = 30


def en_petits_entiers(valeurs: Sequence[int], maxi: int) -> Tableau:
    return np.array(valeurs, np.min_scalar_type(maxi))


class Etape:
    def __init__(self, loteries: dict[int | None, Loterie], objets: int) -> None:
        distinctes = {id(loterie): loterie for loterie in loteries.values()}
        commun = lcm(*(sum(loterie.values()) for loterie in distinctes.values()))
        self.total = min(commun, PLAFOND // len(distinctes))
        debuts = {cle: k * self.total for k, cle in enumerate(distinctes)}
        numeros: list[int] = []
        frontieres = []
        for cle, loterie in distinctes.items():
            cumuls = list(accumulate(loterie.values()))
            numeros += loterie
            frontieres += [debuts[cle] + cumul * self.total // cumuls[-1] for cumul in cumuls]
        self.objets = en_petits_entiers(numeros, objets)  # celui de chaque case
        self.frontieres: Tableau | None = en_petits_entiers(frontieres[:-1], frontieres[-1])
        if frontieres[-1] <= RANGS_MAXI and len(frontieres) > COMPARAISONS_POUR_UNE_TABLE:
            self.objets = np.repeat(self.objets, np.diff([0, *frontieres]))
            self.frontieres = None  # chaque rang a sa case
        self.debuts: Tableau | None = None  # celui de la loterie qui suit chaque objet
        if len(distinctes) > 1:
            self.debuts = en_petits_entiers([0] * objets, frontieres[-1])
            for avant, loterie in loteries.items():
                self.debuts[avant] = debuts[id(loterie)]

    def cases(self, rangs: Tableau, precedents: Tableau | None) -> Tableau:
        """Les indices, dans `objets`, de ce qui est tiré."""
        if self.debuts is not None and precedents is not None:
            rangs = consulter(self.debuts, precedents) + rangs
        if self.frontieres is None:
            return rangs
        if len(self.frontieres) > COMPARAISONS_POUR_UNE_DICHOTOMIE:
            return np.searchsorted(self.frontieres, rangs, "right")
        cases = np.zeros(len(rangs), np.uint8)
        for frontiere in self.frontieres:
            cases += (rangs >= frontiere).view(np.uint8)
        return cases


def consulter(table: Tableau, indices: Tableau) -> Tableau:
    """`table[indices]`. Quand la table est régulière ou change peu, un calcul va plus vite."""
    if np.array_equal(table, np.arange(len(table))):
        return indices.astype(table.dtype, copy=False)
    sauts = np.flatnonzero(table[1:] != table[:-1])
    if len(sauts) > COMPARAISONS_POUR_UNE_TABLE:
        return table.take(indices)
    valeurs = np.full(len(indices), table[0])
    for saut, ecart in zip(sauts.tolist(), np.diff(table)[sauts]):
        valeurs += (indices > saut).view(np.uint8) * ecart
    return valeurs


class ParEtapes(ParBlocs):
    def __init__(self, etapes: Sequence[Etape], mesures: Mesures, graine: int | None) -> None:
        super().__init__(mesures, len(etapes), graine)
        self.etapes = etapes
        poids = [np.array(mesure.poids, entier) for mesure, entier in zip(mesures, self.types)]
        # Pour chaque étape et chaque mesure, le poids de chaque case.
        self.tables = {etape: [un[etape.objets] for un in poids] for etape in set(etapes)}

    def relever(self, essais: int) -> list[Tableau]:
        releve = [np.zeros(essais, entier) for entier in self.types]
        precedents = None
        rangs = self.rangs_successifs([etape.total for etape in self.etapes], essais)
        for place, etape in enumerate(self.etapes):
            cases = etape.cases(next(rangs), precedents)
            for total, mesure, table in zip(releve, self.mesures, self.tables[etape]):
                if mesure.porte_sur(place):
                    total += consulter(table, cases)
            if place + 1 < self.nombre and self.etapes[place + 1].debuts is not None:
                precedents = consulter(etape.objets, cases)
        return releve


class ParChemins(ParBlocs):
    """Les mesures de chaque chemin sont relevées d'avance : un essai n'a qu'un chemin à choisir."""

    def __init__(self, arbre: EnChemins, mesures: Mesures, graine: int | None) -> None:
        super().__init__(mesures, 1, graine)
        echelle = 1 + arbre.denominateur // PLAFOND
        chances = {}
        releves = []
        for numero, (chemin, poids) in enumerate(toutes_les_mains(arbre)):
            chances[numero] = poids // echelle
            releves.append([mesure.relever(chemin) for mesure in mesures])
        self.etape = Etape({None: chances}, len(chances))
        self.tables = [np.array(colonne, np.int64)[self.etape.objets] for colonne in zip(*releves)]

    def relever(self, essais: int) -> list[Tableau]:
        cases = self.etape.cases(self.rangs(self.etape.total, essais), None)
        return [table.take(cases) for table in self.tables]
