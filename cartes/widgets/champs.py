"""Les champs d'un écran. Chacun reçoit ce que le navigateur envoie, et en tire une valeur typée."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from cartes.affichage.francais import lire_entier
from cartes.affichage.html import Html, balise

T = TypeVar("T")


@dataclass(eq=False)
class Texte:
    """Un texte libre."""

    nom: str
    valeur: str = ""

    def recevoir(self, saisie: str) -> None:
        self.valeur = saisie

    def dessiner(self, etiquette: str, **attributs: object) -> Html:
        etat = {"name": self.nom, "value": self.valeur, "data_champ": self.valeur}
        return balise("label", etiquette, balise("input", type="text", **etat, **attributs))


class Entier:
    """Un entier entre deux bornes. Une saisie fausse reste affichée, et sa `valeur` est refusée."""

    def __init__(self, nom: str, valeur: int, sujet: str, mini: int, maxi: int) -> None:
        self.nom, self.saisie = nom, str(valeur)
        self.sujet, self.mini, self.maxi = sujet, mini, maxi

    @property
    def valeur(self) -> int:
        return lire_entier(self.saisie, self.sujet, self.mini, self.maxi)

    def recevoir(self, saisie: str) -> None:
        self.saisie = saisie

    def dessiner(self, etiquette: str, **attributs: object) -> Html:
        etat = {"name": self.nom, "value": self.saisie, "data_champ": self.saisie}
        champ = balise("input", type="number", min=self.mini, max=self.maxi, **etat, **attributs)
        return balise("label", etiquette, champ)


@dataclass(eq=False)
class Case:
    """Une case à cocher."""

    nom: str
    valeur: bool = False

    def recevoir(self, saisie: str) -> None:
        self.valeur = bool(saisie)

    def dessiner(self, etiquette: str) -> Html:
        etat = {"data_champ": "oui", "checked": ""} if self.valeur else {"data_champ": ""}
        return balise("label", balise("input", type="checkbox", name=self.nom, **etat), etiquette)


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
        noms = choix if isinstance(choix, Mapping) else {c: str(c) for c in choix}
        self._proposes = {str(c): c for c in noms}
        options = (
            balise("option", texte, value=c, selected="" if c == self.valeur else None)
            for c, texte in noms.items()
        )
        etat = {"name": self.nom, "data_champ": self.valeur, "aria_label": aide or etiquette}
        return balise("label", etiquette, balise("select", options, **etat))


Champ = Texte | Entier | Case | Menu[int] | Menu[str]
