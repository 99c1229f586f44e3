"""Estimer une réponse en répétant l'expérience, et savoir si cela suffit à réfuter un nombre.

L'idée : tout ce que l'on estime est une moyenne. Une probabilité est celle de 0 et de 1, un nombre
de cas celle de 0 et du nombre d'issues, une variance celle des carrés des écarts. Sur n essais,
une moyenne ne s'éloigne presque jamais de sa limite de plus de trois fois σ/√n.
"""

from collections import defaultdict
from fractions import Fraction
from math import inf, sqrt

from cartes.probabilites.origine import Nature, Origine, origine_de
from cartes.probabilites.redaction.calcul import CERTAIN
from cartes.probabilites.simulation import Simulation
from cartes.problemes.cases import CaseDeReponse

ESSAIS = 10_000
OBJETS_MAXI = 60_000  # tirés en tout : sans numpy, un téléphone doit suivre
PREMIERS_ESSAIS = 10
ECARTS_TYPES = 3
IMMENSE = 10**30  # au-delà, un nombre ne se place plus sur un graphique

Serie = dict[float, float]  # la fréquence de chaque valeur


def moyenne(serie: Serie) -> float:
    return sum(valeur * frequence for valeur, frequence in serie.items())


def carres_des_ecarts(serie: Serie) -> Serie:
    centre = moyenne(serie)
    carres: Serie = defaultdict(float)
    for valeur, frequence in serie.items():
        carres[(valeur - centre) ** 2] += frequence
    return carres


class Estimation:
    """Ses `points` donnent, au fil des essais retenus, la valeur observée."""

    def __init__(self, origine: Origine, graine: int | None = None) -> None:
        self.nature, experience, question, sachant = origine
        self.issues = (experience.issues() or 1) if self.nature is Nature.COMPTE else 1
        self.simulation = simulation = Simulation(experience, question, sachant, graine)
        self.points: dict[int, float] = {}
        total = min(ESSAIS, 100 * max(1, OBJETS_MAXI // experience.nombre // 100))
        while simulation.essais < total:
            pas = 1 + simulation.essais // 10
            simulation.prolonger(min(pas, total - simulation.essais), patience=inf)
            if simulation.retenus >= PREMIERS_ESSAIS:
                self.points[simulation.retenus] = self.valeur

    def _serie(self) -> Serie:
        frequences = self.simulation.frequences.items()
        serie = {float(valeur) * self.issues: frequence for valeur, frequence in frequences}
        return carres_des_ecarts(serie) if self.nature is Nature.VARIANCE else serie

    @property
    def valeur(self) -> float:
        return moyenne(self._serie())

    @property
    def marge(self) -> float:
        """Le second terme tient compte des issues trop rares pour être déjà sorties."""
        serie = self._serie()
        essais = self.simulation.retenus
        variance = moyenne(carres_des_ecarts(serie))
        etendue = max(max(serie) - min(serie), self.issues)
        return ECARTS_TYPES * sqrt(variance / essais) + ECARTS_TYPES**2 * etendue / essais

    def refute(self, nombre: Fraction, exacte: Fraction) -> bool:
        """Il faut que ce nombre sorte de la marge, et que la bonne réponse y soit."""
        return abs(exacte - self.valeur) <= self.marge < abs(nombre - self.valeur)


def estimer(case: CaseDeReponse, nombre: Fraction) -> Estimation | None:
    """Rien, si une simulation n'a rien à dire : ainsi du nombre de toutes les issues."""
    origine = origine_de(case.reponse)
    if origine is None or origine.question is CERTAIN:
        return None
    if origine.nature is Nature.PROBABILITE and not 0 <= nombre <= 1:
        return None
    if max(abs(nombre), abs(case.valeur)) > IMMENSE:
        return None
    estimation = Estimation(origine)
    return estimation if len(estimation.points) > 1 else None
