"""Ce qui peut remplacer une expression : d'après sa forme, sa place, ou le corrigé."""

import ast

from cartes.verification.diagnostic.retouches.inventaire import (
    CONDITION,
    PARCOURS,
    Inventaire,
    role_de,
)
from cartes.verification.diagnostic.retouches.operations import CALCUL, variantes_d_une_operation
from cartes.verification.diagnostic.retouches.syntaxe import (
    Variantes,
    appel_de,
    element_de,
    negation_de,
    nom_affecte,
    nom_lu,
    noms_dans,
)
from cartes.verification.diagnostic.retouches.termes import variantes_d_un_terme

BORNES = "ses bornes et ses indices"
CALCULEES = (ast.Name, ast.Attribute, ast.Call, ast.BinOp, ast.Subscript)


def variantes_de_l_expression(
    noeud: ast.expr, parent: ast.AST, champ: str, inventaire: Inventaire
) -> Variantes:
    match parent, noeud:
        case ast.Expr(), ast.Constant():  # une docstring
            return
        case ast.Assign() | ast.AugAssign(), ast.Name(ctx=ast.Store()):
            for nom in inventaire.variables:
                yield 2, "la variable qu'elle modifie", nom_affecte(nom)
    if isinstance(getattr(noeud, "ctx", None), ast.Store):
        return
    borne = est_une_borne(parent, champ)
    yield from variantes_d_un_terme(noeud, champ == "func", inventaire)
    for rang, sujet, variante in variantes_d_une_operation(noeud):
        yield rang, BORNES if borne else sujet, variante
    if isinstance(noeud, CALCULEES) and champ != "func":
        yield from un_de_plus_ou_de_moins(noeud, borne)
    yield from selon_la_place(noeud, parent, champ, inventaire)
    yield from emprunts_au_corrige(noeud, role_de(noeud, champ), inventaire)


def est_une_borne(parent: ast.AST, champ: str) -> bool:
    if isinstance(parent, ast.Call):
        return ast.unparse(parent.func).endswith(("range", "randint"))
    return champ in ("slice", "lower", "upper")


def un_de_plus_ou_de_moins(noeud: ast.expr, borne: bool) -> Variantes:
    for signe in (ast.Add(), ast.Sub()):
        decale = ast.BinOp(noeud, signe, ast.Constant(1))
        if borne:
            yield 1, BORNES, decale
        else:
            yield 3, CALCUL, decale


def selon_la_place(
    noeud: ast.expr, parent: ast.AST, champ: str, inventaire: Inventaire
) -> Variantes:
    """Son contraire, une autre forme du résultat, un autre parcours, une copie."""
    if champ in ("test", "ifs") or isinstance(parent, ast.BoolOp):
        yield 2, CONDITION, negation_de(noeud)
    match parent, noeud:
        case ast.Return() | ast.Assign(), ast.Call() | ast.Compare():
            yield 3, CONDITION, negation_de(noeud)
    if isinstance(parent, ast.Return):
        for nom in ("list", "tuple", "int", "bool", "sorted"):
            yield 3, "la forme de ce qu'elle renvoie", appel_de(nom, noeud)
        for nom in inventaire.variables:
            yield 4, "ce qu'elle renvoie", element_de(noeud, ast.Slice(None, nom_lu(nom)))
            yield 4, "ce qu'elle renvoie", ast.BinOp(noeud, ast.Div(), nom_lu(nom))
    if champ == "iter":
        yield 3, PARCOURS, appel_de("range", appel_de("len", noeud))
        yield 3, PARCOURS, appel_de("reversed", noeud)
    if isinstance(noeud, ast.Name) and (champ == "iter" or isinstance(parent, ast.Assign)):
        copie = element_de(noeud, ast.Slice())
        yield 2, "si elle travaille sur une copie ou sur l'original", copie


def emprunts_au_corrige(noeud: ast.expr, role: object, inventaire: Inventaire) -> Variantes:
    """Un emprunt garde toutes les variables que l'élève a calculées : il ne contourne rien."""
    if role is None:
        return
    employees = set(noms_dans(noeud)).intersection(inventaire.variables)
    calculees = employees.difference(inventaire.parametres)
    for son_role, emprunt in inventaire.emprunts:
        if son_role != role:
            continue
        gardees = employees.intersection(noms_dans(emprunt))
        if not calculees <= gardees:
            continue
        if role == PARCOURS:
            yield 4, PARCOURS, emprunt
        elif gardees and role == CONDITION:
            yield 4, CONDITION, emprunt
            yield 4, CONDITION, negation_de(emprunt)
            for lien in (ast.And(), ast.Or()):
                yield 4, CONDITION, ast.BoolOp(lien, [noeud, emprunt])
        elif gardees:
            yield 4, CALCUL, emprunt
