"""La loi d'une variable aléatoire."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from math import sqrt
from numbers import Real
from typing import Any

from cartes.affichage.formules import Formule
from cartes.affichage.options import SANS_MATPLOTLIB, exiger
from cartes.affichage.page import Affichage
from cartes.probabilites.ecriture import FRACTION_MOYENNE, Ecriture, en_nombre, fraction_affichable
from cartes.probabilites.redaction.lois import LoiEcrite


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


class Loi(Mapping[Any, Fraction]):
    """Comme un dictionnaire : à chaque valeur possible, sa probabilité exacte."""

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

    def tracer(self, ax: Any = None) -> Any:
        """Le diagramme en barres, sur les axes matplotlib `ax` ou dans une figure neuve."""
        return tracer_des_barres(self, {}, self.nom, ax)

    def calcul(self, decimales: int | None = None) -> Affichage:
        """La loi, puis le calcul de l'espérance, de la variance et de l'écart type."""
        ecrite = self._ecrite(decimales)
        return ecrite.afficher(ecrite.tous_les_calculs())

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

    def _ecrite(self, decimales: int | None = None) -> LoiEcrite:
        return LoiEcrite(self, Ecriture(self.virgule, decimales, FRACTION_MOYENNE))

    def esperance_redigee(self) -> Formule:
        return self._ecrite().esperance()

    def en_deux_lignes(self) -> Affichage | None:
        return self._ecrite().en_deux_lignes()

    def _resume(self) -> Affichage:
        if sont_des_nombres(self) and not all(isinstance(valeur, bool) for valeur in self):
            return self._ecrite().afficher([self.esperance_redigee()])
        return self._ecrite().afficher([])

    def __repr__(self) -> str:
        return str(self._resume())

    def _repr_html_(self) -> str:
        return str(self._resume().html)


def tracer_des_barres(loi: Loi | None, frequences: Mapping[Any, float], titre: str, ax: Any) -> Any:
    """Une loi, des fréquences, ou les deux."""
    exiger("matplotlib", SANS_MATPLOTLIB)
    from cartes.affichage.figures import tracer_la_loi

    if not loi:
        return tracer_la_loi({}, None, frequences, titre, ax)
    moments = (float(loi.esperance), loi.ecart_type) if sont_des_nombres(loi) else None
    return tracer_la_loi(loi.approchee(), moments, frequences, titre, ax)
