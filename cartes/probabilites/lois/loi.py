"""Ce que renvoie `loi`."""

from collections.abc import Mapping
from typing import Any, NoReturn

from cartes.affichage.calcul import Calcul, composer, rediger
from cartes.affichage.options import SANS_MATPLOTLIB, exiger
from cartes.affichage.page import Affichage
from cartes.probabilites.ecriture import FRACTION_MOYENNE, Ecriture, Nombre, en_nombre
from cartes.probabilites.lois.cumulee import Cumulee, lire_le_seuil
from cartes.probabilites.lois.distribution import Distribution, sont_des_nombres
from cartes.probabilites.lois.echantillon import Echantillon
from cartes.probabilites.lois.ecrite import LoiEcrite
from cartes.probabilites.lois.usuelles import AffineEcrite, BinomialeEcrite, EchantillonEcrit
from cartes.probabilites.origine import Nature, Origine
from cartes.probabilites.variables import Affine

EPREUVES_MINI = 3  # pour que l'on parle de loi binomiale


class Loi(Distribution):
    """Comme un dictionnaire : à chaque valeur possible, sa probabilité exacte.

    >>> de = Loi(dict.fromkeys(range(1, 7), 1), "le résultat du dé")
    >>> de.cumulee()[2], de.seuil(0.5), de.somme_de(2)[7], de.moyenne_de(100).variance
    (Fraction(1, 3), 3, Fraction(1, 6), Fraction(7, 240))
    """

    affine: "tuple[Affine, Loi] | None" = None  # pour aX + b, avec la loi de X
    origine: Origine | None = None

    def cumulee(self) -> Cumulee:
        """À tout nombre k, la probabilité P(X ≤ k)."""
        return Cumulee(self)

    def seuil(self, p: Any) -> Nombre:
        """La plus petite valeur k telle que P(X ≤ k) ≥ p."""
        return self.cumulee().seuil(lire_le_seuil(p))

    def somme_de(self, n: int) -> "Loi":
        """La loi de la somme de n variables indépendantes qui suivent celle-ci."""
        return LoiDEchantillon(self, n, moyenne=False)

    def moyenne_de(self, n: int) -> "Loi":
        """La loi de la moyenne de n variables indépendantes qui suivent celle-ci."""
        return LoiDEchantillon(self, n, moyenne=True)

    def tracer(self, ax: Any = None) -> Any:
        """Le diagramme en barres, sur les axes matplotlib `ax` ou dans une figure neuve."""
        return tracer_des_barres(self, {}, self.nom, ax)

    def calcul(self, decimales: int | None = None) -> Affichage:
        """La loi, puis le calcul de l'espérance, de la variance et de l'écart type."""
        ecrite = self._ecrite(decimales)
        calculs = [ecrite.esperance(), ecrite.variance(), ecrite.ecart_type()]
        return composer([*ecrite.presentation(), ecrite.tableau(), *calculs])

    def calcul_esperance(self, decimales: int | None = None) -> Calcul:
        """Le calcul de l'espérance, rédigé comme au tableau."""
        ecrite = self._ecrite(decimales)
        donnees = self._ecrite().avant_l_esperance()
        blocs = [*ecrite.presentation(), *donnees, ecrite.esperance()]
        return rediger(self.esperance, blocs, self._origine_de(Nature.ESPERANCE))

    def calcul_variance(self, decimales: int | None = None) -> Calcul:
        """Le calcul de la variance, après celui de l'espérance s'il en a besoin."""
        ecrite = self._ecrite(decimales)
        donnees = self._ecrite().avant_la_variance()
        blocs = [*ecrite.presentation(), *donnees, ecrite.variance()]
        return rediger(self.variance, blocs, self._origine_de(Nature.VARIANCE))

    def calcul_seuil(self, p: Any) -> Calcul:
        """La recherche du seuil, rédigée comme au tableau."""
        recherche = self.cumulee().chercher_le_seuil(lire_le_seuil(p))
        return rediger(self.seuil(p), [*self._ecrite().presentation(), *recherche])

    def tchebychev(self, ecart: Any) -> Calcul:
        """Le calcul d'un majorant de P(|X − E(X)| ≥ ecart)."""
        delta = en_nombre(ecart, "L'écart")
        if delta <= 0:
            raise ValueError(f"L'écart doit être strictement positif, et non {ecart!r}.")
        ecrite = self._ecrite()
        majorant = self.variance / delta**2
        blocs = [*ecrite.presentation(), *ecrite.inegalite(delta)]
        if majorant >= 1:
            blocs.append("Ce majorant n'apprend rien : une probabilité ne dépasse jamais 1.")
        return rediger(majorant, blocs)

    def _origine_de(self, nature: Nature) -> Origine | None:
        return self.origine._replace(nature=nature) if self.origine else None

    def _ecriture(self, decimales: int | None = None) -> Ecriture:
        return Ecriture(self.virgule, decimales, FRACTION_MOYENNE)

    def _ecrite(self, decimales: int | None = None) -> LoiEcrite:
        if self.affine:
            affine, loi_de_x = self.affine
            return AffineEcrite(self, self._ecriture(decimales), affine, loi_de_x._ecrite())  # noqa: SLF001
        if self.epreuves >= EPREUVES_MINI:
            return BinomialeEcrite(self, self._ecriture(decimales))
        return LoiEcrite(self, self._ecriture(decimales))

    def en_tableau(self) -> Affichage:
        return self._ecrite().tableau()

    def en_deux_lignes(self) -> Affichage | None:
        return self._ecrite().en_deux_lignes()

    def _resume(self) -> Affichage:
        ecrite = self._ecrite()
        blocs = [*ecrite.presentation(), ecrite.tableau()]
        if sont_des_nombres(self) and not all(isinstance(valeur, bool) for valeur in self):
            blocs.append(ecrite.esperance())
        return composer(blocs)

    def __repr__(self) -> str:
        return str(self._resume())

    def _repr_html_(self) -> str:
        return str(self._resume().html)

    def __add__(self, autre: object) -> NoReturn:
        raise TypeError(
            "On calcule avec des variables, puis on demande la loi : tirage.loi(2 * X - 3). "
            "Deux lois ne s'ajoutent pas, car rien ne dit que leurs variables sont indépendantes. "
            "Si elles le sont, et de même loi, écrivez loi.somme_de(2) ou loi.moyenne_de(2)."
        )

    __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __add__


class LoiDEchantillon(Echantillon, Loi):
    """Ce que renvoient `somme_de` et `moyenne_de`."""

    def _ecrite(self, decimales: int | None = None) -> LoiEcrite:
        return EchantillonEcrit(self, self._ecriture(decimales))

    def _resume(self) -> Affichage:
        return self.calcul()


def tracer_des_barres(loi: Loi | None, frequences: Mapping[Any, float], titre: str, ax: Any) -> Any:
    """Une loi, des fréquences, ou les deux."""
    exiger("matplotlib", SANS_MATPLOTLIB)
    from cartes.affichage.figures import tracer_la_loi

    if not loi:
        return tracer_la_loi({}, None, frequences, titre, ax)
    moments = (float(loi.esperance), loi.ecart_type) if sont_des_nombres(loi) else None
    return tracer_la_loi(loi.approchee(), moments, frequences, titre, ax)
