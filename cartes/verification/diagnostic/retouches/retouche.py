"""Énumérer les retouches d'une fonction. Chacune ne vise qu'une ligne.

Les fichiers voisins proposent des variantes, chacune avec son rang et son sujet. Le sujet finit la
phrase « regardez… » que lira l'élève. Le rang dit dans quel ordre les essayer :

    0  un autre signe de comparaison
    1  une étourderie courante : une borne, un signe, un `return`, une indentation
    2  un autre nom, une autre valeur, un autre ordre
    3  un changement plus rare
    4  une expression entière, le plus souvent empruntée au corrigé
"""

import ast
import copy
from collections.abc import Iterator
from typing import Any, NamedTuple

from cartes.execution.sources import Definition
from cartes.verification.diagnostic.retouches.blocs import variantes_du_bloc
from cartes.verification.diagnostic.retouches.expressions import variantes_de_l_expression
from cartes.verification.diagnostic.retouches.inventaire import Inventaire
from cartes.verification.diagnostic.retouches.syntaxe import en_liste, noeuds_du_corps

CHAMPS_IGNORES = ("decorator_list", "returns", "annotation")


class Retouche(NamedTuple):
    """Donner une autre valeur à un champ d'un nœud."""

    rang: int
    ligne: int
    sujet: str
    noeud: ast.AST
    champ: str
    valeur: Any
    nouveau: ast.AST  # ce qui, dans la valeur, n'a pas encore de numéro de ligne


def retouches_de(fonction: Definition, inventaire: Inventaire) -> Iterator[Retouche]:
    for noeud in [fonction, *noeuds_du_corps(fonction)]:
        for champ, valeur in ast.iter_fields(noeud):
            if valeur and isinstance(valeur, list) and isinstance(valeur[0], ast.stmt):
                for rang, ligne, sujet, bloc in variantes_du_bloc(noeud, valeur, inventaire):
                    yield Retouche(rang, ligne, sujet, noeud, champ, bloc, ast.Module(bloc, []))
            elif champ not in CHAMPS_IGNORES:
                yield from retouches_du_champ(noeud, champ, inventaire)


def retouches_du_champ(noeud: ast.AST, champ: str, inventaire: Inventaire) -> Iterator[Retouche]:
    ancienne = getattr(noeud, champ)
    for k, enfant in enumerate(en_liste(ancienne)):
        if not isinstance(enfant, ast.expr):
            continue
        for rang, sujet, variante in variantes_de_l_expression(enfant, noeud, champ, inventaire):
            if hasattr(variante, "lineno"):  # ce nœud sert ailleurs, et doit y garder sa ligne
                variante = copy.copy(variante)
            valeur: Any = ast.copy_location(variante, enfant)
            if isinstance(ancienne, list):
                valeur = [*ancienne[:k], variante, *ancienne[k + 1 :]]
            yield Retouche(rang, enfant.lineno, sujet, noeud, champ, valeur, variante)
