"""Lire un nombre tel qu'un élève l'écrit, et le juger."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Rational
from typing import Any

from cartes.verification.appel import Echec, Essai
from cartes.verification.cas import nom_de_l_erreur
from cartes.verification.valeurs import citer, est_un_nombre

NOMBRE = r"[-+]?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:e-?\d{1,2})?"
SIGNES = str.maketrans(",×x·÷:−–⁻⁰¹²³⁴⁵⁶⁷⁸⁹", ".***//---0123456789")
OPERATIONS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


@dataclass(frozen=True)
class Ecrit:
    """Une valeur. Si elle est en chiffres, ce peut être un arrondi à un `pas` près."""

    valeur: Fraction
    pas: Fraction = Fraction(0)
    chiffres: int = 0  # significatifs

    def vaut(self, exacte: Fraction, chiffres: int = 2) -> bool:
        """Vrai pour la valeur exacte, et pour son arrondi ou sa troncature assez précis."""
        arrondi = abs(self.valeur - exacte) <= self.pas / 2
        tronque = self.valeur * exacte > 0 and 0 < abs(exacte) - abs(self.valeur) < self.pas
        precis = self.chiffres >= (chiffres if self.pas < 1 else chiffres + 1)
        return self.valeur == exacte or (precis and (arrondi or tronque))

    def fois(self, facteur: Fraction | int) -> "Ecrit":
        return Ecrit(self.valeur * facteur, self.pas * facteur, self.chiffres)


def en_chiffres(texte: str) -> Ecrit:
    """Douze chiffres au plus comptent : au-delà, ce sont les erreurs d'arrondi de Python."""
    nombre = Decimal(texte)
    if len(nombre.as_tuple().digits) > 12 and nombre != int(nombre):
        nombre = Decimal(f"{nombre:.12g}")
    _, chiffres, exposant = nombre.as_tuple()
    return Ecrit(Fraction(nombre), Fraction(10) ** int(exposant), len(chiffres) if nombre else 0)


def evaluer(calcul: ast.expr) -> Fraction:
    """Les quatre opérations et les puissances entières, rien d'autre."""
    match calcul:
        case ast.Constant(value=int(nombre) | float(nombre)):
            return Fraction(str(nombre))
        case ast.UnaryOp(op=ast.USub()):
            return -evaluer(calcul.operand)
        case ast.BinOp(op=ast.Pow()):
            base, exposant = evaluer(calcul.left), evaluer(calcul.right)
            if exposant.denominator == 1 and abs(exposant) * len(str(base)) < 3000:
                return base ** int(exposant)
        case ast.BinOp():
            return OPERATIONS[type(calcul.op)](evaluer(calcul.left), evaluer(calcul.right))
    raise ValueError


def lire_un_texte(texte: str) -> Ecrit:
    """Un calcul de fractions est exact. Un nombre à virgule peut être un arrondi."""
    texte = re.sub(r"(?:chances?\s*)?sur", "/", texte.lower()).replace("^", "**")
    texte = re.sub(r"[⁻⁰¹²³⁴-⁹]+", r"**\g<0>", re.sub(r"\s|€|euros?|environ", "", texte))
    texte = texte.translate(SIGNES).rstrip(".…")
    if texte.endswith("%"):
        return lire_un_texte(texte[:-1]).fois(Fraction(1, 100))
    if re.fullmatch(NOMBRE, texte):
        return en_chiffres(texte)
    valeur = evaluer(ast.parse(texte, mode="eval").body)
    if "/" in texte and "." not in texte:
        return Ecrit(valeur)
    return en_chiffres(f"{float(valeur):.12g}")


