"""How fast a right answer is confirmed, and how well and how fast a wrong one is explained."""

from statistics import median
from time import perf_counter

from cartes import verifier
from cartes.exercices import fiches
from outils.benchmarks import best, row
from tests.outils import notebook
from tests.verification.corpus import EXPLAINED, RUNAWAYS, UNLISTED, WRONG, points
from tests.verification.glissements import verdicts_on_new_exercises, verdicts_on_our_exercises


def on_the_corpus():
    programs = [entry[0] for entry in WRONG + EXPLAINED + UNLISTED] + [
        points(body) for body, _ in RUNAWAYS
    ]
    for name, source in programs:
        yield verifier(name, notebook(source)[name]), None, source


def summarise(title, verdicts):
    seen, start = [], perf_counter()
    for result, line, _ in verdicts:
        seen.append((result, line, perf_counter() - start))
        start = perf_counter()
    times = [seconds for *_, seconds in seen]
    explained = sum(bool(result.cause or result.ligne) for result, *_ in seen)
    located = sum(result.ligne == line for result, line, _ in seen) if seen[0][1] else "–"
    row(title, len(seen), explained, located, f"{median(times):.2f} s", f"{max(times):.1f} s")


def main():
    for sheet in fiches().values():
        variables = notebook("\n".join(exercise.version(1).solution for exercise in sheet))
        for name in (exercise.nom for exercise in sheet):
            assert verifier(name, variables[name]).reussi
            (seconds,) = best(lambda n=name, v=variables: verifier(n, v[n]), rounds=3)
            row(name, f"{seconds * 1e3:.0f} ms")
    row("Wrong programs", "Count", "A cause or a line", "The slip's line", "Median", "Worst")
    summarise("the tests' mistakes", on_the_corpus())
    summarise("slips in our worked answers", verdicts_on_our_exercises())
    summarise("slips in new exercises", verdicts_on_new_exercises())
