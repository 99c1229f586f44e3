"""Des millions de tirages par seconde, avec numpy. On joue tout un bloc d'essais à la fois.

Une urne est rangée par groupes d'objets que la question ne distingue pas. Tirer un objet, c'est
choisir un rang au hasard parmi ceux qui restent, et regarder dans quel groupe il tombe. Il suffit
donc de connaître les frontières entre groupes : sans remise, celles qui sont après l'objet tiré
reculent d'un cran.
"""

from collections.abc import Sequence
from math import lcm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cartes.probabilites.experience import DansUneUrne, EnEtapes, Experience, Loterie
from cartes.probabilites.logique import Formule, Mesure, Valeur, evaluer
from cartes.probabilites.moteur.denombrement import grouper, poids_des_objets

Tableau = NDArray[Any]
PLAFOND = 2**62
TABLE_MAXI = 2**17  # de cases, dans une table qui donne l'objet de chaque rang


class Hasard:
    """Joue les essais par blocs assez petits pour tenir dans le cache du processeur."""

    def __init__(self, mesures: Sequence[Mesure], nombre: int, graine: int | None) -> None:
        self.mesures, self.nombre = mesures, nombre
        self.hasard = np.random.Generator(np.random.SFC64(graine))
        self.bloc = min(2**16, 2**25 // nombre)
        self.types = [np.min_scalar_type(nombre * max(mesure.poids)) for mesure in mesures]

    def rangs(self, borne: int, essais: int) -> Tableau:
        """Des entiers au hasard sous la borne, tous également probables.

        On partage les 65 536 valeurs de deux octets en `borne` parts égales, ce qui va bien plus
        vite que `integers`. Une valeur qui n'est dans aucune part est tirée à nouveau.
        """
        entier = np.min_scalar_type(borne)
        if borne == 1 or 2**16 % borne > 1500 or borne >= 2**16:
            return self.hasard.integers(
                borne, size=essais, dtype=np.promote_types(entier, np.uint32)
            )
        bruts = self.hasard.bit_generator.random_raw(essais // 4 + 1).view(np.uint16)[:essais]
        bruts //= 2**16 // borne
        rejets = np.flatnonzero(bruts >= borne)
        bruts[rejets] = self.hasard.integers(borne, size=len(rejets))
        return bruts.astype(entier, copy=False)

    def relever(self, essais: int) -> list[Tableau]:
        """La valeur de chaque mesure dans chaque essai."""
        raise NotImplementedError

    def jouer(self, essais: int, question: Formule, sachant: Formule) -> Tableau:
        """La réponse de chaque essai où la condition se réalise ; pour une variable, sa mesure."""
        releve = self.relever(essais)
        reponses = (
            releve[question.mesure] if isinstance(question, Valeur) else evaluer(question, releve)
        )
        reponses = np.broadcast_to(reponses, essais)
        return (
            reponses
            if sachant is True
            else reponses[np.broadcast_to(evaluer(sachant, releve), essais)]
        )

    @staticmethod
    def compter(valeurs: Tableau) -> dict[Any, int]:
        """L'effectif de chaque valeur."""
        if valeurs.dtype == bool:
            succes = int(np.count_nonzero(valeurs))
            return {True: succes, False: len(valeurs) - succes}
        if valeurs.itemsize > 2:
            return dict(
                zip(*(colonne.tolist() for colonne in np.unique(valeurs, return_counts=True)))
            )
        return {valeur: n for valeur, n in enumerate(np.bincount(valeurs).tolist()) if n}


class ParFrontieres(Hasard):
    def __init__(self, urne: DansUneUrne, mesures: Sequence[Mesure], graine: int | None) -> None:
        super().__init__(mesures, urne.nombre, graine)
        groupes = grouper(zip(poids_des_objets(mesures, len(urne.objets)), urne.effectifs))
        self.poids, self.taille, self.remise = list(zip(*groupes)), urne.taille, urne.remise
        entier = np.min_scalar_type(max(self.taille, self.nombre))  # le plus souvent, un octet
        self.frontieres = np.cumsum(list(groupes.values())[:-1]).astype(entier)[:, None]
        self.bloc = max(1, min(self.bloc, 2**22 // len(groupes)))

    def relever(self, essais: int) -> list[Tableau]:
        releve: dict[int, Tableau] = {}
        reculees = np.repeat(self.frontieres, essais, axis=1)
        frontieres = self.frontieres if self.remise else reculees
        avant = np.empty(reculees.shape, bool)
        for place in range(self.nombre):
            restants = self.taille if self.remise else self.taille - place
            np.less(self.rangs(restants, essais), frontieres, out=avant)
            reculees -= avant.view(np.uint8)
            for k, mesure in enumerate(self.mesures):
                if mesure.place == place:
                    releve[k] = self.peser(k, avant.view(np.uint8), 1)
        tires = self.frontieres - reculees  # le nombre d'objets tirés avant chaque frontière
        return [
            releve[k] if k in releve else self.peser(k, tires, self.nombre)
            for k in range(len(self.mesures))
        ]

    def peser(self, mesure: int, tires: Tableau, nombre: int) -> Tableau:
        """Compte tout au poids du dernier groupe, puis corrige à chaque frontière."""
        poids = self.poids[mesure]
        total = np.full(tires.shape[1], nombre * poids[-1], self.types[mesure])
        for ligne, gauche, droite in zip(tires, poids, poids[1:]):
            if gauche != droite:  # les entiers non signés tournent en rond, mais le total est juste
                ecart = ligne.astype(total.dtype, copy=False) * total.dtype.type(
                    abs(gauche - droite)
                )
                (np.add if gauche > droite else np.subtract)(total, ecart, out=total)
        return total


class Etape:
    """Les loteries d'une étape, bout à bout et au même dénominateur : un rang désigne un objet."""

    def __init__(self, loteries: dict[int | None, Loterie], objets: int) -> None:
        distinctes = list({id(loterie): loterie for loterie in loteries.values()}.values())
        self.total = min(lcm(*(sum(x.values()) for x in distinctes)), PLAFOND // len(distinctes))
        self.debuts: Tableau | None = None
        if len(distinctes) > 1:
            self.debuts = np.zeros(objets, np.min_scalar_type(self.total * len(distinctes)))
            for avant, loterie in loteries.items():
                self.debuts[avant] = self.total * [*map(id, distinctes)].index(id(loterie))
        frontieres = []
        for k, loterie in enumerate(distinctes):
            cumul, somme = 0, sum(loterie.values())
            for chances in loterie.values():
                cumul += chances
                frontieres.append(k * self.total + cumul * self.total // somme)
        self.objets = np.array(
            [objet for x in distinctes for objet in x], np.min_scalar_type(objets)
        )
        self.frontieres: Tableau | None = np.array(
            frontieres[:-1], np.min_scalar_type(frontieres[-1])
        )
        if frontieres[-1] <= TABLE_MAXI and len(frontieres) > 4:
            self.objets, self.frontieres = np.repeat(self.objets, np.diff([0, *frontieres])), None

    def cases(self, rangs: Tableau, avant: Tableau | None) -> Tableau:
        """Les indices, dans `objets`, de ce qui est tiré."""
        if self.debuts is not None and avant is not None:
            rangs = lire(self.debuts, avant) + rangs
        if self.frontieres is None:
            return rangs
        if len(self.frontieres) > 30:
            return np.searchsorted(self.frontieres, rangs, "right")
        cases = np.zeros(len(rangs), np.uint8)
        for frontiere in self.frontieres:
            cases += (rangs >= frontiere).view(np.uint8)
        return cases


def lire(table: Tableau, indices: Tableau) -> Tableau:
    """`table[indices]`. Quand la table est courte ou régulière, un calcul va plus vite."""
    if np.array_equal(table, np.arange(len(table))):
        return indices.astype(table.dtype, copy=False)
    sauts = np.flatnonzero(table[1:] != table[:-1])
    if len(sauts) > 4:
        return table.take(indices)
    valeurs = np.full(len(indices), table[0])
    for saut, ecart in zip(sauts.tolist(), np.diff(table)[sauts]):
        valeurs += (indices > saut).view(np.uint8) * ecart
    return valeurs


class ParEtapes(Hasard):
    def __init__(
        self, etapes: Sequence[Etape], mesures: Sequence[Mesure], graine: int | None
    ) -> None:
        super().__init__(mesures, len(etapes), graine)
        self.etapes = etapes
        self.tables = {
            etape: [np.array(m.poids, genre)[etape.objets] for m, genre in zip(mesures, self.types)]
            for etape in set(etapes)
        }

    def relever(self, essais: int) -> list[Tableau]:
        releve, objets = [np.zeros(essais, genre) for genre in self.types], None
        for place, etape in enumerate(self.etapes):
            cases = etape.cases(self.rangs(etape.total, essais), objets)
            for total, mesure, table in zip(releve, self.mesures, self.tables[etape]):
                if mesure.place in (None, place):
                    total += lire(table, cases)
            if place + 1 < self.nombre and self.etapes[place + 1].debuts is not None:
                objets = lire(etape.objets, cases)
        return releve


def hasard_rapide(
    experience: Experience, mesures: Sequence[Mesure], graine: int | None
) -> Hasard | None:
    """None si les nombres sont trop grands pour numpy."""
    if any(experience.nombre * max(mesure.poids) >= PLAFOND for mesure in mesures):
        return None
    objets = len(experience.objets)
    if isinstance(experience, EnEtapes):
        return ParEtapes([Etape(etape, objets) for etape in experience.etapes], mesures, graine)
    assert isinstance(experience, DansUneUrne)
    groupes = len(set(poids_des_objets(mesures, objets)))
    if experience.remise and (groupes > 4 or experience.taille >= PLAFOND):
        etape = Etape({None: experience.loterie(())}, objets)
        return ParEtapes([etape] * experience.nombre, mesures, graine)
    return ParFrontieres(experience, mesures, graine) if experience.taille < PLAFOND else None
