"""Un calcul se souvient de sa question : on peut alors la dessiner, la simuler, ou la fausser."""

from enum import Enum
from typing import NamedTuple

from cartes.probabilites.evenements import Evenement
from cartes.probabilites.experience import Experience
from cartes.probabilites.question import Question


class Nature(Enum):
    PROBABILITE = "probabilité"
    COMPTE = "nombre de cas"
    LOI = "loi"
    ESPERANCE = "espérance"
    VARIANCE = "variance"


class Origine(NamedTuple):
    nature: Nature
    experience: Experience
    question: Question
    sachant: Evenement | None = None


def origine_de(reponse: object) -> Origine | None:
    """Celle d'un calcul ou d'une loi. Un simple nombre n'en a pas."""
    origine = getattr(reponse, "origine", None)
    return origine if isinstance(origine, Origine) else None
