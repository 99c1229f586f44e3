"""Un nombre dans une phrase de leçon."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from math import isfinite
from numbers import Real

from cartes.affichage.francais import exact_ou_arrondi, exiger_entier
from cartes.nombres.ecrit import valeur_exacte
from cartes.nombres.jetons import Illisible

AVANT_TROIS_CHIFFRES = r"(?<=\d)(?=(\d{3})+$)"


def ecrire(nombre: float | Fraction | str, decimales: int | None = None) -> str:
    """À la française. Sans `decimales`, il reste exact, ou bien il est précédé de ≈.

    >>> ecrire(-1250), ecrire(Fraction(3, 8)), ecrire(Fraction(1, 3)), ecrire(2**0.5)
    ('−1\\xa0250', '0,375', '1/3', '≈ 1,41')
    >>> ecrire(Fraction(5, 8), 2), ecrire(2.675, 2), ecrire(-0.004, 2), ecrire(12.5, 0)
    ('0,63', '2,68', '0,00', '13')

    Un calcul entre guillemets est d'abord effectué.

    >>> ecrire("4/52 × 4/52"), ecrire("4/52 × 4/52", 4)
    ('1/169', '0,0059')
    """
    if nombre in (..., "..."):  # dans une fiche, la réponse n'est pas encore donnée
        return "…"
    if isinstance(nombre, str):
        try:
            nombre = valeur_exacte(nombre)
        except Illisible as raison:
            raise ValueError(f"« {nombre} » ne se lit pas comme un nombre : {raison}.") from None
    if not isinstance(nombre, Real) or not isfinite(nombre):
        raise TypeError(f"ecrire attend un nombre, et non {nombre!r}.")
    if decimales is None:
        texte = exact_ou_arrondi(nombre if isinstance(nombre, (int, Fraction)) else float(nombre))
    else:
        pas = Decimal(1).scaleb(-exiger_entier(decimales, "Le nombre de décimales", 0, 10))
        arrondi = Decimal(repr(float(nombre))).quantize(pas, context=Context(400, ROUND_HALF_UP))
        texte = f"{arrondi or abs(arrondi):f}".replace(".", ",")
    entier, virgule, suite = texte.replace("-", "−").partition(",")
    if "/" not in entier:
        entier = re.sub(AVANT_TROIS_CHIFFRES, "\N{NO-BREAK SPACE}", entier)
    return entier + virgule + suite
