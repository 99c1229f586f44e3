"""Recopie les solutions du kit dans les zones balisées d'un corrigé."""

import ast
import re
from textwrap import dedent, indent

from cartes.carnet.balises import A_TROUVER, DEBUT, FIN, lire_la_balise
from cartes.carnet.code import definit
from cartes.carnet.modele import lire_le_carnet
from cartes.carnet.signature import nom_de_l_eleve
from cartes.enseignant.commun.ipynb import instructions
from cartes.exercices import fiches


def corps(definition, lignes):
    """Pour une fonction, ou chaque méthode d'une classe : ses lignes après la docstring."""
    zones = {}
    for fonction in definition.body if isinstance(definition, ast.ClassDef) else [definition]:
        if isinstance(fonction, ast.FunctionDef):
            code = fonction.body[bool(ast.get_docstring(fonction)) :] or fonction.body
            debut = code[0].lineno - 1
            while lignes[debut - 1].lstrip().startswith("#"):
                debut -= 1
            zones[fonction.name] = slice(debut, fonction.end_lineno)
    return zones


def remplir_le_code(lignes, definition, solution):
    """Une fonction dont l'élève reçoit déjà une partie reste telle quelle."""
    modele = solution.split("\n")
    justes = corps(ast.parse(solution).body[-1], modele)
    for nom, zone in reversed(corps(definition, lignes).items()):
        balises = [lire_la_balise(ligne) for ligne in lignes[zone.start : zone.stop + 1]]
        marge, vues = balises[0][0], [balise for _, balise in balises]
        if nom in justes and vues == [DEBUT, *[""] * (len(vues) - 2), FIN]:
            juste = indent(dedent("\n".join(modele[justes[nom]])), marge)
            lignes[zone.start + 1 : zone.stop] = juste.split("\n")


def remplir_la_valeur(lignes, definition, solution):
    """Une valeur sur une ligne, ou un dictionnaire dont chaque clé a la sienne."""
    valeur = ast.parse(solution).body[-1].value
    paires = zip(valeur.keys, valeur.values) if isinstance(valeur, ast.Dict) else ()
    table = {ast.unparse(k): ast.get_source_segment(solution, v) for k, v in paires}
    for rang in range(definition.lineno - 1, definition.end_lineno):
        code, balise = lire_la_balise(lignes[rang])
        if balise == A_TROUVER and definition.lineno == definition.end_lineno:
            lignes[rang] = f"{solution}  {A_TROUVER}"
        elif balise == A_TROUVER and (cle := re.match(r"[^:]+(?=:)", code)):
            juste = table.get(ast.unparse(ast.parse(cle[0].strip(), mode="eval")))
            lignes[rang] = f"{cle[0]}: {juste},  {A_TROUVER}" if juste else lignes[rang]


def remplir(corrige):
    """Met à jour les cellules du corrigé."""
    eleve = nom_de_l_eleve(lire_le_carnet(corrige).code)
    exercices = [exercice for fiche in fiches().values() for exercice in fiche]
    for cellule in corrige.cells:
        lignes = cellule.source.split("\n")
        for instruction in reversed(instructions(cellule)):
            for exercice in (e.version(eleve) for e in exercices if definit(instruction, e.nom)):
                if isinstance(instruction, (ast.FunctionDef, ast.ClassDef)):
                    remplir_le_code(lignes, instruction, exercice.solution.strip())
                elif isinstance(instruction, ast.Assign) and exercice.nature == "valeur":
                    remplir_la_valeur(lignes, instruction, exercice.solution.strip())
        cellule.source = "\n".join(lignes)
