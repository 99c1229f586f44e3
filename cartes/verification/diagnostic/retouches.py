"""Les petites retouches que l'on peut essayer dans une fonction : chacune ne vise qu'une ligne."""

import ast
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any, NamedTuple

from cartes.verification.diagnostic.expressions import Vocabulaire, lire, variantes

BOUCLES = (ast.For, ast.While)
APRES_ELLE = "ce qui la suit"
Bloc = list[ast.stmt]


class Retouche(NamedTuple):
    """Donner une autre valeur à un champ d'un nœud. Les plus banales ont le plus petit rang."""

    rang: int
    ligne: int
    sujet: str  # ce qu'il faut regarder dans la ligne
    noeud: ast.AST
    champ: str
    valeur: Any
    nouveau: ast.AST | None = None  # ce qui, dans la valeur, n'a pas encore de numéro de ligne


def retouches(fonction: ast.FunctionDef | ast.Lambda, mots: Vocabulaire) -> Iterator[Retouche]:
    """Toutes celles d'une fonction."""
    corps = fonction.body if isinstance(fonction.body, list) else [fonction.body]
    for noeud in [fonction, *(n for racine in corps for n in ast.walk(racine))]:
        for champ, valeur in ast.iter_fields(noeud):
            if champ in ("decorator_list", "returns", "annotation"):
                continue
            if valeur and isinstance(valeur, list) and isinstance(valeur[0], ast.stmt):
                for rang, ligne, sujet, bloc in blocs(noeud, valeur, mots):
                    yield Retouche(rang, ligne, sujet, noeud, champ, bloc, ast.Module(bloc, []))
            for k, enfant in enumerate(valeur if isinstance(valeur, list) else [valeur]):
                if isinstance(enfant, ast.expr):
                    for rang, sujet, autre in variantes(enfant, noeud, champ, mots):
                        ast.copy_location(autre, enfant)
                        tout = (
                            [*valeur[:k], autre, *valeur[k + 1 :]]
                            if isinstance(valeur, list)
                            else autre
                        )
                        yield Retouche(rang, enfant.lineno, sujet, noeud, champ, tout, autre)


def avec(noeud: Any, **champs: object) -> Any:
    """Le même nœud, à quelques champs près."""
    return ast.copy_location(type(noeud)(**dict(ast.iter_fields(noeud)) | champs), noeud)


def blocs(parent: ast.AST, bloc: Bloc, mots: Vocabulaire) -> Iterator[tuple[int, int, str, Bloc]]:
    """Le même bloc, avec une instruction changée, déplacée, retirée ou ajoutée."""
    for k, instruction in enumerate(bloc):
        avant, apres, ligne = bloc[:k], bloc[k + 1 :], instruction.lineno
        for rang, sujet, autres in instructions(instruction, mots):
            yield rang, ligne, sujet, [*avant, *autres, *apres]
        for rang, numero, sujet, autres in sorties(instruction):
            yield rang, numero, sujet, [*avant, *autres, *apres]
        if apres:
            for rang, sujet, fusion in entrees(instruction, apres[0]):
                yield rang, apres[0].lineno, sujet, [*avant, *fusion, *apres[1:]]
            if isinstance(apres[0], BOUCLES) and isinstance(instruction, ast.Assign):
                boucle = avec(apres[0], body=[instruction, *apres[0].body])
                yield 3, ligne, "sa place, avant ou dans la boucle", [*avant, boucle, *apres[1:]]
    derniere = bloc[-1]
    if isinstance(parent, ast.FunctionDef) and not isinstance(derniere, ast.Return):
        for valeur in mots.resultats():
            yield 2, derniere.end_lineno or 0, APRES_ELLE, [*bloc, ast.Return(valeur)]
    if isinstance(parent, ast.While) and bloc is parent.body:
        for nom in sorted({n.id for n in ast.walk(parent.test) if isinstance(n, ast.Name)}):
            for sens in (ast.Add(), ast.Sub()):
                pas = ast.AugAssign(ast.Name(nom, ast.Store()), sens, ast.Constant(1))
                yield 3, parent.lineno, "ce qui fait avancer cette boucle", [*bloc, pas]
    if isinstance(parent, ast.If):
        yield 3, derniere.lineno, APRES_ELLE, [*bloc, ast.Break()]
        if isinstance(test := parent.test, ast.Compare):  # un record que rien ne met à jour
            for record, valeur in permutations([test.left, test.comparators[0]]):
                if isinstance(record, ast.Name) and record.id in mots.variables:
                    mise_a_jour = ast.Assign([ast.Name(record.id, ast.Store())], valeur)
                    yield 2, derniere.lineno, APRES_ELLE, [*bloc, mise_a_jour]


