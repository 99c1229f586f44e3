"""Ce que reçoit une méthode de calcul, et ce qu'elle rend."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from cartes.affichage.formules import Formule
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.logique import Expression, Mesures, est_opaque

TERMES_MAXI = 6  # dans une somme que l'on écrit en entier
PAR_LE_CONTRAIRE = "On passe par l'événement contraire."


@dataclass(frozen=True)
class Demande:
    """Un événement déjà traduit, dont on connaît la probabilité : il reste à la justifier."""

    experience: Experience
    expression: Expression
    mesures: Mesures
    proba: Fraction
    ecriture: Ecriture

    @property
    def opaque(self) -> bool:
        return est_opaque(self.expression)

    @property
    def places(self) -> list[int]:
        """Celles dont parle l'événement."""
        return sorted({mesure.place for mesure in self.mesures if mesure.place is not None})

    @property
    def ne_fait_que_compter(self) -> bool:
        """Vrai si, dans une urne, seul importe le nombre d'objets de chaque sorte."""
        if not isinstance(self.experience, DansUneUrne) or self.opaque or self.places:
            return False
        return all(max(mesure.poids) <= 1 for mesure in self.mesures)


class Detail(NamedTuple):
    """Les membres successifs d'une égalité, et ce qu'il faut pour les lire."""

    etapes: Sequence[Formule]
    note: str = ""
