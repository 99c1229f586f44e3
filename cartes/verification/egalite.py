"""Quand deux résultats sont-ils les mêmes ? Et sinon, où diffèrent-ils pour la première fois ?

Les erreurs d'arrondi ne comptent pas, dans aucun conteneur. `True` ne vaut pas 1.

>>> difference([[1, 2], [3, 0.1 + 0.2]], [[1, 2], [4, 0.3]])
Difference(chemin=(1, 0), obtenu=3, attendu=4)
"""

import cmath
from collections import deque
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import is_dataclass
from decimal import Decimal
from itertools import chain, zip_longest
from numbers import Number
from typing import Any, NamedTuple

from cartes.execution.memoire import ABSENT, est_classe_d_eleve
from cartes.paquet import Paquet

SIMPLES = (int, str, bool)  # ni arrondi, ni contenu, ni besoin d'être copiés
SUITES = (list, tuple, deque, Paquet)
APPROCHES = (float, complex, Decimal)
ERREUR_RELATIVE = 1e-9
ERREUR_AUTOUR_DE_ZERO = 1e-12
PETIT_ENTIER = 10**6  # au-delà, l'erreur relative confondrait un entier et son voisin
Parties = Iterable[tuple[Any, Any, Any]]  # une place, ce qu'on y obtient, ce qu'on y attend


class Attribut(str):
    """Dans un chemin, le nom d'un attribut, et non une clé."""


class Difference(NamedTuple):
    """`ABSENT` tient lieu de ce qui manque d'un côté."""

    chemin: tuple[Any, ...]  # les indices et les clés qui y mènent
    obtenu: Any
    attendu: Any


def pareil(obtenu: Any, attendu: Any) -> bool:
    if type(obtenu) is type(attendu) and type(attendu) in SIMPLES:  # de loin le plus fréquent
        return bool(obtenu == attendu)
    return difference(obtenu, attendu) is None


def difference(obtenu: Any, attendu: Any, chemin: tuple[Any, ...] = ()) -> Difference | None:
    obtenu = sans_numpy(obtenu)
    attendu = sans_numpy(attendu)
    parties = apparier(obtenu, attendu)
    if parties is None:
        return None if memes_valeurs(obtenu, attendu) else Difference(chemin, obtenu, attendu)
    for place, sienne, voulue in parties:
        if not pareil(sienne, voulue):
            return difference(sienne, voulue, (*chemin, place))
    return None


def sans_numpy(valeur: Any) -> Any:
    return valeur.tolist() if hasattr(type(valeur), "tolist") else valeur


def apparier(obtenu: Any, attendu: Any) -> Parties | None:
    """Pour deux conteneurs du même genre : chaque place, et ce que chacun y a."""
    if any(isinstance(obtenu, genre) and isinstance(attendu, genre) for genre in SUITES):
        paires = zip_longest(obtenu, attendu, fillvalue=ABSENT)
        return ((indice, *paire) for indice, paire in enumerate(paires))
    if isinstance(obtenu, Mapping) and isinstance(attendu, Mapping):
        return apparier_par_cles(obtenu, attendu)
    if isinstance(obtenu, Set) and isinstance(attendu, Set):
        return ((ABSENT, *paire) for paire in associer(obtenu, attendu))
    if se_compare_par_attributs(attendu) and type(obtenu).__name__ == type(attendu).__name__:
        return apparier_par_attributs(getattr(obtenu, "__dict__", {}), vars(attendu))
    return None


def apparier_par_cles(obtenu: Any, attendu: Any) -> Parties:
    for sienne, voulue in associer(obtenu.keys(), attendu.keys()):
        cle = sienne if voulue is ABSENT else voulue
        yield cle, obtenu.get(sienne, ABSENT), attendu.get(voulue, ABSENT)


def apparier_par_attributs(siens: Any, voulus: Any) -> Parties:
    for nom in voulus | siens:
        yield Attribut(nom), siens.get(nom, ABSENT), voulus.get(nom, ABSENT)


def se_compare_par_attributs(objet: object) -> bool:
    """Vrai pour une classe écrite dans un carnet, si l'on n'y a pas écrit `__eq__`."""
    classe = type(objet)
    if not hasattr(objet, "__dict__") or not est_classe_d_eleve(classe):
        return False
    return is_dataclass(classe) or classe.__eq__ is object.__eq__


def associer(obtenus: Iterable[Any], attendus: Iterable[Any]) -> Sequence[tuple[Any, Any]]:
    """Associe les éléments de deux ensembles : l'égal s'il y est, sinon un presque égal."""
    restants = {element: element for element in obtenus}
    paires = []
    for attendu in attendus:
        candidats = chain([restants.get(attendu, ABSENT)], restants)
        jumeau = next((element for element in candidats if pareil(element, attendu)), ABSENT)
        paires.append((jumeau, attendu))
        if jumeau is ABSENT:
            return paires  # une différence suffit
        del restants[jumeau]
    return [*paires, *((element, ABSENT) for element in restants)]


def memes_valeurs(obtenu: Any, attendu: Any) -> bool:
    if obtenu is ABSENT or attendu is ABSENT:
        return False
    if isinstance(obtenu, bool) != isinstance(attendu, bool):
        return False
    if isinstance(obtenu, Number) and isinstance(attendu, Number):
        return obtenu == attendu or presque_egaux(obtenu, attendu)
    return bool(obtenu == attendu)


def presque_egaux(obtenu: Any, attendu: Any) -> bool:
    if not isinstance(obtenu, APPROCHES) and not isinstance(attendu, APPROCHES):
        return False
    if isinstance(attendu, int) and abs(attendu) >= PETIT_ENTIER:
        return False
    try:
        obtenu = complex(obtenu)
        attendu = complex(attendu)
    except OverflowError:
        return False
    if cmath.isnan(attendu):
        return cmath.isnan(obtenu)
    if attendu == 0:
        return bool(abs(obtenu) <= ERREUR_AUTOUR_DE_ZERO)
    return cmath.isclose(obtenu, attendu, rel_tol=ERREUR_RELATIVE)


def tel_qu_on_le_voit(affichage: str) -> str:
    """Seuls les blancs qui finissent une ligne, ou le texte, ne se voient pas."""
    return "\n".join(ligne.rstrip() for ligne in affichage.rstrip().splitlines())
