"""Une réponse est-elle restée en blanc ? On en juge sur sa valeur, ou sur son code."""

import ast
import dis
from collections.abc import Iterator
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


def sont_des_points(noeud: ast.AST) -> bool:
    return isinstance(noeud, ast.Constant) and noeud.value is ...


def trous_de(noeud: ast.AST) -> Iterator[int]:
    """Les lignes où `...` tient lieu d'une valeur, d'une condition, ou de tout un bloc."""
    for champ, contenu in ast.iter_fields(noeud):
        enfants = contenu if isinstance(contenu, list) else [contenu]
        for enfant in enfants:
            if champ in ("annotation", "returns") or not isinstance(enfant, ast.AST):
                continue
            if isinstance(enfant, ast.Expr) and sont_des_points(enfant.value) and len(enfants) > 1:
                continue  # ils sont restés à côté de la réponse
            if isinstance(enfant, ast.Constant) and enfant.value is ...:
                yield enfant.lineno
            yield from trous_de(enfant)


def conditions_vides(code: ast.AST) -> Iterator[int]:
    """Les lignes d'un `if`, d'un `while` ou d'un `assert` dont la condition a encore un trou."""
    for noeud in ast.walk(code):
        if isinstance(noeud, (ast.If, ast.While, ast.Assert)):
            yield from trous_de(ast.Expr(noeud.test))


def est_un_blanc(noeud: ast.AST) -> bool:
    """Vrai si ce code ne dit rien de plus que celui de la fiche."""
    match noeud:
        case ast.FunctionDef(body=corps) | ast.ClassDef(body=corps):
            return all(map(est_un_blanc, corps))
        case ast.Assign(value=valeur) | ast.Return(ast.expr() as valeur):
            return any(getattr(n, "value", None) in (..., "...") for n in ast.walk(valeur))
    return isinstance(noeud, ast.Pass) or isinstance(getattr(noeud, "value", None), ast.Constant)