def instructions(ligne: ast.stmt, mots: Vocabulaire) -> Iterator[tuple[int, str, Bloc]]:
    """Ce qui peut remplacer une instruction."""
    affectation, retour = "ce qu'elle fait de l'ancienne valeur", "ce qu'elle devrait renvoyer"
    match ligne:
        case ast.AugAssign(cible, operation, valeur):
            yield 1, affectation, [ast.Assign([cible], valeur)]
            for autre in (ast.Add(), ast.Sub(), ast.Mult(), ast.FloorDiv(), ast.Div()):
                if type(autre) is not type(operation):
                    yield 1, "son opération", [avec(ligne, op=autre)]
            yield 3, "ce qu'elle ajoute", [avec(ligne, value=ast.List([valeur], ast.Load()))]
        case ast.Assign([ast.Name() | ast.Subscript() | ast.Attribute() as cible], valeur):
            for autre in (ast.Add(), ast.Mult()):
                yield 1, affectation, [ast.AugAssign(cible, autre, valeur)]
            if isinstance(valeur, ast.Call):
                yield 2, "ce qu'elle range dans sa variable", [ast.Expr(valeur)]
            if isinstance(cible, ast.Name):
                yield 3, "si la fonction doit continuer après elle", [ast.Return(valeur)]
                if "self" in mots.variables:
                    attribut = ast.Attribute(lire("self"), cible.id, ast.Store())
                    yield 1, "l'endroit où elle range sa valeur", [ast.Assign([attribut], valeur)]
        case ast.Expr(ast.Call(ast.Name("print"), arguments)):
            for argument in arguments:
                yield 1, retour, [ast.Return(argument)]
            return
        case ast.Expr(ast.Constant(str())):
            return
        case ast.Expr(ast.Compare(ast.Name() | ast.Subscript() as cible, [ast.Eq()], [valeur])):
            yield 1, "son signe", [ast.Assign([avec(cible, ctx=ast.Store())], valeur)]
        case ast.Expr(valeur):
            yield 1, retour, [ast.Return(valeur)]
            for nom in sorted({n.id for n in ast.walk(valeur) if isinstance(n, ast.Name)}):
                rangee = ast.Assign([ast.Name(nom, ast.Store())], valeur)
                yield 2, "ce que devient son résultat", [rangee]
        case ast.Return(ast.Call(ast.Attribute(ast.Name() as objet)) as appel):
            yield 2, retour, [ast.Expr(appel), ast.Return(objet)]
        case ast.Return(None):
            for valeur in mots.resultats():
                yield 1, retour, [ast.Return(valeur)]
        case ast.Break() | ast.Continue() | ast.Pass():
            for saut in (ast.Break(), ast.Continue()):
                yield 2, "ce que fait la boucle après elle", [saut]
        case ast.If(condition, corps, sinon):
            yield 3, "si sa condition est nécessaire", list(corps)
            if not sinon:
                yield 3, "combien de fois elle doit agir", [ast.While(condition, corps, [])]
    if not isinstance(ligne, (*BOUCLES, ast.FunctionDef)):
        yield 3, "si elle est nécessaire", [ast.Pass()]


def sorties(ligne: ast.stmt) -> Iterator[tuple[int, int, str, Bloc]]:
    """La même instruction composée, dont une ligne serait sortie."""
    if not isinstance(ligne, (*BOUCLES, ast.If)):
        return
    champ = "orelse" if ligne.orelse else "body"
    dedans: Sequence[ast.stmt] = getattr(ligne, champ)
    if len(dedans) > 1 or ligne.orelse:
        for k in range(max(0 if ligne.orelse else 1, len(dedans) - 3), len(dedans)):
            sortie = [avec(ligne, **{champ: dedans[:k]}), *dedans[k:]]
            indente = k or dedans[0].col_offset > ligne.col_offset
            sujet = "son indentation" if indente else "son lien avec le test précédent"
            yield 1 if k == len(dedans) - 1 else 2, dedans[k].lineno, sujet, sortie
    if isinstance(ligne, BOUCLES):
        for k, dans in enumerate(ligne.body):
            reste = [*ligne.body[:k], *ligne.body[k + 1 :]]
            if isinstance(dans, ast.Assign) and reste:
                sujet = "sa place, avant ou dans la boucle"
                yield 2, dans.lineno, sujet, [dans, avec(ligne, body=reste)]
        if isinstance(test := ligne.body[-1], ast.If) and len(test.body) > 1 and not test.orelse:
            boucle = avec(ligne, body=[*ligne.body[:-1], avec(test, body=test.body[:-1])])
            yield 2, test.body[-1].lineno, "son indentation", [boucle, test.body[-1]]
        # Un « else: return » qui n'attend pas la fin de la boucle.
        if isinstance(test := ligne.body[-1], ast.If) and (tronque := sans_dernier_cas(test)):
            boucle = avec(ligne, body=[*ligne.body[:-1], tronque[0]])
            yield (
                2,
                tronque[1][0].lineno,
                "sa place, dans ou après la boucle",
                [boucle, *tronque[1]],
            )


def sans_dernier_cas(test: ast.If) -> tuple[ast.If, Bloc] | None:
    """Le test sans son `else`, et ce que contenait celui-ci."""
    match test.orelse:
        case [ast.If() as suite] if tronque := sans_dernier_cas(suite):
            return avec(test, orelse=[tronque[0]]), tronque[1]
    return (avec(test, orelse=[]), test.orelse) if test.orelse else None


def entrees(ligne: ast.stmt, suivante: ast.stmt) -> Iterator[tuple[int, str, Bloc]]:
    """Deux instructions, dont la seconde serait entrée dans la première, ou passée avant."""
    if isinstance(ligne, (*BOUCLES, ast.If)):
        champ = "orelse" if ligne.orelse else "body"
        yield 1, "son indentation", [avec(ligne, **{champ: [*getattr(ligne, champ), suivante]})]
    if isinstance(ligne, ast.If) and not ligne.orelse:
        yield 2, "son lien avec le test précédent", [avec(ligne, orelse=[suivante])]
    match ligne, suivante:
        case ast.Assign([a], x), ast.Assign([b], y):
            ensemble = ast.Assign([ast.Tuple([a, b], ast.Store())], ast.Tuple([x, y], ast.Load()))
            yield 2, "ce que la ligne précédente vient d'écraser", [ensemble]
    if not isinstance(suivante, ast.Return):
        yield 3, "sa place, avant ou après l'instruction précédente", [suivante, ligne]
