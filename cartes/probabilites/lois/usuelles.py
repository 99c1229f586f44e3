"""Les lois pour lesquelles le cours a des formules : leur calcul se passe du tableau."""

from dataclasses import dataclass
from fractions import Fraction

from cartes.affichage.calcul import Bloc
from cartes.affichage.formules import Formule, carre, joindre, parentheses
from cartes.affichage.page import Affichage
from cartes.probabilites.ecriture import Nombre
from cartes.probabilites.lois.echantillon import Echantillon, TableauTropLong
from cartes.probabilites.lois.ecrite import LoiEcrite, egal, en_facteur, valeur_en_formule
from cartes.probabilites.variables import Affine


class BinomialeEcrite(LoiEcrite):
    par_formule = True

    def presentation(self) -> list[Bloc]:
        n = self.ecriture.exact(self.loi.epreuves)
        p = self.ecriture.exact(self.loi.esperance / self.loi.epreuves)
        parametres = f"{egal('n', n)} et {egal('p', p)}"
        loi = f"{self.loi.lettre} suit la loi binomiale de paramètres {parametres}."
        return [*super().presentation(), loi]

    def produit(self, *nombres: Nombre) -> Formule:
        return joindre("×", map(self.ecriture.exact, nombres))

    def esperance(self) -> Formule:
        n = self.loi.epreuves
        detail = self.produit(n, self.loi.esperance / n)
        return self.ligne(f"E({self.loi.lettre}) = np", detail, self.loi.esperance)

    def variance(self) -> Formule:
        n = self.loi.epreuves
        p = self.loi.esperance / n
        detail = self.produit(n, p, 1 - p)
        return self.ligne(f"V({self.loi.lettre}) = np(1 − p)", detail, self.loi.variance)


@dataclass(frozen=True)
class AffineEcrite(LoiEcrite):
    """aX + b : on part de ce que l'on sait de X."""

    affine: Affine
    x: LoiEcrite

    def presentation(self) -> list[Bloc]:
        return [*self.x.presentation(), *super().presentation()]

    def avant_l_esperance(self) -> list[Bloc]:
        return [*self.x.avant_l_esperance(), self.x.esperance()]

    def avant_la_variance(self) -> list[Bloc]:
        return [*self.x.avant_la_variance(), self.x.variance()]

    def esperance(self) -> Formule:
        _, a, b = self.affine
        facteurs = [self.ecriture.exact(self.x.loi.esperance)]
        if a != 1:
            facteurs.insert(0, valeur_en_formule(a))
        detail = joindre("×", map(en_facteur, facteurs))
        if b:
            detail = joindre("−" if b < 0 else "+", [detail, valeur_en_formule(abs(Fraction(b)))])
        debut = f"E({self.loi.lettre}) = {self.affine.ecrire(f'E({self.x.loi.lettre})')}"
        return self.ligne(debut, detail, self.loi.esperance)

    def variance(self) -> Formule:
        debut = f"V({self.loi.lettre}) = "
        de_x = f"V({self.x.loi.lettre})"
        if self.affine.a == 1:
            return self.ligne(debut + de_x, None, self.loi.variance)
        facteur = carre(valeur_en_formule(self.affine.a))
        detail = joindre("×", [facteur, self.ecriture.exact(self.x.loi.variance)])
        return self.ligne(f"{debut}{facteur} × {de_x}", detail, self.loi.variance)


@dataclass(frozen=True)
class EchantillonEcrit(LoiEcrite):
    loi: Echantillon
    par_formule = True

    def presentation(self) -> list[Bloc]:
        """Ici, n est la taille de l'échantillon : les paramètres n'ont pas de nom."""
        phrases = super().presentation()
        if self.loi.epreuves:
            epreuves = self.ecriture.exact(self.loi.epreuves)
            p = self.ecriture.exact(self.loi.esperance / self.loi.epreuves)
            phrases.append(f"Sₙ suit la loi binomiale de paramètres {epreuves} et {p}.")
        return phrases

    def fois_n(self, nombre: Nombre) -> Formule:
        n = self.ecriture.exact(self.loi.taille)
        return joindre("×", [n, en_facteur(self.ecriture.exact(nombre))])

    def esperance(self) -> Formule:
        x = self.loi.x
        if self.loi.moyenne:
            return self.ligne(f"E(Mₙ) = E({x})", None, self.loi.esperance)
        detail = self.fois_n(self.loi.modele.esperance)
        return self.ligne(f"E(Sₙ) = nE({x})", detail, self.loi.esperance)

    def variance(self) -> Formule:
        x = self.loi.x
        variance = self.loi.modele.variance
        if self.loi.moyenne:
            detail = self.quotient(variance, self.ecriture.exact(self.loi.taille))
            return self.ligne(f"V(Mₙ) = V({x})/n", detail, self.loi.variance)
        return self.ligne(f"V(Sₙ) = nV({x})", self.fois_n(variance), self.loi.variance)

    def inegalite(self, ecart: Nombre) -> list[Bloc]:
        if not self.loi.moyenne:
            return super().inegalite(ecart)
        x = self.loi.x
        modele = self.loi.modele
        n = self.ecriture.exact(self.loi.taille)
        diviseur = parentheses(joindre("×", [n, carre(valeur_en_formule(ecart))]))
        detail = self.quotient(modele.variance, diviseur)
        debut = f"P(|Mₙ − E({x})| ≥ δ) ≤ V({x})/(nδ²)"
        return [
            *self.annoncer("concentration", x, modele, ecart),
            self.ligne(debut, detail, self.loi.variance / ecart**2),
        ]

    def tableau(self) -> Affichage:
        try:
            return super().tableau()
        except TableauTropLong:
            return Affichage("Le tableau de sa loi est trop long à calculer.")
