"""What a page makes of the things that teachers write, with no browser."""

from types import SimpleNamespace

import pytest
from jinja2 import Environment, FileSystemLoader
from nbformat.v4 import new_code_cell, new_notebook, new_output

from cartes.enseignant.projection.blocs import lire_les_sorties
from cartes.enseignant.projection.prose import en_prose
from cartes.enseignant.site.assemblage import DOSSIERS
from cartes.enseignant.site.lecons import Lecon

FIGURE = """%matplotlib inline
import matplotlib.pyplot as plt
import ipywidgets as w

@w.interact(n=(1, 3))
def tracer(n):
    plt.figure(figsize=(1, 1))
    plt.bar(range(n), 1)"""
LABEL = """n, carre = w.IntSlider(5, 4, 5), w.Label("carré < 25")
n.observe(lambda _: setattr(carre, "value", f"carré < {n.value ** 2}"), "value")
w.VBox([n, carre])"""


@pytest.mark.parametrize(
    ("source", "shown"), [("un</br>deux", "un<br/>deux"), ("- [X] fait", "☑ fait")]
)
def test_text_is_read_as_jupyterlab_reads_it(source, shown):
    assert shown in en_prose(source)


def test_a_latex_result_is_not_markdown():
    [shown] = lire_les_sorties([new_output("display_data", {"text/latex": r"\[a*b*c<d\]"})], {})
    assert shown.contenu == r"\[a*b*c&lt;d\]"


def test_ordinary_widgets_on_the_site(tmp_path):
    cells = [new_code_cell(source) for source in (FIGURE, LABEL, "w.HTML('<b>Consigne</b>')")]
    page = SimpleNamespace(carnet=new_notebook(cells=cells), chemin=tmp_path / "cours.ipynb")
    lesson = Lecon(page, Environment(loader=FileSystemLoader(DOSSIERS), autoescape=True))
    [figure], [label], [text] = (block.sorties for block in lesson.blocs)
    frames = [frame.decode() for frame in lesson.figures.values()]
    assert 'type="range"' in figure.contenu and 'type="range"' in label.contenu
    assert ["<img" in frame for frame in frames] == [True, True, True, False, False]
    assert "carré &lt; 16" in frames[3] and "carré &lt; 25" in frames[4]
    assert "<b>Consigne</b>" in text.contenu and "fixe" not in text.contenu
