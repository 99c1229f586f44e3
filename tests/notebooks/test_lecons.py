"""The lessons: their steps, their numbers, a teacher's edits, and their still figures."""

import re
from base64 import b64decode
from fractions import Fraction
from itertools import combinations, product
from math import comb, exp, factorial, lgamma, log
from statistics import mean, pvariance

import matplotlib.pyplot as plt
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text

from cartes import Nim, Paquet, Tirage, devoiler, nombre_de, points_belote, verifier, widgets
from cartes.affichage.barres import diagramme_en_barres
from cartes.graphiques import comparer_melanges, en_grand
from cartes.nim import graphe_du_jeu
from tests.notebooks.outils import cells, run, tags

LESSONS = [
    "premiers_tirages",
    "jeu_equitable",
    "remise",
    "conditionnelles",
    "loi_binomiale",
    "grands_nombres",
    "denombrement",
    "fisher_yates",
    "strategie_de_nim",
    "marienbad",
]
TOOLS = ["table_de_tirage", "entrainement", "laboratoire", "jeu_de_nim"]
ACE, HEARTS = nombre_de("as"), nombre_de("cœur")


@pytest.fixture(autouse=True)
def no_window():
    plt.switch_backend("agg")


def prose(name):
    return "\n".join(cell.source for cell in cells(name, "markdown")).replace("\u00a0", " ")


def stored(name):
    return "\n".join(o.data["text/plain"] for cell in cells(name, "code") for o in cell.outputs)


def is_live(cell):
    screens = "|".join(widgets.__all__)
    return bool(re.search(rf"\b({screens})\(|ipywidgets", cell.source))


@pytest.mark.parametrize("name", LESSONS + TOOLS)
def test_the_projection_starts_on_a_title_or_on_the_tool(name):
    first = next(cell for cell in cells(name) if "carnet" not in tags(cell))
    assert "etape" in tags(first)
    assert is_live(first) if name in TOOLS else first.source.startswith("# ")
    assert {tag for cell in cells(name) for tag in tags(cell)} <= {"etape", "carnet", "code"}


@pytest.mark.parametrize("name", LESSONS)
def test_no_answer_shows_before_it_is_asked_for(name):
    votes = [cell for cell in cells(name, "code") if "vote(" in cell.source]
    assert votes
    for cell in votes:  # JupyterLab shows a folded cell's first line
        assert cell.metadata.jupyter.source_hidden and cell.source.startswith("# ")
        assert "☐" in cell.outputs[0].data["text/html"]
    shown = [cell for cell in cells(name, "code") if cell.outputs]
    for cell in shown[1:]:  # the first may show the cards of the question
        if cell.source.startswith("# ") and "devoiler(" not in cell.source:
            continue  # a folded cell that sets the scene
        if not is_live(cell) and "Markdown(" not in cell.source:  # a computed question
            assert all(o.data["text/html"].startswith("<details>") for o in cell.outputs)
    assert "<details open" not in prose(name)


@pytest.mark.parametrize("name", TOOLS)
def test_each_screen_works_alone(name):
    """A lesson's screens follow its cell of data: see each lesson's own tests."""
    for cell in filter(is_live, cells(name, "code")):
        run(cell.source, {})


@pytest.mark.slow
def test_sliders_draw_one_figure_of_one_size_from_end_to_end():
    found = [(n, c) for n in LESSONS for c in cells(n, "code") if "@interact" in c.source]
    assert len({name for name, _ in found}) >= 3
    for name, cell in found:
        assert "<img" in cell.outputs[0].data["text/html"]
        names = {}
        run(cells(name, "code")[0].source, names)
        run(cell.source, names)
        draw = names[re.search(r"def (\w+)", cell.source)[1]]
        for ends in product(*((s.min, s.max) for s in draw.widget.kwargs_widgets)):
            assert 'width="920" height="400"' in draw(*ends)._repr_html_()
        assert not plt.get_fignums()


def test_each_lesson_keeps_to_its_level():
    assert f"= {comb(4, 2) * comb(28, 3)}/{comb(32, 5)}" in stored("denombrement")
    assert "C(" not in stored("remise") and "binom" not in prose("remise")
    assert not re.search(r"\d/\d+ × \d+/\d", stored("denombrement"))


def binomial(n, k, p):
    return exp(
        lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) + k * log(p) + (n - k) * log(1 - p)
    )


def test_the_drawing_table_counts_the_digits_of_a_decks_orders():
    assert f"{len(str(factorial(52)))} chiffres" in prose("table_de_tirage")


