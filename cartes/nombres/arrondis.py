"""Quand un nombre écrit vaut-il une valeur ? Exactement, ou à ses derniers chiffres près."""

from fractions import Fraction
from math import floor

from cartes.nombres.ecrit import Ecrit

BRUIT = Fraction(1, 10**12)  # l'erreur relative que l'on pardonne à un calcul de flottants
ENTIERS_EXACTS = 2**53  # en dessous, un flottant distingue un entier du suivant
POUR_ARRONDIR = 2  # les chiffres significatifs qu'il faut
POUR_TRONQUER = 3


def est_exact(ecrit: Ecrit, cible: Ecrit) -> bool:
    ecart = abs(ecrit.valeur - cible.valeur)
    taille = abs(cible.valeur)
    if not ecrit.flottant and not cible.flottant:
        return ecart == 0
    if taille.denominator == 1 and taille < ENTIERS_EXACTS and ecart >= Fraction(1, 2):
        return False
    return ecart <= BRUIT * (taille or 1)


def arrondir(valeur: Fraction, pas: Fraction) -> Fraction:
    """Comme à l'école : 12,5 donne 13, et −12,5 donne −13."""
    arrondi = floor(abs(valeur) / pas + Fraction(1, 2)) * pas
    return arrondi if valeur >= 0 else -arrondi


def tronquer(valeur: Fraction, pas: Fraction) -> Fraction:
    return int(valeur / pas) * pas


def est_un_arrondi(ecrit: Ecrit, valeur: Fraction) -> bool:
    return bool(ecrit.pas) and arrondir(ecrit.valeur, ecrit.pas) == arrondir(valeur, ecrit.pas)


def est_une_troncature(ecrit: Ecrit, valeur: Fraction) -> bool:
    return bool(ecrit.pas) and arrondir(ecrit.valeur, ecrit.pas) == tronquer(valeur, ecrit.pas)


def concorde(ecrit: Ecrit, valeur: Fraction) -> bool:
    """Vrai si ses chiffres sont ceux de cette valeur, même s'il en a peu."""
    return est_un_arrondi(ecrit, valeur) or est_une_troncature(ecrit, valeur)


def approche(ecrit: Ecrit, valeur: Fraction) -> bool:
    """Il faut assez de chiffres. Un entier ne s'approche pas, et 0 ou 1 n'approchent rien."""
    if not ecrit.pas or valeur.denominator == 1 or arrondir(ecrit.valeur, ecrit.pas) in (0, 1):
        return False
    if est_un_arrondi(ecrit, valeur):
        return ecrit.chiffres >= POUR_ARRONDIR
    return est_une_troncature(ecrit, valeur) and ecrit.chiffres >= POUR_TRONQUER
