"""Les règles du jeu de Nim."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from cartes.affichage.allumettes import image_d_allumettes
from cartes.affichage.francais import accorder, de, exiger_entier
from cartes.affichage.page import paragraphe

ALLUMETTES_MAXI = 10_000
JOUEURS_MAXI = 8
DESSINEES_MAXI = 100  # au-delà, on ne montre plus toutes les allumettes


@lru_cache(maxsize=64)
def distinguer(noms: tuple[str, ...]) -> tuple[str, ...]:
    """Donne à chacun un nom bien à lui.

    >>> distinguer(("Léa", " ", "Léa "))
    ('Léa', 'Joueur 2', 'Léa (2)')
    """
    distincts: list[str] = []
    for numero, nom in enumerate(noms, start=1):
        nom = base = " ".join(str(nom).split()) or f"Joueur {numero}"
        suffixe = 1
        while nom in distincts:
            suffixe += 1
            nom = f"{base} ({suffixe})"
        distincts.append(nom)
    return tuple(distincts)


class Partie:
    """Ce que Nim et Marienbad ont en commun : à qui le tour, la fin, et les gagnants."""

    joueurs: tuple[str, ...]
    dernier_perd: bool
    tour: int
    allumettes: Any  # un champ dans l'un des jeux, et un calcul dans l'autre
    tas: Any

    @property
    def joueur(self) -> str:
        """Le nom de la personne qui doit jouer."""
        return self.joueurs[self.tour % len(self.joueurs)]

    @property
    def terminee(self) -> bool:
        """Quand la dernière allumette fait perdre, on s'arrête dès qu'elle reste seule."""
        if self.dernier_perd:
            return bool(self.allumettes <= 1)
        return not any(self.tas)

    @property
    def gagnants(self) -> tuple[str, ...]:
        """Les noms des gagnants : aucun tant que la partie dure."""
        if not self.terminee:
            return ()
        if self.allumettes == 1:
            dernier = self.joueur  # qui reste avec la dernière allumette
        else:
            dernier = self.joueurs[(self.tour - 1) % len(self.joueurs)]  # qui vient de la prendre
        if self.dernier_perd:
            return tuple(nom for nom in self.joueurs if nom != dernier)
        return (dernier,)

    def _repr_html_(self) -> str:
        """Jupyter appelle cette méthode pour dessiner la position."""
        suite = "La partie est terminée." if self.terminee else f"C'est au tour {de(self.joueur)}."
        texte = paragraphe(f"Il reste {accorder(self.allumettes, 'allumette')}. {suite}")
        if max(self.tas) > DESSINEES_MAXI:
            return str(texte)
        return str(image_d_allumettes(*self.tas) + texte)


@dataclass(frozen=True)
class Nim(Partie):
    """Une position. Jouer ne la modifie pas : `apres` en renvoie une nouvelle.

    >>> partie = Nim(4, joueurs=("Alice", "Bob"))
    >>> partie.apres(1).joueur, partie.apres(3).gagnants
    ('Bob', ('Alice',))
    """

    allumettes: int = 21
    maximum: int = 3
    joueurs: tuple[str, ...] = ("Joueur 1", "Joueur 2")
    dernier_perd: bool = True
    tour: int = 0  # le nombre de coups déjà joués

    def __post_init__(self) -> None:
        minimum = 0 if self.tour else 1
        exiger_entier(self.allumettes, "Le nombre d'allumettes", minimum, ALLUMETTES_MAXI)
        exiger_entier(self.maximum, "Le maximum par tour", 1)
        if not isinstance(self.joueurs, (tuple, list)):
            raise ValueError('Donnez les noms des joueurs ainsi : joueurs=("Alice", "Bob").')
        exiger_entier(len(self.joueurs), "Le nombre de joueurs", 2, JOUEURS_MAXI)
        object.__setattr__(self, "joueurs", distinguer(tuple(self.joueurs)))

    @property
    def tas(self) -> tuple[int, ...]:
        """Ici, il n'y en a qu'un."""
        return (self.allumettes,)

    def coups_possibles(self) -> range:
        """Les nombres d'allumettes que l'on peut enlever."""
        if self.terminee:
            return range(0)
        return range(1, min(self.maximum, self.allumettes) + 1)

    def coup_dans(self, indice: int, nombre: int) -> int:
        """Avec un seul tas, un coup n'est qu'un nombre."""
        return nombre

    def apres(self, coup: int) -> "Nim":
        """La position obtenue en enlevant `coup` allumettes."""
        if self.terminee:
            raise ValueError("La partie est terminée : commencez-en une autre.")
        coup = exiger_entier(
            coup, "Le nombre d'allumettes à enlever", 1, self.coups_possibles()[-1]
        )
        return replace(self, allumettes=self.allumettes - coup, tour=self.tour + 1)


Strategie = Callable[[Any], Any]  # une stratégie reçoit une position et renvoie un coup
