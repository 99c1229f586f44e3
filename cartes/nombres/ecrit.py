"""Un nombre tel qu'il est écrit : sa valeur, et la précision que montrent ses chiffres."""

import math
import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real

from cartes.nombres.grammaire import calculer, valeur_de
from cartes.nombres.jetons import NOMBRE, Illisible, decouper
from cartes.nombres.operations import borne

SIGNES_MAXI = 500
CHIFFRES_SURS = 12  # dans un flottant, les suivants sont des erreurs d'arrondi
DECIMALES_MAXI = 29  # dans une écriture décimale « courte »
# Un seul nombre, avec son signe, sa puissance de dix et son unité : d'après les genres des jetons.
UN_SEUL_NOMBRE = rf"[-+]?{NOMBRE}(×dix\^\(?[-+]?({NOMBRE}|dix)\)?)?[%€]?"
EGAL = r"[=≈≃≅＝](?![^()]*\))"  # hors des parenthèses de P(X = 2)
DECOR = r"^\s*(?:environ|~)|[.…\s]+$|(?<=\d)(?:…|\.{3})"


@dataclass(frozen=True)
class Ecrit:
    valeur: Fraction
    pas: Fraction = Fraction(0)  # ce que vaut son dernier chiffre ; 0 s'il n'est pas en chiffres
    flottant: bool = False  # Python l'a calculé, avec ses erreurs d'arrondi

    @property
    def chiffres(self) -> int:
        """Combien sont significatifs."""
        if not self.pas or not self.valeur:
            return 0
        return Decimal(round(abs(self.valeur) / self.pas)).adjusted() + 1

    def fois(self, facteur: Fraction) -> "Ecrit":
        return Ecrit(self.valeur * facteur, self.pas * facteur, self.flottant)


def pas_de(valeur: Fraction) -> Fraction:
    """Ce que vaut le dernier chiffre de son écriture décimale, si elle est courte ; sinon 0."""
    for decimales in range(DECIMALES_MAXI + 1):
        if 10**decimales % valeur.denominator == 0:
            return Fraction(1, 10**decimales)
    return Fraction(0)


def lire_un_membre(texte: str) -> Ecrit:
    """Un calcul qui divise est exact. Un nombre en chiffres, lui, peut être un arrondi."""
    texte = re.sub(r"(?i)\bune? (?=chance|sur)", "1 ", re.sub(DECOR, "", texte))
    valeur = calculer(texte)
    jetons = decouper(texte)
    genres = "".join(
        "dix" if j.texte == "10" and rang else j.genre for rang, j in enumerate(jetons)
    )
    if "/" in genres or "÷" in genres:
        return Ecrit(valeur)
    if not valeur or not re.fullmatch(UN_SEUL_NOMBRE, genres):
        return Ecrit(valeur, pas_de(valeur))
    nombre = next(jeton.texte for jeton in jetons if jeton.genre == NOMBRE)
    entier = valeur_de(re.sub("[,.]", "", nombre.partition("e")[0]))
    # Autant de chiffres viennent de Python, qui a affiché un flottant.
    recopie = entier >= 10**14 and valeur.denominator > 1
    return Ecrit(valeur, abs(valeur) / entier, recopie)


def lire_un_texte(texte: str) -> list[Ecrit]:
    """Les membres d'une égalité. Avant le dernier, ceux qui nomment le résultat sont sautés."""
    if len(texte) > SIGNES_MAXI:
        raise Illisible(f"ce texte dépasse {SIGNES_MAXI} signes")
    *premiers, dernier = [membre for membre in re.split(EGAL, texte) if membre.strip()] or [""]
    ecrits = []
    for membre in premiers:
        try:
            ecrits.append(lire_un_membre(membre))
        except Illisible:
            if not any(map(str.isalpha, membre)):
                raise
    return [*ecrits, lire_un_membre(dernier)]


def lire_un_flottant(nombre: float) -> Ecrit:
    if not math.isfinite(nombre):
        raise Illisible("ce n'est pas un nombre fini")
    arrondi = Decimal(f"{nombre:.{CHIFFRES_SURS}g}")
    return Ecrit(Fraction(nombre), Fraction(10) ** int(arrondi.as_tuple().exponent), flottant=True)


def lire(nombre: object) -> list[Ecrit]:
    """Un nombre de Python, ou un texte : « p = 4/32 = 12,5 % » a deux membres."""
    if isinstance(nombre, (str, Decimal)):
        return lire_un_texte(str(nombre))
    if isinstance(nombre, bool) or not isinstance(nombre, Real):
        raise Illisible("ce n'est ni un nombre ni un calcul")
    if isinstance(nombre, Rational):
        return [Ecrit(borne(Fraction(int(nombre.numerator), int(nombre.denominator))))]
    return [lire_un_flottant(float(nombre))]


def valeur_exacte(nombre: object) -> Fraction:
    """Ce que l'auteur a voulu écrire : pour le flottant 1 / 3, c'est un tiers."""
    ecrit = lire(nombre)[0]
    if not ecrit.flottant:
        return ecrit.valeur
    simple = ecrit.valeur.limit_denominator(10**7)
    return simple if abs(simple - ecrit.valeur) * 10**14 <= abs(ecrit.valeur) else ecrit.valeur
