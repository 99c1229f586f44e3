"""Les opérations, sur des fractions. Un résultat démesuré est refusé avant d'être calculé."""

import math
import re
from fractions import Fraction

from cartes.nombres.jetons import Illisible

CHIFFRES_MAXI = 10_000
BITS_MAXI = math.ceil(CHIFFRES_MAXI * math.log2(10))


def bits_de(nombre: Fraction) -> int:
    return max(nombre.numerator.bit_length(), nombre.denominator.bit_length())


def limiter(bits: int) -> None:
    if bits > BITS_MAXI:
        raise Illisible("ce calcul dépasse 10 000 chiffres")


def borne(nombre: Fraction) -> Fraction:
    """Le même nombre, s'il n'est pas démesuré."""
    limiter(bits_de(nombre))
    return nombre


def quotient(haut: Fraction, bas: Fraction) -> Fraction:
    if bas == 0:
        raise Illisible("il y a une division par zéro")
    return borne(haut / bas)


def exponentiation(base: Fraction, exposant: Fraction) -> Fraction:
    if exposant.denominator != 1:
        raise Illisible("un exposant doit être entier")
    limiter(max(1, bits_de(base) - 1) * abs(exposant.numerator))
    resultat = base ** abs(exposant.numerator)
    if exposant < 0:
        return quotient(Fraction(1), resultat)
    return borne(resultat)


def factorielle(nombre: Fraction) -> Fraction:
    if nombre.denominator != 1 or nombre < 0:
        raise Illisible("seul un entier naturel a une factorielle")
    limiter(nombre.numerator * (bits_de(nombre) - 3))  # n! dépasse (n/4)ⁿ
    return borne(Fraction(math.factorial(nombre.numerator)))


def combinaison(texte: str) -> Fraction:
    """« C(4,2) », ou « 2 parmi 4 »."""
    total, choisis = map(int, re.findall(r"\d+", texte))
    if "parmi" in texte:
        total, choisis = choisis, total
    if choisis > total:
        raise Illisible(
            f"on ne choisit pas {choisis} parmi {total} ; écrivez « {total} parmi {choisis} », "
            f"ou `C({choisis},{total})`"
        )
    limiter(min(total, min(choisis, total - choisis) * total.bit_length()))
    return Fraction(math.comb(total, choisis))


def racine_carree(nombre: Fraction) -> Fraction:
    resultat = Fraction(math.isqrt(abs(nombre.numerator)), math.isqrt(nombre.denominator))
    if resultat**2 != nombre:
        raise Illisible("cette racine carrée ne tombe pas juste ; donnez-en un arrondi")
    return resultat
