"""Les probabilités cumulées P(X ≤ k), et le seuil où elles atteignent une valeur."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import accumulate
from math import ceil
from typing import Any

from cartes.affichage.calcul import Bloc, composer
from cartes.affichage.formules import Formule, formule
from cartes.affichage.francais import ecrire_valeur
from cartes.affichage.html import balise
from cartes.affichage.options import SANS_MATPLOTLIB, exiger
from cartes.affichage.page import Affichage, grille
from cartes.probabilites.ecriture import (
    FRACTION_COURTE,
    Ecriture,
    Nombre,
    en_nombre,
    fraction_affichable,
)
from cartes.probabilites.lois.distribution import Distribution, exiger_des_nombres, nombre_exact
from cartes.probabilites.lois.ecrite import VALEURS_MAXI, probas_comparables, valeur_en_formule

INVISIBLE = Fraction(1, 20_000)  # à quatre décimales
COLONNES_MAXI = 8


def lire_le_seuil(p: Any) -> Nombre:
    proba = en_nombre(p, "Le seuil")
    if not 0 < proba <= 1:
        raise ValueError(
            f"Le seuil est une probabilité non nulle, et non {p!r} : pour 95 %, écrivez 0.95."
        )
    return proba


class Cumulee(Mapping[Any, Fraction]):
    """Comme un dictionnaire : à tout nombre k, la probabilité P(X ≤ k)."""

    def __init__(self, loi: Distribution) -> None:
        exiger_des_nombres(loi, "probabilités cumulées")
        self._loi = loi
        self._valeurs = list(map(nombre_exact, loi))
        self._cumuls = [0, *accumulate(loi.poids.values())]  # le poids des i premières valeurs

    def __getitem__(self, k: Any) -> Fraction:
        rang = bisect_right(self._valeurs, en_nombre(k, "Dans P(X ≤ k), k"))
        return fraction_affichable(self._cumuls[rang], self._loi.total)

    __call__ = __getitem__  # on écrit aussi F(3)

    def __iter__(self) -> Iterator[Nombre]:
        return iter(self._valeurs)

    def __len__(self) -> int:
        return len(self._valeurs)

    def _rang(self, p: Nombre) -> int:
        return bisect_left(self._cumuls, p * self._loi.total) - 1

    def seuil(self, p: Nombre) -> Nombre:
        return self._valeurs[self._rang(p)]

    def chercher_le_seuil(self, p: Nombre) -> list[Bloc]:
        """La valeur d'avant, s'il y en a une, ne suffit pas ; le seuil suffit."""
        rang = self._rang(p)
        but = f"P({self._loi.lettre} ≤ k) ≥ {ecrire_valeur(p)}"
        return [
            f"On cherche la plus petite valeur k telle que {but}.",
            *(self._comparer(k, p) for k in self._valeurs[max(0, rang - 1) : rang + 1]),
            formule("k = ", valeur_en_formule(self._valeurs[rang])),
        ]

    def _comparer(self, k: Nombre, p: Nombre) -> Formule:
        """« P(X ≤ 3) ≈ 0,861 < 0,95 », avec assez de décimales pour que cela se voie."""
        proba = self[k]
        debut = formule(f"P({self._loi.lettre} ≤ ", valeur_en_formule(k), ") ")
        fin = f"{'<' if proba < p else '≥'} {ecrire_valeur(p)}"
        for decimales in range(3, 11):
            if abs(proba - p) * 10**decimales >= 1:
                ecriture = Ecriture(self._loi.virgule, decimales, FRACTION_COURTE)
                return formule(debut, ecriture.resultat(proba, proba=True), " ", fin)
        return formule(debut, f"= {ecrire_valeur(p)}" if proba == p else fin)

    def _visibles(self) -> list[Nombre]:
        """D'une longue loi, on laisse les deux bouts, où l'on ne lirait que 0 ou 1."""
        if len(self) <= VALEURS_MAXI:
            return self._valeurs
        debut = self._rang(INVISIBLE)
        return self._valeurs[debut : max(debut + 1, self._rang(1 - INVISIBLE))]

    def tracer(self, ax: Any = None) -> Any:
        """Le diagramme en barres, sur les axes matplotlib `ax` ou dans une figure neuve."""
        exiger("matplotlib", SANS_MATPLOTLIB)
        from cartes.affichage.figures import tracer_la_loi

        titre = f"P({self._loi.lettre} ≤ k), selon k"
        return tracer_la_loi({k: self[k] for k in self._visibles()}, None, {}, titre, ax)

    def _afficher(self) -> Affichage:
        valeurs = self._visibles()
        probas = [self[k] for k in valeurs]
        note = ""
        cases = probas_comparables(probas, Ecriture(self._loi.virgule))
        if cases is None:
            cases = [formule(Ecriture(decimales=4).arrondi(proba)) for proba in probas]
            note = "Valeurs arrondies à 10⁻⁴."
        if len(valeurs) < len(self):
            note += " Hors du tableau, elles s'arrondissent à 0 ou à 1."
        titre = f"P({self._loi.lettre} ≤ k)"
        entetes = ("k", Affichage(titre, balise("span", titre, style="white-space:nowrap")))
        colonnes = list(zip(map(valeur_en_formule, valeurs), cases))
        largeur = ceil(len(colonnes) / ceil(len(colonnes) / COLONNES_MAXI))  # des bandes égales
        bandes = [colonnes[i : i + largeur] for i in range(0, len(colonnes), largeur)]
        return composer([*(grille(list(zip(entetes, *bande))) for bande in bandes), note.strip()])

    def __repr__(self) -> str:
        return str(self._afficher())

    def _repr_html_(self) -> str:
        return str(self._afficher().html)
