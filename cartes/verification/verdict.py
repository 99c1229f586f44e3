"""Un verdict, et la façon dont il se montre."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from cartes.affichage.francais import enumerer, majuscule
from cartes.affichage.html import Contenu, Html, balise, prose
from cartes.affichage.page import encadre, paragraphe
from cartes.affichage.svg import BLEU, GRIS, ORANGE, VERT

REUSSI = "réussi"
A_REVOIR = "à revoir"
NON_FAIT = "non fait"
EN_ATTENTE = "en attente"
ALLURES = {
    REUSSI: ("✔", VERT),
    A_REVOIR: ("✘", ORANGE),
    NON_FAIT: ("○", GRIS),
    EN_ATTENTE: ("…", BLEU),  # la réponse n'a pas pu être jugée, et ce n'est pas sa faute
}


@dataclass(frozen=True)
class Resultat:
    """`reussi` dit si la réponse est juste, et `message` pourquoi.

    `cause` nomme l'erreur et `ligne` la situe, quand c'est prouvé.
    """

    nom: str
    etat: str
    message: str
    cause: str = ""
    ligne: int | None = None
    code: str = ""  # le texte de cette ligne
    essai: Sequence[
        str
    ] = ()  # pour une classe, le cas qui échoue : ces lignes finissent le message
    sujet: Html | None = None  # le dessin du cas qui échoue
    preuves: Mapping[str, Html] = field(default_factory=dict)  # par titre : « le déroulé »…
    indices: Sequence[str] | None = None  # None s'ils ne serviraient à rien
    parcours: Callable[[], Html] | None = None  # après une réussite, où l'on en est de la fiche

    @property
    def reussi(self) -> bool:
        """Vrai si la réponse est juste."""
        return self.etat == REUSSI

    def __bool__(self) -> bool:
        return self.reussi

    def __repr__(self) -> str:
        return f"{self.nom} : {self.etat}. {self.message}"

    def _repr_html_(self) -> str:
        """L'essentiel tient en quelques lignes, à côté du cas qui échoue. Le reste est replié."""
        signe, teinte = ALLURES[self.etat]
        titre = balise("b", prose(f"{signe} `{self.nom}` : {self.etat}"))
        constat = balise(
            "div", titre, self._phrase(), self._essai(), self._ligne(), style="flex:1 1 280px"
        )
        essentiel = balise("div", constat, self._sujet(), style="display:flex;flex-wrap:wrap")
        parcours = self.parcours() if self.parcours else None
        aide = None if self.indices is None else replier_les_indices(self.nom, self.indices)
        return str(encadre("", teinte, essentiel, parcours, self._preuves(), aide))

    def _sujet(self) -> Html | None:
        if not self.sujet:
            return None
        return balise("div", self.sujet, style="max-width:300px")

    def _phrase(self) -> Html:
        """Le message cite la ligne ; ici, elle a sa propre place, juste dessous."""
        citation = f"`{self.code}`"
        phrase = self.message.removesuffix("\n".join(["", *self.essai]))
        return paragraphe(phrase.replace(f" ({citation})", "").replace(f", {citation},", ""))

    def _essai(self) -> Html | None:
        if not self.essai:
            return None
        style = f"margin:4px 12px 4px 0;padding:4px 8px;border:1px solid {GRIS}"
        lignes = balise("pre", "\n".join(self.essai), style=style)
        return Html(
            balise("b", "L'essai"), lignes, balise("b", "Votre code") if self.code else None
        )

    def _ligne(self) -> Html | None:
        if not self.code:
            return None
        style = "margin:4px 12px 4px 0;padding:4px 8px;background-color:rgba(230,159,0,0.18)"
        return balise("pre", balise("b", f"{self.ligne} │ "), self.code, style=style)

    def _preuves(self) -> Html | None:
        presentes = {titre: preuve for titre, preuve in self.preuves.items() if preuve}
        if not presentes:
            return None
        return replier(majuscule(enumerer(presentes)), presentes.values())


def replier(titre: str, *contenu: Contenu) -> Html:
    resume = balise("summary", balise("b", titre), style="cursor:pointer")
    return balise("details", resume, contenu, style="margin-top:2px")


def vers_la_solution(nom: str) -> str:
    return f'Pour voir une solution, écrivez `solution("{nom}")` en dernière ligne d\'une cellule.'


def replier_les_indices(nom: str, indices: Sequence[str]) -> Html:
    """Chaque indice, une fois ouvert, laisse voir le titre du suivant."""
    if not indices:
        return replier("Besoin d'aide ?", paragraphe(vers_la_solution(nom)))
    textes = list(indices)
    textes[-1] += "\n" + vers_la_solution(nom)
    aide = Html()
    while textes:
        aide = replier(f"Indice {len(textes)} sur {len(indices)}", paragraphe(textes.pop()), aide)
    return aide
