"""Lire et fabriquer des morceaux d'arbre syntaxique."""

import ast
from collections.abc import Iterable, Iterator
from typing import Any

BOUCLES = (ast.For, ast.While)
Bloc = list[ast.stmt]
Variantes = Iterator[tuple[int, str, ast.expr]]  # un rang, un sujet, une expression


def en_liste(valeur: Any) -> list[Any]:
    """Un champ contient tantôt un nœud, tantôt une liste de nœuds."""
    return valeur if isinstance(valeur, list) else [valeur]


def noeuds_du_corps(fonction: ast.AST | None) -> list[ast.AST]:
    corps = en_liste(getattr(fonction, "body", []))
    return [noeud for racine in corps for noeud in ast.walk(racine)]


def champs_de(champ: str, genre: type, noeuds: Iterable[ast.AST]) -> list[Any]:
    """Ce champ, dans chaque nœud de ce genre."""
    return [getattr(noeud, champ) for noeud in noeuds if isinstance(noeud, genre)]


def noms_dans(noeud: ast.AST) -> list[str]:
    return list(dict.fromkeys(champs_de("id", ast.Name, ast.walk(noeud))))


def avec(noeud: Any, **champs: object) -> Any:
    """Le même nœud, à quelques champs près."""
    return ast.copy_location(type(noeud)(**dict(ast.iter_fields(noeud)) | champs), noeud)


def nom_lu(nom: str) -> ast.Name:
    return ast.Name(nom, ast.Load())


def nom_affecte(nom: str) -> ast.Name:
    return ast.Name(nom, ast.Store())


def appel_de(nom: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(nom_lu(nom), list(arguments), [])


def element_de(suite: ast.expr, indice: ast.expr) -> ast.Subscript:
    return ast.Subscript(suite, indice, ast.Load())


def attribut_de(objet: ast.expr, nom: str) -> ast.Attribute:
    return ast.Attribute(objet, nom, ast.Load())


def negation_de(condition: ast.expr) -> ast.UnaryOp:
    return ast.UnaryOp(ast.Not(), condition)
