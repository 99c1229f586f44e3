"""Un mot mal employé dans une fonction, comme `"as" in main`, la rend toujours fausse.

Python ne s'en plaint pas. Le kit refuse donc une fonction qui répond toujours de même, si elle cite
un texte qu'elle ne peut pas rencontrer.
"""

import inspect
import re
from collections.abc import Iterable, Iterator, Sequence
from types import CodeType, FunctionType
from typing import Any

from cartes.affichage.francais import enumerer
from cartes.carte import NOMS_HAUTEURS, Carte

MOT = r"\w[\w '’-]*"


def textes_de(valeurs: Iterable[object]) -> Iterator[str]:
    for valeur in valeurs:
        if isinstance(valeur, str):
            yield valeur
        elif isinstance(valeur, (tuple, frozenset)):
            yield from textes_de(valeur)
        elif isinstance(valeur, CodeType):
            yield from textes_de(valeur.co_consts)


def noms_de(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constante in code.co_consts:
        if isinstance(constante, CodeType):
            yield from noms_de(constante)


def textes_possibles(code: CodeType, objets: Sequence[Any]) -> set[str]:
    possibles = {*textes_de(objets)}
    employes = {*noms_de(code)}
    if "hauteur_carte" in employes:
        possibles.update(NOMS_HAUTEURS.values())
    if "couleur_carte" in employes:
        possibles.update(un.couleur_carte() for un in objets if isinstance(un, Carte))
    if "str" in employes:
        possibles.update(map(str, objets))
    return possibles


def texte_etranger(fonction: object, objets: Sequence[Any]) -> str:
    """Le premier mot qu'elle cite, sans pouvoir le rencontrer parmi ces objets."""
    if not isinstance(fonction, FunctionType):
        return ""
    variables = inspect.getclosurevars(fonction)
    externes = [*variables.nonlocals.values(), *variables.globals.values()]
    if not all(isinstance(externe, (str, int, float)) for externe in externes):
        return ""  # le texte est peut-être pour une autre fonction, ou pour un dictionnaire
    valeurs = [fonction.__code__, *externes]
    connus = textes_possibles(fonction.__code__, objets) | {fonction.__doc__}
    mots = (texte for texte in textes_de(valeurs) if re.fullmatch(MOT, texte))
    return next((mot for mot in mots if mot not in connus), "")


def refus_du_texte(texte: str, objets: Sequence[Any]) -> ValueError:
    conseil = (
        "Une carte n'est pas un texte : testez carte.hauteur_carte() == 'As', ou "
        "carte.couleur_carte() == 'cœur'"
    )
    if not all(isinstance(objet, Carte) for objet in objets):
        conseil = f"Les objets s'écrivent exactement {enumerer(map(repr, objets[:12]), 'ou')}"
    return ValueError(
        f"Votre fonction répond toujours la même chose, et ne rencontre jamais « {texte} ». "
        f"{conseil}. Pour compter, écrivez plutôt nombre_de({texte!r})."
    )
