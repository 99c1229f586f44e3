"""Tout remettre en place après une exécution : les variables de l'élève et le module random."""

import dis
import gc
import random
from collections import deque
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from types import CellType, CodeType, FunctionType, MethodType
from typing import Any

from cartes.carnet.pile import est_de_l_eleve
from cartes.paquet import Paquet

ABSENT = object()  # tient lieu d'une valeur qui n'existe pas, car None en est une
ENVELOPPES = (CellType, tuple, MethodType, partial, property, staticmethod, classmethod)


def rendre(objet: Any, nom: str, valeur: object) -> None:
    """Rend sa valeur à un attribut, ou le retire s'il n'en avait pas."""
    if valeur is not ABSENT:
        setattr(objet, nom, valeur)
    elif hasattr(objet, nom):
        delattr(objet, nom)


@contextmanager
def remplacer(objet: object, nom: str, valeur: object) -> Iterator[None]:
    """Change un attribut, le temps d'un bloc `with`."""
    ancienne = getattr(objet, nom, ABSENT)
    setattr(objet, nom, valeur)
    try:
        yield
    finally:
        rendre(objet, nom, ancienne)


@contextmanager
def hasard_fixe(graine: int | None) -> Iterator[None]:
    """Rend le module random répétable, SystemRandom compris, puis lui rend son état."""
    etat = random.getstate()
    random.seed(graine)
    try:
        with (
            remplacer(random.SystemRandom, "getrandbits", random.getrandbits),
            remplacer(random.SystemRandom, "random", random.random),
        ):
            yield
    finally:
        random.setstate(etat)


def codes_internes(code: CodeType) -> list[CodeType]:
    """Ceux des fonctions et des classes qu'il définit."""
    return [constante for constante in code.co_consts if isinstance(constante, CodeType)]


def noms_du_code(code: CodeType) -> set[str]:
    """Les variables globales et les attributs qu'il cite, fonctions internes comprises."""
    return set(code.co_names).union(*map(noms_du_code, codes_internes(code)))


@lru_cache(256)
def globales_citees(code: CodeType) -> list[str]:
    """De même, sans les attributs."""
    instructions = dis.get_instructions(code)
    noms = [i.argval for i in instructions if i.opname.endswith(("_GLOBAL", "_NAME"))]
    for interne in codes_internes(code):
        noms += globales_citees(interne)
    return noms


class Sauvegarde:
    """Note l'état de tout ce qu'une réponse peut atteindre, pour pouvoir le rétablir."""

    def __init__(self, reponse: object) -> None:
        self._retours: list[Callable[[], object]] = []
        self.fonctions: list[FunctionType] = []  # celles de l'élève, la réponse d'abord
        self.globales: dict[str, Any] = {}  # les variables du carnet que la réponse emploie
        self.objets: list[object] = []  # tout ce qu'elle atteint, dans l'ordre de la visite
        vus: set[int] = set()
        a_voir = [reponse]
        while a_voir:
            objet = a_voir.pop()
            self.objets.append(objet)
            if id(objet) not in vus:
                vus.add(id(objet))
                a_voir += self._noter(objet)

    @property
    def espace(self) -> dict[str, Any]:
        """Toutes les variables du carnet où la réponse est définie."""
        return self.fonctions[0].__globals__ if self.fonctions else {}

    def noms_cites(self) -> set[str]:
        """Les variables globales et les attributs que citent les fonctions de l'élève."""
        return {nom for fonction in self.fonctions for nom in noms_du_code(fonction.__code__)}

    def retablir(self) -> None:
        """Remet tout dans l'état noté."""
        for retour in reversed(self._retours):
            retour()

    def _prevoir(self, retour: Callable[..., object], *arguments: object) -> None:
        self._retours.append(partial(retour, *arguments))

    def _noter(self, objet: Any) -> Iterable[object]:
        """Prépare le retour en arrière d'un objet, et renvoie les objets qu'il contient."""
        if isinstance(objet, dict):
            self._prevoir(rendre_le_contenu, objet, dict(objet))
            return objet.values()
        if isinstance(objet, (list, deque, set)):
            self._prevoir(rendre_le_contenu, objet, list(objet))
            return objet
        if isinstance(objet, FunctionType) and est_de_l_eleve(objet.__code__, objet.__globals__):
            return self._noter_la_fonction(objet)
        if isinstance(objet, CellType):
            with suppress(ValueError):  # la cellule d'une variable pas encore définie est vide
                self._prevoir(setattr, objet, "cell_contents", objet.cell_contents)
        if type(objet) is random.Random:
            self._prevoir(objet.setstate, objet.getstate())
        if isinstance(objet, ENVELOPPES):
            return gc.get_referents(objet)
        if isinstance(objet, type) and est_classe_d_eleve(objet):
            self._prevoir(rendre_attributs, objet, dict(vars(objet)))
            return [*vars(objet).values(), *objet.__bases__]
        if isinstance(objet, Paquet) or est_classe_d_eleve(type(objet)):
            return [getattr(objet, "__dict__", None), type(objet)]
        if hasattr(type(objet), "cache_clear"):  # une fonction décorée par @cache
            self._prevoir(objet.cache_clear)
            return [objet.__wrapped__]
        return []

    def _noter_la_fonction(self, fonction: FunctionType) -> Iterable[object]:
        self.fonctions.append(fonction)
        espace = fonction.__globals__
        lues = {nom: espace.get(nom, ABSENT) for nom in globales_citees(fonction.__code__)}
        self._prevoir(rendre_variables, espace, lues)
        self.globales |= {nom: valeur for nom, valeur in lues.items() if valeur is not ABSENT}
        par_defaut = [fonction.__defaults__, fonction.__kwdefaults__]
        return [*lues.values(), *par_defaut, fonction.__closure__, vars(fonction)]


def est_classe_d_eleve(classe: type) -> bool:
    """Vrai si la classe a été écrite dans un carnet, ou si l'une de ses méthodes l'a été."""
    methodes = (m for m in vars(classe).values() if isinstance(m, FunctionType))
    return classe.__module__ == "__main__" or any(
        est_de_l_eleve(m.__code__, m.__globals__) for m in methodes
    )


def rendre_le_contenu(conteneur: Any, contenu: Any) -> None:
    conteneur.clear()
    if isinstance(conteneur, (dict, set)):
        conteneur.update(contenu)
    else:
        conteneur.extend(contenu)


def rendre_variables(espace: MutableMapping[str, Any], valeurs: dict[str, Any]) -> None:
    """Rend leurs valeurs à des variables, et retire celles qui n'existaient pas."""
    for nom, valeur in valeurs.items():
        if valeur is ABSENT:
            espace.pop(nom, None)
        else:
            espace[nom] = valeur


def rendre_attributs(classe: type, attributs: dict[str, Any]) -> None:
    """Rend à une classe les attributs qui ont changé."""
    for nom in {*vars(classe), *attributs}:
        if vars(classe).get(nom, ABSENT) is not attributs.get(nom, ABSENT):
            rendre(classe, nom, attributs.get(nom, ABSENT))
