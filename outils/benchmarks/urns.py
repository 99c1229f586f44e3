"""Urns, dice and trees against their peers, merged counts against icepool, and refusals."""

import operator
from contextlib import suppress
from functools import reduce

import icepool
import numpy as np

from cartes import Arbre, Tirage, Urne, differents, en_position, identiques, nombre_de, somme
from outils.benchmarks import best, row
from outils.benchmarks.simulation import BLOCK, TRIALS

RANKS = ["as", "2", "3", "4", "5", "6", "7", "8", "9", "10", "valet", "dame", "roi"]
DIE, TRIAL = Urne(range(1, 7), objet="dé"), Urne({"succès": 0.3, "échec": 0.7})
TEST = Arbre({"M": 0.03, "S": 0.97}, {"M": {"+": 0.95, "-": 0.05}, "S": {"+": 0.01, "-": 0.99}})
chance = np.random.Generator(np.random.SFC64(0))


def urn(counts, size, least):
    def peer():
        drawn = chance.multivariate_hypergeometric(counts, size, BLOCK, method="count")
        return drawn[:, 0] >= least

    return Tirage(Urne(dict(enumerate(counts))), size), nombre_de(0) >= least, peer


def dice(faces, size, least):
    def peer():
        return chance.integers(1, faces + 1, (size, BLOCK), np.uint8).sum(0, np.uint8) >= least

    return Tirage(Urne(range(1, faces + 1)), size, True), somme() >= least, peer


def screening():
    ill = chance.random(BLOCK, np.float32) < 0.03
    return chance.random(BLOCK, np.float32) < np.where(ill, np.float32(0.95), np.float32(0.01))


WORKLOADS = {
    "3 of an urn of 3 + 2 + 1": urn([3, 2, 1], 3, 2),
    "5 of an urn of 10 + 10": urn([10, 10], 5, 3),
    "20 of an urn of 40 + 35 + 25": urn([40, 35, 25], 20, 8),
    "the sum of 2 dice": dice(6, 2, 7),
    "the sum of 10 dice": dice(6, 10, 35),
    "the sum of 3 twenty-sided dice": dice(20, 3, 30),
    "a screening test": (TEST, "+", screening),
}


def any_of(events):
    return reduce(operator.or_, events)


def race(experiment, event, peer):
    def ours():
        return experiment.simuler(event, TRIALS, graine=0).frequence

    def theirs():
        return sum(np.count_nonzero(peer()) for _ in range(TRIALS // BLOCK)) / TRIALS

    assert abs(ours() - theirs()) < 0.002
    return best(ours, theirs)


def refused(ask):
    with suppress(ValueError):
        ask()
        raise AssertionError("this was meant to be past a limit")


def alike(counts, size, replace, same):
    """With new objects each time, so that neither side answers from a cache."""

    def ours():
        return Tirage(Urne(counts), size, replace).proba(identiques() if same else differents())

    def theirs():
        draws = icepool.Die(counts).pool(size) if replace else icepool.Deck(counts).deal(size)
        largest = icepool.evaluator.LargestCountEvaluator().evaluate(draws)
        return largest.probability(size if same else 1)

    assert ours() == theirs()
    return best(ours, theirs, rounds=1 if size > 20 else 50)


ALIKE = {
    "the same colour, 2 of 4 + 5 + 3": ({"blanche": 4, "rouge": 5, "verte": 3}, 2, False, True),
    "three dice alike": (dict.fromkeys(range(1, 7), 1), 3, True, True),
    "five different ranks, of 8 × 4": (dict.fromkeys(range(8), 4), 5, False, False),
    "25 different birthdays": (dict.fromkeys(range(365), 1), 25, True, False),
}


def main():
    row("Workload", "Millions of trials a second", "÷ numpy")
    for name, workload in WORKLOADS.items():
        ours, theirs = race(*workload)
        row(name, f"{TRIALS / ours / 1e6:.0f}", f"{theirs / ours:.1f}")

    def with_icepool():  # a new evaluator each time, as the shared one keeps a cache
        deal = icepool.Deck(dict.fromkeys(range(13), 4)).deal(12)
        return icepool.evaluator.LargestCountEvaluator().evaluate(deal).probability(">=", 3)

    def thrice():
        return Tirage(52, 12).proba(any_of(nombre_de(rank) >= 3 for rank in RANKS))

    assert thrice() == with_icepool()
    ours, theirs = best(thrice, with_icepool, rounds=20)
    row(
        "some rank three times in 12 cards", f"{ours * 1e3:.1f} ms", f"icepool {theirs / ours:.1f}×"
    )
    for name, question in ALIKE.items():
        ours, theirs = alike(*question)
        row(name, f"{ours * 1e3:.2f} ms", f"icepool {theirs / ours:.1f}×")
    (seconds,) = best(lambda: Tirage(TRIAL, 10_000, True).loi(nombre_de("succès")), rounds=3)
    row("a binomial law of 10,000 trials", f"{seconds * 1e3:.0f} ms")
    matches = any_of(en_position(k + 1, rank) for k, rank in enumerate(RANKS))
    questions = (
        lambda: Tirage(52, 13).proba(matches),
        lambda: Tirage(Urne(range(200)), 100).loi(somme()),
        lambda: Tirage(Urne(range(1000)), 50).loi(somme()),
        lambda: Tirage(52, 2000, True).proba((nombre_de("cœur") > 500) & (nombre_de("as") > 150)),
        lambda: Tirage(Urne({k: k for k in range(3000)}), 1000, True).proba(differents()),
        lambda: Arbre(lambda drawn: DIE if len(drawn) < 6 else None),
    )
    slowest = max(best(*(lambda ask=ask: refused(ask) for ask in questions), rounds=2))
    row("the slowest of six refusals", f"{slowest * 1e3:.0f} ms")
