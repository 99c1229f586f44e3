"""La commande `cartes fiche`."""

import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from cartes.affichage.francais import enumerer, simplifier
from cartes.enseignant.commun import heritage
from cartes.enseignant.commun.depot import Depot
from cartes.enseignant.commun.epuration import epurer_le_carnet
from cartes.enseignant.commun.execution import executer_le_corrige
from cartes.enseignant.commun.ipynb import NOYAU_DU_KIT, charger
from cartes.enseignant.fiches.derivation import code_inchange, effacer, rapprocher_les_verifications
from cartes.enseignant.fiches.devoir import cellules_personnelles
from cartes.enseignant.fiches.illustrations import illustrer


def deriver(corrige: NotebookNode, chemin: Path) -> tuple[NotebookNode, list[str]]:
    """La fiche de l'élève, et les fichiers voisins du corrigé dont elle a besoin."""
    cellules = rapprocher_les_verifications(effacer(epurer_le_carnet(corrige)))
    personnelles = cellules_personnelles(corrige)
    execution = executer_le_corrige(corrige, chemin.absolute().parent.resolve())
    metadonnees = {
        "cartes": {"format": 1, "fiche": execution.fiche or chemin.stem},
        "kernelspec": NOYAU_DU_KIT,
        "language_info": {"name": "python"},
    }
    communes = {nom: s for nom, s in execution.sorties.items() if nom not in personnelles}
    cellules = list(illustrer(cellules, communes))
    fiche = nbformat.from_dict({**corrige, "cells": cellules, "metadata": metadonnees})
    return fiche, execution.modules


def nom_de_la_fiche(corrige: Path, fiche: NotebookNode) -> str:
    """Celui du corrigé, sauf s'il tromperait l'élève."""
    if "corrig" in simplifier(corrige.stem):
        return re.sub(r"[^\w -]", "-", fiche.metadata.cartes.fiche)
    return corrige.stem


def ecrire_la_fiche(chemin: Path, sortie: Path) -> None:
    """Écrit la fiche et, à côté d'elle, les fichiers .py qu'elle importe."""
    corrige = charger(chemin)
    fiche, modules = deriver(corrige, chemin)
    cible = sortie / f"{nom_de_la_fiche(chemin, fiche)}.ipynb"
    if cible.exists() and cible.samefile(chemin):
        raise ValueError("La fiche écraserait le corrigé : donnez un autre dossier après --sortie.")
    fichiers = {module: (chemin.parent / module).read_bytes() for module in modules}
    fichiers[cible.name] = f"{nbformat.writes(fiche)}\n".encode()
    Depot(sortie, "fiche", heritage.anciennes_fiches).livrer(fichiers)
    print(f"À distribuer aux élèves, dans {sortie} : {enumerer(reversed(fichiers))}.")
    avis = avis_sur_le_code_donne(corrige, fiche)
    if avis:
        print(avis)


def avis_sur_le_code_donne(corrige: NotebookNode, fiche: NotebookNode) -> str:
    """Une réponse sans balise ne se reconnaît pas : l'enseignant doit relire ce qui reste."""
    lignes = [f"  {ligne}" for ligne in code_inchange(corrige, fiche)]
    titre = "Ce code est distribué tel quel ; vérifiez qu'il ne donne aucune réponse :"
    return "\n".join([titre, *lignes]) if lignes else ""
