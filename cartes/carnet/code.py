"""Ce que dit un code, sans l'exécuter : les noms qu'il crée, les réponses qu'il vérifie."""

import ast
import re
import warnings
from collections.abc import Iterator
from typing import NamedTuple

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def analyser(texte: str) -> ast.Module | SyntaxError:
    """L'arbre d'un programme, ou ce qui empêche de le lire."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(texte)
    except SyntaxError as erreur:
        return erreur
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError()


def arbre_de(texte: str) -> ast.Module:
    """Le même, mais vide si le programme est illisible."""
    arbre = analyser(texte)
    return arbre if isinstance(arbre, ast.Module) else ast.Module([], [])


def creations(noeud: ast.AST) -> dict[str, int]:
    """Chaque nom global créé, et la ligne où finit sa création. Les variables de boucle non.

    >>> creations(arbre_de("import random as r\\nx, y = 1, 2"))
    {'r': 1, 'x': 2, 'y': 2}
    """
    noms: dict[str, int] = {}
    match noeud:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            noms[noeud.name] = noeud.end_lineno or 0
        case ast.Import() | ast.ImportFrom():
            for alias in noeud.names:
                noms[(alias.asname or alias.name).split(".")[0]] = noeud.lineno
        case ast.Assign() | ast.AnnAssign():
            for nom in noms_affectes(noeud):
                noms[nom] = noeud.end_lineno or 0
        case ast.Module() | ast.If() | ast.Try() | ast.With():
            for enfant in ast.iter_child_nodes(noeud):
                noms |= creations(enfant)
    return noms


def noms_affectes(affectation: ast.Assign | ast.AnnAssign) -> Iterator[str]:
    cibles = affectation.targets if isinstance(affectation, ast.Assign) else [affectation.target]
    for cible in cibles:
        for noeud in ast.walk(cible):
            if isinstance(noeud, ast.Name) and isinstance(noeud.ctx, ast.Store):
                yield noeud.id


def definit(instruction: ast.stmt, nom: str) -> bool:
    """Vrai si l'instruction donne une valeur à ce nom, ou à l'un de ses éléments."""
    if isinstance(instruction, DEFINITIONS + IMPORTS):
        return nom in creations(instruction)
    return any(
        ast.unparse(noeud).split("[")[0] == nom
        for noeud in ast.walk(instruction)
        if isinstance(noeud, (ast.Name, ast.Subscript)) and isinstance(noeud.ctx, ast.Store)
    )


def fichiers_d_un_module(parties: list[str]) -> Iterator[str]:
    """Ceux qu'un import peut lire, d'après son nom découpé aux points.

    >>> list(fichiers_d_un_module(["outils"]))
    ['outils.py', 'outils/__init__.py']
    """
    for longueur in range(1, len(parties) + 1):
        chemin = "/".join(parties[:longueur])
        yield f"{chemin}.py"
        yield f"{chemin}/__init__.py"


def fonction_appelee(noeud: ast.AST) -> str:
    """Son nom, sans celui de son module ; rien, si ce code n'est pas un appel."""
    match noeud:
        case ast.Expr(appel):
            return fonction_appelee(appel)
        case ast.Call(ast.Name(nom) | ast.Attribute(attr=nom)):
            return nom
    return ""


class Verification(NamedTuple):
    """Un appel à `verifier`."""

    question: str
    reponse: str  # son code : le plus souvent, le nom d'une variable


def verifications_de(code: ast.AST) -> Iterator[Verification]:
    """Tous les appels à `verifier`, de quelque façon qu'ils soient écrits.

    >>> list(verifications_de(arbre_de('cartes.verifier(reponse=p + 1, nom="x")')))
    [Verification(question='x', reponse='p + 1')]
    """
    for appel in ast.walk(code):
        if isinstance(appel, ast.Call) and fonction_appelee(appel) == "verifier":
            arguments: dict[str | None, ast.expr] = dict(zip(("nom", "reponse"), appel.args))
            arguments |= {option.arg: option.value for option in appel.keywords}
            if "nom" in arguments and "reponse" in arguments:
                question = ast.unparse(arguments["nom"]).strip("'")
                yield Verification(question, ast.unparse(arguments["reponse"]))


def sans_installation(source: str) -> str:
    """Une phrase remplace chaque `%pip install`."""
    phrase = "Rien ne s'installe ici : la ligne qui le demande est ignorée."
    return re.sub(
        r"(?m)^([ \t]*)[%!] *(pip3?|conda|mamba) +install\b.*", rf'\1print("{phrase}")', source
    )
