"""Les nombres d'une loi."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from math import sqrt
from numbers import Real
from typing import Any

from cartes.probabilites.ecriture import Nombre, en_nombre, fraction_affichable


def sont_des_nombres(valeurs: Iterable[object]) -> bool:
    return all(isinstance(valeur, Real) for valeur in valeurs)


def ranger(poids: Mapping[Any, Any]) -> dict[Any, Any]:
    """Les nombres par ordre croissant ; les autres valeurs, de la plus rare à la moins rare."""
    if sont_des_nombres(poids):
        return dict(sorted(poids.items()))
    return dict(sorted(poids.items(), key=lambda ligne: ligne[1]))


def exiger_des_nombres(valeurs: Iterable[object], manque: str = "moyenne") -> None:
    if not sont_des_nombres(valeurs):
        raise TypeError(
            f"Ces valeurs n'ont pas de {manque} : il faudrait que ce soient des nombres."
        )


def nombre_exact(valeur: Any) -> Nombre:
    return en_nombre(valeur + 0, "Une valeur")  # True + 0 vaut 1


class Distribution(Mapping[Any, Fraction]):
    """Chaque valeur a un poids entier, dont on tire sa probabilité."""

    def __init__(
        self,
        poids: Mapping[Any, int],
        nom: str,
        lettre: str = "X",
        virgule: bool = False,
        epreuves: int = 0,
        constante: Nombre = 0,
    ) -> None:
        self._en_vrac = poids
        self.nom = nom  # de quoi compléter « X est… »
        self.lettre = lettre
        self.virgule = virgule
        self.epreuves = epreuves  # leur nombre si la loi est binomiale, et sinon 0
        self.constante = constante  # celle de la variable : −3 pour une mise de 3 €

    @cached_property
    def poids(self) -> dict[Any, int]:
        """Simplifier une fraction de mille chiffres est long : on attend qu'on la demande."""
        return ranger(self._en_vrac)

    @cached_property
    def total(self) -> int:
        return sum(self.poids.values())

    def _moyenne(self, puissance: int) -> Fraction:
        exiger_des_nombres(self)
        termes = (nombre_exact(valeur) ** puissance * n for valeur, n in self.poids.items())
        return Fraction(sum(termes)) / self.total

    @cached_property
    def esperance(self) -> Fraction:
        """La moyenne des valeurs, pondérée par leurs probabilités."""
        return self._moyenne(1)

    @cached_property
    def variance(self) -> Fraction:
        """La moyenne des carrés des écarts à l'espérance."""
        return self._moyenne(2) - self.esperance**2

    @property
    def ecart_type(self) -> float:
        """La racine carrée de la variance."""
        return sqrt(self.variance)

    def approchee(self) -> dict[Any, float]:
        """Les probabilités, en nombres à virgule."""
        return {valeur: n / self.total for valeur, n in self.poids.items()}

    def __getitem__(self, valeur: Any) -> Fraction:
        if isinstance(valeur, float) and valeur not in self.poids:
            valeur = en_nombre(valeur, "Une valeur")
        if valeur not in self.poids:
            conseil = f"pour obtenir 0, écrivez .get({valeur}, 0)"
            raise KeyError(f"{self.lettre} ne vaut jamais {valeur} : {conseil}.")
        return fraction_affichable(self.poids[valeur], self.total)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.poids)

    def __len__(self) -> int:
        return len(self.poids)
