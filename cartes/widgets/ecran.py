"""Le socle de tous les écrans. Il ne sait rien de Jupyter.

Un écran se décrit dans `dessiner`, où chaque bouton est lié à une méthode. Son hôte montre sa
`vue` avec ecran.js, et lui fait `recevoir` les gestes que ce script envoie.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from cartes.affichage.html import Contenu, Html, Morceaux, balise, prose
from cartes.widgets.champs import Champ

NOMS_DES_JEUX = {
    "52": "52 cartes",
    "54": "52 + 2 jokers",
    "32": "32 cartes",
    "espagnol": "Espagnol (40)",
    "italien": "Italien (40)",
}
C = TypeVar("C", bound=Champ)
P = ParamSpec("P")
Action = dict[str, str]  # les attributs qui lient un élément de la page à une méthode


def feuille_de_style() -> str:
    """Le socle, puis le style de chaque écran."""
    fichiers = sorted(Path(__file__).with_name("styles").glob("*.css"), key=lambda f: f.name)
    return "\n".join(fichier.read_text(encoding="utf-8") for fichier in fichiers)


def bloc(classe: str | None, *contenu: Contenu, **attributs: object) -> Html:
    """Un bloc, mis en forme par le dossier styles."""
    return balise("div", contenu, classe=classe, **attributs)


def bouton(
    texte: str, action: Action, touche: str | None = None, actif: bool = True, fort: bool = False
) -> Html:
    """Un bouton, que l'on peut aussi presser avec une touche."""
    etat = {"classe": "fort" if fort else None, "aria_disabled": None if actif else "true"}
    return balise("button", prose(texte), **action, data_touche=touche, **etat)


def touches(texte: str) -> Html:
    """Le rappel des touches : il ne se voit que lorsque l'écran les reçoit."""
    return bloc("touches discret", texte)


def a_la_telecommande(annonce: str) -> Action:
    """En projection, la flèche qui fait avancer presse le premier bouton ainsi marqué."""
    return {"data_devoiler": annonce}


def pause(millisecondes: int, action: Action) -> Html:
    """Une action que le navigateur déclenche de lui-même, un peu plus tard."""
    return balise("span", **action, data_pause=millisecondes)


@dataclass(frozen=True)
class Vue:
    """Tout ce que ecran.js doit savoir."""

    html: str
    reserve: str  # des images à charger d'avance
    cle: str  # s'il y en a une, le navigateur y retient les réglages
    reglages: str


class Ecran:
    """Reçoit les gestes, et montre dans l'écran même ce qui a échoué."""

    reserve, cle, reglages = Html(), "", ""
    simule = False  # vrai s'il fait des milliers d'essais : il lui faut numpy pour être vif

    def __init__(self) -> None:
        self.erreur, self.gestes = "", 0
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

    def lier(self, methode: Callable[P, None], *valeurs: P.args, **options: P.kwargs) -> Action:
        """Prépare un appel. Il n'est permis que jusqu'au dessin suivant."""
        nom, valeur = methode.__name__, " ".join(map(str, [*valeurs, *options.values()]))
        self._actions[nom, valeur] = partial(methode, *valeurs, **options)
        return {"data_action": nom, "data_valeur": valeur}

    def bouton_de_reponse(self, methode: Callable[[], None], devoilee: bool) -> Html:
        """En projection, les flèches le pressent avant de changer d'étape."""
        if devoilee:
            return bouton("Cacher la réponse", self.lier(methode))
        return bouton("Dévoiler la réponse", self.lier(methode) | a_la_telecommande("Réponse"))

    def avis(self, texte: str = "") -> Html:
        """Une ligne qui n'apparaît que s'il y a une erreur, ou quelque chose à signaler."""
        texte = self.erreur or texte
        return bloc("avis", prose(texte), role="status") if texte else Html()

    def message(self, *contenu: Contenu) -> Html:
        """Une zone de hauteur fixe, où une erreur prend la place du texte courant."""
        if self.erreur:
            return bloc("message erreur", balise("div", prose(self.erreur)), role="status")
        return bloc("message", balise("div", contenu), role="status")

    def vue(self) -> Vue:
        """Le HTML change à chaque geste : le navigateur sait ainsi qu'on lui a répondu."""
        self._actions = {}
        html = bloc("ecran", self.dessiner(), data_gestes=self.gestes)
        return Vue(str(html), str(self.reserve), self.cle, self.reglages)

    def recevoir(self, geste: Mapping[str, Any]) -> Vue:
        """Applique un geste. S'il vise un bouton qui n'est plus là, il est sans effet."""
        action, valeur = geste["action"], geste.get("valeur", "")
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
