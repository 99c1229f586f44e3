"""La commande `cartes fiche`."""

import json
import os
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from cartes.affichage.francais import enumerer, simplifier
from cartes.commandes.carnets import ecrire_ensemble
from cartes.commandes.cellules import lire_le_carnet
from cartes.commandes.derivation import effacer, illustrer, reunir
from cartes.commandes.execution import executer

REGISTRE = ".cartes-fiches.json"  # l'empreinte de chaque fichier écrit dans le dossier
NOYAU = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def deriver(corrige: NotebookNode, chemin: Path) -> tuple[NotebookNode, list[str]]:
    """La fiche de l'élève, et les fichiers voisins du corrigé dont elle a besoin."""
    cellules = reunir(effacer(corrige))
    execution = executer(corrige, chemin.absolute().parent.resolve())
    metadonnees = {
        "cartes": {"format": 1, "fiche": execution.fiche or chemin.stem},
        "kernelspec": NOYAU,
        "language_info": {"name": "python"},
    }
    cellules = list(illustrer(cellules, execution.sorties))
    fiche = nbformat.from_dict({**corrige, "cells": cellules, "metadata": metadonnees})
    return fiche, execution.modules


def nom_de_la_fiche(corrige: Path, fiche: NotebookNode) -> str:
    """Celui du corrigé, sauf s'il tromperait l'élève."""
    if "corrig" in simplifier(corrige.stem):
        return re.sub(r"[^\w -]", "-", fiche.metadata.cartes.fiche)
    return corrige.stem


def ecrire_la_fiche(chemin: Path, sortie: Path) -> None:
    """Écrit la fiche et, à côté d'elle, les fichiers .py qu'elle importe."""
    fiche, modules = deriver(lire_le_carnet(chemin), chemin)
    cible = sortie / f"{nom_de_la_fiche(chemin, fiche)}.ipynb"
    if cible.exists() and cible.samefile(chemin):
        raise ValueError("La fiche écraserait le corrigé : donnez un autre dossier après --sortie.")
    fichiers = {module: (chemin.parent / module).read_bytes() for module in modules}
    fichiers[cible.name] = f"{nbformat.writes(fiche)}\n".encode()
    livrer(fichiers, sortie)
    print(f"À distribuer aux élèves, dans {sortie} : {enumerer(reversed(fichiers))}.")


def empreinte(contenu: bytes) -> str:
    return sha256(contenu).hexdigest()


def livrer(fichiers: dict[str, bytes], sortie: Path) -> None:
    """Écrit tout, ou rien. Seul un fichier écrit ici et resté intact peut être remplacé."""
    registre: dict[str, str] = {}
    with suppress(OSError, ValueError, TypeError):
        registre = dict(json.loads((sortie / REGISTRE).read_bytes()))
    nouveaux = {}
    for nom, contenu in fichiers.items():
        present = (sortie / nom).read_bytes() if os.path.lexists(sortie / nom) else None
        if present not in (None, contenu) and empreinte(present or b"") != registre.get(nom):
            raise ValueError(
                f"{sortie / nom} existe, et contient peut-être le travail de quelqu'un : "
                "renommez-le, ou donnez un autre dossier après --sortie. Rien n'a été écrit."
            )
        if present != contenu:
            nouveaux[nom], registre[nom] = contenu, empreinte(contenu)
    nouveaux[REGISTRE] = json.dumps(registre).encode()
    ecrire_ensemble(sortie, nouveaux)
