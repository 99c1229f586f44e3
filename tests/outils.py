"""Helpers and independent oracles that several test files share."""

import linecache
import os
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import count
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).resolve().parent.parent
PRELUDE = """
import copy, itertools, random
from cartes import COULEURS, HAUTEURS, VALEURS, Carte, Nim, Paquet
VALEURS = dict(VALEURS)
VALEURS_ATOUT = {**VALEURS, "9": 14, "Valet": 20}
"""
numbers = count()


def notebook(source):
    """Runs a program as a notebook cell would, and returns its variables."""
    source, name = dedent(source).strip(), f"<cell {next(numbers)}>"
    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    variables = {"__name__": "__main__"}
    exec(PRELUDE, variables)
    exec(compile(source, name, "exec"), variables)
    return variables


def python(*arguments, **options):
    options.setdefault("env", os.environ | {"PYTHONUTF8": "1"})
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600, **options)


def write(path, *cells, **fields):
    """Saves a notebook. A plain text is a code cell."""
    import nbformat  # the library's tests also run where there is no Jupyter

    cells = [nbformat.v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells, **fields), path)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def every_path(run):
    """The exact law of `run(generator)`, found by following every choice that it can make."""

    class Fork(Exception):
        pass

    class Scripted:
        def __init__(self, choices):
            self.choices = list(choices)

        def randrange(self, size):
            if size < 1:
                raise ValueError("empty range")
            if not self.choices:
                raise Fork(size)
            return self.choices.pop(0)

        def randint(self, low, high):
            return low + self.randrange(high - low + 1)

    law, paths = Counter(), [((), Fraction(1))]
    while paths:
        choices, weight = paths.pop()
        try:
            law[run(Scripted(choices))] += weight
        except Fork as fork:
            (size,) = fork.args
            paths += [((*choices, k), weight / size) for k in range(size)]
    return law


@cache
def mover_wins(matches, maximum, last_loses=True):
    """Two-player minimax, played down to zero."""
    if matches == 0:
        return last_loses
    moves = range(1, min(maximum, matches) + 1)
    return any(not mover_wins(matches - move, maximum, last_loses) for move in moves)
