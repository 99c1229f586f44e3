"""Faire les essais un à un. Il le faut pour une fonction du tirage, et quand numpy manque."""

from bisect import bisect
from collections import Counter
from itertools import accumulate
from random import Random
from typing import Any

from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.logique import Expression, Mesures, Tires, evaluer, observer

OBJETS_PAR_BLOC = 20_000


class UnParUn:
    def __init__(self, experience: Experience, mesures: Mesures, graine: int | None) -> None:
        self.experience = experience
        self.mesures = mesures
        self.hasard = Random(graine)
        self.bloc = 1 + OBJETS_PAR_BLOC // experience.nombre
        self.frontieres = list(accumulate(getattr(experience, "effectifs", ())))

    def tirer(self) -> tuple[list[int], list[int]]:
        """Le rang de chaque objet tiré, parmi tous ceux de son urne ; puis son numéro."""
        if isinstance(self.experience, DansUneUrne):
            rangs = self._rangs_dans(self.experience)
            return rangs, [bisect(self.frontieres, rang) for rang in rangs]
        rangs = []
        tires: list[int] = []
        while not self.experience.est_fini(tires):
            loterie = self.experience.loterie(tires)
            frontieres = list(accumulate(loterie.values()))
            rangs.append(self.hasard.randrange(frontieres[-1]))
            tires.append(list(loterie)[bisect(frontieres, rangs[-1])])
        return rangs, tires

    def _rangs_dans(self, urne: DansUneUrne) -> list[int]:
        if urne.remise:
            return [self.hasard.randrange(urne.taille) for _ in range(urne.nombre)]
        return self.hasard.sample(range(urne.taille), urne.nombre)

    def repondre(self, tires: Tires, question: Expression, sachant: Expression) -> Any:
        """None si la condition ne se réalise pas."""
        releve = [mesure.relever(tires) for mesure in self.mesures]
        if not evaluer(sachant, releve, tires):
            return None
        return observer(question, releve, tires)

    def jouer(self, essais: int, question: Expression, sachant: Expression) -> list[Any]:
        """La réponse de chaque essai où la condition se réalise."""
        reponses = (self.repondre(self.tirer()[1], question, sachant) for _ in range(essais))
        return [reponse for reponse in reponses if reponse is not None]

    compter = Counter
