"""Urns, dice and trees against their peers, merged counts against icepool, and refusals."""

import operator
from contextlib import suppress
from functools import reduce

import icepool
import numpy as np

from cartes import Arbre, Tirage, Urne, en_position, nombre_de, somme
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
    (seconds,) = best(lambda: Tirage(TRIAL, 10_000, True).loi(nombre_de("succès")), rounds=3)
    row("a binomial law of 10,000 trials", f"{seconds * 1e3:.0f} ms")
    matches = any_of(en_position(k + 1, rank) for k, rank in enumerate(RANKS))
    questions = (
        lambda: Tirage(52, 13).proba(matches),
        lambda: Tirage(Urne(range(200)), 100).loi(somme()),
        lambda: Tirage(Urne(range(1000)), 50).loi(somme()),
        lambda: Tirage(52, 2000, True).proba((nombre_de("cœur") > 500) & (nombre_de("as") > 150)),
    )
    slowest = max(best(*(lambda ask=ask: refused(ask) for ask in questions), rounds=2))
    row("the slowest of four refusals", f"{slowest * 1e3:.0f} ms")
