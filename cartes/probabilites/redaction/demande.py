"""Ce que reçoit une méthode de calcul, et ce qu'elle rend."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from cartes.affichage.calcul import Bloc
from cartes.affichage.formules import Formule
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.evenements import Evenement
from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.logique import (
    Expression,
    Mesure,
    Mesures,
    Ressemblance,
    Tires,
    est_opaque,
    evaluer,
)
from cartes.probabilites.moteur.exact import proba_de
from cartes.probabilites.question import Question, Traduction

PETIT_TIRAGE = 3  # jusque-là, on suit l'arbre ; au-delà, on compte des combinaisons


@dataclass(frozen=True)
class Demande:
    """La probabilité d'un événement ou, avec `compte`, le nombre de ses issues."""

    experience: Experience
    evenement: Evenement
    ecriture: Ecriture
    compte: bool = False
    lettres: Mapping[str, Question] = field(default_factory=dict)  # celles de tout le calcul

    def pour(self, evenement: Evenement) -> "Demande":
        return replace(self, evenement=evenement)

    @cached_property
    def proba(self) -> Fraction:
        return proba_de(self.experience, self.evenement)

    @property
    def valeur(self) -> Fraction:
        if not self.compte:
            return self.proba
        return self.proba * (self.experience.issues() or 0)

    @cached_property
    def _traduction(self) -> tuple[Expression, Mesures]:
        traduction = Traduction(self.experience)
        return self.evenement.traduire(traduction), traduction.mesures

    @property
    def expression(self) -> Expression:
        return self._traduction[0]

    @property
    def mesures(self) -> Mesures:
        return self._traduction[1]

    @property
    def opaque(self) -> bool:
        return est_opaque(self.expression)

    @property
    def places(self) -> list[int]:
        """Celles dont parle l'événement."""
        return sorted({mesure.place for mesure in self.mesures if mesure.place is not None})

    @property
    def ne_regarde_que_des_places(self) -> bool:
        return not self.opaque and all(mesure.place is not None for mesure in self.mesures)

    @property
    def ignore_l_ordre(self) -> bool:
        return not self.opaque and not self.places

    @property
    def compare_les_objets(self) -> bool:
        return any(isinstance(mesure, Ressemblance) for mesure in self.mesures)

    def se_realise(self, tires: Tires) -> bool:
        releve = [mesure.relever(tires) for mesure in self.mesures]
        return bool(evaluer(self.expression, releve, tires))

    def se_realise_en_vrac(self, tires: Mapping[int, int]) -> bool:
        """S'il ignore l'ordre, il suffit de savoir combien de fois chaque objet est sorti."""
        releve = [relever_en_vrac(mesure, tires) for mesure in self.mesures]
        return bool(evaluer(self.expression, releve))

    def univers(self) -> Experience:
        """Celui où l'on compte les cas : pour un grand tirage, on oublie l'ordre si on le peut."""
        urne = self.experience
        if not isinstance(urne, DansUneUrne) or self.compte:
            return urne
        if urne.remise:
            return replace(urne, ordre=True)
        if self.ignore_l_ordre and urne.nombre > PETIT_TIRAGE:
            return replace(urne, ordre=False)
        return urne


def relever_en_vrac(mesure: Mesure, tires: Mapping[int, int]) -> int:
    if isinstance(mesure, Ressemblance):  # deux exemplaires en disent autant que cent
        return mesure.relever([un for un, fois in tires.items() for _ in range(min(fois, 2))])
    return sum(mesure.poids[objet] * fois for objet, fois in tires.items())


class Detail(NamedTuple):
    """Les membres successifs d'une égalité, et ce qu'il faut avoir écrit avant elle."""

    etapes: Sequence[Formule]
    avant: Sequence[Bloc] = ()
    ecriture: Ecriture | None = None  # celle du résultat, si la méthode a la sienne
    contraire: bool = False  # vrai si elle passe par l'événement contraire
