"""Mutates each worked answer. An oracle of our own says whether the mutant still behaves."""

import ast
import copy
import sys
from collections import Counter
from itertools import count, permutations, product
from random import Random

import pytest

from cartes import COULEURS, Marienbad, Nim, Paquet, calculer_points, solution, verifier
from cartes.exercices import fiches
from cartes.verification.catalogue import trouver
from cartes.verification.jugement import Explication, juger
from tests.nim.test_marienbad import wins
from tests.outils import every_path, mover_wins, notebook
from tests.verification.glissements import NEEDS

SWAPS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.LtE: [ast.Lt, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.In: [ast.NotIn],
}
DECK, chance = list(Paquet.complet(32)), Random(7)
HANDS = [chance.sample(DECK, size) for size in range(9) for _ in range(60)]
TRICKS = [chance.sample(DECK, 4) for _ in range(1500)]
DEALS = [chance.sample(4 * [12, 13, 14], size) for size in (2, 4, 8, 12) for _ in range(25)]
SUITS = list(COULEURS.values())


def changes(node):
    if type(node) in SWAPS:
        yield from (other() for other in SWAPS[type(node)])
    match node:
        case ast.Constant(value=int(n)):
            yield from (ast.Constant(n + step) for step in (1, -1))
        case ast.Constant(value=str(text)) if len(text) < 16 or {*"/×"} & {*text}:
            yield ast.Constant(text + "1")
        case ast.AugAssign():
            yield ast.Assign([node.target], node.value, lineno=0)
        case ast.UnaryOp():
            yield node.operand
        case ast.For():
            yield ast.For(node.target, node.iter, [*node.body, ast.Break()], [], lineno=0)
        case ast.Name(
            id="i" | "j" | "hauteur" | "couleur" | "VALEURS" | "VALEURS_ATOUT", ctx=ast.Load()
        ):
            twins = {"i": "j", "hauteur": "couleur", "VALEURS": "VALEURS_ATOUT"}
            yield ast.Name((twins | {b: a for a, b in twins.items()})[node.id], ast.Load())
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.If, ast.Return)) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    ):
        yield ast.Pass()


def mutants(source):
    tree = ast.parse(source)
    for parent in ast.walk(tree):
        for name, held in ast.iter_fields(parent):
            for i, child in enumerate(held if isinstance(held, list) else [held]):
                for change in changes(child):
                    setattr(
                        parent,
                        name,
                        [*held[:i], change, *held[i + 1 :]] if isinstance(held, list) else change,
                    )
                    yield ast.unparse(tree)
                    setattr(parent, name, held)


def swapped(swap, i, j):
    items = list("WXYZ")
    swap(items, i, j)
    return items


def stacked(deck_class):
    deck = deck_class()
    for card in DECK[:5]:
        deck.ajoute_carte(card)
    return deck.taille(), [deck.carte_pos(i) for i in range(5)]


def laws_of_shuffle(shuffle):
    def run(generator, size):
        shuffle.__globals__["random"], items = generator, list(range(size))
        shuffle(items)
        return tuple(items)

    return [every_path(lambda generator, size=size: run(generator, size)) for size in range(6)]


def frequencies(simulate):
    """Runs with a deck whose draws are scripted, so that equal behaviour gives equal figures."""
    seeds = iter(range(10**6))
    simulate.__globals__["Paquet"] = lambda cards: Paquet(cards, graine=next(seeds))
    return [simulate(Paquet(DECK[5:9] + DECK[15:16]), 300, replace) for replace in (False, True)]


def nim_outcomes(strategy):
    games = (Nim(n, k) for n in range(2, 50) for k in range(1, 9))
    return [mover_wins(game.apres(strategy(game)).allumettes, game.maximum) for game in games]


def queued(queue_class):
    given = [7, 8, 9]
    queue, empty = queue_class(given), queue_class([])
    before = queue.en_liste()
    queue.enfiler(10)
    drawn = [(queue.est_vide(), queue.defiler()) for _ in range(4)]
    try:
        refusal = empty.defiler()
    except AssertionError:
        refusal = "refused"
    return given, before, drawn, queue.est_vide(), refusal


def bounded(function, *arguments):
    """A mutant of a game's loop may never end."""
    lines = count()

    def trace(*_):
        if next(lines) > 100_000:
            raise TimeoutError
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        return function(*arguments)
    finally:
        sys.settrace(previous)


def heaps_outcomes(strategy):
    games = (Marienbad(h, dernier_perd=False) for h in product(range(5), repeat=3) if any(h))
    return [wins(game.apres(strategy(game)).tas, False) for game in games]


BEHAVIOUR = {
    "FileDeCartes": queued,
    "pli_de_bataille": lambda f: [
        bounded(f, d[:n], d[n:]) for d in DEALS for n in range(1, len(d))
    ],
    "duree_de_bataille": lambda f: [bounded(f, d, limit) for d in DEALS for limit in (1, 20)],
    "periode_de_bataille": lambda f: [bounded(f, d) for d in DEALS],
    "calculer_points": lambda f: [f(Paquet(hand), suit) for hand in HANDS for suit in SUITS],
    "meilleur_atout": lambda f: [
        (f(Paquet(h)) in SUITS, calculer_points(h, f(Paquet(h)))) for h in HANDS if h
    ],
    "gagnant_du_pli": lambda f: [f(Paquet(trick), suit) for trick in TRICKS for suit in SUITS],
    "Carte": lambda k: [
        (c.hauteur, c.couleur, c.hauteur_carte(), c.couleur_carte())
        for c in (k(d.hauteur, d.couleur) for d in DECK)
    ],
    "Paquet": stacked,
    "jeu_de_32": lambda f: Counter(f().contenu),
    "trier_main": lambda f: [f(Paquet(hand)) for hand in HANDS],
    "echanger": lambda f: [swapped(f, i, j) for i, j in permutations(range(4), 2)],
    "melanger": laws_of_shuffle,
    "compter_chemins": lambda f: [f("VWXYZ"[:n]) for n in range(1, 6)],
    "frequence_deux_as": frequencies,
    "montrer_allumettes": lambda f: [f(n) for n in range(1, 60)],
    "coup_valide": lambda f: [
        f(Nim(n, k), m) for n, k, m in product(range(2, 12), range(1, 9), range(-3, 13))
    ],
    "coup_nim": nim_outcomes,
    "coup_sur_plusieurs_tas": heaps_outcomes,
    "positions_perdantes": lambda f: [
        f(n, [1, a, b]) for n in range(1, 25) for a, b in permutations(range(2, 7), 2)
    ],
}


def load(name, source):
    before = "\n".join(map(solution, NEEDS.get(name, [])))
    return notebook(f"VALEURS_ATOUT = dict(VALEURS_ATOUT)\n{before}\n{source}").get(name)


def behaviour(name, source):
    try:
        return BEHAVIOUR.get(name, copy.copy)(load(name, source))
    except Exception as error:
        return error


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(exercise.nom, marks=[pytest.mark.slow] if sheet == "bataille" else [])
        for sheet, exercises in fiches().items()
        for exercise in exercises
        if not exercise.versions
    ],
)
def test_every_mutant_that_differs_is_caught_and_no_other(name):
    source = solution(name)
    expected, different = behaviour(name, source), 0
    assert not isinstance(expected, Exception) and verifier(name, load(name, source)).reussi
    for mutant in mutants(source):
        if mutant != "pass":
            same = behaviour(name, mutant) == expected
            assert (
                juger(trouver(name), load(name, mutant), explication=Explication.AUCUNE).reussi
                == same
            ), mutant
            different += not same
    assert different
