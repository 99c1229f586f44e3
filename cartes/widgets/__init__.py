"""Les écrans interactifs. Chacun s'affiche depuis la dernière ligne d'une cellule."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cartes.carte import Carte
from cartes.nim.marienbad import Position
from cartes.nim.partie import Nim, Strategie
from cartes.probabilites import Tirage, Urne
from cartes.probabilites.tirage import en_urne
from cartes.widgets.hebergement import heberger
from cartes.widgets.labo.ecran import Laboratoire
from cartes.widgets.lecons.calculs import TableauDeCalculs
from cartes.widgets.lecons.melange import PasAPas
from cartes.widgets.lecons.suffrage import Vote
from cartes.widgets.nim.coloriage import Coloriage
from cartes.widgets.nim.gobelets import Gobelets
from cartes.widgets.nim.jeu import EcranDeNim
from cartes.widgets.remise.classe import MiseEnCommun
from cartes.widgets.remise.ecran import AvecOuSansRemise
from cartes.widgets.table import EcranDeTable

if TYPE_CHECKING:
    from cartes.widgets.hote import Hote

__all__ = [
    "avec_ou_sans_remise",
    "entrainement",
    "jeu_de_nim",
    "laboratoire",
    "machine_a_apprendre",
    "melange_pas_a_pas",
    "mise_en_commun",
    "positions_a_colorier",
    "table_de_tirage",
    "tableau_de_calculs",
    "vote",
]
QUATRE_CARTES = (Carte(1, 1), Carte(1, 2), Carte(13, 3), Carte(13, 4))


def table_de_tirage(jeu: str | int | None = None, graine: int | None = None) -> "Hote":
    """Un paquet à l'écran. Sans `jeu`, on retrouve celui de la dernière fois."""
    return heberger(EcranDeTable(jeu, graine))


def avec_ou_sans_remise(
    paquet: str | int | Urne | Iterable[Carte] = QUATRE_CARTES,
    nombre: int = 2,
    evenement: Any = None,
    classe: "Hote | None" = None,
) -> "Hote":
    """Répète un tirage des deux façons. Par défaut : deux as en deux cartes, parmi quatre.

    Les résultats d'une `classe`, saisis dans une `mise_en_commun`, s'ajoutent au graphique.
    """
    resultats = getattr(classe, "ecran", None)
    if classe is not None and not isinstance(resultats, MiseEnCommun):
        raise TypeError("Écrivez classe = mise_en_commun() dans une cellule, puis classe=classe.")
    return heberger(AvecOuSansRemise(en_urne(paquet), nombre, evenement, resultats))


def mise_en_commun(parties: int = 10) -> "Hote":
    """Recueille les victoires de chaque groupe d'élèves, sans remise et avec remise."""
    return heberger(MiseEnCommun(parties))


def tableau_de_calculs(lignes: Sequence[tuple[Tirage, Any]]) -> "Hote":
    """Pour chaque couple (tirage, mot), la probabilité de ne tirer que de telles cartes."""
    return heberger(TableauDeCalculs(lignes))


def laboratoire() -> "Hote":
    """Choisissez un jeu, un événement, une condition : tout est calculé, simulé et tracé."""
    return heberger(Laboratoire())


def entrainement(theme: str | None = None) -> "Hote":
    """Des problèmes sans fin, corrigés un à un. Un `theme` est aussi la fiche d'un `@probleme`."""
    from cartes.widgets.pratique.ecran import Entrainement  # lui seul a besoin des problèmes

    return heberger(Entrainement(theme))


def melange_pas_a_pas(nombre: int = 6, graine: int | None = None) -> "Hote":
    """Mélange de 2 à 10 cartes sous vos yeux."""
    return heberger(PasAPas(nombre, graine))


def jeu_de_nim(
    depart: Position | None = None,
    niveau: str | None = None,
    strategies: Mapping[str, Strategie] | None = None,
) -> "Hote":
    """Nim ou Marienbad. Vos `strategies`, comme {"Zoé": coup_nim}, s'ajoutent aux trois niveaux."""
    return heberger(EcranDeNim(depart, niveau, strategies))


def positions_a_colorier(depart: Nim | None = None) -> "Hote":
    """La classe décide, position après position : gagnante ou perdante pour qui doit jouer ?"""
    return heberger(Coloriage(depart))


def machine_a_apprendre(graine: int | None = None) -> "Hote":
    """Des gobelets de billes qui apprennent le jeu de Nim, contre vous ou contre un entraîneur."""
    return heberger(Gobelets(graine))


def vote(question: str, choix: Sequence[str], juste: str | None = None) -> "Hote":
    """Un vote à main levée : un simple pari, ou bien le choix `juste` se dévoile ensuite."""
    return heberger(Vote(question, choix, juste))
