"""Lire et écrire les nombres comme au tableau. Tout arrondi est annoncé par ≈."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import isqrt
from typing import Any

from cartes.affichage.formules import Formule, formule, fraction, racine
from cartes.affichage.francais import EXPOSANTS, decimal, exiger_entier, milliers, pourcent
from cartes.nombres.ecrit import valeur_exacte
from cartes.nombres.jetons import Illisible

Nombre = Fraction | int
LETTRE = r"[^\W\d_]"
INCONNUE = rf"(?<!{LETTRE}){LETTRE}(?!{LETTRE})"  # une lettre seule, comme dans « 1 − p »
BITS_ECRITS = 14_000  # un peu moins de 4 300 chiffres
DECIMALES_EXACTES = 8
ENTIER_LISIBLE = 10**15
# Les plus grands dénominateurs que l'on écrit : selon la place, ils sont plus ou moins longs.
FRACTION_COURTE = 10**4
FRACTION_MOYENNE = 10**7
FRACTION_LONGUE = 10**12


def entier_si_possible(nombre: Nombre) -> Nombre:
    return int(nombre) if nombre.denominator == 1 else nombre


@lru_cache(maxsize=1024)
def flottant_tel_qu_ecrit(valeur: float) -> Nombre:
    """Un arbre donné par une fonction fait relire les mêmes des milliers de fois."""
    return entier_si_possible(valeur_exacte(valeur))


def en_nombre(valeur: Any, sujet: str) -> Nombre:
    """Un nombre tel qu'il a été écrit : 0.3 vaut 3/10, et 1 / 3 un tiers."""
    if type(valeur) is int or isinstance(valeur, Fraction):
        return entier_si_possible(valeur)
    try:
        if type(valeur) is float:
            return flottant_tel_qu_ecrit(valeur)
        return entier_si_possible(valeur_exacte(valeur))
    except Illisible as raison:
        if isinstance(valeur, str) and re.search(INCONNUE, valeur):
            raise ValueError(
                f"{sujet} doit être un nombre, et non {valeur!r} : une inconnue relève de "
                "l'algèbre, que le kit laisse de côté. Essayez des valeurs, dans une boucle."
            ) from None
        fin = f" : {raison}." if isinstance(valeur, str) else "."
        if isinstance(valeur, tuple):
            fin = " : en Python, un nombre décimal s'écrit avec un point, comme 0.3."
        raise ValueError(f"{sujet} doit être un nombre, et non {valeur!r}{fin}") from None


class LongueFraction(Fraction):
    """Exacte, mais écrite en arrondi : Python n'écrit pas d'entier de plus de 4 300 chiffres."""

    def __repr__(self) -> str:
        return f"≈ {decimal(self, 6)} (une fraction exacte, trop longue pour être écrite)"

    __str__ = __repr__


def fraction_affichable(haut: int, bas: int) -> Fraction:
    valeur = Fraction(haut, bas)
    if valeur.denominator.bit_length() > BITS_ECRITS:
        return LongueFraction(valeur)
    return valeur


def en_puissance_de_dix(entier: int) -> str:
    chiffres, puissance = f"{Decimal(entier):.2e}".replace(".", ",").split("e+")
    return f"{chiffres} × 10{puissance.translate(EXPOSANTS)}"


def est_ecrit_exactement(nombre: Nombre, texte: str) -> bool:
    """Vrai si ce texte, comme « 0,125 » ou « 12,5 % », n'a rien arrondi."""
    if texte.endswith(" %"):
        nombre *= 100
    chiffres = texte.removesuffix(" %").removeprefix("−").replace(",", ".")
    return chiffres.replace(".", "").isdigit() and Fraction(chiffres) == abs(nombre)


