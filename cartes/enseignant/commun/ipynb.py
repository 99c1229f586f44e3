"""Un fichier .ipynb sous la forme de nbformat, qu'il faut pour l'exécuter ou pour le récrire."""

import ast
from pathlib import Path
from typing import Any
from unicodedata import normalize

import nbformat
from nbformat import NotebookNode, ValidationError

from cartes.affichage.francais import simplifier
from cartes.carnet.modele import Cellule
from cartes.enseignant.commun.texte import decoder

NOYAU_DU_KIT = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def ajouter_les_champs_omis(objet: dict[str, Any]) -> dict[str, Any]:
    """Certains éditeurs omettent des champs qu'exige nbformat."""
    if "cell_type" in objet:
        return {"metadata": {}, **objet, "source": objet.get("source") or ""}
    if "cells" in objet:
        return {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, **objet}
    return objet


def convertir(texte: str) -> NotebookNode:
    """Le carnet, au format 4. Lève ValueError si ce n'en est pas un."""
    try:
        lu = nbformat.reader.reads(texte, strict=False, object_hook=ajouter_les_champs_omis)
        carnet: NotebookNode = nbformat.convert(lu, 4)
        for cellule in carnet.cells:
            cellule.source = normalize("NFC", cellule.source.replace("\r\n", "\n"))
    except (TypeError, LookupError, AttributeError, RecursionError, ValidationError) as erreur:
        raise ValueError(erreur) from erreur
    return carnet


def remettre_a_neuf(cellule: NotebookNode, rang: int) -> None:
    anciennes = cellule.metadata
    cellule.metadata = {nom: anciennes[nom] for nom in ("tags", "jupyter") if anciennes.get(nom)}
    if anciennes.get("editable") is False:
        cellule.metadata.editable = False
    cellule.id = f"c{rang:02}"
    if cellule.cell_type == "code":
        cellule.update(outputs=[], execution_count=None)


def charger(chemin: Path) -> NotebookNode:
    """Le carnet, au format actuel et sans aucune sortie."""
    try:
        carnet = convertir(decoder(chemin.read_bytes()))
        carnet.nbformat_minor = 5
        for rang, cellule in enumerate(carnet.cells):
            remettre_a_neuf(cellule, rang)
        carnet.metadata.pop("widgets", None)
        nbformat.validate(carnet)
    except (ValueError, TypeError, AttributeError, ValidationError):
        raise ValueError(
            f"{chemin} n'est pas un carnet lisible : il faut un fichier .ipynb, "
            "tel que Jupyter l'enregistre."
        ) from None
    return carnet


def cellule_fautive(cellule: NotebookNode, raison: object, lieu: str = "du corrigé") -> ValueError:
    """Désigne une cellule de `charger` par son rang et par sa première ligne."""
    debut = cellule.source.strip().split("\n")[0][:50]
    return ValueError(f"Cellule n° {int(cellule.id[1:]) + 1} {lieu} (« {debut} »). {raison}")


def a_l_etiquette(cellule: NotebookNode, etiquette: str) -> bool:
    return etiquette in map(simplifier, cellule.metadata.get("tags", []))


def instructions(cellule: NotebookNode) -> list[ast.stmt]:
    """Aucune, si la cellule n'est pas du Python correct."""
    return Cellule(cellule.source).instructions if cellule.cell_type == "code" else []
