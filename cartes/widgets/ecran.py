"""Le socle de tous les écrans. Il ne sait rien de Jupyter.

Un écran est une simple classe Python. Il se décrit dans `dessiner`, où chaque bouton est lié à une
méthode. Son hôte (hote.py dans Jupyter, page.py sur le site) ne fait que porter sa `vue` à
ecran.js, et lui faire `recevoir` les gestes que ce script renvoie.

Seuls les boutons du dernier dessin agissent : un clic qui arrive en retard est sans effet.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from cartes.affichage.html import Contenu, Html, Morceaux, balise, prose
from cartes.widgets.champs import Champ
from cartes.widgets.elements import Action, a_la_telecommande, bloc, bouton, classes

C = TypeVar("C", bound=Champ)


def feuille_de_style() -> str:
    """Le socle, puis le style de chaque écran."""
    fichiers = sorted(Path(__file__).with_name("styles").glob("*.css"))
    return "\n".join(fichier.read_text(encoding="utf-8") for fichier in fichiers)


@dataclass(frozen=True)
class Vue:
    """Tout ce que ecran.js doit savoir."""

    html: str
    reserve: str  # des images à charger d'avance
    cle: str  # s'il y en a une, le navigateur y retient les réglages
    reglages: str


class Ecran:
    """Reçoit les gestes, et montre dans l'écran même ce qui a échoué."""

    reserve = Html()
    cle = ""
    reglages = ""
    simule = False  # vrai s'il fait des milliers d'essais : il lui faut numpy pour être vif

    def __init__(self) -> None:
        self.erreur = ""
        self.gestes = 0
        self._champs: dict[str, Champ] = {}
        self._actions: dict[tuple[str, str], Callable[[], None]] = {}

    def dessiner(self) -> Morceaux:
        """L'écran, tel qu'il est maintenant."""
        raise NotImplementedError

    def apercu(self) -> Html:
        """Ce qui en tient lieu sur le papier, s'il y a quelque chose à imprimer."""
        return Html()

    def regler(self, champ: Champ) -> None:
        """Ce champ vient de changer."""

    def restaurer(self, reglages: str) -> None:
        """Le navigateur avait retenu ces réglages."""

    def suivre(self, champ: C) -> C:
        """Tient ce champ à jour."""
        self._champs[champ.nom] = champ
        return champ

    def lier(self, methode: Callable[..., None], *valeurs: int | str) -> Action:
        """Prépare un appel. Il n'est permis que jusqu'au dessin suivant."""
        nom = methode.__name__
        valeur = " ".join(map(str, valeurs))
        self._actions[nom, valeur] = partial(methode, *valeurs)
        return {"data_action": nom, "data_valeur": valeur}

    def avis(self, texte: str = "") -> Html:
        """Une ligne qui n'apparaît que s'il y a une erreur, ou quelque chose à signaler."""
        texte = self.erreur or texte
        if not texte:
            return Html()
        return bloc("avis", prose(texte), role="status")

    def message(self, contenu: Contenu) -> Html:
        """Une erreur y remplace le texte courant. Sa hauteur est fixe, pour que rien ne saute."""
        if self.erreur:
            contenu = prose(self.erreur)
        return bloc(classes("message", erreur=self.erreur), balise("div", contenu), role="status")

    def vue(self) -> Vue:
        """Le HTML change à chaque geste : le navigateur sait ainsi qu'on lui a répondu."""
        self._actions = {}
        html = bloc("ecran", self.dessiner(), data_gestes=self.gestes)
        return Vue(str(html), str(self.reserve), self.cle, self.reglages)

    def recevoir(self, geste: Mapping[str, Any]) -> Vue:
        """Met les champs à jour, applique le geste, et redessine."""
        action = geste["action"]
        valeur = geste.get("valeur", "")
        if geste.get("champs") is not None:  # c'est une personne qui agit, et non une pause
            self.erreur = ""
            for nom, saisie in geste["champs"].items():
                self._champs[nom].recevoir(saisie)
        try:
            if action == "regler":
                self.regler(self._champs[valeur])
            elif action == "restaurer":
                self.restaurer(valeur)
            elif (action, valeur) in self._actions:
                self._actions[action, valeur]()
        except ValueError as erreur:
            self.erreur = str(erreur)
        except Exception as erreur:
            self.erreur = f"Erreur inattendue ({erreur!r}) : exécutez de nouveau la cellule."
        self.gestes += 1
        return self.vue()


class EcranAReponse(Ecran):
    """Un écran qui garde sa réponse cachée jusqu'à ce qu'on la demande."""

    devoile = False

    def devoiler(self) -> None:
        self.devoile = not self.devoile

    def bouton_de_reponse(self) -> Html:
        """En projection, les flèches le pressent avant de changer d'étape."""
        action = self.lier(self.devoiler)
        if self.devoile:
            return bouton("Cacher la réponse", action)
        return bouton("Dévoiler la réponse", action | a_la_telecommande("Réponse"))