@dataclass(frozen=True)
class Ecriture:
    """Des fractions, ou des nombres à `virgule`. Avec des `decimales`, plus de pourcentage."""

    virgule: bool = False
    decimales: int | None = None
    lisible: int = FRACTION_LONGUE  # le plus grand dénominateur que l'on écrit

    def __post_init__(self) -> None:
        if self.decimales is not None:
            exiger_entier(self.decimales, "Le nombre de décimales", 0, 10)

    def _en_decimal(self, nombre: Nombre) -> bool:
        return self.virgule and 10**DECIMALES_EXACTES % nombre.denominator == 0

    def exact(self, nombre: Nombre) -> Formule:
        """La valeur exacte si elle s'écrit en peu de place, et sinon un arrondi."""
        signe = "−" if nombre < 0 else ""
        valeur = abs(Fraction(nombre))
        if valeur.denominator == 1 and valeur < ENTIER_LISIBLE:
            if valeur < 10_000:
                return formule(f"{signe}{valeur}")
            return formule(signe + milliers(int(valeur)))
        if valeur.denominator == 1:
            return formule(f"≈ {signe}{en_puissance_de_dix(int(valeur))}")
        if self._en_decimal(valeur) and valeur < 1_000_000:
            return formule(signe + decimal(valeur, DECIMALES_EXACTES))
        lisible = FRACTION_COURTE if self.virgule else self.lisible
        if max(valeur.numerator, valeur.denominator) < lisible:
            return formule(signe, valeur)
        return formule(f"≈ {self.arrondi(nombre, 4)}")

    def poids(self, haut: int, bas: int) -> Formule:
        """Sur une branche, on ne simplifie pas : on y lit ce qui reste dans l'urne."""
        valeur = Fraction(haut, bas)
        if 1 < bas < FRACTION_MOYENNE and not self._en_decimal(valeur):
            return fraction(haut, bas)
        return self.exact(valeur)

    def arrondi(self, nombre: Any, decimales: int = 2) -> str:
        """Si l'écriture impose ses décimales, on les écrit toutes, zéros compris."""
        if self.decimales is None:
            return decimal(nombre, decimales).replace("-", "−")
        entier = int(abs(Fraction(nombre)) * 10**self.decimales + Fraction(1, 2))
        gauche, droite = divmod(entier, 10**self.decimales)
        texte = str(gauche)
        if self.decimales:
            texte += f",{droite:0{self.decimales}}"
        return f"−{texte}" if nombre < 0 else texte

    def _en_chiffres(self, nombre: Nombre, proba: bool) -> str:
        if not proba:
            return self.arrondi(nombre)
        if self.decimales is None and not self.virgule:
            return pourcent(nombre)
        decimales = 3 if nombre >= Fraction(1, 10) else 4
        while nombre < 1 and (1 - nombre) * 10**decimales < 1 and decimales < DECIMALES_EXACTES:
            decimales += 1  # ce qui n'est pas certain ne s'arrondit pas à 1
        return self.arrondi(nombre, decimales)

    def resultat(self, nombre: Nombre, proba: bool = False) -> Formule:
        """« = 1/221 ≈ 0,45 % » pour une probabilité, « = −1/3 ≈ −0,33 » pour un autre nombre.

        >>> print(Ecriture(decimales=3).resultat(Fraction(2, 3)))
        = 2/3 ≈ 0,667
        """
        exact = self.exact(nombre)
        if nombre.denominator == 1 and exact.texte.startswith("≈"):
            return exact
        chiffres = self._en_chiffres(nombre, proba)
        juste = est_ecrit_exactement(nombre, chiffres)
        signe = "= " if juste else "≈ "
        if exact.texte.startswith("≈"):
            return formule(signe, chiffres)
        deja_en_chiffres = "," in exact.texte and (juste or self.decimales is None)
        if nombre.denominator == 1 or deja_en_chiffres or chiffres == exact.texte:
            return formule("= ", exact)
        return formule("= ", exact, " ", signe, chiffres)

    def seul(self, nombre: Nombre, proba: bool = True) -> str:
        """Comme `resultat`, hors d'un calcul : dans une case, ou au bout d'une branche."""
        return str(self.resultat(nombre, proba)).removeprefix("= ")

    def ecart_type(self, variance: Fraction) -> Formule:
        """« = √(20/9) ≈ 1,49 »."""
        racine_entiere = Fraction(isqrt(variance.numerator), isqrt(variance.denominator))
        if racine_entiere**2 == variance:
            return self.resultat(racine_entiere)
        exacte = self.exact(variance)
        approchee = f"≈ {self.arrondi(float(variance) ** 0.5)}"
        if "≈" in exacte.texte:
            return formule(approchee)
        return formule("= ", racine(exacte), " ", approchee)
