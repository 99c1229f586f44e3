"""Écrire une loi : son tableau, puis le calcul de son espérance et de sa variance."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Any

from cartes.affichage.barres import diagramme_en_barres
from cartes.affichage.calcul import Bloc
from cartes.affichage.formules import Formule, carre, facteur, formule, joindre, parentheses
from cartes.affichage.francais import ecrire_valeur
from cartes.affichage.html import balise
from cartes.affichage.page import Affichage, grille, paragraphe
from cartes.probabilites.ecriture import Ecriture, Nombre
from cartes.probabilites.lois.distribution import Distribution, nombre_exact

TERMES_MAXI = 11  # dans une somme que l'on écrit en entier
VALEURS_MAXI = 16  # au-delà, un diagramme remplace le tableau
LARGEUR_MAXI = 68  # en caractères
DENOMINATEUR_COMMUN_MAXI = 10_000
PART_VISIBLE = 1 / 2000  # de la plus haute barre


def valeur_en_formule(valeur: Any) -> Formule:
    if isinstance(valeur, (int, Fraction)) and not isinstance(valeur, bool):
        return Ecriture(virgule=True).exact(valeur)
    return formule(ecrire_valeur(valeur))


def en_facteur(nombre: Formule) -> Formule:
    return parentheses(nombre) if "−" in nombre.texte else nombre


def egal(nom: str, nombre: Formule) -> str:
    """« p = 0,3 », ou bien « p ≈ 0,3 »."""
    return f"{nom} = {nombre}".replace("= ≈", "≈")


def probas_comparables(probas: Collection[Fraction], ecriture: Ecriture) -> list[Formule] | None:
    """None si ce dénominateur est trop grand pour être lu."""
    commun = lcm(*(proba.denominator for proba in probas))
    if commun > DENOMINATEUR_COMMUN_MAXI:
        return None
    return [ecriture.poids(int(proba * commun), commun) for proba in probas]


@dataclass(frozen=True)
class LoiEcrite:
    """Une loi quelconque : tout se calcule d'après son tableau."""

    loi: Distribution
    ecriture: Ecriture
    par_formule = False  # vrai si l'espérance et la variance se passent du tableau

    def presentation(self) -> list[Bloc]:
        return [f"{self.loi.lettre} est {self.loi.nom}."]

    def avant_l_esperance(self) -> list[Bloc]:
        return [] if self.par_formule else [self.tableau()]

    def avant_la_variance(self) -> list[Bloc]:
        return [] if self.par_formule else [self.tableau(), self.esperance()]

    def ligne(self, debut: str, detail: Formule | None, valeur: Nombre) -> Formule:
        """Une formule, la même avec ses nombres s'ils s'écrivent exactement, puis sa valeur."""
        resultat = self.ecriture.resultat(valeur)
        if detail is None or "≈" in detail.texte:
            return formule(debut, " ", resultat)
        return formule(debut, " = ", detail, " ", resultat)

    def probas(self) -> list[Formule]:
        """Au même dénominateur, on voit que leur somme fait 1."""
        probas = list(self.loi.values())
        return probas_comparables(probas, self.ecriture) or list(map(self.ecriture.exact, probas))

    def somme_ponderee(self, ecrire: Callable[[Formule], Formule]) -> Formule | None:
        """« (−2) × 1/2 + 3 × 1/2 », si elle est courte."""
        if len(self.loi) > TERMES_MAXI:
            return None
        facteurs = [ecrire(valeur_en_formule(nombre_exact(valeur))) for valeur in self.loi]
        return joindre("+", [joindre("×", paire) for paire in zip(facteurs, self.probas())])

    def esperance(self) -> Formule:
        esperance = self.loi.esperance
        return self.ligne(f"E({self.loi.lettre})", self.somme_ponderee(en_facteur), esperance)

    def variance(self) -> Formule:
        x = self.loi.lettre
        carres = self.ecriture.exact(self.loi.variance + self.loi.esperance**2)
        somme = self.somme_ponderee(carre) or carres
        detail = joindre("−", [somme, carre(self.ecriture.exact(self.loi.esperance))])
        return self.ligne(f"V({x}) = E({x}²) − E({x})²", detail, self.loi.variance)

    def ecart_type(self) -> Formule:
        return formule(f"σ({self.loi.lettre}) ", self.ecriture.ecart_type(self.loi.variance))

    def quotient(self, nombre: Nombre, diviseur: Formule) -> Formule:
        return joindre("÷", [facteur(self.ecriture.exact(nombre)), diviseur])

    def inegalite(self, ecart: Nombre) -> list[Bloc]:
        x = self.loi.lettre
        detail = self.quotient(self.loi.variance, carre(valeur_en_formule(ecart)))
        debut = f"P(|{x} − E({x})| ≥ δ) ≤ V({x})/δ²"
        return [
            *self.annoncer("Bienaymé-Tchebychev", x, self.loi, ecart),
            self.ligne(debut, detail, self.loi.variance / ecart**2),
        ]

    def annoncer(self, inegalite: str, x: str, loi: Distribution, ecart: Nombre) -> list[str]:
        esperance = egal(f"E({x})", self.ecriture.exact(loi.esperance))
        variance = egal(f"V({x})", self.ecriture.exact(loi.variance))
        delta = egal("δ", valeur_en_formule(ecart))
        return [
            f"On a {esperance} et {variance}.",
            f"On applique l'inégalité de {inegalite}, avec {delta}.",
        ]

    def entetes(self) -> tuple[str, str]:
        return "k", f"P({self.loi.lettre} = k)"

    def en_deux_lignes(self) -> Affichage | None:
        """Le tableau de la loi, s'il tient dans la largeur d'une page."""
        if len(self.loi) > VALEURS_MAXI:
            return None
        probas = self.probas()
        if self.ecriture.decimales is not None:
            fins = (self.ecriture.seul(proba).split(" ")[-2:] for proba in self.loi.values())
            probas = [formule(" ".join(fin).removeprefix("= ")) for fin in fins]
        colonnes = list(zip(map(valeur_en_formule, self.loi), probas))
        etages = ([valeur.texte, *proba.texte.split("/")] for valeur, proba in colonnes)
        if sum(3 + max(map(len, textes)) for textes in etages) > LARGEUR_MAXI:
            return None
        return grille(list(zip(self.entetes(), *colonnes)))

    def en_deux_colonnes(self) -> Affichage:
        lignes = [(valeur_en_formule(k), self.ecriture.seul(p)) for k, p in self.loi.items()]
        return grille([self.entetes(), *lignes])

    def en_barres(self) -> Affichage:
        """Le tableau est replié sous le diagramme."""
        probas = self.loi.approchee()
        seuil = max(probas.values()) * PART_VISIBLE
        visibles = {valeur_en_formule(k).texte: p for k, p in probas.items() if p > seuil}
        lignes = [(k, f"≈ {self.ecriture.arrondi(p, 4)}") for k, p in visibles.items()]
        table = grille([self.entetes(), *lignes])
        rares = len(probas) - len(visibles)
        note = (
            f"Valeurs trop rares pour être montrées : {rares} sur {len(probas)}." if rares else ""
        )
        repli = balise("summary", "Le tableau de la loi"), table.html, paragraphe(note)
        diagramme = diagramme_en_barres(visibles, f"Loi de {self.loi.lettre}")
        return Affichage(f"{table}\n{note}".rstrip("\n"), diagramme, balise("details", repli))

    def tableau(self) -> Affichage:
        if len(self.loi) > VALEURS_MAXI:
            return self.en_barres()
        return self.en_deux_lignes() or self.en_deux_colonnes()