def test_the_worksheet_on_trees_and_gains_by_counting():
    days = 10 * ["BR"] + 30 * ["B"] + 3 * ["R"] + 57 * [""]
    gains = [Fraction(prize - 3) for prize in [10] + 3 * [4] + 6 * [0]]

    def share(cases):
        return mean(map(Fraction, cases))

    answers = {
        "ines_a_l_heure_sachant_velo": share("R" not in day for day in days if "B" not in day),
        "ines_en_bus_et_en_retard": share(day == "BR" for day in days),
        "ines_en_retard_bus_ou_velo": share("R" in day for day in days),
        "ines_en_bus_sachant_retard": share("B" in day for day in days if "R" in day),
        "roue_de_kermesse_esperance": mean(gains),
        "roue_de_kermesse_variance": pvariance(gains),
        "roue_de_kermesse_mise_juste": 3 + mean(gains),
        "roue_de_kermesse_deux_tours": share(a + b > 0 for a in gains for b in gains),
    }
    assert [name for name, answer in answers.items() if not verifier(name, answer).reussi] == []


@pytest.mark.parametrize(
    ("name", "answer", "misconception"),
    [
        ("ines_en_bus_et_en_retard", "65 %", "Une somme au lieu d'un produit"),
        ("ines_en_retard_bus_ou_velo", "0,3", "Branches non pondérées"),
        ("ines_en_bus_sachant_retard", "1/4", "Condition inversée"),
        ("roue_de_kermesse_esperance", "2,20 €", "Mise oubliée"),
        ("roue_de_kermesse_esperance", "1,67", "Moyenne non pondérée"),
        ("roue_de_kermesse_variance", "3,16", "Écart type au lieu de variance"),
        ("roue_de_kermesse_mise_juste", "3,80", "Correction à l'envers"),
    ],
)
def test_that_worksheet_names_the_misconception(name, answer, misconception):
    assert misconception in verifier(name, answer).message


def test_devoiler_folds_anything_and_trusts_no_text():
    html = devoiler("<s>", Paquet.complet()[0], {"<i>": 1000}, Paquet, titre="<u>")._repr_html_()
    assert html.startswith("<details><summary") and "<img" in html and "1\u00a0000" in html
    assert not re.search("<[siu]>", html)
    with pytest.raises(TypeError, match="Dites quoi"):
        devoiler()
    with pytest.raises(ValueError, match="Tracez d'abord"):
        en_grand()


@pytest.mark.parametrize(
    "draw",
    [
        lambda: Tirage("52", 2).simuler(ACE == 2, 1_000_000, graine=1).tracer(),
        lambda: Tirage("52", 2).simuler(ACE == 1, 3, graine=1).tracer(),
        lambda: Tirage("52", 520, True).simuler(HEARTS, 1000, graine=1).tracer(),
        lambda: Tirage("32", 8).loi(points_belote("cœur")).tracer(),
        lambda: comparer_melanges(dict.fromkeys(["Fisher-Yates", "Naïf", "Sattolo"], sorted), 8, 1),
        lambda: comparer_melanges(dict.fromkeys("ABC", sorted), 52, 1),
    ],
)
@pytest.mark.slow
def test_a_figures_text_is_large_whole_and_apart(draw):
    figure = draw().figure
    figure.axes[0]._repr_html_()
    FigureCanvasAgg(figure).draw()
    unseen = set()  # matplotlib keeps labels for ticks beyond the limits
    for axis in (axis for ax in figure.axes for axis in (ax.xaxis, ax.yaxis)):
        low, high = sorted(axis.get_view_interval())
        unseen |= {tick.label1 for tick in axis.majorTicks if not low <= tick.get_loc() <= high}
    texts = {t for t in figure.findobj(Text) if t.get_visible() and t.get_text()} - unseen
    assert figure.bbox.width <= 940 and figure.bbox.height <= 480
    for text in texts:
        assert text.get_fontsize() >= 13.5
        assert all(figure.bbox.padded(1).contains(*xy) for xy in text.get_window_extent().corners())
    for a, b in combinations(texts, 2):
        assert not a.get_window_extent().overlaps(b.get_window_extent()), (a, b)


@pytest.mark.parametrize(
    "html",
    [
        graphe_du_jeu(Nim(25, maximum=20, dernier_perd=False)).html,
        graphe_du_jeu(Nim(13)).html,
        Tirage("52", 2).arbre("dame de cœur").html,
        Tirage("52", 3).arbre("figure").html,
        Tirage("52", 5).arbre(ACE >= 1, HEARTS == 3).html,
        diagramme_en_barres(dict.fromkeys(map(str, range(99)), 1 / 99), "Titre " * 30, 1 / 99),
    ],
    ids=range(6),
)
def test_a_drawing_fits_the_projector_with_large_text(html):
    svg = b64decode(re.search(r"base64,([^\"]+)", str(html))[1]).decode()
    width, height = map(float, re.search(r'viewBox="0 0 (\S+) (\S+)"', svg).groups())
    assert width <= 940 and height <= 480
    assert min(map(int, re.findall(r'font-size="(\d+)"', svg))) >= 18
