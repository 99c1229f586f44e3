"""Ce qu'est un exercice, et la liste de ceux qui sont déclarés."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from cartes.affichage.francais import enumerer, simplifier
from cartes.affichage.html import Html
from cartes.affichage.page import Affichage
from cartes.affichage.refus import nom_proche
from cartes.carnet.suivi import SUIVI
from cartes.execution.appel import Echec, Executeur
from cartes.execution.memoire import ABSENT
from cartes.execution.sources import source_lisible
from cartes.verification.relecture import modules_modifies, noter_le_module_en_cours, relire

Epreuve = Callable[
    [Any, Executeur], None
]  # reçoit la réponse, et lève un `Echec` si elle est fausse
NOMS_PROPOSES = 3
OUTILS = ("avancement", "eleve", "essayer", "indice", "solution", "verifier")


class Verificateur:
    """Tout ce qu'il faut pour juger une réponse. Seules les épreuves sont indispensables."""

    def __init__(self, *epreuves: Epreuve) -> None:
        self._epreuves = epreuves

    def epreuves(self) -> Sequence[Epreuve]:
        """De la plus petite à la plus grande."""
        return self._epreuves

    def epreuves_voisines(self) -> Sequence[Epreuve]:
        """Des épreuves de plus, qui ne servent qu'à départager deux retouches."""
        return ()

    def reconnaitre(self, reponse: Any, executeur: Executeur, echec: Echec) -> None:
        """Précise l'échec, si la réponse se comporte comme une erreur connue."""

    def ranger(self) -> None:
        """Répare ce que le carnet a pu abîmer dans la bibliothèque."""

    def feliciter(self, reponse: Any) -> str:
        """Ce que l'on dit d'une réponse juste."""
        return "Bravo, c'est juste."

    def exemples(self, reponse: Any, executeur: Executeur) -> Html:
        """Ce que donne la réponse sur les exemples de l'énoncé."""
        return Html()


@dataclass
class Exercice:
    """Une question d'une fiche."""

    nom: str  # le nom que l'élève définit
    fiche: str  # le carnet, sans « .ipynb »
    verificateur: Verificateur
    indices: Sequence[str]
    corrige: Any  # la fonction, la classe ou la valeur
    nature: str = "fonction"  # ou "classe", ou "valeur"
    interdits: Sequence[Callable[..., Any]] = ()  # les fonctions qui feraient le travail
    requiert: Sequence[str] = ()  # les questions sans lesquelles on ne peut pas l'essayer
    numero: int = 0  # sa place dans la fiche ; par défaut, la suivante
    source: str = ""  # la solution, quand on ne peut pas la lire dans `corrige`
    # Ce que la correction met à la place d'une réponse fausse, si `corrige` n'y suffit pas.
    secours: Callable[[Any], Any] | None = None
    redaction: Callable[[], Affichage] | None = None  # le calcul qui mène à la valeur
    # Pour un problème, dont les nombres changent : sa version, d'après une graine.
    versions: Callable[[object], "Exercice"] | None = None
    module: str = ""  # celui de l'enseignant qui l'a déclaré

    @cached_property
    def solution(self) -> str:
        """Le code du corrigé."""
        return self.source or source_lisible(self.corrige)

    def version(self, graine: object) -> "Exercice":
        return self.versions(graine) if self.versions else self

    def precedents(self) -> list[str]:
        """Les noms des questions qui viennent avant elle, dans sa fiche."""
        return [e.nom for e in fiches().get(self.fiche, []) if e.numero < self.numero]


class GraineManquante(ValueError):
    """On ne sait pas de quelle version d'un problème il s'agit."""


DECLARES: dict[str, Exercice] = {}
# Les problèmes d'entraînement du kit. Ils ne sont sur aucune fiche, et leurs noms restent libres.
HORS_FICHE: dict[str, Exercice] = {}
RESERVES = set(OUTILS)  # les noms que le kit emploie


def declarer(exercice: Exercice) -> None:
    """Ajoute un exercice au catalogue. Le déclarer de nouveau le remplace."""
    nom = exercice.nom
    indices = exercice.indices
    if not isinstance(nom, str) or not nom.isidentifier():
        raise ValueError(f"{nom!r} ne peut pas nommer un exercice : il faut un nom de variable.")
    # Aux examens aussi, une classe s'appelle Carte ou Paquet : elle prend la place de la nôtre.
    if simplifier(nom) in (OUTILS if exercice.nature == "classe" else RESERVES):
        raise ValueError(f"Le kit emploie déjà le nom « {nom} » : renommez votre exercice.")
    if not isinstance(exercice.fiche, str) or not exercice.fiche.strip():
        raise TypeError(f'Donnez le nom de la fiche de « {nom} » : fiche="listes", par exemple.')
    if not isinstance(indices, (list, tuple)) or not all(isinstance(i, str) for i in indices):
        raise TypeError(f'Donnez les indices de « {nom} » dans une liste : ["Partez de zéro."].')
    voisins = {e.nom: e.numero for e in fiches().get(exercice.fiche, [])}
    exercice.numero = exercice.numero or voisins.get(nom, len(voisins) + 1)
    exercice.module = noter_le_module_en_cours()
    DECLARES[nom] = exercice
    SUIVI.questions[nom] = (exercice.fiche, exercice.numero)


def mettre_a_jour() -> None:
    for module in modules_modifies():
        for nom in [nom for nom, exercice in DECLARES.items() if exercice.module == module]:
            del DECLARES[nom], SUIVI.questions[nom]
        relire(module)


def trouver(nom: object) -> Exercice:
    """L'exercice de ce nom. Sans les guillemets, on reçoit la réponse : elle le désigne aussi."""
    mettre_a_jour()
    if isinstance(nom, str) and nom in HORS_FICHE | DECLARES:
        return (HORS_FICHE | DECLARES)[nom]
    carnet = vars(sys.modules["__main__"])
    for connu, exercice in DECLARES.items():
        if getattr(nom, "__name__", None) == connu or carnet.get(connu, ABSENT) is nom:
            return exercice
    if not isinstance(nom, str):
        raise TypeError("Donnez d'abord le nom de l'exercice, entre guillemets : \"melanger\".")
    for connu, exercice in DECLARES.items():
        if simplifier(connu) == simplifier(nom):
            return exercice
    proches = get_close_matches(nom, DECLARES, NOMS_PROPOSES, cutoff=0)
    sur = nom_proche(nom, DECLARES)
    choix = enumerer((f"« {proche} »" for proche in ([sur] if sur else proches)), "ou")
    raise ValueError(f"L'exercice « {nom} » n'existe pas : vouliez-vous écrire {choix} ?")


def fiches() -> dict[str, list[Exercice]]:
    """Les exercices de chaque fiche, dans l'ordre des questions."""
    groupes: dict[str, list[Exercice]] = {}
    for exercice in sorted(DECLARES.values(), key=lambda e: (e.fiche, e.numero)):
        groupes.setdefault(exercice.fiche, []).append(exercice)
    return groupes
