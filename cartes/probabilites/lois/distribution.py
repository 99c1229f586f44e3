"""Les nombres d'une loi."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from math import sqrt
from numbers import Real
from typing import Any

from cartes.probabilites.ecriture import en_nombre, fraction_affichable


def sont_des_nombres(valeurs: Iterable[object]) -> bool:
    return all(isinstance(valeur, Real) for valeur in valeurs)


def ranger(poids: Mapping[Any, Any]) -> dict[Any, Any]:
    """Les nombres par ordre croissant ; les autres valeurs, de la plus rare à la moins rare."""
    if sont_des_nombres(poids):
        return dict(sorted(poids.items()))
    return dict(sorted(poids.items(), key=lambda ligne: ligne[1]))


def exiger_des_nombres(valeurs: Iterable[object]) -> None:
    if not sont_des_nombres(valeurs):
        raise TypeError("Ces valeurs n'ont pas de moyenne : il faudrait que ce soient des nombres.")


class Distribution(Mapping[Any, Fraction]):
    """Chaque valeur a un poids entier, dont on tire sa probabilité."""

    def __init__(
        self,
        poids: Mapping[Any, int],
        nom: str,
        lettre: str = "X",
        virgule: bool = False,
        epreuves: int = 0,
    ) -> None:
        # Simplifier une fraction de mille chiffres est long : on attend qu'on la demande.
        self._poids = ranger(poids)
        self._total = sum(poids.values())
        self.nom = nom
        self.lettre = lettre
        self.virgule = virgule
        self.epreuves = epreuves  # leur nombre si la loi est binomiale, et sinon 0

    def _moyenne(self, puissance: int) -> Fraction:
        exiger_des_nombres(self)
        termes = (en_nombre(v + 0, "Une valeur") ** puissance * n for v, n in self._poids.items())
        return Fraction(sum(termes)) / self._total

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
        return {valeur: n / self._total for valeur, n in self._poids.items()}

    def __getitem__(self, valeur: Any) -> Fraction:
        if isinstance(valeur, float) and valeur not in self._poids:
            valeur = en_nombre(valeur, "Une valeur")
        if valeur not in self._poids:
            conseil = f"pour obtenir 0, écrivez .get({valeur}, 0)"
            raise KeyError(f"{self.lettre} ne vaut jamais {valeur} : {conseil}.")
        return fraction_affichable(self._poids[valeur], self._total)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._poids)

    def __len__(self) -> int:
        return len(self._poids)
