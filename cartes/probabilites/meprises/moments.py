"""Les erreurs sur une espérance, ou sur une variance."""

from collections.abc import Iterator
from fractions import Fraction
from math import isqrt

from cartes.probabilites.lois.distribution import nombre_exact
from cartes.probabilites.lois.loi import EPREUVES_MINI, Loi
from cartes.probabilites.meprises.enonce import Meprise

NON_PONDEREE = "Moyenne non pondérée : chaque valeur doit être multipliée par sa probabilité."
PRECISION = 10**15  # d'une racine carrée


def moyenne_simple(loi: Loi, puissance: int) -> Fraction:
    return Fraction(sum(nombre_exact(valeur) ** puissance for valeur in loi), len(loi))


def sur_l_esperance(loi: Loi) -> Iterator[Meprise]:
    yield NON_PONDEREE, moyenne_simple(loi, 1)
    if loi.constante < 0:
        conseil = "Mise oubliée : ce que l'on paie se retranche de tout ce que l'on reçoit."
        yield conseil, loi.esperance - loi.constante
    if loi.epreuves >= EPREUVES_MINI:
        conseil = "p et 1 − p échangés : p est la probabilité de ce que l'on compte."
        yield conseil, loi.epreuves - loi.esperance
        conseil = "Une seule épreuve : il reste à multiplier par leur nombre."
        yield conseil, loi.esperance / loi.epreuves


def sur_la_variance(loi: Loi) -> Iterator[Meprise]:
    carres = loi.variance + loi.esperance**2
    yield "Espérance non retirée : c'est E(X²), dont il faut soustraire le carré de E(X).", carres
    conseil = "Carré de l'espérance oublié : on soustrait E(X)², et non E(X)."
    yield conseil, carres - loi.esperance
    haut, bas = loi.variance.as_integer_ratio()
    conseil = "Écart type au lieu de variance : ne prenez pas la racine carrée."
    yield conseil, Fraction(isqrt(haut * bas * PRECISION**2), bas * PRECISION)
    yield NON_PONDEREE, moyenne_simple(loi, 2) - moyenne_simple(loi, 1) ** 2
    if loi.epreuves >= EPREUVES_MINI:
        yield "Espérance au lieu de variance : il manque le facteur 1 − p.", loi.esperance
