"""La somme ou la moyenne de n variables indépendantes et de même loi.

Son espérance et sa variance viennent des formules du cours. Son tableau n'est calculé que si on le
demande : c'est celui de n tirages avec remise, dans une urne qui contient les valeurs de la loi.
"""

from fractions import Fraction
from functools import cached_property
from typing import Any

from cartes.affichage.francais import exiger_entier, milliers
from cartes.probabilites.ecriture import entier_si_possible
from cartes.probabilites.experience import DansUneUrne
from cartes.probabilites.lois.distribution import Distribution, nombre_exact, ranger
from cartes.probabilites.moteur.exact import poids_retenus
from cartes.probabilites.moteur.limites import TropLong
from cartes.probabilites.variables import somme
from cartes.probabilites.vocabulaire.cartes import AvantLeTirage


class TableauTropLong(ValueError):
    def __init__(self) -> None:
        super().__init__(
            "Le tableau de cette loi est trop long à calculer. Il vous reste son espérance, sa "
            "variance et tchebychev(ecart) ; ou bien simulez la somme d'après la loi de départ : "
            "Tirage(Urne(loi), n, remise=True).simuler(somme(), 1000)."
        )


class Echantillon(Distribution):
    def __init__(self, modele: Distribution, taille: int, moyenne: bool) -> None:
        self.modele = modele
        self.taille = exiger_entier(taille, "La taille de l'échantillon", 1)
        self.moyenne = moyenne
        self.diviseur = self.taille if moyenne else 1
        # La lettre du modèle, qui peut lui-même être un échantillon.
        self.x = "X" if isinstance(modele, Echantillon) else modele.lettre
        self.virgule = modele.virgule
        self.lettre = "Mₙ" if moyenne else "Sₙ"
        self.nom = (
            f"la {'moyenne' if moyenne else 'somme'} d'un échantillon "
            f"de taille n = {milliers(self.taille)} de la loi de {self.x}"
        )
        self.epreuves = 0 if moyenne else self.taille * modele.epreuves
        self.constante = Fraction(self.taille * modele.constante, self.diviseur)
        self.esperance = self.taille * modele.esperance / self.diviseur
        self.variance = self.taille * modele.variance / self.diviseur**2

    def _urne(self) -> DansUneUrne:
        """Des lois binomiales s'ajoutent en mettant leurs épreuves bout à bout."""
        if self.modele.epreuves:
            p = self.modele.esperance / self.modele.epreuves
            contenu = {0: p.denominator - p.numerator, 1: p.numerator}
        else:
            contenu = self.modele.poids
        valeurs = [valeur for valeur in contenu if contenu[valeur]]
        return DansUneUrne(
            valeurs,
            AvantLeTirage(),
            self.taille * (self.modele.epreuves or 1),
            virgule=False,
            equiprobable=False,
            effectifs=[contenu[valeur] for valeur in valeurs],
            remise=True,
        )

    @cached_property
    def poids(self) -> dict[Any, int]:
        try:
            sommes = ranger(poids_retenus(self._urne(), somme(nombre_exact), None))
        except TropLong:
            raise TableauTropLong from None
        return {entier_si_possible(Fraction(s, self.diviseur)): n for s, n in sommes.items()}
