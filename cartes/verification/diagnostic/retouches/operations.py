"""Ce qui peut remplacer une comparaison, un `and`, un calcul, une tranche ou une liste."""

import ast
from itertools import permutations

from cartes.verification.diagnostic.retouches.inventaire import CONDITION
from cartes.verification.diagnostic.retouches.syntaxe import Variantes, element_de

COMPARAISONS = [  # un signe se remplace par ceux du premier groupe où il figure
    [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq],
    [ast.In, ast.NotIn],
    [ast.Is, ast.IsNot, ast.Eq, ast.NotEq],
]
OPERATIONS = [ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod]
ELEMENTS_DEPLACABLES = 13  # les hauteurs d'un jeu de cartes
CALCUL = "son calcul"


def variantes_d_une_operation(noeud: ast.expr) -> Variantes:
    match noeud:
        case ast.Compare(gauche, signes, droites):
            yield from variantes_d_une_comparaison(gauche, signes, droites)
        case ast.BoolOp(lien, termes):
            yield from variantes_d_un_lien(lien, termes)
        case ast.BinOp(gauche, signe, droite):
            yield from variantes_d_un_calcul(gauche, signe, droite)
        case ast.UnaryOp(ast.Not(), terme):
            yield 1, "sa négation", terme
        case ast.UnaryOp(_, terme):
            yield 1, "ses signes", terme
        case ast.Subscript(suite, ast.Slice(debut, fin, pas)):
            yield 2, "ses bornes", suite
            yield 3, "ses bornes", element_de(suite, ast.Slice(fin, debut, pas))
        case ast.Subscript(_, indice):
            yield 3, "s'il y faut un indice ou un élément", indice
        case ast.Tuple([seul]):
            yield 1, "sa virgule", seul
        case ast.List(elements) | ast.Tuple(elements) if len(elements) <= ELEMENTS_DEPLACABLES:
            for depart, arrivee in permutations(range(len(elements)), 2):
                ordre = list(elements)
                ordre.insert(arrivee, ordre.pop(depart))
                yield 3, "l'ordre de ses éléments", type(noeud)(ordre, ast.Load())


def variantes_d_une_comparaison(
    gauche: ast.expr, signes: list[ast.cmpop], droites: list[ast.expr]
) -> Variantes:
    for k, signe in enumerate(signes):
        sujet = "sa comparaison"
        if isinstance(signe, (ast.Is, ast.IsNot)):
            sujet = "son `is`, qui ne compare pas les valeurs"
        for autre in next(groupe for groupe in COMPARAISONS if type(signe) in groupe):
            yield 0, sujet, ast.Compare(gauche, [*signes[:k], autre(), *signes[k + 1 :]], droites)
    if len(droites) == 1:  # a < b devient a[0] < b[0], ou a[1] < b[1]
        for k in (0, 1):
            a, b = (element_de(cote, ast.Constant(k)) for cote in (gauche, *droites))
            yield 3, "ce qu'elle compare", ast.Compare(a, signes, [b])


def variantes_d_un_lien(lien: ast.boolop, termes: list[ast.expr]) -> Variantes:
    sujet = "ses `and` et ses `or`"
    autre_lien = ast.Or() if isinstance(lien, ast.And) else ast.And()
    yield 1, sujet, ast.BoolOp(autre_lien, termes)
    match termes:  # (a and b) or c devient a and (b or c)
        case [ast.BoolOp(interne, [*debut, milieu]), *fin]:
            yield 1, sujet, ast.BoolOp(interne, [*debut, ast.BoolOp(lien, [milieu, *fin])])
    match termes:
        case [*debut, ast.BoolOp(interne, [milieu, *fin])]:  # de même, dans l'autre sens
            yield 1, sujet, ast.BoolOp(interne, [ast.BoolOp(lien, [*debut, milieu]), *fin])
        case [*debut, ast.Compare(_, signes, droites) as test]:  # x and y == 1
            completes = [ast.Compare(terme, signes, droites) for terme in debut]
            yield 1, sujet, ast.BoolOp(lien, [*completes, test])
    match termes:
        case [ast.Compare(gauche, signes) as test, *fin]:  # x == 1 or 2
            completes = [ast.Compare(gauche, signes[:1], [terme]) for terme in fin]
            yield 1, sujet, ast.BoolOp(lien, [test, *completes])
    yield 2, "l'ordre de ses conditions", ast.BoolOp(lien, termes[::-1])
    for terme in termes:
        yield 3, CONDITION, terme


def variantes_d_un_calcul(gauche: ast.expr, signe: ast.operator, droite: ast.expr) -> Variantes:
    for autre in OPERATIONS:
        yield 1, CALCUL, ast.BinOp(gauche, autre(), droite)
    yield 2, CALCUL, ast.BinOp(droite, signe, gauche)
    rang = 1 if isinstance(droite, ast.Constant) else 2  # un « + 1 » de trop est courant
    yield rang, CALCUL, gauche
    yield 3, CALCUL, droite
    if isinstance(signe, ast.BitXor):
        yield 1, CALCUL, ast.BinOp(gauche, ast.Pow(), droite)
    if isinstance(droite, ast.BinOp):  # a + b * c devient (a + b) * c
        groupe = ast.BinOp(gauche, signe, droite.left)
        yield 2, "ses parenthèses", ast.BinOp(groupe, droite.op, droite.right)
    if isinstance(gauche, ast.BinOp):  # a * b + c devient a * (b + c)
        groupe = ast.BinOp(gauche.right, signe, droite)
        yield 2, "ses parenthèses", ast.BinOp(gauche.left, gauche.op, groupe)
