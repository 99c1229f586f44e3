"""Lire et écrire les nombres comme au tableau. Tout arrondi est annoncé par ≈."""

from dataclasses import dataclass
from fractions import Fraction
from math import isqrt
from typing import Any

from cartes.affichage.formules import Formule, formule, fraction, racine
from cartes.affichage.francais import decimal, exiger_entier, milliers, pourcent
from cartes.nombres.ecrit import valeur_exacte
from cartes.nombres.jetons import Illisible


def en_nombre(valeur: Any, sujet: str) -> Fraction | int:
    """Un nombre tel qu'il a été écrit : 0.3 vaut 3/10, et 1 / 3 un tiers."""
    if type(valeur) is int:
        return valeur
    try:
        nombre = valeur if isinstance(valeur, Fraction) else valeur_exacte(valeur)
    except Illisible as raison:
        fin = f" : {raison}." if isinstance(valeur, str) else "."
        raise ValueError(f"{sujet} doit être un nombre, et non {valeur!r}{fin}") from None
    return int(nombre) if nombre.denominator == 1 else nombre


class LongueFraction(Fraction):
    """Exacte, mais écrite en arrondi : Python n'écrit pas d'entier de plus de 4 300 chiffres."""

    def __repr__(self) -> str:
        return f"≈ {decimal(self, 6)} (une fraction exacte, trop longue pour être écrite)"

    __str__ = __repr__


def quotient(haut: int, bas: int) -> Fraction:
    """Une fraction que l'on peut toujours afficher."""
    fraction = Fraction(haut, bas)
    return LongueFraction(fraction) if fraction.denominator.bit_length() > 14_000 else fraction


def tombe_juste(nombre: Fraction | int, decimales: int) -> bool:
    return pow(10, decimales, nombre.denominator) == 0


@dataclass(frozen=True)
class Ecriture:
    """Des fractions, ou des nombres à `virgule`. Avec des `decimales`, plus de pourcentage."""

    virgule: bool = False
    decimales: int | None = None
    lisible: int = 10**12  # le plus grand dénominateur que l'on écrit

    def __post_init__(self) -> None:
        if self.decimales is not None:
            exiger_entier(self.decimales, "Le nombre de décimales", 0, 10)

    def exact(self, nombre: Fraction | int) -> Formule:
        """La valeur exacte si elle s'écrit en peu de place, et sinon un arrondi."""
        signe, valeur = "−" if nombre < 0 else "", abs(Fraction(nombre))
        if valeur.denominator == 1 and valeur < 10**15:
            return formule(signe + (milliers(int(valeur)) if valeur >= 10**4 else str(valeur)))
        if self.virgule and tombe_juste(valeur, 8) and valeur < 10**6:
            return formule(signe + decimal(valeur, 8))
        if max(valeur.numerator, valeur.denominator) < (10**4 if self.virgule else self.lisible):
            return formule(signe, Fraction(valeur))
        return formule(f"≈ {self.arrondi(nombre, 4)}")

    def poids(self, haut: int, bas: int) -> Formule:
        """Sur une branche, on ne simplifie pas : on y lit ce qui reste dans l'urne."""
        if (self.virgule and tombe_juste(Fraction(haut, bas), 8)) or not 1 < bas < 10**7:
            return self.exact(Fraction(haut, bas))
        return fraction(haut, bas)

    def arrondi(self, nombre: Any, decimales: int = 2) -> str:
        if self.decimales is None:
            return decimal(nombre, decimales).replace("-", "−")
        entier = int(abs(Fraction(nombre)) * 10**self.decimales + Fraction(1, 2))
        gauche, droite = divmod(entier, 10**self.decimales)
        texte = f"{gauche},{droite:0{self.decimales}}" if self.decimales else str(gauche)
        return f"−{texte}" if nombre < 0 else texte

    def resultat(self, nombre: Fraction | int, proba: bool = False) -> Formule:
        """« = 1/221 ≈ 0,45 % » pour une probabilité, « = −1/3 ≈ −0,33 » pour un autre nombre.

        >>> print(Ecriture(decimales=3).resultat(Fraction(2, 3)))
        = 2/3 ≈ 0,667
        """
        exact = self.exact(nombre)
        debut = formule("" if str(exact).startswith("≈") else formule("= ", exact))
        if nombre.denominator == 1 and debut.texte:
            return debut
        if proba and self.decimales is None and not self.virgule:
            fin, facteur = pourcent(nombre), 100
        else:
            fin, facteur = self.arrondi(nombre, 3 if proba else 2), 1
        chiffres = fin.removesuffix(" %").replace(",", ".").replace("−", "-")
        juste = (
            chiffres.strip("-").replace(".", "").isdigit()
            and Fraction(chiffres) == nombre * facteur
        )
        if ("," in debut.texte and (juste or self.decimales is None)) or fin == str(exact):
            return debut
        return formule(debut, " " if debut.texte else "", "= " if juste else "≈ ", fin)

    def seul(self, nombre: Fraction | int, proba: bool = True) -> str:
        """Comme `resultat`, hors d'un calcul : dans une case, ou au bout d'une branche."""
        return str(self.resultat(nombre, proba)).removeprefix("= ")

    def ecart_type(self, variance: Fraction) -> Formule:
        """« = √(20/9) ≈ 1,49 »."""
        racine_entiere = Fraction(isqrt(variance.numerator), isqrt(variance.denominator))
        if racine_entiere**2 == variance:
            return self.resultat(racine_entiere)
        exacte, valeur = self.exact(variance), f"≈ {self.arrondi(float(variance) ** 0.5)}"
        return (
            formule(valeur) if "≈" in exacte.texte else formule("= ", racine(exacte), " ", valeur)
        )
