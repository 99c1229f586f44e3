"""Ce que renvoie `loi`."""

from collections.abc import Mapping
from typing import Any

from cartes.affichage.formules import Formule
from cartes.affichage.options import SANS_MATPLOTLIB, exiger
from cartes.affichage.page import Affichage
from cartes.probabilites.ecriture import FRACTION_MOYENNE, Ecriture
from cartes.probabilites.lois.distribution import Distribution, sont_des_nombres
from cartes.probabilites.lois.ecrite import LoiEcrite


class Loi(Distribution):
    """Comme un dictionnaire : à chaque valeur possible, sa probabilité exacte."""

    def tracer(self, ax: Any = None) -> Any:
        """Le diagramme en barres, sur les axes matplotlib `ax` ou dans une figure neuve."""
        return tracer_des_barres(self, {}, self.nom, ax)

    def calcul(self, decimales: int | None = None) -> Affichage:
        """La loi, puis le calcul de l'espérance, de la variance et de l'écart type."""
        ecrite = self._ecrite(decimales)
        return ecrite.afficher(ecrite.tous_les_calculs())

    def _ecrite(self, decimales: int | None = None) -> LoiEcrite:
        return LoiEcrite(self, Ecriture(self.virgule, decimales, FRACTION_MOYENNE))

    def esperance_redigee(self) -> Formule:
        return self._ecrite().esperance()

    def en_deux_lignes(self) -> Affichage | None:
        return self._ecrite().en_deux_lignes()

    def _resume(self) -> Affichage:
        if sont_des_nombres(self) and not all(isinstance(valeur, bool) for valeur in self):
            return self._ecrite().afficher([self.esperance_redigee()])
        return self._ecrite().afficher([])

    def __repr__(self) -> str:
        return str(self._resume())

    def _repr_html_(self) -> str:
        return str(self._resume().html)


def tracer_des_barres(loi: Loi | None, frequences: Mapping[Any, float], titre: str, ax: Any) -> Any:
    """Une loi, des fréquences, ou les deux."""
    exiger("matplotlib", SANS_MATPLOTLIB)
    from cartes.affichage.figures import tracer_la_loi

    if not loi:
        return tracer_la_loi({}, None, frequences, titre, ax)
    moments = (float(loi.esperance), loi.ecart_type) if sont_des_nombres(loi) else None
    return tracer_la_loi(loi.approchee(), moments, frequences, titre, ax)
