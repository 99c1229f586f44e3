"""Les formules : une ligne de texte, et la même sur deux étages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from cartes.affichage.francais import EXPOSANTS
from cartes.affichage.html import Contenu, Html, balise, prose
from cartes.affichage.page import Affichage

TRAIT_DE_FRACTION = "border-bottom:1px solid"
ARCS = "padding:0 6px;border-left:1.5px solid;border-right:1.5px solid;border-radius:9px/50%"


@dataclass(frozen=True)
class Formule:
    texte: str
    html: Html

    def __str__(self) -> str:
        return self.texte

    @property
    def a_deux_etages(self) -> bool:
        """Vrai si elle contient une fraction."""
        return "/" in self.texte

    def en_phrase(self) -> Affichage:
        """Dans le texte, et non sur une ligne de calcul."""
        insecable = Html.brut(str(self.html).replace(" =", "\u00a0="))
        return Affichage(self.texte, balise("p", insecable, style="margin:4px 0;text-align:left"))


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


def empiler(haut: Contenu, bas: Contenu, separation: str, cotes: str) -> Html:
    style = f"display:inline-block;vertical-align:middle;text-align:center;margin:3px 1px;{cotes}"
    return balise(
        "span", balise("span", haut, style=f"display:block;{separation}"), bas, style=style
    )


def fraction(haut: int, bas: int) -> Formule:
    """Une fraction, que l'on ne simplifie pas."""
    return Formule(f"{haut}/{bas}", empiler(haut, bas, TRAIT_DE_FRACTION, ""))


def parentheses(contenu: Formule) -> Formule:
    """Autour d'une fraction, elles ont sa hauteur."""
    if not contenu.a_deux_etages:
        return formule("(", contenu, ")")
    style = f"display:inline-block;vertical-align:middle;white-space:nowrap;{ARCS}"
    return Formule(f"({contenu})", balise("span", contenu.html, style=style))


def facteur(contenu: Formule) -> Formule:
    """Une fraction qui, écrite en ligne seulement, demande des parenthèses."""
    if contenu.a_deux_etages:
        return Formule(f"({contenu})", contenu.html)
    return contenu


def quotient(haut: Formule, bas: Formule) -> Formule:
    """Sur deux étages, sauf si l'un des deux en a déjà deux."""
    en_ligne = joindre("÷", [facteur(haut), facteur(bas)])
    if en_ligne.a_deux_etages:
        return en_ligne
    return Formule(en_ligne.texte, empiler(haut.html, bas.html, TRAIT_DE_FRACTION, ""))


def binomial(n: int, k: int) -> Formule:
    """« k parmi n »."""
    return Formule(f"C({n}, {k})", empiler(n, k, "", ARCS))


def puissance(base: Formule, exposant: int) -> Formule:
    """Une fraction ou un nombre négatif y prend des parenthèses."""
    if exposant == 1:
        return base
    if base.a_deux_etages or "−" in base.texte:
        base = parentheses(base)
    hauteur = "1em" if base.a_deux_etages else ".5em"
    en_haut = balise("span", exposant, style=f"font-size:.9em;vertical-align:{hauteur}")
    return Formule(f"{base}{str(exposant).translate(EXPOSANTS)}", base.html + en_haut)


def carre(base: Formule) -> Formule:
    return puissance(base, 2)


def racine(contenu: Formule) -> Formule:
    if contenu.a_deux_etages:
        contenu = parentheses(contenu)
    return formule("√", contenu)


def proba_sachant(evenement: str, condition: str) -> Formule:
    """P(B), ou P_A(B) s'il y a une condition."""
    if not condition:
        return formule(f"P({evenement})")
    en_bas = balise("span", prose(condition), style="font-size:.9em;vertical-align:-.35em")
    if " " in condition:
        condition = f"({condition})"
    return Formule(f"P_{condition}({evenement})", Html("P", en_bas, prose(f"({evenement})")))


def aligner(formules: Sequence[Formule]) -> Affichage:
    """Une formule par ligne."""
    lignes = (
        balise("div", f.html, style="font-size:1.15em;line-height:1.3;margin:4px 0")
        for f in formules
    )
    return Affichage("\n".join(map(str, formules)), lignes)
