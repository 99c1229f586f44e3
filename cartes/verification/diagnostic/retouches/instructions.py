"""Ce qui peut remplacer une instruction, sans toucher à ses voisines."""

import ast
from collections.abc import Iterator

from cartes.verification.diagnostic.retouches.inventaire import Inventaire
from cartes.verification.diagnostic.retouches.syntaxe import (
    BOUCLES,
    Bloc,
    avec,
    nom_affecte,
    nom_lu,
    noms_dans,
)

ANCIENNE_VALEUR = "ce qu'elle fait de l'ancienne valeur"
A_RENVOYER = "ce qu'elle devrait renvoyer"
Remplacements = Iterator[tuple[int, str, Bloc]]  # un rang, un sujet, des instructions


def variantes_de_l_instruction(instruction: ast.stmt, inventaire: Inventaire) -> Remplacements:
    match instruction:
        case ast.AugAssign(cible, operation, valeur):
            yield 1, ANCIENNE_VALEUR, [ast.Assign([cible], valeur)]
            for autre in (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Div):
                if not isinstance(operation, autre):
                    yield 1, "son opération", [avec(instruction, op=autre())]
            dans_une_liste = ast.List([valeur], ast.Load())
            yield 3, "ce qu'elle ajoute", [avec(instruction, value=dans_une_liste)]
        case ast.Assign([ast.Name() | ast.Subscript() | ast.Attribute() as cible], valeur):
            for operation in (ast.Add(), ast.Mult()):
                yield 1, ANCIENNE_VALEUR, [ast.AugAssign(cible, operation, valeur)]
            if isinstance(valeur, ast.Call):
                yield 2, "ce qu'elle range dans sa variable", [ast.Expr(valeur)]
            if isinstance(cible, ast.Name):
                yield 3, "si la fonction doit continuer après elle", [ast.Return(valeur)]
                if "self" in inventaire.variables:
                    attribut = ast.Attribute(nom_lu("self"), cible.id, ast.Store())
                    yield 1, "l'endroit où elle range sa valeur", [ast.Assign([attribut], valeur)]
        case ast.Expr(ast.Call(ast.Name("print"), arguments)):
            for argument in arguments:
                yield 1, A_RENVOYER, [ast.Return(argument)]
            return
        case ast.Expr(ast.Constant(str())):  # une docstring
            return
        case ast.Expr(ast.Compare(ast.Name() | ast.Subscript() as cible, [ast.Eq()], [valeur])):
            yield 1, "son signe", [ast.Assign([avec(cible, ctx=ast.Store())], valeur)]
        case ast.Expr(valeur):
            yield 1, A_RENVOYER, [ast.Return(valeur)]
            for nom in sorted(noms_dans(valeur)):
                yield 2, "ce que devient son résultat", [ast.Assign([nom_affecte(nom)], valeur)]
        case ast.Return(ast.Call(ast.Attribute(ast.Name() as objet)) as appel):  # t.sort()
            yield 2, A_RENVOYER, [ast.Expr(appel), ast.Return(objet)]
        case ast.Return(None):
            for valeur in inventaire.resultats():
                yield 1, A_RENVOYER, [ast.Return(valeur)]
        case ast.Break() | ast.Continue() | ast.Pass():
            for saut in (ast.Break(), ast.Continue()):
                yield 2, "ce que fait la boucle après elle", [saut]
        case ast.If(condition, corps, sinon):
            yield 3, "si sa condition est nécessaire", corps
            if not sinon:
                yield 3, "combien de fois elle doit agir", [ast.While(condition, corps, [])]
    if not isinstance(instruction, (*BOUCLES, ast.FunctionDef)):
        yield 3, "si elle est nécessaire", [ast.Pass()]
