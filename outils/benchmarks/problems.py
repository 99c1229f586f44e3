"""A new problem, and a verdict on it, against the 100 ms that feel immediate."""

from functools import partial

from cartes import sujet, verifier
from cartes.problemes.probleme import themes
from outils.benchmarks import best, row

SEEDS = range(10)
LIMIT = 0.1  # seconds
WRONG = "0,987654"


def show(name, seed):
    return sujet(name, graine=seed)._repr_html_()


def times(name, seed):
    """`verifier` draws the problem again, and derives its mistakes for each wrong cell."""
    version = sujet(name, graine=seed)
    wrong = [WRONG] * len(version.cases) if version.a_completer else WRONG
    judge = partial(verifier, name, graine=seed)
    assert judge(version.valeur) and not judge(wrong)
    steps = partial(show, name, seed), partial(judge, version.valeur), partial(judge, wrong)
    return best(*steps, rounds=3)


def main():
    names = [problem.nom for problems in themes().values() for problem in problems]
    measured = [(name, times(name, seed)) for name in names for seed in SEEDS]
    row("Step", "Median", "Worst", "÷ 100 ms", "Worst problem")
    for rank, step in enumerate(["a new problem, drawn", "a right answer", "a wrong answer"]):
        ordered = sorted((seconds[rank], name) for name, seconds in measured)
        median, _ = ordered[len(ordered) // 2]
        worst, name = ordered[-1]
        row(step, f"{median * 1e3:.1f} ms", f"{worst * 1e3:.0f} ms", f"{worst / LIMIT:.2f}", name)
