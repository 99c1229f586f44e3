"""Lire un carnet, et ce que fait le code de ses cellules."""

import ast
import logging
import re
from pathlib import Path
from typing import Any
from unicodedata import normalize

import nbformat
from bs4 import UnicodeDammit
from nbformat import NotebookNode, ValidationError

from cartes.affichage.francais import simplifier
from cartes.verification.verdict import REUSSI

# Un texte, ou des mots sans guillemets. Dans une leçon, `eleve` peut recevoir tout autre chose.
SIGNATURE = r"""(?m)^ *eleve *= *(["'«“][^#\n]*|[.…]*[^\W\d][^#\n=()\[\]{}]*(?=#|$))"""
VARIABLE = r"[a-z_][a-z_0-9.]*|None|True|False"
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
logging.getLogger("bs4.dammit").disabled = True  # il se plaint en anglais d'un fichier vide


def decoder(octets: bytes, sinon: str = "windows-1252") -> str:
    """Le texte d'un fichier, de quelque façon qu'un ordinateur français l'ait enregistré."""
    texte = UnicodeDammit(octets, user_encodings=["utf-8", sinon]).unicode_markup
    return normalize("NFC", texte or "")


def completer(objet: dict[str, Any]) -> dict[str, Any]:
    """Certains éditeurs omettent des champs qu'exige nbformat."""
    if "cell_type" in objet:
        return {"metadata": {}, **objet, "source": objet.get("source") or ""}
    return (
        {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, **objet} if "cells" in objet else objet
    )


def carnet_de(texte: str) -> NotebookNode:
    """Le carnet, converti au format 4. Lève ValueError si ce n'en est pas un."""
    try:
        lu = nbformat.reader.reads(texte, strict=False, object_hook=completer)
        carnet: NotebookNode = nbformat.convert(lu, 4)
        for cellule in carnet.cells:
            cellule.source = normalize("NFC", cellule.source.replace("\r\n", "\n"))
    except (TypeError, LookupError, AttributeError, RecursionError, ValidationError) as erreur:
        raise ValueError(erreur) from erreur
    return carnet


def lire_le_carnet(chemin: Path) -> NotebookNode:
    """Le carnet, au format actuel et sans aucune sortie."""
    try:
        carnet = carnet_de(decoder(chemin.read_bytes()))
        carnet.nbformat_minor = 5
        for numero, cellule in enumerate(carnet.cells):
            gardees = cellule.get("metadata", {})
            cellule.metadata = {
                nom: gardees[nom] for nom in ("tags", "jupyter") if gardees.get(nom)
            }
            if gardees.get("editable") is False:
                cellule.metadata.editable = False
            cellule.id = f"c{numero:02}"
            if cellule.cell_type == "code":
                cellule.outputs, cellule.execution_count = [], None
        carnet.metadata.pop("widgets", None)
        nbformat.validate(carnet)
    except (ValueError, TypeError, AttributeError, ValidationError):
        raise ValueError(
            f"{chemin} n'est pas un carnet lisible : il faut un fichier .ipynb, "
            "tel que Jupyter l'enregistre."
        ) from None
    return carnet


def refus(cellule: NotebookNode, raison: object, lieu: str = "du corrigé") -> ValueError:
    """Désigne une cellule de `lire_le_carnet` par son rang et par sa première ligne."""
    debut = cellule.source.strip().split("\n")[0][:50]
    return ValueError(f"Cellule n° {int(cellule.id[1:]) + 1} {lieu} (« {debut} »). {raison}")


def porte(cellule: NotebookNode, etiquette: str) -> bool:
    return etiquette in map(simplifier, cellule.metadata.get("tags", []))


def instructions(cellule: NotebookNode) -> list[ast.stmt]:
    """Aucune, si la cellule n'est pas du Python correct."""
    from IPython.core.inputtransformer2 import TransformerManager  # long à charger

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


def questions_de(cellule: NotebookNode) -> list[str]:
    """Les exercices que la cellule vérifie, même si son code est inachevé."""
    code = cellule.source if cellule.cell_type == "code" else ""
    return re.findall(r"""(?m)^[^#\n]*\bverifier\(\s*["'](\w+)""", code)


def nom_de_l_eleve(code: str) -> str:
    """Ce qu'il a écrit à la place de `eleve = "..."`, même sans les guillemets."""
    valeurs = (v for v in re.findall(SIGNATURE, code) if not re.fullmatch(VARIABLE, v.strip()))
    noms = (valeur.strip("\"'«»“” .…\t") for valeur in valeurs)
    return next((" ".join(nom.split()) for nom in noms if nom), "")


def reussies(cellule: NotebookNode) -> list[str]:
    """Les questions que sa sortie enregistrée montre réussies."""
    sorties = (sortie.get("data", {}) for sortie in cellule.get("outputs", []))
    textes = "\n".join(sortie.get("text/plain", "") for sortie in sorties)
    return re.findall(rf"(?m)^(\w+) : {REUSSI}\.", textes)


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
