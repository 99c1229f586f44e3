"""Ce que tout événement et toute variable savent faire : se traduire en mesures, et se dire."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, NoReturn

from cartes.probabilites.experience import Experience
from cartes.probabilites.logique import Expression, Mesure, Poids
from cartes.probabilites.vocabulaire.cartes import AvantLeTirage
from cartes.probabilites.vocabulaire.sortes import Mot, trier

PARENTHESES = (
    "Les signes &, | et ~ ne relient que des événements. Mettez chaque comparaison entre "
    'parenthèses : (nombre_de("as") == 1) & (nombre_de("roi") >= 2), ou ~(nombre_de("as") == 0).'
)


class Enonce(NamedTuple):
    """« aucun as », et la même chose après « sachant que » : « on n'a aucun as »."""

    texte: str
    proposition: str


@dataclass
class Traduction:
    """Une expérience, et les mesures qu'il faut y relever pour répondre à quelques questions."""

    experience: Experience
    mesures: list[Mesure] = field(default_factory=list)
    # Pour un texte qu'une fonction cite sans pouvoir le rencontrer : ce qu'elle a répondu.
    citations: dict[str, set[Any]] = field(default_factory=dict)

    def texte_suspect(self) -> str:
        """Celui d'une fonction qui a toujours répondu False, ou toujours True."""
        for texte, reponses in self.citations.items():
            if reponses in ({False}, {True}):
                return texte
        return ""

    def mesurer(self, mesure: Mesure) -> int:
        """Le numéro de cette mesure."""
        if mesure not in self.mesures:
            self.mesures.append(mesure)
        return self.mesures.index(mesure)

    def peser(self, mot: Mot) -> Poids:
        """1 pour chaque objet que ce mot désigne."""
        return trier(self.experience.mots.lire(mot), self.experience.objets)


SANS_EXPERIENCE = Experience((), AvantLeTirage(), nombre=2, virgule=False, equiprobable=False)


class Question:
    """Un événement, une variable, ou une fonction du tirage, qui peut servir des deux."""

    def traduire(self, traduction: Traduction) -> Expression:
        """Son expression logique. Les mesures qu'elle emploie s'ajoutent à la traduction."""
        raise NotImplementedError

    def dire(self, experience: Experience, nie: bool = False) -> Enonce:
        """La question, ou son contraire, dans les mots de cette expérience."""
        raise NotImplementedError

    def definir(self, experience: Experience) -> str:
        """De quoi compléter « X est… » : « le nombre de boules rouges »."""
        return f"« {self.dire(experience).texte} »"

    def __repr__(self) -> str:
        return self.dire(SANS_EXPERIENCE).texte

    def __bool__(self) -> NoReturn:
        raise TypeError(
            "Un événement n'est ni vrai ni faux avant le tirage. "
            "Écrivez (a) & (b) pour « a and b », "
            "(a) | (b) pour « a or b », ~(a) pour « not a », et (x >= 1) & (x <= 3) pour "
            "« 1 <= x <= 3 », sans oublier les parenthèses."
        )
