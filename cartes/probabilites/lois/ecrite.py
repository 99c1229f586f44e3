"""Écrire une loi : son tableau, puis le calcul de son espérance et de sa variance."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from cartes.affichage.barres import diagramme_en_barres
from cartes.affichage.formules import Formule, aligner, carre, formule, joindre, parentheses
from cartes.affichage.francais import ecrire_valeur, majuscule
from cartes.affichage.html import balise
from cartes.affichage.page import Affichage, grille, paragraphe
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.lois.distribution import Distribution

TERMES_MAXI = 7  # dans une somme que l'on écrit en entier
VALEURS_MAXI = 16  # au-delà, un diagramme remplace le tableau
LARGEUR_MAXI = 68  # en caractères
DENOMINATEUR_COMMUN_MAXI = 1000
PART_VISIBLE = 1 / 2000  # de la plus haute barre


def valeur_en_formule(valeur: Any) -> Formule:
    if isinstance(valeur, (int, Fraction)) and not isinstance(valeur, bool):
        return Ecriture(virgule=True).exact(valeur)
    return formule(ecrire_valeur(valeur))


def en_facteur(nombre: Formule) -> Formule:
    return parentheses(nombre) if "−" in nombre.texte else nombre


@dataclass(frozen=True)
class LoiEcrite:
    loi: Distribution
    ecriture: Ecriture

    def probas(self) -> list[Formule]:
        """Au même dénominateur, quand il est petit : on voit que leur somme fait 1."""
        probas = list(self.loi.values())
        commun = max(proba.denominator for proba in probas)
        if commun > DENOMINATEUR_COMMUN_MAXI or any(commun % p.denominator for p in probas):
            return [self.ecriture.exact(proba) for proba in probas]
        return [self.ecriture.poids(int(proba * commun), commun) for proba in probas]

    def somme_ponderee(self, carres: bool) -> Formule | None:
        """« −2 × 1/2 + 3 × 1/2 », si elle est courte et exacte."""
        if len(self.loi) > TERMES_MAXI or any("≈" in proba.texte for proba in self.probas()):
            return None
        valeurs = [valeur_en_formule(valeur + 0) for valeur in self.loi]  # True + 0 vaut 1
        facteurs = map(carre if carres else en_facteur, valeurs)
        return joindre("+", [joindre("×", paire) for paire in zip(facteurs, self.probas())])

    def esperance(self) -> Formule:
        """« E(X) = −2 × 1/2 + 3 × 1/2 = 1/2 = 0,5 »."""
        debut = formule(f"E({self.loi.lettre}) ")
        resultat = self.ecriture.resultat(self.loi.esperance)
        somme = self.somme_ponderee(carres=False)
        if somme is None:
            return formule(debut, resultat)
        return formule(debut, "= ", somme, " ", resultat)

    def variance(self) -> Formule:
        x = self.loi.lettre
        debut = f"V({x}) = E({x}²) − E({x})² "
        resultat = self.ecriture.resultat(self.loi.variance)
        carres = self.ecriture.exact(self.loi.variance + self.loi.esperance**2)
        esperance = self.ecriture.exact(self.loi.esperance)
        if "≈" in carres.texte + esperance.texte:
            return formule(debut, resultat)
        somme = self.somme_ponderee(carres=True) or carres
        return formule(debut, "= ", somme, " − ", carre(esperance), " ", resultat)

    def binomiale(self) -> list[Formule]:
        x = self.loi.lettre
        n = self.loi.epreuves
        p = self.ecriture.exact(self.loi.esperance / n)
        q = self.ecriture.exact(1 - self.loi.esperance / n)
        esperance = self.ecriture.resultat(self.loi.esperance)
        variance = self.ecriture.resultat(self.loi.variance)
        return [
            formule(f"{x} suit la loi binomiale de paramètres n = {n} et p = ", p),
            formule(f"E({x}) = np = ", joindre("×", [n, p]), " ", esperance),
            formule(f"V({x}) = np(1 − p) = ", joindre("×", [n, p, q]), " ", variance),
        ]

    def tous_les_calculs(self) -> list[Formule]:
        ecart_type = formule(f"σ({self.loi.lettre}) ", self.ecriture.ecart_type(self.loi.variance))
        if self.loi.epreuves and len(self.loi) > TERMES_MAXI:
            return [*self.binomiale(), ecart_type]
        return [self.esperance(), self.variance(), ecart_type]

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
        diagramme = diagramme_en_barres(visibles, majuscule(self.loi.nom))
        return Affichage(f"{table}\n{note}".rstrip("\n"), diagramme, balise("details", repli))

    def afficher(self, calculs: Sequence[Formule]) -> Affichage:
        titre = f"{self.loi.lettre} : {self.loi.nom}."
        lignes = aligner(calculs)
        if len(self.loi) > VALEURS_MAXI:
            table = self.en_barres()
            html = [table.html]
        else:
            table = self.en_deux_lignes() or self.en_deux_colonnes()
            html = [paragraphe(titre), table.html]
        if calculs:
            html.append(lignes.html)
        return Affichage(f"{titre}\n{table}\n{lignes}".strip(), html)
