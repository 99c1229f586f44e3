"""Déclarer un exercice dont on écrit soi-même tout le contrôle."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import cartes.belote
from cartes.verification import catalogue


@dataclass(frozen=True)
class Exercice:
    """Une question d'une fiche. `controler` lève un `Echec` si la réponse est fausse."""

    nom: str
    fiche: str
    numero: int
    controler: catalogue.Epreuve
    indices: Sequence[str]
    solution: str
    nature: str = "fonction"
    interdits: Sequence[Callable[..., Any]] = ()


def declarer(exercice: Exercice) -> None:
    """Ajoute un exercice au catalogue."""
    espace = vars(cartes.belote).copy()
    with suppress(Exception):  # la solution peut supposer des noms que seule la fiche définit
        exec(exercice.solution, espace)
    catalogue.declarer(
        catalogue.Exercice(
            exercice.nom,
            exercice.fiche,
            catalogue.Controle(exercice.controler),
            exercice.indices,
            espace.get(exercice.nom),
            exercice.nature,
            exercice.interdits,
            numero=exercice.numero,
            source=exercice.solution,
        )
    )
