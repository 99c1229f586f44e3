"""Les volets du laboratoire qui rédigent un calcul. Chacun sait aussi s'écrire en Python."""

from collections.abc import Sequence

from cartes.affichage.calcul import composer
from cartes.affichage.francais import ecrire_valeur, milliers
from cartes.affichage.html import Morceaux
from cartes.affichage.page import Affichage, mettre_en_forme
from cartes.probabilites import nommer
from cartes.probabilites.evenements import Evenement
from cartes.probabilites.lois.loi import Loi
from cartes.widgets.champs import Menu
from cartes.widgets.ecran import Ecran
from cartes.widgets.remise.cote import Cote

SEUILS = {str(p / 100): f"{p} %" for p in (1, 5, 10, 25, 50, 75, 80, 90, 95, 99)}
BILANS = {"moyenne_de": "La moyenne", "somme_de": "La somme"}
TAILLES = {n: milliers(n) for n in (2, 5, 10, 20, 30, 50, 100, 200, 500, 1000, 10_000)}
ECARTS = {
    str(e): ecrire_valeur(e) for e in (0.01, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 500)
}


class Volet:
    reglages: Sequence[object] = ()  # ses propres menus

    def rediger(self, cote: Cote) -> Affichage:
        raise NotImplementedError

    def en_python(self) -> list[str]:
        """Les lignes qui font de même, à partir d'un `tirage`."""
        raise NotImplementedError

    def dessiner(self) -> Morceaux:
        """Ses menus."""
        yield from ()

    def pour(self, cote: Cote) -> Affichage:
        """Le calcul, ou ce qui l'empêche."""
        if cote.loi is None:
            return Affichage("La condition est impossible.")
        try:
            return self.rediger(cote)
        except ValueError as refus:
            return Affichage(str(refus))


class VoletDuCalcul(Volet):
    """La probabilité d'un événement."""

    def __init__(self, arguments: str) -> None:
        self.arguments = arguments

    def rediger(self, cote: Cote) -> Affichage:
        return cote.tirage.calcul(cote.question, sachant=cote.sachant)

    def en_python(self) -> list[str]:
        return [f"print(tirage.calcul({self.arguments}))"]


class VoletDuTableau(Volet):
    """Le tableau croisé de deux événements, et leur indépendance."""

    def __init__(self, a: tuple[Evenement, str], b: tuple[Evenement, str]) -> None:
        self.a, self.code_de_a = a
        self.b, self.code_de_b = b

    def rediger(self, cote: Cote) -> Affichage:
        a = nommer("A", self.a)
        b = nommer("B", self.b)
        # On garde la fin de la preuve : le tableau donne déjà P(A), P(B) et P(A ∩ B).
        *_, produit, conclusion = repr(cote.tirage.independants(a, b)).splitlines()
        return composer([cote.tirage.tableau(a, b), produit, conclusion])

    def en_python(self) -> list[str]:
        return [
            f'a = nommer("A", {self.code_de_a})',
            f'b = nommer("B", {self.code_de_b})',
            "print(tirage.tableau(a, b))",
            "print(tirage.independants(a, b))",
        ]


def loi_du_cote(cote: Cote) -> Loi:
    """À la différence de `cote.loi`, elle sait si elle est binomiale."""
    return cote.tirage.loi(cote.question, sachant=cote.sachant)


class VoletDeLaLoi(Volet):
    """La loi d'une variable, si son tableau tient en largeur ; son espérance et sa variance."""

    def __init__(self, arguments: str) -> None:
        self.arguments = arguments

    def rediger(self, cote: Cote) -> Affichage:
        loi = loi_du_cote(cote)
        if loi.en_deux_lignes():
            return loi.calcul()
        return composer([f"X est {loi.nom}.", *loi.calcul_variance().lignes])

    def en_python(self) -> list[str]:
        return [f"loi = tirage.loi({self.arguments})", "print(loi.calcul())"]


class VoletDuCumul(Volet):
    """Le seuil d'une loi, et ses probabilités cumulées."""

    def __init__(self, ecran: Ecran) -> None:
        self.seuil = ecran.suivre(Menu("seuil", "0.95"))
        self.reglages = [self.seuil]

    def rediger(self, cote: Cote) -> Affichage:
        loi = loi_du_cote(cote)
        cumulee = mettre_en_forme(loi.cumulee())
        return composer([loi.calcul_seuil(float(self.seuil.valeur)), cumulee])

    def en_python(self) -> list[str]:
        return [f"print(loi.calcul_seuil({self.seuil.valeur}))", "print(loi.cumulee())"]

    def dessiner(self) -> Morceaux:
        yield self.seuil.dessiner("Seuil", SEUILS)


class VoletDeLEchantillon(Volet):
    """La moyenne ou la somme d'un échantillon d'une loi, et l'inégalité de Bienaymé-Tchebychev."""

    def __init__(self, ecran: Ecran) -> None:
        self.bilan = ecran.suivre(Menu("bilan", "moyenne_de"))
        self.taille = ecran.suivre(Menu("taille", 100))
        self.ecart = ecran.suivre(Menu("ecart", "0.5"))
        self.reglages = [self.bilan, self.taille, self.ecart]

    def rediger(self, cote: Cote) -> Affichage:
        loi = loi_du_cote(cote)
        bilan = loi.somme_de if self.bilan.valeur == "somme_de" else loi.moyenne_de
        echantillon = bilan(self.taille.valeur)
        return echantillon.tchebychev(float(self.ecart.valeur))

    def en_python(self) -> list[str]:
        echantillon = f"loi.{self.bilan.valeur}({self.taille.valeur})"
        return [f"print({echantillon}.tchebychev({self.ecart.valeur}))"]

    def dessiner(self) -> Morceaux:
        yield self.bilan.dessiner("", BILANS, "Moyenne ou somme")
        yield self.taille.dessiner("Taille n", TAILLES)
        yield self.ecart.dessiner("Écart δ", ECARTS)
