"""What a pupil or a teacher made with release 1."""

import shutil
from fractions import Fraction
from html.parser import HTMLParser

import nbformat
import pytest

import cartes
from cartes.widgets.table import EcranDeTable
from tests.promesses.outils import EXERCISES, SAMPLE, read_report, run, run_cells


def test_a_completed_worksheet_still_passes():
    cells = nbformat.read(SAMPLE / "belote.ipynb", 4).cells
    _, shown = run_cells(cell.source for cell in cells if cell.cell_type == "code")
    assert [value.reussi for value in shown if hasattr(value, "reussi")] == [True] * 4


def test_a_completed_worksheet_is_still_marked(tmp_path):
    shutil.copy(SAMPLE / "belote.ipynb", tmp_path / "Zoé.ipynb")
    run("-m", "cartes", "corriger", tmp_path, "--sortie", tmp_path / "bilan")
    rows = read_report(tmp_path / "bilan", EXERCISES["belote"])
    assert rows == [["Zoé", *["réussi"] * 4, "Zoé.ipynb", ""]]


def test_a_lesson_still_runs():
    variables, shown = run_cells((SAMPLE / "remise.py").read_text("utf-8").split("# %%\n"))
    assert variables["experience"].loi(cartes.nombre_de("cœur")).esperance == 130
    exact = [Fraction(1, n) for n in (13, 4, Fraction(13, 3), 8, 221, 169)]
    frequencies = [value.frequence for value in shown if hasattr(value, "frequence")]
    assert frequencies == pytest.approx(list(map(float, exact)), rel=0.2)


class Fields(HTMLParser):
    """The values that a page's form controls show."""

    def __init__(self, html):
        super().__init__()
        self.values = set()
        self.feed(str(html))

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "input" or "selected" in attributes:
            self.values.add(attributes.get("value"))


def test_the_table_takes_back_its_settings():
    def restored(stored):
        screen = EcranDeTable(None, None)
        screen.recevoir({"action": "restaurer", "valeur": stored})
        return Fields(screen.vue().html).values

    stored = (SAMPLE / "cartes.table.json").read_text()
    assert restored(stored) >= {"32", "3", "6", "4"}
    assert restored(stored.replace('"32"', '"abîmé"')) >= {"52", "3", "6", "4"}
    assert restored("{") >= {"52", "1", "4", "5"}
