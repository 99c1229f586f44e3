"""Les formules : une ligne de texte, et la même sur deux étages."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from cartes.affichage.francais import EXPOSANTS
from cartes.affichage.html import Html, balise, prose

BARRE = "border-bottom:1px solid"
ARCS = "padding:0 6px;border-left:1.5px solid;border-right:1.5px solid;border-radius:9px/50%"


@dataclass(frozen=True)
class Formule:
    texte: str
    html: Html

    def __str__(self) -> str:
        return self.texte


def formule(*morceaux: Formule | Fraction | str | int) -> Formule:
    """Des morceaux mis bout à bout.

    >>> print(formule(2, " × ", fraction(4, 52), " = ", Fraction(2, 13)))
    2 × 4/52 = 2/13
    """

    def dessiner(morceau: Formule | Fraction | str | int) -> Html:
        if isinstance(morceau, Fraction) and morceau.denominator > 1:
            morceau = fraction(morceau.numerator, morceau.denominator)
        if isinstance(morceau, Formule):
            return morceau.html
        return prose(str(morceau).replace("= ", "=\u00a0").replace("≈ ", "≈\u00a0"))

    return Formule("".join(map(str, morceaux)), Html(map(dessiner, morceaux)))


def joindre(signe: str, termes: Iterable[Formule | Fraction | int]) -> Formule:
    """Une somme ou un produit."""
    morceaux = [morceau for terme in termes for morceau in (f" {signe} ", terme)]
    return formule(*morceaux[1:])


def empiler(haut: int, bas: int, separation: str, cotes: str) -> Html:
    style = f"display:inline-block;vertical-align:middle;text-align:center;margin:3px 1px;{cotes}"
    return balise(
        "span", balise("span", haut, style=f"display:block;{separation}"), bas, style=style
    )


def fraction(haut: int, bas: int) -> Formule:
    """Une fraction, que l'on ne simplifie pas."""
    return Formule(f"{haut}/{bas}", empiler(haut, bas, BARRE, ""))


def facteur(valeur: Fraction) -> Formule:
    """Une fraction qui, écrite en ligne, demande des parenthèses."""
    return Formule(f"({valeur})", formule(valeur).html)


def binomial(n: int, k: int) -> Formule:
    """« k parmi n »."""
    return Formule(f"C({n}, {k})", empiler(n, k, "", ARCS))


def puissance(haut: int, bas: int, exposant: int) -> Formule:
    """Une fraction à une puissance."""
    chiffres = str(exposant).translate(EXPOSANTS)
    en_haut = balise("span", chiffres, style="font-size:1.2em;vertical-align:.6em")
    return Formule(f"({haut}/{bas}){chiffres}", empiler(haut, bas, BARRE, ARCS) + en_haut)
