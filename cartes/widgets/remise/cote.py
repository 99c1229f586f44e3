"""Une moitié de l'écran : une expérience, un tirage au ralenti, et ce que donnent les essais."""

import re
from functools import cached_property
from typing import Any

from cartes.affichage.formules import Formule, formule
from cartes.affichage.francais import accorder, decimal, ecrire_valeur, milliers, pourcent
from cartes.affichage.html import Contenu, Html, balise
from cartes.probabilites import Tirage
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.evenements import Evenement, Question
from cartes.probabilites.lois.loi import Loi
from cartes.probabilites.moteur.exact import poids_retenus
from cartes.probabilites.redaction.calcul import calcul_en_une_ligne
from cartes.probabilites.simulation import Simulation
from cartes.widgets.elements import bloc, classes
from cartes.widgets.remise.scene import Scene

PUCES = {"sans": "●", "avec": "■"}  # la forme des points de chaque règle
BREF = Ecriture(lisible=10**4)
SIGNES_SOUS_LA_SCENE = 42  # la longueur du plus long calcul qui y tienne


def en_valeur(calcul: Formule) -> Html:
    """Le calcul, avec son dernier résultat en grand."""
    html = str(calcul.html)
    fin = re.search(r"[=≈]\s[^<>=≈]+$", html)
    if fin is None:
        return calcul.html
    return Html.brut(html[: fin.start()]) + balise("b", Html.brut(fin[0]), classe="resultat")


class Cote:
    """Sa `loi` est None si la condition est impossible : elle peut ne l'être que sans remise."""

    def __init__(self, tirage: Tirage, question: Question, sachant: Evenement | None) -> None:
        self.tirage = tirage
        self.question = question
        self.sachant = sachant
        self.urne = urne = tirage.experience
        self.regle = "avec" if urne.remise else "sans"
        self.titre = f"{self.regle.capitalize()} remise"
        if "remise" not in str(urne):
            self.titre = str(urne)
        self.loi = None
        self.proba = None
        retenus = poids_retenus(urne, question, sachant)
        if retenus:
            self.loi = Loi(retenus, question.dire(urne).texte)
            self.proba = self.loi.get(True, 0)
        self.scene = Scene(tirage)
        self.vider()

    def vider(self) -> None:
        self.simulation = Simulation(self.urne, self.question, self.sachant, None)
        # L'essai que l'on montre au ralenti : les places, les numéros et la réponse.
        self.dernier: tuple[list[int], list[int], Any] | None = None

    def tirer_au_ralenti(self) -> None:
        self.dernier = self.simulation.un_essai()

    def atteindre(self, essais: int) -> None:
        """Va jusqu'à ce nombre d'essais. S'il est déjà atteint, on refait la série."""
        if essais <= self.simulation.essais:
            self.vider()
        self.dernier = None
        self.simulation.prolonger(essais - self.simulation.essais, patience=float("inf"))

    @cached_property
    def _detail(self) -> Formule:
        """Le rédiger refait le calcul exact : on ne le fait pas à chaque clic."""
        assert isinstance(self.question, Evenement)
        return calcul_en_une_ligne(self.urne, self.question, self.sachant)

    def calcul(self, place: int = 1000) -> Formule:
        """Le calcul s'il tient en tant de signes, et sinon son résultat."""
        if self.loi is None:
            return formule("condition impossible")
        if not isinstance(self.question, Evenement):
            return formule("E(X) ", BREF.resultat(self.loi.esperance))
        detail = self._detail
        if len(str(detail)) > place:
            detail = BREF.resultat(self.proba or 0, proba=True)
        return formule("p ", detail)

    def dessiner(self, devoile: bool) -> Html:
        """La scène ne se montre qu'au début et pour un tirage au ralenti : place au graphique."""
        contenu = self._bilan()
        if self.dernier:
            places, numeros, reponse = self.dernier
            contenu += self.scene.dessiner(places, numeros, self._issue(reponse))
        elif not self.simulation.essais and not devoile:
            contenu += self.scene.dessiner([], [], None)
        if devoile or self.loi is None:
            contenu += bloc("theorie", bloc(None, en_valeur(self.calcul(SIGNES_SOUS_LA_SCENE))))
        return bloc(f"cote {self.regle}", contenu)

    def _bilan(self) -> Html:
        resultat, compte = self._resultat()
        titre = bloc("titre", f"{PUCES[self.regle]} {self.titre}")
        return bloc(
            "bilan",
            bloc(None, titre, bloc(classes("discret", ensuite=self.dernier), compte)),
            bloc(classes("vedette", ensuite=self.dernier), resultat),
            role="status",
        )

    def _resultat(self) -> tuple[str, str]:
        """La fréquence ou la moyenne, puis ce sur quoi elle porte."""
        simulation = self.simulation
        essais = accorder(simulation.retenus, "essai" if self.sachant is None else "retenu")
        if not simulation.retenus:
            return "", essais
        if isinstance(self.question, Evenement):
            return pourcent(simulation.frequence), f"{milliers(simulation.succes)} sur {essais}"
        return decimal(simulation.moyenne).replace("-", "−"), f"moyenne sur {essais}"

    def _issue(self, reponse: Any) -> Contenu:
        if reponse is None:
            return "écarté"
        if not isinstance(self.question, Evenement):
            return bloc("succes", f"X = {ecrire_valeur(reponse)}")
        if reponse:
            return bloc("succes", "✔ succès")
        return "✘ échec"
