"""Écrire les valeurs d'un élève."""

import linecache
import re
import reprlib
from collections.abc import Sized
from numbers import Real
from types import FrameType, ModuleType
from typing import Any

from cartes.carte import Carte
from cartes.execution.memoire import ABSENT, est_classe_d_eleve
from cartes.paquet import Paquet

GENRES = {
    bool: "un booléen",
    int: "un entier",
    float: "un nombre",
    str: "un texte",
    list: "une liste",
    tuple: "un tuple",
    dict: "un dictionnaire",
    set: "un ensemble",
}
TEXTE_OU_COMMENTAIRE = r"""".*?"|'.*?'|#.*"""
NOM_ET_ATTRIBUTS = r"(?<![\w.])[^\W\d][\w.]*"  # comme `self.cartes`
VALEURS_CITEES = 5


class Abrege(reprlib.Repr):
    """Écrit une valeur en peu de place, sans jamais exécuter le code de l'élève."""

    def __init__(self, signes: int, elements: int) -> None:
        super().__init__()
        self.maxstring = self.maxother = signes
        self.maxlist = self.maxtuple = self.maxdict = self.maxset = elements
        self.maxlevel = 3

    def repr1(self, x: Any, level: int) -> str:
        if type(x) is int and abs(x) >= 10**30:
            return "un nombre immense"
        if type(x) is Paquet:
            return self.repr_list(x.contenu, level)
        if type(x) is Carte:
            return str(x)
        if callable(x) and hasattr(x, "__name__"):
            nature = "classe" if isinstance(x, type) else "fonction"
            return f"<{nature} {x.__name__}>"
        if est_classe_d_eleve(type(x)):
            attributs = getattr(x, "__dict__", {}).values() if level > 0 else ()
            return f"{type(x).__name__}({', '.join(self.repr1(a, level - 1) for a in attributs)})"
        return re.sub(r"<(?:\S+\.)?(\w+) object .*>", r"<objet \1>", super().repr1(x, level))


def citer(valeur: object) -> str:
    """Une valeur, dans une phrase."""
    texte = Abrege(signes=80, elements=16).repr(valeur).replace("`", "")
    return texte if type(valeur) is int else f"`{texte}`"


def citer_en_bref(valeur: object) -> str:
    """Une valeur, dans une case de tableau."""
    return Abrege(signes=32, elements=8).repr(valeur)


def est_une_donnee(valeur: object) -> bool:
    """Faux pour une fonction, une classe ou un module, qu'il est inutile de montrer."""
    return valeur is not ABSENT and not callable(valeur) and not isinstance(valeur, ModuleType)


def valeurs_de_la_ligne(cadre: FrameType, numero: int) -> str:
    """« `i` vaut 3 ; `liste` vaut `[1, 2, 3]` (longueur 3) »."""
    ligne = linecache.getline(cadre.f_code.co_filename, numero or 0, cadre.f_globals)
    chemins = re.findall(NOM_ET_ATTRIBUTS, re.sub(TEXTE_OU_COMMENTAIRE, "", ligne))
    sans_valeur = dict.fromkeys(cadre.f_code.co_varnames, ABSENT)  # elles cachent les globales
    variables = {**cadre.f_globals, **sans_valeur, **cadre.f_locals}
    phrases = {}
    for chemin in chemins or cadre.f_locals:
        nom, *attributs = chemin.split(".")
        valeur = variables.get(nom, ABSENT)
        for attribut in attributs:
            if not est_une_donnee(valeur) or attribut not in getattr(valeur, "__dict__", {}):
                break
            nom += f".{attribut}"
            valeur = vars(valeur)[attribut]
        if est_une_donnee(valeur):
            phrases[nom] = f"`{nom}` vaut {citer(valeur)}"
            if type(valeur) in (list, tuple, str, Paquet) and re.search(rf"{nom}\s*\[", ligne):
                phrases[nom] += f" (longueur {len(valeur)})"
    return " ; ".join(list(phrases.values())[:VALEURS_CITEES])


def est_un_nombre(valeur: object) -> bool:
    """Vrai pour un entier, un flottant ou une fraction."""
    return isinstance(valeur, Real) and not isinstance(valeur, bool)


def taille(valeur: object) -> int:
    """Le nombre d'éléments, pour ranger les cas du plus petit au plus grand."""
    if isinstance(valeur, (list, tuple)):
        return sum(max(1, taille(element)) for element in valeur)
    if isinstance(valeur, Sized) and not isinstance(valeur, str):
        return len(valeur)
    return 1


def est_vide(valeur: object) -> bool:
    return isinstance(valeur, Sized) and len(valeur) == 0
