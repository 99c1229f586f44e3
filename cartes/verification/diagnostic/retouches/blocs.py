"""Le même bloc, avec une instruction changée, déplacée ou ajoutée."""

import ast
from collections.abc import Iterator
from itertools import permutations

from cartes.verification.diagnostic.retouches.instructions import (
    Remplacements,
    variantes_de_l_instruction,
)
from cartes.verification.diagnostic.retouches.inventaire import Inventaire
from cartes.verification.diagnostic.retouches.syntaxe import (
    BOUCLES,
    Bloc,
    avec,
    nom_affecte,
    noms_dans,
)

APRES_ELLE = "ce qui la suit"
INDENTATION = "son indentation"
LIEN_AU_TEST = "son lien avec le test précédent"
AVANT_OU_DEDANS = "sa place, avant ou dans la boucle"
LIGNES_A_SORTIR = 3  # au plus, à la fin d'un bloc
Blocs = Iterator[tuple[int, int, str, Bloc]]  # un rang, une ligne, un sujet, des instructions


def variantes_du_bloc(parent: ast.AST, bloc: Bloc, inventaire: Inventaire) -> Blocs:
    for k, instruction in enumerate(bloc):
        avant = bloc[:k]
        apres = bloc[k + 1 :]
        for rang, sujet, milieu in variantes_de_l_instruction(instruction, inventaire):
            yield rang, instruction.lineno, sujet, avant + milieu + apres
        for rang, ligne, sujet, milieu in [
            *desindenter(instruction),
            *sortir_de_la_boucle(instruction),
        ]:
            yield rang, ligne, sujet, avant + milieu + apres
        if not apres:
            break
        suivante, *fin = apres
        for rang, sujet, milieu in deplacer_la_suivante(instruction, suivante):
            yield rang, suivante.lineno, sujet, avant + milieu + fin
        if isinstance(instruction, ast.Assign) and isinstance(suivante, BOUCLES):
            boucle = avec(suivante, body=[instruction, *suivante.body])
            yield 3, instruction.lineno, AVANT_OU_DEDANS, [*avant, boucle, *fin]
    yield from completer_le_bloc(parent, bloc, inventaire)


def completer_le_bloc(parent: ast.AST, bloc: Bloc, inventaire: Inventaire) -> Blocs:
    """Sa dernière instruction a pu être oubliée."""
    derniere = bloc[-1]
    match parent:
        case ast.FunctionDef() if not isinstance(derniere, ast.Return):
            for valeur in inventaire.resultats():
                yield 2, derniere.end_lineno or 0, APRES_ELLE, [*bloc, ast.Return(valeur)]
        case ast.While(test, corps) if bloc is corps:
            for nom in sorted(noms_dans(test)):
                for sens in (ast.Add(), ast.Sub()):
                    pas = ast.AugAssign(nom_affecte(nom), sens, ast.Constant(1))
                    yield 3, parent.lineno, "ce qui fait avancer cette boucle", [*bloc, pas]
        case ast.If(test):
            yield 3, derniere.lineno, APRES_ELLE, [*bloc, ast.Break()]
            if isinstance(test, ast.Compare):  # un record que rien ne met à jour
                for record, valeur in permutations([test.left, test.comparators[0]]):
                    if isinstance(record, ast.Name) and record.id in inventaire.variables:
                        mise_a_jour = ast.Assign([nom_affecte(record.id)], valeur)
                        yield 2, derniere.lineno, APRES_ELLE, [*bloc, mise_a_jour]


def dernier_bloc(instruction: ast.For | ast.While | ast.If) -> tuple[str, Bloc]:
    """Le nom de son champ, et son contenu."""
    if instruction.orelse:
        return "orelse", instruction.orelse
    return "body", instruction.body


def desindenter(instruction: ast.stmt) -> Blocs:
    """La fin d'une boucle ou d'un test passe après. Seul un `else` peut se vider."""
    if not isinstance(instruction, (*BOUCLES, ast.If)):
        return
    champ, bloc = dernier_bloc(instruction)
    gardees = 0 if instruction.orelse else 1
    for k in range(gardees, len(bloc))[-LIGNES_A_SORTIR:]:
        rang = 1 if k == len(bloc) - 1 else 2
        est_un_elif = k == 0 and bloc[0].col_offset <= instruction.col_offset
        sujet = LIEN_AU_TEST if est_un_elif else INDENTATION
        yield rang, bloc[k].lineno, sujet, [avec(instruction, **{champ: bloc[:k]}), *bloc[k:]]


def sortir_de_la_boucle(boucle: ast.stmt) -> Blocs:
    """Une affectation passe avant la boucle, ou la fin de son dernier test passe après."""
    if not isinstance(boucle, BOUCLES):
        return
    for instruction in boucle.body:
        reste = [autre for autre in boucle.body if autre is not instruction]
        if isinstance(instruction, ast.Assign) and reste:
            yield 2, instruction.lineno, AVANT_OU_DEDANS, [instruction, avec(boucle, body=reste)]
    *debut, test = boucle.body
    if not isinstance(test, ast.If):
        return
    if test.orelse:  # un « else: return » qui n'attend pas la fin de la boucle
        sujet = "sa place, dans ou après la boucle"
        raccourci, sorties = sans_dernier_cas(test)
    elif len(test.body) > 1:
        sujet = INDENTATION
        raccourci = avec(test, body=test.body[:-1])
        sorties = test.body[-1:]
    else:
        return
    yield 2, sorties[0].lineno, sujet, [avec(boucle, body=[*debut, raccourci]), *sorties]


def sans_dernier_cas(test: ast.If) -> tuple[ast.If, Bloc]:
    """Le test sans son dernier `else` ou `elif`, et ce que contenait celui-ci."""
    match test.orelse:
        case [ast.If() as suite] if suite.orelse:
            raccourci, sorties = sans_dernier_cas(suite)
            return avec(test, orelse=[raccourci]), sorties
    return avec(test, orelse=[]), test.orelse


def deplacer_la_suivante(premiere: ast.stmt, suivante: ast.stmt) -> Remplacements:
    """Elle entre dans la première, s'exécute en même temps, ou passe avant."""
    if isinstance(premiere, (*BOUCLES, ast.If)):
        champ, bloc = dernier_bloc(premiere)
        yield 1, INDENTATION, [avec(premiere, **{champ: [*bloc, suivante]})]
    match premiere, suivante:
        case ast.If(orelse=[]), _:
            yield 2, LIEN_AU_TEST, [avec(premiere, orelse=[suivante])]
        case ast.Assign([a], x), ast.Assign([b], y):
            ensemble = ast.Assign([ast.Tuple([a, b], ast.Store())], ast.Tuple([x, y], ast.Load()))
            yield 2, "ce que la ligne précédente vient d'écraser", [ensemble]
    if not isinstance(suivante, ast.Return):
        yield 3, "sa place, avant ou après l'instruction précédente", [suivante, premiere]
