"""Import, exact answers, the checker, and the strength of Nim's levels."""

import random
import subprocess
import sys

from cartes import Tirage, en_position, nombre_de, points_belote
from cartes.nim import tournoi
from outils.benchmarks import best, row

EXACT = {
    "three counts, 13 of 54": (
        54,
        (nombre_de("figure") > 2) & (nombre_de("rouge") > 3) & (nombre_de("pique") > 1),
    ),
    "three positions, 13 of 54": (
        54,
        en_position(1, "figure") & en_position(7, "rouge") & en_position(13, "pique"),
    ),
    "points and a count, 13 of 32": (32, (points_belote("cœur") > 60) & (nombre_de("rouge") > 3)),
    "points under two trumps, 13 of 32": (32, points_belote("cœur") > points_belote("pique")),
}


def import_time(statement):
    code = f"import time; t = time.perf_counter(); {statement}; print(time.perf_counter() - t)"
    return min(float(subprocess.check_output([sys.executable, "-I", "-c", code])) for _ in range(7))


def main():
    numpy = import_time("import numpy")
    for statement in ("from cartes import Paquet", "from cartes import verifier"):
        ours = import_time(statement)
        row(statement, f"{ours * 1e3:.0f} ms", f"{ours / numpy:.2f} × numpy")
    for name, (deck, event) in EXACT.items():
        runs = [lambda r=r, d=deck, e=event: Tirage(d, 13, r).proba(e) for r in (False, True)]
        row(name, f"{max(best(*runs, rounds=3)) * 1e3:.0f} ms")
    (seconds,) = best(lambda: Tirage(52, 520, remise=True).loi(nombre_de("cœur")))
    row("law of hearts in 520 draws", f"{seconds * 1e3:.0f} ms")

    print(tournoi({"hasard": lambda game: random.choice(game.coups_possibles())}, 500, graine=1))
