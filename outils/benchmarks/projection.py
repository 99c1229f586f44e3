"""How long « Projeter » takes to show a lesson's first step, beside an empty notebook's."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat

from outils.benchmarks import row
from tests.navigateur.labo import open_lab

RUNS = 5
SHOWN = "document.documentElement.classList.contains('prete')"


def first_step(lab, name):
    lab.page.goto("about:blank")
    lab.page.wait_for_timeout(500)  # the last page's kernel ends
    start = perf_counter()
    lab.page.goto(f"{lab.server['url']}voila/render/notebooks/{name}.ipynb", wait_until="commit")
    lab.page.wait_for_function(SHOWN, polling=20)
    return perf_counter() - start


def main():
    with TemporaryDirectory() as folder, open_lab(folder) as lab:
        notebooks = Path(folder, "notebooks")
        lessons = sorted(
            path.stem for path in notebooks.glob("*.ipynb") if path.stem != "bienvenue"
        )
        nbformat.write(nbformat.v4.new_notebook(), notebooks / "empty.ipynb")
        times = {name: [] for name in ["empty", *lessons]}
        for name in [*times] * RUNS:
            times[name].append(first_step(lab, name))
    for name, seen in times.items():
        row(name, f"{median(seen):.2f} s", f"{median(seen) / median(times['empty']):.2f}")
