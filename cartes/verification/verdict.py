"""Un verdict, et la façon dont il se montre."""

from collections.abc import Sequence
from dataclasses import dataclass

from cartes.affichage.html import Html, balise
from cartes.affichage.page import encadre, paragraphe
from cartes.affichage.svg import BLEU, GRIS, ORANGE, VERT

REUSSI, A_REVOIR, NON_FAIT, EN_ATTENTE = "réussi", "à revoir", "non fait", "en attente"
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
    dessin: Html | None = None
    indices: Sequence[str] | None = None  # None s'ils ne serviraient à rien

    @property
    def reussi(self) -> bool:
        """Vrai si la réponse est juste."""
        return self.etat == REUSSI

    def __bool__(self) -> bool:
        return self.reussi

    def __repr__(self) -> str:
        return f"{self.nom} : {self.etat}. {self.message}"

    def _repr_html_(self) -> str:
        signe, teinte = ALLURES[self.etat]
        aide = None if self.indices is None else deplier(self.nom, self.indices)
        titre = f"{signe} `{self.nom}` : {self.etat}"
        return str(encadre(titre, teinte, paragraphe(self.message), self.dessin, aide))


def vers_la_solution(nom: str) -> str:
    return f'Pour voir une solution, écrivez `solution("{nom}")` en dernière ligne d\'une cellule.'


def deplier(nom: str, indices: Sequence[str]) -> Html:
    """Chaque indice, une fois ouvert, laisse voir le titre du suivant."""
    titres = [f"Indice {k} sur {len(indices)}" for k in range(1, len(indices) + 1)]
    textes = [*indices[:-1], "\n".join([*indices[-1:], vers_la_solution(nom)])]
    aide = Html()
    for titre, texte in reversed(list(zip(titres or ["Besoin d'aide ?"], textes))):
        resume = balise("summary", balise("b", titre), style="cursor:pointer")
        aide = balise("details", resume, paragraphe(texte), aide, style="margin-top:4px")
    return aide
