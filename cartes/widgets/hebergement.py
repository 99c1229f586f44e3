"""Qui montre un écran : Jupyter, sauf si le code s'exécute pour un autre hôte."""

from collections.abc import Callable
from contextvars import ContextVar
from types import CodeType
from typing import TYPE_CHECKING, Any

from cartes.affichage.options import exiger
from cartes.widgets.ecran import Ecran

if TYPE_CHECKING:
    from cartes.widgets.hote import Hote

Hebergeur = Callable[[Ecran], "Hote"]


def en_widget(ecran: Ecran) -> "Hote":
    exiger(
        "anywidget",
        "Les écrans interactifs demandent le kit complet. "
        "Ici, pour jouer au Nim : from cartes.nim import jouer, puis jouer().",
    )
    from cartes.widgets.hote import Hote

    return Hote(ecran)


HEBERGEUR: ContextVar[Hebergeur] = ContextVar("hebergeur", default=en_widget)


def heberger(ecran: Ecran) -> "Hote":
    return HEBERGEUR.get()(ecran)


def executer_avec(hebergeur: Hebergeur, code: CodeType, variables: dict[str, Any]) -> None:
    """Exécute du code, dont les écrans vont à cet hébergeur.

    Une cellule écrit `vote(…)` sans savoir où elle s'affiche : le contexte porte donc ce choix.
    """
    precedent = HEBERGEUR.set(hebergeur)
    try:
        exec(code, variables)
    finally:
        HEBERGEUR.reset(precedent)
