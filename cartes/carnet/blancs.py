"""Une réponse est-elle restée en blanc ? On en juge sur sa valeur, ou sur son code."""

import ast
import dis
from types import FunctionType

POINTS = ("", "...", "…")
SANS_EFFET = ("RESUME", "NOP", "POP_TOP", "RETURN_VALUE", "RAISE_VARARGS")
VALEURS_DONNEES = 2  # celles qu'un dictionnaire de départ peut montrer en exemple


def ne_fait_rien(instruction: dis.Instruction) -> bool:
    if instruction.opname in SANS_EFFET or instruction.argval in (..., "NotImplementedError"):
        return True
    return instruction.argval is None and "CONST" in instruction.opname


def est_vierge(reponse: object) -> bool:
    """Vrai si le code de départ est resté tel quel : des `...`, des `pass`, rien d'autre."""
    if isinstance(reponse, FunctionType):
        return all(map(ne_fait_rien, dis.get_instructions(reponse)))
    if isinstance(reponse, type):
        membres = [m for classe in reponse.__mro__[:-1] for m in vars(classe).values()]
        return all(est_vierge(m) for m in membres if isinstance(m, FunctionType))
    if isinstance(reponse, dict) and reponse:
        remplies = sum(valeur is not ... for valeur in reponse.values())
        return remplies <= VALEURS_DONNEES and remplies < len(reponse)
    if isinstance(reponse, list) and reponse:
        return all(v is ... or (isinstance(v, str) and v == "...") for v in reponse)
    if isinstance(reponse, str):
        return reponse.strip() in POINTS
    return reponse is ... or reponse is None or isinstance(reponse, dict)


def a_un_blanc(reponse: object) -> bool:
    """Vrai pour une fonction où `...` tient lieu d'une valeur, comme dans `res = ...`."""
    if not isinstance(reponse, FunctionType):
        return False
    return any(instruction.argval is ... for instruction in dis.get_instructions(reponse))


def est_un_blanc(noeud: ast.AST) -> bool:
    """Vrai si ce code ne dit rien de plus que celui de la fiche."""
    match noeud:
        case ast.FunctionDef(body=corps) | ast.ClassDef(body=corps):
            return all(map(est_un_blanc, corps))
        case ast.Assign(value=valeur) | ast.Return(ast.expr() as valeur):
            return any(getattr(n, "value", None) in (..., "...") for n in ast.walk(valeur))
    return isinstance(noeud, ast.Pass) or isinstance(getattr(noeud, "value", None), ast.Constant)
