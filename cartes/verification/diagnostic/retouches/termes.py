"""Ce qui peut remplacer une valeur écrite en dur, un nom ou un appel."""

import ast
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from cartes.verification.diagnostic.retouches.inventaire import Inventaire
from cartes.verification.diagnostic.retouches.syntaxe import (
    Variantes,
    appel_de,
    attribut_de,
    avec,
    element_de,
    nom_lu,
)

FAMILLES = [  # les fonctions et les méthodes que l'on confond
    ["min", "max", "sum", "len"],
    ["any", "all"],
    ["randint", "randrange"],
    ["append", "extend"],
    ["pop", "remove"],
    ["index", "count"],
    ["sort", "reverse"],
    ["sorted", "reversed", "list", "tuple", "set"],
    ["int", "float", "round", "str", "abs"],
    ["keys", "values", "items"],
    ["upper", "lower"],
]


def variantes_d_un_terme(noeud: ast.expr, appele: bool, inventaire: Inventaire) -> Variantes:
    match noeud:
        case ast.Constant(str() as texte):
            yield from variantes_d_un_texte(texte, inventaire)
        case ast.Constant(valeur):
            yield from variantes_d_une_valeur(valeur, inventaire)
        case ast.Name(nom) if appele:
            for autre in confondus_avec(nom):
                yield 2, "la fonction appelée", nom_lu(autre)
        case ast.Name():
            yield from variantes_d_une_variable(noeud, inventaire)
        case ast.Attribute(objet, nom) if appele:
            for autre in dict.fromkeys(confondus_avec(nom) + inventaire.methodes):
                yield 2, "la méthode appelée", attribut_de(objet, autre)
        case ast.Attribute(objet, nom):
            for autre in dict.fromkeys(confondus_avec(nom) + inventaire.attributs):
                yield 2, "l'attribut employé", attribut_de(objet, autre)
            yield 1, "ses parenthèses", ast.Call(attribut_de(objet, nom), [], [])
            for autre in inventaire.methodes:
                if autre != nom:
                    yield 2, "l'attribut employé", ast.Call(attribut_de(objet, autre), [], [])
        case ast.Call():
            yield from variantes_d_un_appel(noeud, inventaire)


def confondus_avec(nom: str) -> list[str]:
    return [autre for famille in FAMILLES if nom in famille for autre in famille if autre != nom]


def variantes_d_un_texte(texte: str, inventaire: Inventaire) -> Variantes:
    for autre in get_close_matches(texte, inventaire.textes, cutoff=0.5):
        yield 1, "l'orthographe de ses textes", ast.Constant(autre)
    for autre in [*inventaire.textes, "", " "]:
        yield 2, "ses textes", ast.Constant(autre)
    for autre in (texte + " ", " " + texte):
        yield 3, "ses textes", ast.Constant(autre)
    if "{" in texte:
        with suppress(SyntaxError, ValueError):
            avec_un_f = ast.parse(f"f{texte!r}", mode="eval").body
            yield 1, "ses accolades, que seul un `f` remplit", avec_un_f
    if texte in ("True", "False"):
        yield 1, "le type de ses valeurs", ast.Constant(texte == "True")
    if texte.isascii() and texte.isdigit():
        yield 1, "le type de ses valeurs", ast.Constant(int(texte))


def variantes_d_une_valeur(valeur: Any, inventaire: Inventaire) -> Variantes:
    if isinstance(valeur, bool):
        yield 1, "sa valeur de vérité", ast.Constant(not valeur)
    elif isinstance(valeur, (int, float)):
        for nombre in (valeur + 1, valeur - 1):
            yield 1, "ses nombres", ast.Constant(nombre)
        for nombre in [*inventaire.entiers, -valeur]:
            yield 2, "ses nombres", ast.Constant(nombre)
        yield 2, "le type de ses valeurs", ast.Constant(str(valeur))
    sujet = "la valeur écrite en dur, qui devrait changer avec les données"
    for resultat in inventaire.resultats():
        yield 3, sujet, resultat
    if type(valeur) is int:
        for nom in inventaire.variables:
            yield 3, sujet, appel_de("len", nom_lu(nom))
            yield 3, sujet, ast.BinOp(appel_de("len", nom_lu(nom)), ast.Sub(), ast.Constant(1))
            yield 3, sujet, element_de(nom_lu(nom), ast.Constant(0))


def variantes_d_une_variable(noeud: ast.Name, inventaire: Inventaire) -> Variantes:
    sujet = "les variables qu'elle emploie"
    connues = inventaire.variables + inventaire.globales
    if "self" in inventaire.variables:
        yield 1, sujet, attribut_de(nom_lu("self"), noeud.id)
    if noeud.id not in connues:
        yield 1, "ses parenthèses", appel_de(noeud.id)
    for nom in connues:
        yield 2, sujet, nom_lu(nom)
    for nom in inventaire.parametres:
        yield 3, "s'il y faut un indice ou un élément", element_de(nom_lu(nom), noeud)
    for autre in (ast.Constant(0), ast.Constant(1), appel_de("len", noeud)):
        yield 3, sujet, autre


def variantes_d_un_appel(appel: ast.Call, inventaire: Inventaire) -> Variantes:
    fonction = appel.func
    nom = getattr(fonction, "id", getattr(fonction, "attr", ""))
    sujet = "ses bornes" if nom == "range" else "les arguments de son appel"
    match appel.args:
        case [seul]:
            yield 2, "la fonction appelée", seul
        case [premier, second, *autres]:
            yield 2, sujet, avec(appel, args=[second, premier, *autres])
            yield 2, sujet, avec(appel, args=appel.args[:-1])
    match nom, appel.args:  # un argument oublié, ou de trop
        case "range", [fin]:
            yield 2, sujet, ast.Call(fonction, [ast.Constant(1), fin], [])
        case "range", [] | [_, _]:
            yield 2, sujet, ast.Call(fonction, [*appel.args, ast.Constant(-1)], [])
        case "pop", []:
            yield 2, sujet, ast.Call(fonction, [ast.Constant(0)], [])
        case "pop", _:
            yield 2, sujet, ast.Call(fonction, [], [])
        case "sort" | "sorted", _:
            a_l_envers = ast.keyword("reverse", ast.Constant(True))
            yield 2, sujet, avec(appel, keywords=[*appel.keywords, a_l_envers])
        case "min" | "max", [table] if not appel.keywords:
            cle = ast.keyword("key", attribut_de(table, "get"))
            yield 3, "ce qu'elle compare", avec(appel, keywords=[cle])
    for option in appel.keywords:
        yield 2, sujet, avec(appel, keywords=[o for o in appel.keywords if o is not option])
    if isinstance(fonction, ast.Attribute) and not appel.args:
        for attribut in dict.fromkeys([nom, *inventaire.attributs]):
            yield 2, "l'attribut employé", attribut_de(fonction.value, attribut)
