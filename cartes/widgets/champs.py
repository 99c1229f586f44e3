"""Les champs d'un écran. Chacun reçoit ce que le navigateur envoie, et en tire une valeur typée.

L'attribut data-champ répète cette valeur : ecran.js y voit si Python l'a changée.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from cartes.affichage.francais import lire_entier
from cartes.affichage.html import Html, balise
from cartes.widgets.elements import drapeau

T = TypeVar("T")
NOMS_DES_JEUX = {
    "52": "52 cartes",
    "54": "52 + 2 jokers",
    "32": "32 cartes",
    "espagnol": "Espagnol (40)",
    "italien": "Italien (40)",
}


@dataclass(eq=False)
class Texte:
    """Un texte libre."""

    nom: str
    saisie: str

    def recevoir(self, saisie: str) -> None:
        self.saisie = saisie

    def _nature(self) -> dict[str, object]:
        return {"type": "text"}

    def dessiner(self, etiquette: str, **attributs: object) -> Html:
        champ = balise(
            "input",
            **self._nature(),
            name=self.nom,
            value=self.saisie,
            data_champ=self.saisie,
            **attributs,
        )
        return balise("label", etiquette, champ)


@dataclass(eq=False)
class Entier(Texte):
    """Un entier entre deux bornes. Une saisie fausse reste affichée, et sa `valeur` est refusée."""

    sujet: str  # pour le message de refus : « Le nombre de joueurs »
    mini: int
    maxi: int

    @property
    def valeur(self) -> int:
        return lire_entier(self.saisie, self.sujet, self.mini, self.maxi)

    def _nature(self) -> dict[str, object]:
        return {"type": "number", "min": self.mini, "max": self.maxi}


@dataclass(eq=False)
class Case:
    """Une case à cocher."""

    nom: str
    valeur: bool = False

    def recevoir(self, saisie: str) -> None:
        self.valeur = bool(saisie)

    def dessiner(self, etiquette: str) -> Html:
        case = balise(
            "input",
            type="checkbox",
            name=self.nom,
            data_champ="oui" if self.valeur else "",
            checked=drapeau(self.valeur),
        )
        return balise("label", case, etiquette)


@dataclass(eq=False)
class Menu(Generic[T]):
    """Un choix parmi ceux qui ont été proposés en dernier."""

    nom: str
    valeur: T
    _proposes: dict[str, T] = field(default_factory=dict)

    def recevoir(self, saisie: str) -> None:
        self.valeur = self._proposes.get(saisie, self.valeur)

    def dessiner(
        self, etiquette: str, choix: Mapping[T, str] | Iterable[T], aide: str = ""
    ) -> Html:
        """`choix` donne les valeurs, avec leur nom s'il y a lieu."""
        if not isinstance(choix, Mapping):
            choix = {valeur: str(valeur) for valeur in choix}
        self._proposes = {str(valeur): valeur for valeur in choix}
        options = (
            balise("option", nom, value=valeur, selected=drapeau(valeur == self.valeur))
            for valeur, nom in choix.items()
        )
        menu = balise(
            "select", options, name=self.nom, data_champ=self.valeur, aria_label=aide or etiquette
        )
        return balise("label", etiquette, menu)


Champ = Texte | Case | Menu[int] | Menu[str]
