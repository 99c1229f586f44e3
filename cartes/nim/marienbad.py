"""Les règles du jeu de Marienbad : le jeu de Nim, avec plusieurs tas."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cartes.affichage.francais import exiger_entier
from cartes.nim.partie import Nim, Partie, distinguer

TAS_MAXI = 10
PAR_TAS_MAXI = 1000


@dataclass(frozen=True)
class Marienbad(Partie):
    """Une position. Un coup est un couple : l'indice d'un tas, et ce que l'on y enlève.

    >>> Marienbad((1, 3, 5, 7)).apres((2, 4)).tas
    (1, 3, 1, 7)
    """

    tas: tuple[int, ...] = (1, 3, 5, 7)
    joueurs: tuple[str, ...] = ("Joueur 1", "Joueur 2")
    dernier_perd: bool = True
    tour: int = 0  # le nombre de coups déjà joués

    def __post_init__(self) -> None:
        if not isinstance(self.tas, (tuple, list, range)):
            raise ValueError("Donnez tous les tas ensemble, ainsi : Marienbad((1, 3, 5, 7)).")
        exiger_entier(len(self.tas), "Le nombre de tas", 1, TAS_MAXI)
        tas = tuple(exiger_entier(n, "La taille d'un tas", 0, PAR_TAS_MAXI) for n in self.tas)
        exiger_entier(self.tour, "Le nombre de coups joués")
        if not any(tas) and self.tour == 0:
            raise ValueError("Tous les tas sont vides : mettez-y des allumettes.")
        if not isinstance(self.joueurs, (tuple, list)) or len(self.joueurs) != 2:
            raise ValueError('Marienbad se joue à deux : joueurs=("Alice", "Bob").')
        object.__setattr__(self, "tas", tas)
        object.__setattr__(self, "joueurs", distinguer(tuple(self.joueurs)))

    @property
    def allumettes(self) -> int:
        """Celles de tous les tas."""
        return sum(self.tas)

    @property
    def maximum(self) -> int:
        """On peut enlever tout un tas, même le plus gros."""
        return max(self.tas)

    def coups_possibles(self) -> list[tuple[int, int]]:
        """Les couples (indice, nombre) que l'on peut jouer."""
        if self.terminee:
            return []
        return [(i, n) for i, taille in enumerate(self.tas) for n in range(1, taille + 1)]

    def coup_dans(self, indice: int, nombre: int) -> tuple[int, int]:
        return indice, nombre

    def apres(self, coup: Sequence[int]) -> "Marienbad":
        """La position obtenue en jouant ce coup."""
        if self.terminee:
            raise ValueError("La partie est terminée : commencez-en une autre.")
        if not isinstance(coup, (tuple, list)) or len(coup) != 2:
            raise ValueError(
                f"Un coup est un couple (indice du tas, nombre), comme (0, 1) (reçu : {coup!r})."
            )
        tas = list(self.tas)
        indice = exiger_entier(coup[0], "L'indice du tas", 0, len(tas) - 1)
        if tas[indice] == 0:
            raise ValueError(f"Le tas d'indice {indice} est vide : choisissez-en un autre.")
        tas[indice] -= exiger_entier(coup[1], "Le nombre d'allumettes à enlever", 1, tas[indice])
        return replace(self, tas=tuple(tas), tour=self.tour + 1)


Position = Nim | Marienbad
