"""La description d'un tirage, dont partent le calcul, la simulation et les dessins."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from cartes.affichage.francais import accorder
from cartes.carte import Carte
from cartes.probabilites.denombrement import denombrer
from cartes.probabilites.evenements import Evenement, Expression, conditionner
from cartes.probabilites.loi import Loi
from cartes.probabilites.mesures import Mesure, Place, sans_fonction


@dataclass
class Experience:
    """On tire `nombre` de ces cartes, avec ou sans remise."""

    cartes: tuple[Carte, ...]
    nombre: int
    remise: bool
    ordre: bool
    # Le dernier dénombrement : la probabilité, le calcul et l'arbre se le partagent.
    _comptees: set[Mesure] = field(default_factory=set)
    _releves: list[tuple[dict[Mesure, Any], int]] = field(default_factory=list)

    def mesures(self, *questions: Expression | None) -> list[Mesure]:
        """Les mesures à relever, une fois vérifié qu'elles ont un sens dans ce tirage."""
        mesures = [m for question in questions if question is not None for m in question.mesures]
        for place in (mesure for mesure in mesures if isinstance(mesure, Place)):
            if not self.ordre:
                raise ValueError(
                    "en_position a besoin de l'ordre des cartes : retirez ordre=False."
                )
            if place.indice >= self.nombre:
                raise ValueError(
                    f"Il n'y a pas de carte en position {place.indice + 1} quand on en tire "
                    f"{self.nombre} : tirez-en plus, ou changez de position."
                )
        return list(dict.fromkeys(mesures))

    def compter(self, *questions: Expression) -> Counter[tuple[Any, ...]]:
        """Le nombre de tirages pour chaque combinaison de réponses aux questions."""
        mesures = self.mesures(*questions)
        if not set(mesures) <= self._comptees or not sans_fonction(mesures):
            releves = denombrer(self.cartes, self.nombre, self.remise, self.ordre, mesures)
            self._comptees, self._releves = set(mesures), list(releves)
        comptes: Counter[tuple[Any, ...]] = Counter()
        for releve, n in self._releves:
            comptes[tuple([question.valeur(releve) for question in questions])] += n
        return comptes

    def loi(self, variable: Expression, sachant: Evenement | None = None) -> Loi:
        """La loi exacte de la variable."""
        if sachant is None:
            return Loi({v: n for (v,), n in self.compter(variable).items()}, str(variable))
        effectifs = {v: n for (v, vraie), n in self.compter(variable, sachant).items() if vraie}
        if not effectifs:
            raise ValueError(
                f"La condition « {sachant} » est impossible dans ce tirage ({self}) : "
                "on ne peut conditionner que par un événement de probabilité non nulle."
            )
        return Loi(effectifs, conditionner(variable, sachant))

    def proba(self, evenement: Evenement, sachant: Evenement | None = None) -> Fraction:
        """La probabilité exacte de l'événement."""
        return self.loi(evenement, sachant).get(True, Fraction(0))

    def __str__(self) -> str:
        mode = "avec" if self.remise else "sans"
        return f"{accorder(self.nombre, 'carte')} parmi {len(self.cartes)}, {mode} remise"
