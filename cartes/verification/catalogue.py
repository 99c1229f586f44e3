"""Ce qu'est un exercice, et la liste de ceux qui sont déclarés."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cartes.affichage.francais import choisir
from cartes.verification.appel import Essai


@dataclass(frozen=True)
class Exercice:
    """Une question d'une fiche. `controler` lève un `Echec` si la réponse est fausse."""

    nom: str  # le nom que l'élève définit
    fiche: str  # le carnet, sans « .ipynb »
    numero: int  # sa place dans la fiche
    controler: Callable[[Any, Essai], None]
    indices: tuple[str, str, str]
    solution: str
    nature: str = "fonction"  # ou "classe", ou "valeur"
    interdits: tuple[Callable[..., Any], ...] = ()  # les fonctions qui feraient le travail


DECLARES: dict[str, Exercice] = {}


def declarer(exercice: Exercice) -> None:
    """Ajoute un exercice au catalogue."""
    DECLARES[exercice.nom] = exercice


def trouver(nom: str) -> Exercice:
    """L'exercice de ce nom."""
    if not isinstance(nom, str):
        raise TypeError("Donnez d'abord le nom de l'exercice, entre guillemets : \"melanger\".")
    return DECLARES[choisir(nom, DECLARES, "L'exercice")]


def fiches() -> dict[str, list[Exercice]]:
    """Les exercices de chaque fiche, dans l'ordre des questions."""
    groupes: dict[str, list[Exercice]] = {}
    for exercice in sorted(DECLARES.values(), key=lambda e: (e.fiche, e.numero)):
        groupes.setdefault(exercice.fiche, []).append(exercice)
    return groupes
