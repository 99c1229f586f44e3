"""`simuler` and the exact law, against their peers in one process."""

import random
import subprocess
import sys
from collections import Counter

import icepool
import numpy as np

from cartes import Paquet, Tirage, calculer_points, nombre_de, points_belote
from outils.benchmarks import best, row

TRIALS, LOOP_TRIALS, BLOCK = 2**22, 50_000, 2**16
POINTS = [calculer_points([card], "cœur") for card in Paquet.complet(32)]
WORKLOADS = {
    "two aces, 2 of 52": (52, 2, nombre_de("as") == 2, [1] * 4 + [0] * 48, 2),
    "≥ 60 points, 8 of 32": (32, 8, points_belote("cœur") >= 60, POINTS, 60),
    "≥ 5 hearts, 13 of 52": (52, 13, nombre_de("cœur") >= 5, [1] * 13 + [0] * 39, 5),
}
MEMORY = """
from cartes import Tirage, points_belote
Tirage(32, 8).simuler(points_belote("cœur") >= 60, 100_000_000)
print(next(int(x.split()[1]) for x in open("/proc/self/status") if "VmHWM" in x) // 1000)
"""


def race(deck, size, event, weights, threshold):
    """Millions of trials a second, for each method."""
    generator = np.random.Generator(np.random.SFC64(0))
    values, counts = map(np.array, zip(*Counter(weights).items()))

    def ours():
        return Tirage(deck, size).simuler(event, TRIALS, graine=0).frequence

    def loop():
        hits = sum(sum(random.sample(weights, size)) >= threshold for _ in range(LOOP_TRIALS))
        return hits / LOOP_TRIALS

    def hypergeometric():
        draw = generator.multivariate_hypergeometric
        blocks = (draw(counts, size, BLOCK, method="count") for _ in range(TRIALS // BLOCK))
        return sum(np.count_nonzero(block @ values >= threshold) for block in blocks) / TRIALS

    def integers_alone():
        for _ in range(TRIALS // BLOCK):
            for i in range(size):
                generator.integers(deck - i, size=BLOCK, dtype=np.uint16)

    def bits_alone():
        for _ in range(TRIALS // BLOCK * size):
            generator.bit_generator.random_raw(BLOCK // 4)

    assert abs(ours() - hypergeometric()) < 0.002 and abs(ours() - loop()) < 0.01
    times = best(ours, loop, hypergeometric, integers_alone, bits_alone, rounds=12)
    return [n / t / 1e6 for n, t in zip([TRIALS, LOOP_TRIALS, TRIALS, TRIALS, TRIALS], times)]


def main():
    row("Workload", "simuler", "loop", "numpy", "integers", "bits", "÷ loop", "÷ numpy")
    for name, workload in WORKLOADS.items():
        speeds = race(*workload)
        ratios = f"{speeds[0] / speeds[1]:.0f}", f"{speeds[0] / speeds[2]:.1f}"
        row(name, *(f"{speed:.3g}" for speed in speeds), *ratios)

    def with_icepool():
        # A new evaluator each time: icepool's shared one would answer from its cache.
        return icepool.evaluator.SumEvaluator().evaluate(icepool.Deck(POINTS).deal(8))

    ours, theirs = best(lambda: Tirage(32, 8).loi(points_belote("cœur")), with_icepool, rounds=30)
    print(f"Belote law: {ours * 1e3:.1f} ms, icepool {theirs * 1e3:.1f} ms ({theirs / ours:.1f}×)")
    if sys.platform == "linux":
        done = subprocess.run([sys.executable, "-c", MEMORY], capture_output=True, text=True)
        print(f"100 million trials: {done.stdout.strip()} MB at the peak")
