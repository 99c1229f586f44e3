"""`cartes corriger` against one kernel per hand-in, on as many cores."""

import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

from outils.benchmarks import best, row

ANSWERS = Path(__file__).parents[2] / "exercises/corriges/belote.ipynb"
# Three hand-ins in five are right, and the other two have one common mistake.
MISTAKES = [
    ("", ""),
    ("", ""),
    ("", ""),
    ("total +=", "total ="),
    ("carte.couleur_carte()", "carte.couleur"),
]


def write_class(folder, size):
    folder.mkdir()
    for i in range(size):
        text = ANSWERS.read_text(encoding="utf-8").replace(*MISTAKES[i % 5])
        (folder / f"{i}.ipynb").write_text(text, encoding="utf-8")
    return folder


def mark(folder):
    command = [sys.executable, "-m", "cartes", "corriger", folder, "--sortie", folder]
    subprocess.run(command, check=True, capture_output=True)


def with_a_kernel(path):
    NotebookClient(nbformat.read(path, 4)).execute(stderr=subprocess.DEVNULL)


def with_kernels(folder):
    with ProcessPoolExecutor(min(os.cpu_count(), 8)) as pool:
        list(pool.map(with_a_kernel, folder.glob("*.ipynb")))


def main():
    with TemporaryDirectory() as name:
        small, large = write_class(Path(name, "a"), 35), write_class(Path(name, "b"), 350)
        runs = lambda: mark(small), lambda: with_kernels(small), lambda: mark(large)
        ours, kernels, many = best(*runs, rounds=2)
    row("35 hand-ins", f"{ours:.1f} s")
    row("35 with nbclient", f"{kernels:.1f} s", f"{kernels / ours:.1f}×")
    row("350 hand-ins", f"{many:.1f} s", f"{many / ours:.1f}×")
