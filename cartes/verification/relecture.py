"""Python ne lit un fichier qu'à son premier import : on relit celui d'un enseignant s'il change."""

import os
import sys
from contextlib import suppress
from importlib import reload
from importlib.util import cache_from_source
from types import FrameType

DATES: dict[str, float] = {}  # celle de chaque module qui a déclaré un exercice


def noter_le_module_en_cours() -> str:
    """Le nom de celui qui déclare un exercice. Aucun, si c'est le carnet ou le kit."""
    cadre: FrameType | None = sys._getframe()  # noqa: SLF001
    while cadre and cadre.f_code.co_name != "<module>":
        cadre = cadre.f_back
    nom = str(cadre.f_globals.get("__name__")) if cadre else ""
    if nom not in sys.modules or nom.split(".")[0] in ("__main__", "cartes"):
        return ""
    DATES[nom] = date_de(nom)
    return nom


def date_de(module: str) -> float:
    try:
        return os.path.getmtime(str(sys.modules[module].__file__))
    except (OSError, KeyError, AttributeError):
        return 0


def modules_modifies() -> list[str]:
    return [module for module, date in DATES.items() if date_de(module) > date]


def relire(module: str) -> None:
    fichier = str(sys.modules[module].__file__)
    with suppress(OSError):  # sa copie compilée n'est datée qu'à la seconde près
        os.remove(cache_from_source(fichier))
    try:
        reload(sys.modules[module])
    except BaseException:
        DATES[module] = 0  # on y reviendra
        raise
    DATES[module] = date_de(module)
    print(f"{os.path.basename(fichier)} a changé : ses exercices viennent d'être relus.")
