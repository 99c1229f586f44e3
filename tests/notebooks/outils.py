"""Runs a lesson in this process, as shipped or with its data retyped."""

import ast
import re

import matplotlib.pyplot as plt
import nbformat

from tests.outils import ROOT
from tests.widgets.test_ecrans import send, words


def cells(name, kind=None):
    notebook = nbformat.read(ROOT / f"notebooks/{name}.ipynb", 4)
    return [cell for cell in notebook.cells if kind in (None, cell.cell_type)]


def tags(cell):
    return cell.metadata.get("tags", [])


def run(source, names):
    """Runs a cell, and returns what its last line displays."""
    tree = ast.parse(source)
    last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "cell", "exec"), names)
    return last and eval(ast.unparse(last), names)


def forward(screen):
    """Presses the button that a remote would, and returns its announcement."""
    button = re.search(
        r'data-action="(\w+)" data-valeur="(\w*)" data-devoiler="(.*?)"', screen.html
    )
    if button:
        send(screen, button[1], button[2])
    return button and button[3]


def story(screen):
    return list(iter(lambda: forward(screen), None))


def lesson(name, *edits):
    """All that the class reads, once the data is retyped and each screen is played to its end."""
    plt.switch_backend("agg")
    data, *others = (cell.source for cell in cells(name, "code"))
    for old, new in edits:
        assert old in data
        data = data.replace(old, new)
    names, shown = {}, []
    for value in (run(source, names) for source in [data, *others]):
        if hasattr(value, "ecran"):
            story(value)
            value = words(value)
        shown.append(str(getattr(value, "data", value)))
    return " ".join(" ".join(shown).split())


def missing(text, *phrases):
    return [phrase for phrase in phrases if phrase not in text]
