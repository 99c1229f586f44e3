"""Calculer une suite de jetons. Chaque règle de la grammaire est une méthode :

    somme     = produit, puis des (+ ou −) produit
    produit   = fraction, puis des (× ou ÷) fraction, ou des parenthèses collées
    fraction  = grandeur, puis des / grandeur
    grandeur  = puissance, puis des % ou €
    puissance = des + ou −, un atome, peut-être !, peut-être ^ puissance
    atome     = un nombre, une combinaison, √ atome, ou ( somme )

>>> calculer("1/8 ÷ 3/8"), calculer("(4/52)(3/51)"), calculer("1 - 5 %")
(Fraction(1, 3), Fraction(1, 221), Fraction(19, 20))
"""

import re
from collections.abc import Callable
from fractions import Fraction

from cartes.nombres import operations
from cartes.nombres.jetons import (
    COMBINAISON,
    NOMBRE,
    SOMME_D_ARGENT,
    Illisible,
    Jeton,
    ambigu,
    decouper,
    normaliser,
)
from cartes.nombres.operations import borne, quotient

FIN = "fin"
NIVEAUX_MAXI = 30  # de parenthèses, de racines ou d'exposants


def valeur_de(texte: str) -> Fraction:
    """Celle d'un seul nombre, comme « 1 234,5 » ou « 4,5e-3 »."""
    chiffres, _, exposant = texte.replace(" ", "").replace(",", ".").partition("e")
    return Fraction(chiffres) * operations.exponentiation(Fraction(10), Fraction(exposant or 0))


class Calculatrice:
    def __init__(self, texte: str) -> None:
        self.texte = normaliser(texte)
        self.jetons = [*decouper(texte), Jeton(FIN, "", len(self.texte))]
        self.rang = 0
        self.niveau = 0

    @property
    def suivant(self) -> Jeton:
        return self.jetons[self.rang]

    def prendre(self, genre: str) -> bool:
        """Avance d'un jeton, s'il est de ce genre."""
        if self.suivant.genre != genre:
            return False
        self.rang += 1
        return True

    def somme(self) -> Fraction:
        total = self.produit()
        while True:
            if self.prendre("+"):
                total = borne(total + self.produit())
            elif self.prendre("-"):
                total = borne(total - self.produit())
            else:
                return total

    def produit(self) -> Fraction:
        debut = self.rang
        total = self.fraction()
        while True:
            if self.prendre("÷"):
                total = quotient(total, self.fraction())
            elif self.prendre("×"):
                debut = self.rang
                total = borne(total * self.fraction())
            elif self.un_facteur_est_colle():
                self.refuser_apres_une_division(debut)
                total = borne(total * self.fraction())
            else:
                return total

    def un_facteur_est_colle(self) -> bool:
        """Comme dans « 3(1/2) » ou « 4!2! ». « (1/2)3 » serait plutôt un exposant mal recopié."""
        if self.suivant.genre == NOMBRE:
            return self.jetons[self.rang - 1].genre == "!"
        return self.suivant.genre in ("(", "√", COMBINAISON)

    def refuser_apres_une_division(self, debut: int) -> None:
        """Dans « 1/2(3) », on ne sait pas si 3 est au dénominateur."""
        profondeur = 0
        for jeton in self.jetons[debut : self.rang]:
            profondeur += (jeton.genre == "(") - (jeton.genre == ")")
            if jeton.genre in ("/", "÷") and profondeur == 0:
                haut = self.texte[self.jetons[debut].debut : jeton.debut].strip()
                bas = self.texte[jeton.debut + len(jeton.texte) : self.suivant.debut].strip()
                raise ambigu(f"{haut}/{bas} × …", f"{haut}/({bas} × …)")

    def fraction(self) -> Fraction:
        total = self.grandeur()
        while self.prendre("/"):
            total = quotient(total, self.grandeur())
        return total

    def grandeur(self) -> Fraction:
        valeur = self.puissance()
        while True:
            if self.prendre("%"):
                valeur /= 100
            elif not self.prendre("€"):
                return valeur
            valeur = self.elever(valeur)

    def puissance(self) -> Fraction:
        signe = 1
        while True:
            if self.prendre("-"):
                signe = -signe
            elif not self.prendre("+"):
                break
        valeur = self.atome()
        if self.prendre("!"):
            valeur = operations.factorielle(valeur)
        return signe * self.elever(valeur)

    def elever(self, base: Fraction) -> Fraction:
        if not self.prendre("^"):
            return base
        return operations.exponentiation(base, self.plus_bas(self.puissance))

    def plus_bas(self, regle: Callable[[], Fraction]) -> Fraction:
        """Applique une règle imbriquée, sans laisser la pile de Python déborder."""
        self.niveau += 1
        if self.niveau > NIVEAUX_MAXI:
            raise Illisible(f"ce calcul a plus de {NIVEAUX_MAXI} niveaux")
        valeur = regle()
        self.niveau -= 1
        return valeur

    def atome(self) -> Fraction:
        texte = self.suivant.texte
        if self.prendre(NOMBRE):
            return valeur_de(texte)
        if self.prendre(SOMME_D_ARGENT):
            return Fraction(int(re.sub(r"\D", "", texte)), 100)
        if self.prendre(COMBINAISON):
            return operations.combinaison(texte)
        if self.prendre("√"):
            return operations.racine_carree(self.plus_bas(self.atome))
        if not self.prendre("("):
            raise self.inattendu("un nombre")
        valeur = self.plus_bas(self.somme)
        if self.prendre(")"):
            return valeur
        if self.suivant.genre == FIN:
            raise self.inattendu("une parenthèse")
        raise self.inattendu("une opération")

    def inattendu(self, attendu: str) -> Illisible:
        if self.suivant.genre == FIN:
            return Illisible(f"il manque {attendu} à la fin")
        return Illisible(f"il manque {attendu} avant `{self.suivant.texte}`")


def calculer(texte: str) -> Fraction:
    calcul = Calculatrice(texte)
    valeur = calcul.somme()
    if calcul.suivant.genre == ")":
        raise Illisible("une parenthèse se ferme sans avoir été ouverte")
    if calcul.suivant.genre != FIN:
        raise calcul.inattendu("une opération")
    return valeur
