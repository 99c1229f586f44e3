"""Une moitié de l'écran : une expérience, un tirage au ralenti, et ce que donnent les essais."""

import re
from functools import cached_property
from typing import Any

from cartes.affichage.faces import dos_de_carte
from cartes.affichage.formules import Formule, formule
from cartes.affichage.francais import accorder, decimal, ecrire_valeur, milliers, pourcent
from cartes.affichage.html import Contenu, Html, balise
from cartes.affichage.objets import image_de_sac
from cartes.probabilites import Tirage
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.evenements import Evenement, Question
from cartes.probabilites.loi import Loi
from cartes.probabilites.moteur.exact import poids_retenus
from cartes.probabilites.moteur.simulation import Simulation
from cartes.probabilites.redaction.calcul import detail_du_calcul
from cartes.probabilites.urne import dessiner
from cartes.widgets.ecran import bloc
from cartes.widgets.remise.scene import ETALES, Scene

MONTRES = 13  # le plus grand tirage que l'on joue au ralenti
SIGNES = {"sans": "●", "avec": "■"}  # la forme des points de chaque règle
BREF = Ecriture(lisible=10**4)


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
        self.tirage, self.question, self.sachant = tirage, question, sachant
        self.urne = urne = tirage.experience
        self.titre = "Avec remise" if urne.remise else "Sans remise"
        self.regle = "avec" if urne.remise else "sans"
        if "remise" not in str(urne):
            self.titre = str(urne)
        retenus = poids_retenus(urne, question, sachant)
        self.loi = Loi(retenus, question.dire(urne).texte) if retenus else None
        self.proba = self.loi.get(True, 0) if self.loi else None
        etales = (
            [k for k, n in enumerate(urne.effectifs) for _ in range(n)]
            if urne.taille <= ETALES
            else []
        )
        dos = dos_de_carte(90) if urne.de_cartes else image_de_sac()
        nombre = min(urne.nombre, MONTRES)
        self.scene = Scene(
            [*map(self._image, etales)], dos, nombre, urne.remise, not urne.de_cartes
        )
        self.vider()

    def _image(self, numero: int) -> Html:
        return dessiner(self.urne.objets[numero], self.urne.mots.nom, bref=True)

    def vider(self) -> None:
        self.simulation = Simulation(self.urne, self.question, self.sachant, None)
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
        return detail_du_calcul(self.urne, self.question, self.sachant, Ecriture())[0]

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
        en_scene = self.dernier or not (self.simulation.essais or devoile)
        theorie = devoile or self.loi is None
        return bloc(
            f"cote {self.regle}",
            self._bilan(),
            self._scene() if en_scene else None,
            bloc("theorie", bloc(None, en_valeur(self.calcul(42)))) if theorie else None,
        )

    def _bilan(self) -> Html:
        simulation = self.simulation
        essais = accorder(simulation.retenus, "essai" if self.sachant is None else "retenu")
        if not simulation.retenus:
            nombre, compte = "", essais
        elif isinstance(self.question, Evenement):
            nombre = pourcent(simulation.frequence)
            compte = f"{milliers(simulation.succes)} sur {essais}"
        else:
            nombre, compte = decimal(simulation.moyenne).replace("-", "−"), f"moyenne sur {essais}"
        retard = " ensuite" if self.dernier else ""
        titre = bloc("titre", f"{SIGNES[self.regle]} {self.titre}")
        return bloc(
            "bilan",
            bloc(None, titre, bloc(f"discret{retard}", compte)),
            bloc(f"vedette{retard}", nombre),
            role="status",
        )

    def _scene(self) -> Html:
        urne, mots = self.urne, self.urne.mots
        contenu = accorder(
            urne.taille, *(["face"] if mots.nom == "dé" else [mots.nom, mots.pluriel])
        )
        if self.dernier is None:
            return self.scene.dessiner([], contenu, None)
        rangs, tires, reponse = self.dernier
        reste = f"toujours {contenu}" if urne.remise else f"il en reste {urne.taille - urne.nombre}"
        issue: Contenu = bloc("succes", "✔ succès") if reponse else "✘ échec"
        if reponse is None:
            issue = "écarté"
        elif not isinstance(self.question, Evenement):
            issue = bloc("succes", f"X = {ecrire_valeur(reponse)}")
        return self.scene.dessiner(
            list(zip(rangs, map(self._image, tires[:MONTRES]))), reste, issue
        )
