"""Lire les étapes que l'on donne à `Arbre`."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import compress
from typing import Any

from cartes.affichage.francais import ordinal
from cartes.probabilites.experience import Loterie
from cartes.probabilites.urne import Urne
from cartes.probabilites.vocabulaire.noms import lexique_de
from cartes.probabilites.vocabulaire.sortes import trier

Suites = dict[Any, Urne]  # l'urne qui suit chaque issue de l'étape précédente
DEPART = object()  # ce qui précède la première étape
ETAPES_MAXI = 1000
MEMOIRE = (
    "Une étape ne dépend que de la précédente. Pour tenir compte de tout un chemin, écrivez "
    "Arbre(fonction) : la fonction reçoit les issues déjà sorties, et renvoie l'étape suivante."
)


def lire_les_etapes(etapes: Iterable[Any]) -> list[Suites]:
    lues = []
    issues = [DEPART]
    for rang, etape in enumerate(etapes, start=1):
        lieu = f"À la {ordinal(rang, feminin=True)} étape"
        if rang == 1 or est_une_loi(etape):
            suites = dict.fromkeys(issues, lire_une_loi(etape, lieu))
        else:
            suites = lire_les_branches(etape, issues, rang, lieu)
        lues.append(suites)
        issues = list(dict.fromkeys(un for urne in suites.values() for un in urne if urne[un]))
    return lues


def est_une_loi(etape: Any) -> bool:
    """Faux pour un dictionnaire qui donne une loi par issue précédente."""
    return not isinstance(etape, dict) or not any(map(est_une_collection, etape.values()))


def est_une_collection(valeur: object) -> bool:
    return isinstance(valeur, Iterable) and not isinstance(valeur, str)


def lire_une_loi(loi: Any, lieu: str, autre_choix: str = "") -> Urne:
    try:
        if not est_une_collection(loi) or not est_une_loi(loi):
            exemple = '{"pile": 0.5, "face": 0.5}'
            raise ValueError(f"Donnez une Urne, ou des probabilités : {exemple}{autre_choix}.")
        if isinstance(loi, Urne):
            return loi
        return Urne(loi, "résultat")
    except (ValueError, TypeError) as erreur:
        raise ValueError(f"{lieu}, {str(erreur)[0].lower()}{str(erreur)[1:]}") from None


def lire_les_branches(etape: Any, issues: list[Any], rang: int, lieu: str) -> Suites:
    """Une clé est une issue, ou à défaut un mot qui en désigne plusieurs."""
    mots = lexique_de(issues)
    suites = {}
    for mot, loi in etape.items():
        urne = lire_une_loi(loi, f"{lieu}, après « {mot} »")
        if mot in issues:
            suites[mot] = urne
            continue
        if isinstance(mot, tuple):
            if rang > 2:  # on ne sait s'il s'agit d'un choix ou d'un chemin
                raise ValueError(
                    f"{lieu}, {mot} n'est pas une issue de l'étape précédente. {MEMOIRE}"
                )
            mot = list(mot)
        # Un mot inconnu est une issue impossible ; si c'est une faute, il manquera une branche.
        with suppress(ValueError):
            designees = compress(issues, trier(mots.lire(mot), issues))
            suites = dict.fromkeys(designees, urne) | suites
    for issue in issues:
        if issue not in suites:
            raise ValueError(
                f"{lieu}, il manque la branche qui suit « {issue} ». "
                f"Si l'expérience s'y arrête, écrivez {issue!r}: {{\"fin\": 1}}."
            )
    return {issue: suites[issue] for issue in issues}


def loterie_de(urne: Urne, numeros: dict[Any, int]) -> Loterie:
    return {numeros[un]: effectif for un, effectif in zip(urne, urne.effectifs()) if effectif}


def numeroter_l_etape(suites: Suites, numeros: dict[Any, int]) -> dict[int | None, Loterie]:
    """Les issues que suit une même urne partagent sa loterie : le simulateur en profite."""
    loteries = {id(urne): loterie_de(urne, numeros) for urne in suites.values()}
    return {numeros.get(issue): loteries[id(urne)] for issue, urne in suites.items()}
