"""Dans une pile d'appels, reconnaître les lignes de l'élève."""

import linecache
import re
import sys
from collections.abc import Iterable
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any


def est_de_l_eleve(code: CodeType, variables: dict[str, Any]) -> bool:
    """Vrai si ce code ne vient ni de Python, ni d'une bibliothèque installée, ni de `cartes`."""
    fichier, module = code.co_filename, str(variables.get("__name__")).partition(".")[0]
    return not (
        module == "cartes"
        or module in sys.stdlib_module_names  # dans Pyodide, ils sont tous dans un zip
        or fichier.startswith("<frozen")
        or "site-packages" in fichier
        or "dist-packages" in fichier
    )


def ligne_de_l_eleve(pile: Iterable[tuple[FrameType, int]]) -> tuple[FrameType, int] | None:
    """Dans une pile d'appels, la première ligne écrite par l'élève."""
    return next(((c, n) for c, n in pile if est_de_l_eleve(c.f_code, c.f_globals)), None)


def pile_de_l_eleve(erreur: BaseException) -> list[tuple[FrameType, int]]:
    """Les lignes de l'élève par où l'erreur est passée, de la cellule à la plus profonde."""
    return [
        (cadre, numero)
        for cadre, numero in walk_tb(erreur.__traceback__)
        if est_de_l_eleve(cadre.f_code, cadre.f_globals)
        and not re.match(r"(_?pyodide|basthon)\b", str(cadre.f_globals.get("__name__")))
        and linecache.getline(cadre.f_code.co_filename, numero or 0)
    ]
