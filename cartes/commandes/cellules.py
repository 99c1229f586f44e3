"""Lire un carnet, et ce que fait le code de ses cellules."""

import ast
import warnings
from pathlib import Path

import nbformat
from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from cartes.affichage.francais import simplifier

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def lire_le_carnet(chemin: Path) -> NotebookNode:
    """Le carnet, au format actuel et sans aucune sortie."""
    octets = chemin.read_bytes()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # les identifiants qui manquent sont refaits ici
            carnet: NotebookNode = nbformat.reads(
                octets.decode("utf-8-sig"), 4, capture_validation_error={}
            )
        carnet.nbformat_minor = 5
        for numero, cellule in enumerate(carnet.cells):
            cellule.id, cellule.source = f"c{numero:02}", cellule.source.replace("\r\n", "\n")
            etiquettes = cellule.get("metadata", {}).get("tags")
            cellule.metadata = {"tags": etiquettes} if etiquettes else {}
            if cellule.cell_type == "code":
                cellule.outputs, cellule.execution_count = [], None
        carnet.metadata.pop("widgets", None)
        nbformat.validate(carnet)
    except (ValueError, TypeError, AttributeError, nbformat.ValidationError):
        raise ValueError(
            f"{chemin} n'est pas un carnet lisible : donnez le fichier .ipynb du corrigé, "
            "tel que Jupyter l'enregistre."
        ) from None
    return carnet


def refus(cellule: NotebookNode, raison: object) -> ValueError:
    """Désigne une cellule de `lire_le_carnet` par son rang et par sa première ligne."""
    debut = cellule.source.strip().split("\n")[0][:50]
    return ValueError(f"Cellule n° {int(cellule.id[1:]) + 1} du corrigé (« {debut} »). {raison}")


def porte(cellule: NotebookNode, etiquette: str) -> bool:
    return etiquette in map(simplifier, cellule.metadata.get("tags", []))


def instructions(cellule: NotebookNode) -> list[ast.stmt]:
    """Aucune, si la cellule n'est pas du Python correct."""
    if cellule.cell_type != "code":
        return []
    for source in (cellule.source, TransformerManager().transform_cell(cellule.source)):
        try:
            return ast.parse(source).body
        except SyntaxError:
            continue  # une commande d'IPython, peut-être
    return []


def appelle(noeud: ast.AST, *noms: str) -> bool:
    """Vrai si ce code est un appel à l'une de ces fonctions."""
    appel = noeud.value if isinstance(noeud, ast.Expr) else noeud
    return isinstance(appel, ast.Call) and ast.unparse(appel.func).split(".")[-1] in noms


def reponses_verifiees(instruction: ast.stmt) -> list[ast.expr]:
    """Ce que cette instruction soumet à `verifier`."""
    appels = (n for n in ast.walk(instruction) if isinstance(n, ast.Call))
    return [
        reponse
        for appel in appels
        if appelle(appel, "verifier")
        for reponse in [*appel.args[1:2], *(k.value for k in appel.keywords if k.arg == "reponse")]
    ]


def definit(instruction: ast.stmt, nom: str) -> bool:
    """Vrai si l'instruction donne une valeur à ce nom, ou à l'un de ses éléments."""
    if isinstance(instruction, (ast.FunctionDef, ast.ClassDef)):
        return instruction.name == nom
    if isinstance(instruction, (ast.Import, ast.ImportFrom)):
        return any((alias.asname or alias.name) == nom for alias in instruction.names)
    return any(
        ast.unparse(noeud).split("[")[0] == nom
        for noeud in ast.walk(instruction)
        if isinstance(noeud, (ast.Name, ast.Subscript)) and isinstance(noeud.ctx, ast.Store)
    )
