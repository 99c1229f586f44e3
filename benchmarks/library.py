"""Import, exact answers, the checker, and the strength of Nim's levels."""

import itertools
import random
import subprocess
import sys

import cartes
from benchmarks import best, row
from cartes import Tirage, en_position, nombre_de, points_belote, verifier
from cartes.exercices import fiches
from cartes.nim import tournoi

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


def import_time(module):
    code = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
    return min(float(subprocess.check_output([sys.executable, "-I", "-c", code])) for _ in range(7))


def main():
    ours, numpy = import_time("cartes"), import_time("numpy")
    print(f"import cartes {ours * 1e3:.0f} ms, numpy {numpy * 1e3:.0f} ms ({ours / numpy:.2f})")
    for name, (deck, event) in EXACT.items():
        runs = [lambda r=r, d=deck, e=event: Tirage(d, 13, r).proba(e) for r in (False, True)]
        row(name, f"{max(best(*runs, rounds=3)) * 1e3:.0f} ms")
    (seconds,) = best(lambda: Tirage(52, 520, remise=True).loi(nombre_de("cœur")))
    row("law of hearts in 520 draws", f"{seconds * 1e3:.0f} ms")

    for sheet in fiches().values():
        variables = {name: getattr(cartes, name) for name in cartes.__all__}
        variables |= {"__name__": "__main__", "random": random, "itertools": itertools}
        for exercise in sheet:
            exec(exercise.solution, variables)
            name, answer = exercise.nom, variables[exercise.nom]
            assert verifier(name, answer).reussi
            row(name, f"{best(lambda n=name, a=answer: verifier(n, a), rounds=3)[0] * 1e3:.0f} ms")

    def endless(jeu, atout):
        while True:
            pass

    row(
        "an endless loop",
        f"{best(lambda: verifier('calculer_points', endless), rounds=1)[0]:.2f} s",
    )
    print(tournoi({"hasard": lambda game: random.choice(game.coups_possibles())}, 500, graine=1))
