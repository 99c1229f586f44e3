"""Les fautes que l'on voit se produire, à une ligne précise, pendant l'appel qui échoue."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from typing import Any

from cartes.execution.sources import CodeSource, intercaler, lignes_de, rendre_appelable
from cartes.execution.valeurs import GENRES, est_un_nombre
from cartes.verification.banc import BancDEssai
from cartes.verification.catalogue import Epreuve
from cartes.verification.diagnostic.deroule import Instantane
from cartes.verification.egalite import pareil, se_compare_par_attributs

Constat = tuple[CodeSource, int, str, str]  # la fonction, sa ligne, la fin d'une phrase, la cause
EGALITES = ([ast.Eq], [ast.NotEq], [ast.In], [ast.NotIn])
SOSIES = frozenset(["deux objets pareils, mais sans __eq__"])
SANS_PARENTHESES = (
    "compare une méthode à une valeur : il manque les parenthèses qui l'appellent.",
    "méthode sans parenthèses",
)
INCOMPARABLES = {
    SOSIES: (
        "compare des objets dont la classe n'a pas de méthode `__eq__` : pour `==` et `in`, deux "
        "objets créés séparément sont alors toujours différents. Comparez leurs attributs.",
        "objets comparés sans __eq__",
    ),
    frozenset(["un nombre", "un texte"]): (
        "compare un nombre à un texte, or un entier n'est jamais égal à une chaîne de caractères.",
        "nombre comparé à un texte",
    ),
    frozenset(["une méthode", "un nombre"]): SANS_PARENTHESES,
    frozenset(["une méthode", "un texte"]): SANS_PARENTHESES,
}


def retours_de(source: CodeSource) -> list[ast.Return]:
    """Ses `return` qui sont suivis d'une valeur."""
    return [n for n in ast.walk(source.arbre) if isinstance(n, ast.Return) and n.value]


def fins_sans_return(source: CodeSource, instantanes: Sequence[Instantane]) -> Iterator[Constat]:
    """La fonction renvoie ailleurs une valeur, mais arrive ici au bout sans `return`."""
    sorties = {ligne for retour in retours_de(source) for ligne in lignes_de(retour)}
    for cadre, ligne, _, fin in instantanes:
        sans_valeur = cadre.f_code is source.code and fin == "renvoie None"
        if sans_valeur and sorties and ligne not in sorties:
            conseil = "est ici la dernière exécutée : la fonction finit sans `return`."
            yield source, ligne, conseil, "return manquant"


def egalites_impossibles(banc: BancDEssai, epreuve: Epreuve, limite: int) -> Iterator[Constat]:
    """Les `==` qui n'ont reçu que des valeurs de genres différents, comme 2 et "cœur"."""
    tests = [
        (source, noeud)
        for source in banc.sources
        for noeud in ast.walk(source.arbre)
        if isinstance(noeud, ast.Compare) and [*map(type, noeud.ops)] in EGALITES
    ]
    if not tests:
        return
    for numero, vus in observer_les_tests(tests, banc, epreuve, limite).items():
        source, test = tests[numero]
        for genres in vus & INCOMPARABLES.keys():
            if len(vus) == 1 or genres == SOSIES:
                yield source, test.lineno, *INCOMPARABLES[genres]


def observer_les_tests(
    tests: Sequence[tuple[CodeSource, ast.Compare]], banc: BancDEssai, epreuve: Epreuve, limite: int
) -> dict[int, set[frozenset[str]]]:
    """Rejoue l'épreuve. Pour le numéro de chaque test, les genres des valeurs qu'il a comparées."""
    vus = defaultdict(set)
    gauches: dict[int, object] = {}

    def observer(numero: int, a_droite: bool, valeur: object) -> object:
        if a_droite:
            vus[numero].add(genres_compares(tests[numero][1], gauches[numero], valeur))
        else:
            gauches[numero] = valeur
        return valeur

    with rendre_appelable(observer), ExitStack() as retours:
        for numero, (_, test) in enumerate(tests):
            retours.enter_context(intercaler(observer, test, "left", numero, False))
            retours.enter_context(intercaler(observer, test, "comparators", numero, True))
        with suppress(SyntaxError, ValueError):
            for source in dict(tests):
                retours.enter_context(source.installer())
            banc.eprouver(banc.preparer(limite, sans_message=True), epreuve)
    return vus


def genres_compares(test: ast.Compare, gauche: object, droite: Any) -> frozenset[str]:
    dedans = isinstance(test.ops[0], (ast.In, ast.NotIn))
    autres = droite if dedans and isinstance(droite, (list, tuple, set, dict)) else [droite]
    if se_compare_par_attributs(gauche) and type(gauche).__eq__ is object.__eq__:
        sosies = [autre for autre in autres if pareil(autre, gauche)]
        if sosies and not any(sosie is gauche for sosie in sosies):
            return SOSIES
    if dedans:
        return frozenset()
    return frozenset(map(genre_compare, (gauche, droite)))


def genre_compare(valeur: object) -> str:
    if callable(valeur):
        return "une méthode"
    if est_un_nombre(valeur):
        return "un nombre"
    return GENRES.get(type(valeur), "")
