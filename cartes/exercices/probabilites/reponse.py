"""Lire une probabilité telle qu'un élève l'écrit, et la juger."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from typing import Any

from cartes.exercices.outils import est_un_nombre
from cartes.verification.appel import Echec, Essai, citer

NOMBRE = r"-?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:e-?\d{1,2})?"
SIGNES = str.maketrans(dict(zip(",×x÷−", ".**/-")) | {"^": "**", "²": "**2", "⁵": "**5"})
OPERATIONS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}


def evaluer(calcul: ast.expr) -> float:
    """Les quatre opérations et les puissances, rien d'autre."""
    match calcul:
        case ast.Constant(value=int(nombre) | float(nombre)):
            return float(nombre)
        case ast.UnaryOp(op=ast.USub()):
            return -evaluer(calcul.operand)
        case ast.BinOp():
            return OPERATIONS[type(calcul.op)](evaluer(calcul.left), evaluer(calcul.right))
    raise ValueError


def lire_une_proba(reponse: Any) -> Decimal:
    """La valeur de la réponse, avec les chiffres que l'élève a écrits (douze au plus)."""
    if isinstance(reponse, tuple) and len(reponse) == 2:
        raise Echec(
            f"Python lit votre réponse comme le couple {citer(reponse)} : pour lui, la virgule "
            "sépare deux valeurs. Mettez-la entre guillemets, ou employez un point.",
            "virgule sans guillemets",
        )
    if isinstance(reponse, str):
        texte = re.sub(r"[\s≈]", "", reponse.lower()).translate(SIGNES)
        if trouve := re.fullmatch(f"({NOMBRE})(%?)", texte):
            ecrit = Decimal(trouve[1]).scaleb(-2 if trouve[2] else 0)
            return ecrit if len(ecrit.as_tuple().digits) <= 12 else Decimal(f"{float(ecrit):.12g}")
        with suppress(SyntaxError, ValueError, KeyError, ArithmeticError, RecursionError):
            reponse = evaluer(ast.parse(texte, mode="eval").body)
    nombre = est_un_nombre(reponse) or (isinstance(reponse, Decimal) and reponse.is_finite())
    if nombre and abs(reponse) < 1e30:
        return Decimal(f"{float(reponse):.12g}")
    raise Echec(
        f"La réponse {citer(reponse)} ne se lit pas comme une probabilité. "
        'Écrivez-la comme `3/4`, `"0,75"` ou `"75 %"`.',
        "réponse illisible",
    )


def arrondit(ecrit: Decimal, exacte: Fraction, chiffres: int = 2) -> bool:
    """Vrai si `ecrit` est la valeur exacte, ou son arrondi avec assez de chiffres significatifs."""
    _, significatifs, exposant = ecrit.as_tuple()
    ecart = abs(Fraction(ecrit) - exacte)
    tolerance = Fraction(10) ** int(exposant) / 2
    return ecart == 0 or (ecrit != 0 and len(significatifs) >= chiffres and ecart <= tolerance)


def controle_de_proba(
    exacte: Fraction, erreurs: Mapping[Fraction, tuple[str, str]]
) -> Callable[[Any, Essai], None]:
    """Fabrique le contrôle d'une question ; `erreurs` explique les valeurs fausses connues."""

    def controler(reponse: Any, essai: Essai) -> None:
        ecrit = lire_une_proba(reponse)
        if arrondit(ecrit, exacte):
            return
        constat = f"Votre réponse vaut {float(ecrit):.4g}".replace(".", ",")
        if arrondit(ecrit.scaleb(-2), exacte) and "%" not in str(reponse):
            message = f"{constat}. Si c'est un pourcentage, ajoutez le signe %, entre guillemets."
            raise Echec(message, "signe % oublié")
        if arrondit(ecrit.scaleb(2), exacte) and "%" in str(reponse):
            raise Echec(
                f"{constat}. Le signe % divise par 100 : est-il de trop ?", "signe % en trop"
            )
        if not 0 <= ecrit <= 1:
            raise Echec(
                f"{constat}, or une probabilité est comprise entre 0 et 1.", "hors de [0 ; 1]"
            )
        for valeur, (cause, conseil) in erreurs.items():
            if arrondit(ecrit, valeur):
                raise Echec(f"{constat}. {conseil}", cause)
        if arrondit(ecrit, exacte, 1) or abs(Fraction(ecrit) / exacte - 1) < 0.03:
            raise Echec(
                f"{constat} : c'est proche, mais pas assez. Donnez la fraction, ou arrondissez "
                "au plus près avec deux chiffres significatifs au moins.",
                "valeur trop approchée",
            )
        raise Echec(
            f"{constat} : ce n'est pas cela. Comptez les cas favorables et les cas possibles."
        )

    return controler
