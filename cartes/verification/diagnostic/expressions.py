"""Ce qui peut remplacer une expression : presque la même, ou sa pareille dans le corrigé."""

import ast
import copy
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cached_property
from itertools import permutations
from typing import Any

from cartes.carte import COULEURS, HAUTEURS
from cartes.execution.valeurs import est_une_donnee

COMPARAISONS = [
    [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq],
    [ast.In, ast.NotIn],
    [ast.Is, ast.IsNot, ast.Eq, ast.NotEq],
]
OPERATIONS = [ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod]
JUMEAUX = [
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
BORNES = "ses bornes et ses indices"
Variantes = Iterator[tuple[int, str, ast.expr]]  # un rang, ce qu'il faut regarder, l'expression


def lire(nom: str) -> ast.Name:
    return ast.Name(nom, ast.Load())


def appel(nom: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(lire(nom), list(arguments), [])


def noms_dans(noeud: ast.AST) -> list[str]:
    return list(dict.fromkeys(n.id for n in ast.walk(noeud) if isinstance(n, ast.Name)))


def parametres(fonction: ast.AST) -> list[str]:
    return [argument.arg for argument in fonction.args.args]  # type: ignore[attr-defined]


def locales(fonction: ast.AST) -> list[str]:
    """Les paramètres, puis les variables que la fonction crée."""
    noms = [
        n.arg if isinstance(n, ast.arg) else n.id
        for n in ast.walk(fonction)
        if isinstance(n, ast.arg) or (isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    ]
    return list(dict.fromkeys([*parametres(fonction), *noms]))


def role(noeud: ast.AST, parent: ast.AST, champ: str) -> object:
    """Deux expressions de même rôle peuvent s'échanger."""
    if champ in ("test", "ifs") or isinstance(noeud, (ast.Compare, ast.BoolOp)):
        return "condition"
    if champ == "iter":
        return "parcours"
    return type(noeud) if isinstance(noeud, (ast.BinOp, ast.Call, ast.Subscript)) else None


class Vocabulaire:
    """Les noms, les valeurs et les expressions d'une fonction de l'élève et de son corrigé."""

    def __init__(
        self, fonction: ast.AST, modele: ast.AST | None, espace: Mapping[str, Any]
    ) -> None:
        self.fonction, self.modele = fonction, modele
        corps = [getattr(f, "body", []) for f in (fonction, modele)]
        racines = [r for c in corps for r in (c if isinstance(c, list) else [c])]
        self.noeuds = noeuds = [n for racine in racines for n in ast.walk(racine)]
        self.variables, self.parametres = locales(fonction), parametres(fonction)
        cites = {n.id for n in noeuds if isinstance(n, ast.Name)} - {*self.variables}
        self.globales = sorted(n for n in cites if n in espace and est_une_donnee(espace[n]))
        appeles = [n.func for n in noeuds if isinstance(n, ast.Call)]
        self.methodes = sorted({f.attr for f in appeles if isinstance(f, ast.Attribute)})
        attributs = {n.attr for n in noeuds if isinstance(n, ast.Attribute)}
        self.attributs = sorted(attributs - {*self.methodes})
        constantes = [n.value for n in noeuds if isinstance(n, ast.Constant)]
        self.entiers = sorted({0, 1, -1, *(c for c in constantes if type(c) is int)})[:12]
        textes = {c for c in constantes if isinstance(c, str) and len(c) < 40}
        self.textes = sorted({*textes, *COULEURS.values(), *HAUTEURS.values()})

    def resultats(self) -> Iterator[ast.expr]:
        """Ce qu'une fonction pourrait avoir oublié de renvoyer."""
        yield from map(lire, self.variables)
        yield from (appel("len", lire(nom)) for nom in self.parametres)
        yield from (ast.Constant(valeur) for valeur in (False, True, 0, -1))
        yield ast.Constant("")
        yield ast.List([], ast.Load())

    @cached_property
    def formes(self) -> set[str]:
        """Les expressions du corrigé : une retouche qui en crée une est plus crédible."""
        return {ast.dump(n) for n in ast.walk(self.modele)} if self.modele else set()

    @cached_property
    def emprunts(self) -> list[tuple[object, ast.expr]]:
        """Les expressions du corrigé, récrites de toutes les façons avec les noms de l'élève."""
        if self.modele is None:
            return []
        fixes = dict(zip(parametres(self.modele), self.parametres))
        siennes = [nom for nom in self.variables if nom not in self.parametres]
        a_traduire, emprunts = {*locales(self.modele)} - {*fixes}, []
        for genre, expression in expressions_du_corrige(self.modele):
            libres = [nom for nom in noms_dans(expression) if nom in a_traduire]
            for choix in permutations(siennes, len(libres)) if len(libres) <= 2 else ():
                emprunt = copy.deepcopy(expression)
                for nom in ast.walk(emprunt):
                    if isinstance(nom, ast.Name):
                        nom.id = (fixes | dict(zip(libres, choix))).get(nom.id, nom.id)
                emprunts.append((genre, emprunt))
        return emprunts


def expressions_du_corrige(modele: Any) -> Iterator[tuple[object, ast.expr]]:
    """Sauf un appel qui ferait à lui seul tout le travail : il rendrait juste n'importe quoi."""
    for racine in modele.body if isinstance(modele.body, list) else []:
        for parent in ast.walk(racine):
            for champ, valeur in ast.iter_fields(parent):
                for enfant in valeur if isinstance(valeur, list) else [valeur]:
                    genre = role(enfant, parent, champ) if isinstance(enfant, ast.expr) else None
                    if genre and (genre == "condition" or not isinstance(parent, ast.Return)):
                        yield genre, enfant


def jumeaux(nom: str) -> list[str]:
    return [autre for groupe in JUMEAUX if nom in groupe for autre in groupe if autre != nom]


def variantes(noeud: ast.expr, parent: ast.AST, champ: str, mots: Vocabulaire) -> Variantes:
    """Toutes celles d'une expression."""
    if isinstance(parent, ast.Expr) and isinstance(noeud, ast.Constant):
        return
    if isinstance(getattr(noeud, "ctx", None), ast.Store):
        if isinstance(noeud, ast.Name) and isinstance(parent, (ast.Assign, ast.AugAssign)):
            for nom in mots.variables:
                yield 2, "la variable qu'elle modifie", ast.Name(nom, ast.Store())
        return
    if isinstance(noeud, ast.Constant):
        yield from constantes(noeud.value, mots)
    elif isinstance(noeud, (ast.Name, ast.Attribute)):
        yield from noms(noeud, champ == "func", mots)
    elif isinstance(noeud, ast.Call):
        yield from appels(noeud, mots)
    else:
        for rang, sujet, autre in operations(noeud):
            yield rang, BORNES if est_une_borne(parent, champ) else sujet, autre
    for nom in mots.variables if isinstance(parent, ast.Return) else ():
        yield 4, "ce qu'elle renvoie", ast.Subscript(noeud, ast.Slice(None, lire(nom)), ast.Load())
        yield 4, "ce qu'elle renvoie", ast.BinOp(noeud, ast.Div(), lire(nom))
    yield from selon_la_place(noeud, parent, champ)
    yield from emprunts(noeud, role(noeud, parent, champ), mots)


def constantes(valeur: object, mots: Vocabulaire) -> Variantes:
    if isinstance(valeur, str):
        for texte in get_close_matches(valeur, mots.textes, 3, 0.5):
            yield 1, "l'orthographe de ses textes", ast.Constant(texte)
        yield from ((2, "ses textes", ast.Constant(t)) for t in [*mots.textes, "", " "])
        yield from ((3, "ses textes", ast.Constant(t)) for t in (f"{valeur} ", f" {valeur}"))
        with suppress(SyntaxError, ValueError):
            if "{" in valeur:
                yield (
                    1,
                    "ses accolades, que seul un `f` remplit",
                    ast.parse(f"f{valeur!r}", mode="eval").body,
                )
        if valeur in ("True", "False") or (valeur.isascii() and valeur.isdigit()):
            autre = int(valeur) if valeur.isdigit() else valeur == "True"
            yield 1, "le type de ses valeurs", ast.Constant(autre)
        return
    if isinstance(valeur, bool):
        yield 1, "sa valeur de vérité", ast.Constant(not valeur)
    elif isinstance(valeur, (int, float)):
        yield from ((1, "ses nombres", ast.Constant(valeur + pas)) for pas in (1, -1))
        yield from ((2, "ses nombres", ast.Constant(n)) for n in [*mots.entiers, -valeur])
        yield 2, "le type de ses valeurs", ast.Constant(str(valeur))
    fixe = "la valeur écrite en dur, qui devrait changer avec les données"
    yield from ((3, fixe, resultat) for resultat in mots.resultats())
    if type(valeur) is int:
        for nom in mots.variables:
            yield 3, fixe, appel("len", lire(nom))
            yield 3, fixe, ast.BinOp(appel("len", lire(nom)), ast.Sub(), ast.Constant(1))
            yield 3, fixe, ast.Subscript(lire(nom), ast.Constant(0), ast.Load())


def noms(noeud: ast.Name | ast.Attribute, appele: bool, mots: Vocabulaire) -> Variantes:
    if isinstance(noeud, ast.Attribute):
        connus = mots.methodes if appele else mots.attributs
        sujet = "la méthode appelée" if appele else "l'attribut employé"
        for nom in dict.fromkeys([*jumeaux(noeud.attr), *connus]):
            yield 2, sujet, ast.Attribute(noeud.value, nom, ast.Load())
        for nom in [] if appele else dict.fromkeys([noeud.attr, *mots.methodes]):
            methode = ast.Call(ast.Attribute(noeud.value, nom, ast.Load()), [], [])
            yield (1, "ses parenthèses", methode) if nom == noeud.attr else (2, sujet, methode)
    elif appele:
        yield from ((2, "la fonction appelée", lire(nom)) for nom in jumeaux(noeud.id))
    else:
        sujet = "les variables qu'elle emploie"
        yield from ((2, sujet, lire(nom)) for nom in [*mots.variables, *mots.globales])
        if "self" in mots.variables:
            yield 1, sujet, ast.Attribute(lire("self"), noeud.id, ast.Load())
        for nom in mots.parametres:
            yield (
                3,
                "s'il y faut un indice ou un élément",
                ast.Subscript(lire(nom), noeud, ast.Load()),
            )
        yield from ((3, sujet, ast.Constant(n)) for n in (0, 1))
        if noeud.id not in [*mots.variables, *mots.globales]:
            yield 1, "ses parenthèses", appel(noeud.id)
        yield 3, sujet, appel("len", noeud)


def appels(noeud: ast.Call, mots: Vocabulaire) -> Variantes:
    fonction, arguments, options = noeud.func, noeud.args, noeud.keywords
    nom = getattr(fonction, "id", getattr(fonction, "attr", ""))
    sujet = "ses bornes" if nom == "range" else "les arguments de son appel"
    if len(arguments) == 1:
        yield 2, "la fonction appelée", copy.copy(arguments[0])
    if len(arguments) >= 2:
        yield 2, sujet, ast.Call(fonction, [arguments[1], arguments[0], *arguments[2:]], options)
        yield 2, sujet, ast.Call(fonction, arguments[:-1], options)
    if nom == "range" and len(arguments) < 3:
        autres = (
            [ast.Constant(1), *arguments] if len(arguments) == 1 else [*arguments, ast.Constant(-1)]
        )
        yield 2, sujet, ast.Call(fonction, autres, [])
    if nom == "pop":
        yield 2, sujet, ast.Call(fonction, [] if arguments else [ast.Constant(0)], [])
    if nom in ("sort", "sorted"):
        yield (
            2,
            sujet,
            ast.Call(fonction, arguments, [*options, ast.keyword("reverse", ast.Constant(True))]),
        )
    if nom in ("min", "max") and len(arguments) == 1 and not options:
        cle = ast.keyword("key", ast.Attribute(arguments[0], "get", ast.Load()))
        yield 3, "ce qu'elle compare", ast.Call(fonction, arguments, [cle])
    for option in options:
        yield 2, sujet, ast.Call(fonction, arguments, [o for o in options if o is not option])
    if isinstance(fonction, ast.Attribute) and not arguments:
        for attribut in dict.fromkeys([nom, *mots.attributs]):
            yield 2, "l'attribut employé", ast.Attribute(fonction.value, attribut, ast.Load())


def operations(noeud: ast.expr) -> Variantes:
    match noeud:
        case ast.Compare(gauche, signes, droites):
            for k, signe in enumerate(signes):
                groupe = next(groupe for groupe in COMPARAISONS if type(signe) in groupe)
                identite = isinstance(signe, (ast.Is, ast.IsNot))
                sujet = "son `is`, qui ne compare pas les valeurs" if identite else "sa comparaison"
                for autre in groupe:
                    changes = [*signes[:k], autre(), *signes[k + 1 :]]
                    yield 0, sujet, ast.Compare(gauche, changes, droites)
            for k in (0, 1) if len(droites) == 1 else ():
                a, b = (ast.Subscript(c, ast.Constant(k), ast.Load()) for c in (gauche, *droites))
                yield 3, "ce qu'elle compare", ast.Compare(a, signes, [b])
        case ast.BoolOp(lien, termes):
            yield (
                1,
                "ses `and` et ses `or`",
                ast.BoolOp(ast.Or() if isinstance(lien, ast.And) else ast.And(), termes),
            )
            yield from ((3, "sa condition", copy.copy(terme)) for terme in termes)
            yield 2, "l'ordre de ses conditions", ast.BoolOp(lien, termes[::-1])
            if isinstance(groupe_lie := termes[0], ast.BoolOp):  # a and b or c
                *debut, charniere = groupe_lie.values
                fin = ast.BoolOp(lien, [charniere, *termes[1:]])
                yield 1, "ses `and` et ses `or`", ast.BoolOp(groupe_lie.op, [*debut, fin])
            if isinstance(groupe_lie := termes[-1], ast.BoolOp):  # a or b and c
                charniere, *suite = groupe_lie.values
                tete = ast.BoolOp(lien, [*termes[:-1], charniere])
                yield 1, "ses `and` et ses `or`", ast.BoolOp(groupe_lie.op, [tete, *suite])
            if isinstance(test := termes[-1], ast.Compare):  # x and y == 1
                completes = [ast.Compare(t, test.ops, test.comparators) for t in termes[:-1]]
                yield 1, "ses `and` et ses `or`", ast.BoolOp(lien, [*completes, test])
            if isinstance(test := termes[0], ast.Compare):  # x == 1 or 2
                completes = [ast.Compare(test.left, test.ops[:1], [t]) for t in termes[1:]]
                yield 1, "ses `and` et ses `or`", ast.BoolOp(lien, [test, *completes])
        case ast.UnaryOp(signe, terme):
            yield 1, "sa négation" if isinstance(signe, ast.Not) else "ses signes", copy.copy(terme)
        case ast.BinOp(gauche, signe, droite):
            sujet = "son calcul"
            yield from ((1, sujet, ast.BinOp(gauche, autre(), droite)) for autre in OPERATIONS)
            yield 2, sujet, ast.BinOp(droite, signe, gauche)
            yield 1 if isinstance(droite, ast.Constant) else 2, sujet, copy.copy(gauche)
            yield 3, sujet, copy.copy(droite)
            if isinstance(signe, ast.BitXor):
                yield 1, sujet, ast.BinOp(gauche, ast.Pow(), droite)
            if isinstance(droite, ast.BinOp):
                yield (
                    2,
                    "ses parenthèses",
                    ast.BinOp(ast.BinOp(gauche, signe, droite.left), droite.op, droite.right),
                )
            if isinstance(gauche, ast.BinOp):
                yield (
                    2,
                    "ses parenthèses",
                    ast.BinOp(gauche.left, gauche.op, ast.BinOp(gauche.right, signe, droite)),
                )
        case ast.Subscript(suite, ast.Slice(debut, fin, pas)):
            yield 2, "ses bornes", copy.copy(suite)
            yield 3, "ses bornes", ast.Subscript(suite, ast.Slice(fin, debut, pas), ast.Load())
        case ast.Subscript(_, indice):
            yield 3, "s'il y faut un indice ou un élément", copy.copy(indice)
        case ast.Tuple([seul]):
            yield 1, "sa virgule", copy.copy(seul)
        case ast.List(elements) | ast.Tuple(elements) if len(elements) <= 13:
            for ordre in deplacements(elements):
                yield 3, "l'ordre de ses éléments", type(noeud)(ordre, ast.Load())


def deplacements(elements: Sequence[ast.expr]) -> Iterable[list[ast.expr]]:
    """Les mêmes éléments, dont un a changé de place."""
    for depart, arrivee in permutations(range(len(elements)), 2):
        ordre = list(elements)
        ordre.insert(arrivee, ordre.pop(depart))
        yield ordre


def est_une_borne(parent: ast.AST, champ: str) -> bool:
    appelee = ast.unparse(parent.func) if isinstance(parent, ast.Call) else ""
    return champ in ("slice", "lower", "upper") or appelee.endswith(("range", "randint"))


def selon_la_place(noeud: ast.expr, parent: ast.AST, champ: str) -> Variantes:
    """Un de plus, un de moins, le contraire, une copie."""
    borne = est_une_borne(parent, champ)
    if isinstance(noeud, (ast.Name, ast.Attribute, ast.Call, ast.BinOp, ast.Subscript)):
        for signe in (ast.Add(), ast.Sub()) if champ != "func" else ():
            decale = ast.BinOp(noeud, signe, ast.Constant(1))
            yield (1, BORNES, decale) if borne else (3, "son calcul", decale)
    if champ in ("test", "ifs") or isinstance(parent, ast.BoolOp):
        yield 2, "sa condition", ast.UnaryOp(ast.Not(), noeud)
    if isinstance(parent, (ast.Return, ast.Assign)) and isinstance(noeud, (ast.Call, ast.Compare)):
        yield 3, "sa condition", ast.UnaryOp(ast.Not(), noeud)
    if isinstance(parent, ast.Return):
        for nom in ("list", "tuple", "int", "bool", "sorted"):
            yield 3, "la forme de ce qu'elle renvoie", appel(nom, noeud)
    if champ == "iter":
        yield 3, "ce que parcourt sa boucle", appel("range", appel("len", noeud))
        yield 3, "ce que parcourt sa boucle", appel("reversed", noeud)
    if isinstance(noeud, ast.Name) and (champ == "iter" or isinstance(parent, ast.Assign)):
        copie = ast.Subscript(noeud, ast.Slice(), ast.Load())
        yield 2, "si elle travaille sur une copie ou sur l'original", copie


def emprunts(noeud: ast.expr, genre: object, mots: Vocabulaire) -> Variantes:
    """Un emprunt garde toutes les variables que l'élève a calculées : il ne contourne rien."""
    if genre is None:
        return
    anciens = {*noms_dans(noeud)}
    calculees = anciens & {*mots.variables} - {*mots.parametres}
    for son_genre, emprunt in mots.emprunts:
        nouveaux = {*noms_dans(emprunt)} if son_genre == genre else None
        if nouveaux is None or not calculees <= nouveaux:
            continue
        if genre == "parcours":
            yield 4, "ce que parcourt sa boucle", copy.copy(emprunt)
        elif anciens & nouveaux & {*mots.variables}:
            yield 4, "sa condition" if genre == "condition" else "son calcul", copy.copy(emprunt)
            if genre == "condition":
                yield 4, "sa condition", ast.UnaryOp(ast.Not(), emprunt)
                for lien in (ast.And(), ast.Or()):
                    yield 4, "sa condition", ast.BoolOp(lien, [noeud, emprunt])
