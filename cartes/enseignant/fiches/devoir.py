"""Un devoir tire ses nombres de `eleve` : ceux du corrigé ne doivent pas rester dans la fiche."""

import ast

from nbformat import NotebookNode

from cartes.carnet.code import creations
from cartes.carnet.modele import lire_le_carnet
from cartes.carnet.signature import est_un_devoir, nom_de_l_eleve
from cartes.enseignant.commun.ipynb import instructions


def cellules_personnelles(corrige: NotebookNode) -> set[str]:
    """Celles qui lisent `eleve`, ou une variable qui en dépend."""
    code = lire_le_carnet(corrige).code
    if not est_un_devoir(code):
        return set()
    if not nom_de_l_eleve(code):
        raise ValueError(
            "Sans nom, ce devoir n'a pas de nombres, et ses réponses ne se vérifient pas. "
            'Écrivez-en un dans le corrigé, comme eleve = "Camille" : la fiche ne le gardera pas.'
        )
    variables = {"eleve"}
    cellules = set()
    for cellule in corrige.cells:
        for instruction in instructions(cellule):
            if any(isinstance(n, ast.Name) and n.id in variables for n in ast.walk(instruction)):
                variables.update(creations(instruction))
                cellules.add(cellule.id)
    return cellules
