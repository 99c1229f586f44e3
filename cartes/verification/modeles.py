"""Ce qu'un élève peut taper pour réussir une question dont la réponse est un nombre."""

from contextlib import suppress
from decimal import Context
from fractions import Fraction

from cartes.affichage.calcul import Calcul
from cartes.nombres.arrondis import arrondir
from cartes.nombres.ecrit import valeur_exacte
from cartes.nombres.jetons import Illisible

SIGNES_MAXI = 60
FRACTION_LISIBLE = 10**9
CHIFFRES = 4  # significatifs, dans un arrondi


def calcul_a_taper(calcul: Calcul) -> str:
    """Le premier membre de sa dernière ligne qui soit tout en chiffres, s'il y en a un de court."""
    for ligne in calcul.lignes[-1:]:
        for membre in ligne.texte.split(" ≈ ")[0].split(" = ")[1:]:
            with suppress(Illisible):
                if len(membre) <= SIGNES_MAXI and valeur_exacte(membre) == calcul.valeur:
                    return membre
    return ""


def nombre_a_taper(valeur: Fraction, decimales: int | None) -> str:
    """La fraction si elle est lisible, et sinon un arrondi."""
    if valeur.denominator < FRACTION_LISIBLE:
        return str(valeur)
    chiffres = CHIFFRES
    if decimales is not None:
        valeur = arrondir(valeur, Fraction(1, 10**decimales))
        chiffres = len(str(valeur.numerator)) + decimales
    return f"{Context(chiffres).divide(valeur.numerator, valeur.denominator):g}".replace(".", ",")


def reponse_modele(valeur: object, decimales: int | None) -> object:
    if isinstance(valeur, Calcul):
        return calcul_a_taper(valeur) or nombre_a_taper(Fraction(valeur.valeur), decimales)
    if isinstance(valeur, Fraction):
        return nombre_a_taper(valeur, decimales)
    return valeur


def affectation(nom: str, modele: object) -> str:
    """La ligne de code, avec les guillemets qu'emploient les fiches."""
    return f"{nom} = {modele!r}".replace("'", '"')
