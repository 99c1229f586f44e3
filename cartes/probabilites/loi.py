"""La loi d'une variable aléatoire."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from math import sqrt
from numbers import Real
from typing import Any

from cartes.affichage.formules import Formule, formule
from cartes.affichage.francais import decimal, ecrire_valeur, majuscule, pourcent
from cartes.affichage.options import SANS_MATPLOTLIB, exiger
from cartes.affichage.page import Affichage, grille, paragraphe
from cartes.affichage.schemas import diagramme_en_barres


def ecrire_proba(proba: Fraction, lisible: int = 10**12) -> Formule:
    """La fraction, si elle reste lisible, et le pourcentage.

    >>> print(ecrire_proba(Fraction(1, 8)), ";", ecrire_proba(Fraction(1, 221)))
    = 1/8 = 12,5 % ; = 1/221 ≈ 0,45 %
    """
    if proba in (0, 1):
        return formule(f"= {proba}")
    arrondi = f"{'=' if (proba * 10_000).denominator == 1 else '≈'} {pourcent(proba)}"
    if proba.denominator >= lisible:
        return formule(arrondi)
    return formule("= ", proba, f" {arrondi}")


def proba_seule(proba: Fraction) -> str:
    """Comme `ecrire_proba`, hors d'un calcul : dans une case, ou au bout d'une branche."""
    return str(ecrire_proba(proba)).removeprefix("= ")


def sont_des_nombres(valeurs: Iterable[object]) -> bool:
    return all(isinstance(valeur, Real) for valeur in valeurs)


def ranger(poids: Mapping[Any, Any]) -> dict[Any, Any]:
    """Les nombres par ordre croissant ; les autres valeurs, de la plus rare à la moins rare."""
    if sont_des_nombres(poids):
        return dict(sorted(poids.items()))
    return dict(sorted(poids.items(), key=lambda ligne: ligne[1]))


def moyenne_ponderee(poids: Mapping[Any, Any]) -> Any:
    """La moyenne des valeurs, quand leurs poids font 1."""
    if not sont_des_nombres(poids):
        raise TypeError("Ces valeurs n'ont pas de moyenne : il faudrait que ce soient des nombres.")
    return sum(valeur * part for valeur, part in poids.items())


class Loi(Mapping[Any, Fraction]):
    """Comme un dictionnaire : à chaque valeur possible, sa probabilité exacte."""

    def __init__(self, effectifs: Mapping[Any, int], nom: str) -> None:
        total = sum(effectifs.values())
        self._probas = {valeur: Fraction(n, total) for valeur, n in ranger(effectifs).items()}
        self._nom = nom

    @property
    def esperance(self) -> Any:
        """La moyenne des valeurs, pondérée par leurs probabilités."""
        return moyenne_ponderee(self)

    @property
    def variance(self) -> Any:
        """La moyenne des carrés des écarts à l'espérance."""
        esperance = self.esperance
        return sum(proba * (valeur - esperance) ** 2 for valeur, proba in self.items())

    @property
    def ecart_type(self) -> float:
        """La racine carrée de la variance."""
        return sqrt(self.variance)

    def tracer(self, ax: Any = None) -> Any:
        """Le diagramme en barres, sur les axes matplotlib `ax` ou dans une figure neuve."""
        return tracer_des_barres(self, {}, self._nom, ax)

    def __getitem__(self, valeur: Any) -> Fraction:
        return self._probas[valeur]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._probas)

    def __len__(self) -> int:
        return len(self._probas)

    def _resume(self) -> str:
        if not sont_des_nombres(self):
            return ""
        return f"Espérance : {decimal(self.esperance)} ; écart type : {decimal(self.ecart_type)}."

    def _table(self) -> Affichage:
        lignes = [(ecrire_valeur(v), proba_seule(p)) for v, p in self.items()]
        return grille([(self._nom, "probabilité"), *lignes])

    def __repr__(self) -> str:
        return f"{self._table()}\n{self._resume()}".strip()

    def _repr_html_(self) -> str:
        if len(self) <= 15:
            return str(self._table().html + paragraphe(self._resume()))
        seuil = max(self.values()) / 2000  # en dessous, une barre ne se verrait pas
        parts = {ecrire_valeur(valeur): float(p) for valeur, p in self.items() if p > seuil}
        return str(diagramme_en_barres(parts, majuscule(self._nom)) + paragraphe(self._resume()))


def tracer_des_barres(loi: Loi | None, frequences: Mapping[Any, float], titre: str, ax: Any) -> Any:
    """Une loi, des fréquences, ou les deux."""
    exiger("matplotlib", SANS_MATPLOTLIB)
    from cartes.affichage.figures import tracer_la_loi

    moments = (float(loi.esperance), loi.ecart_type) if loi and sont_des_nombres(loi) else None
    return tracer_la_loi(loi or {}, moments, frequences, titre, ax)