def lire(reponse: Any) -> list[Ecrit]:
    """Les membres de la réponse : « p = 4/32 = 1/8 » en a deux."""
    if isinstance(reponse, tuple) and len(reponse) == 2:
        raise Echec(
            f"Python lit votre réponse comme le couple {citer(reponse)} : pour lui, la virgule "
            "sépare deux valeurs. Mettez-la entre guillemets, ou employez un point.",
            "virgule sans guillemets",
        )
    if isinstance(reponse, str) and reponse.lstrip().startswith(("...", "…")):
        raise Echec("Effacez les `...` qui restent devant votre réponse.", "points non effacés")
    ecrits = []
    with suppress(SyntaxError, ValueError, KeyError, ArithmeticError, RecursionError, MemoryError):
        if isinstance(reponse, str):
            sans_nom = re.sub(r"^\s*[^\W\d]\w*\s*(\(.*?\))?\s*[=≈]", "", reponse[:500])
            ecrits = [lire_un_texte(m) for m in re.split("[=≈≃]", sans_nom) if m.strip()]
        elif isinstance(reponse, Rational) and not isinstance(reponse, bool):
            ecrits = [Ecrit(Fraction(reponse))]
        elif est_un_nombre(reponse) or isinstance(reponse, Decimal):
            ecrits = [en_chiffres(f"{float(reponse):.12g}")]
    if not ecrits or any(abs(ecrit.valeur) > 1e300 for ecrit in ecrits):
        raise Echec(
            f"La réponse {citer(reponse)} ne se lit pas comme un nombre. "
            'Écrivez-la comme `3/4`, `"0,75"` ou `"75 %"`.',
            "réponse illisible",
        )
    return ecrits


def valeur_exacte(nom: str, valeur: object) -> Fraction:
    """Ce que l'auteur a voulu écrire : pour le flottant 1 / 3, c'est un tiers."""
    try:
        exacte = lire(valeur)[0].valeur
    except Echec as echec:
        raise ValueError(f"La question « {nom} » est mal déclarée. {echec.message}") from None
    if isinstance(valeur, float):
        simple = Fraction(valeur).limit_denominator(10**7)
        return simple if abs(simple - valeur) <= 1e-14 * abs(valeur) else Fraction(valeur)
    return exacte


class Nombre:
    """L'épreuve d'une question. `erreurs` associe un conseil aux valeurs qui le méritent."""

    def __init__(self, nom: str, valeur: object, erreurs: Mapping[str, object]) -> None:
        self.exacte = valeur_exacte(nom, valeur)
        self.erreurs = [
            (valeur_exacte(nom, fausse), conseil)
            for conseil, fausses in erreurs.items()
            for fausse in (fausses if isinstance(fausses, list) else [fausses])
        ]
        for fausse, conseil in self.erreurs:
            if fausse == self.exacte:
                raise ValueError(f"Dans « {nom} », l'erreur « {conseil} » est la bonne réponse.")

    def __call__(self, reponse: Any, essai: Essai) -> None:
        ecrits = lire(reponse)
        faux = [ecrit for ecrit in ecrits if not ecrit.vaut(self.exacte)]
        if not faux:
            return
        valeur = f"{float(faux[0].valeur):.6g}".replace(".", ",")
        if len(faux) < len(ecrits):
            message = f"L'un des membres de votre égalité est juste, mais un autre vaut {valeur}."
            raise Echec(message, "égalité fausse")
        raise Echec(f"Votre réponse vaut {valeur}.").preciser(*self._expliquer(faux[0], reponse))

    def _expliquer(self, ecrit: Ecrit, reponse: object) -> tuple[str, str]:
        exacte, pourcent = self.exacte, "%" in str(reponse)
        for fausse, conseil in self.erreurs:
            if ecrit.vaut(fausse):
                return conseil, nom_de_l_erreur(conseil, fausse)
        chiffres = en_chiffres(f"{float(ecrit.valeur):.12g}")
        if chiffres.fois(Fraction(1, 100)).vaut(exacte) and not pourcent:
            conseil = "Si c'est un pourcentage, ajoutez le signe %, entre guillemets."
            return conseil, "signe % oublié"
        if ecrit.fois(100).vaut(exacte) and pourcent:
            return "Le signe % divise par 100 : est-il de trop ?", "signe % en trop"
        if 0 < exacte < 1 and not 0 <= ecrit.valeur <= 1:
            return "Il faut un nombre compris entre 0 et 1.", "hors de [0 ; 1]"
        proche = ecrit.vaut(exacte, 1) or abs(ecrit.valeur - exacte) < abs(exacte) / 20
        if proche and not ecrit.pas and exacte.denominator > 1:
            return "C'est proche, mais il faut la fraction exacte.", "fraction approchée"
        if proche and exacte.denominator > 1:
            return (
                "C'est proche, mais pas assez : donnez la fraction exacte, ou un arrondi à deux "
                "chiffres significatifs au moins.",
                "valeur trop approchée",
            )
        return "Ce n'est pas cela : reprenez votre calcul pas à pas.", ""
