"""Une retouche peut créer un calcul que la garde ne saurait pas arrêter, comme 10 ** n."""

import ast
import itertools
from collections.abc import Iterator
from typing import Any

from cartes.execution.memoire import Sauvegarde

FICHIERS = {"open", "os", "shutil", "subprocess", "pathlib", "Path"}
SANS_FIN = (itertools.count, itertools.cycle, itertools.repeat)
EXPOSANT_MAXI = 5000
LONGUEUR_MAXI = 1_000_000
EXPLOSIFS = ("factorial", "pow", "comb", "perm")
# Sans aucun de ces signes dans la réponse ni dans le corrigé, il n'y a rien à borner.
SIGNES_A_RISQUE = ("**", "^", "<<", "] *", '" *', "' *", "(range", *EXPLOSIFS)


def est_retouchable(sauvegarde: Sauvegarde) -> bool:
    """Faux pour un code qui touche aux fichiers, ou qui tient un itérateur sans fin."""
    noms = sauvegarde.noms_cites()
    outils = [*sauvegarde.globales.values()]
    if "itertools" in noms or any(outil is itertools for outil in outils):
        outils += [getattr(itertools, nom, None) for nom in noms]
    return not noms & FICHIERS and not any(outil is s for outil in outils for s in SANS_FIN)


def borner(limite: int, valeur: Any) -> Any:
    grandeur = valeur.stop if isinstance(valeur, range) else valeur
    if isinstance(grandeur, int) and abs(grandeur) > limite:
        raise OverflowError
    return valeur


def a_borner(arbre: ast.AST) -> Iterator[tuple[ast.AST, str, int]]:
    """Les champs où un grand nombre coûterait très cher, et ce qu'on y tolère."""
    for noeud in ast.walk(arbre):
        match noeud:
            case ast.BinOp(op=ast.Pow() | ast.LShift()):
                yield noeud, "right", EXPOSANT_MAXI
            case ast.BinOp(ast.List() | ast.Constant(str()), ast.Mult()):
                yield noeud, "right", LONGUEUR_MAXI
            case ast.Call(ast.Name(nom) | ast.Attribute(attr=nom), [*_, _]) if nom in EXPLOSIFS:
                yield noeud, "args", EXPOSANT_MAXI
            case ast.Call(args=[ast.Call(ast.Name("range"))]):
                yield noeud, "args", LONGUEUR_MAXI
