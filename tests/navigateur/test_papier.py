"""What comes out of the printer, read back from the PDF."""

import re
import shutil
import subprocess
from io import BytesIO
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from PIL import Image
from playwright.sync_api import expect

from tests.navigateur.cours import WIDE, assert_whole, write_lesson
from tests.navigateur.labo import find_browser, open_lab
from tests.outils import ROOT

pytestmark = pytest.mark.skipif(
    not (find_browser() and shutil.which("pdftotext")), reason="needs Chromium and poppler-utils"
)
NOTEBOOKS = sorted(
    path.relative_to(ROOT).as_posix()
    for path in [*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("exercises/*.ipynb")]
    if path.stem != "bienvenue"
)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with open_lab(tmp_path_factory.mktemp("papier")) as lab:
        yield lab
        here = (lab.server["url"], "data:", "blob:")
        assert [url for url in lab.requests if not url.startswith(here)] == []


def printed(page):
    pdf = page.pdf(prefer_css_page_size=True)
    text = subprocess.check_output(["pdftotext", "-layout", "-", "-"], input=pdf).decode()
    assert not re.search(
        r"\$|\\(frac|binom|times)|In.\[|Loading widget|Exécutez cette cellule \(", text
    )
    return text


def squeezed(text):
    return "".join(text.split())


def test_jupyterlabs_print_command_uses_our_page(lab):
    lab.open("exercises/probabilites.ipynb")
    with lab.page.expect_popup() as popup:
        lab.command("apputils:print")
    expect(popup.value.get_by_text("Nom et prénom")).to_be_visible()
    popup.value.close()


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_prints_whole(lab, name):
    page = lab.page
    page.goto(f"{lab.server['url']}nbconvert/html/{name}?token={lab.server['token']}")
    text, lines = printed(page), page.locator(".ligne").all_inner_texts()
    for cell in nbformat.read(f"{lab.server['root_dir']}/{name}", 4).cells:
        if cell.cell_type == "code" and not cell.metadata.get("jupyter", {}).get("source_hidden"):
            for line in cell.source.splitlines():
                if line and "..." not in line:
                    assert line in lines  # with its indentation
                    assert not line.isascii() or squeezed(line) in squeezed(text)
    assert not page.locator("details:not([open]), .erreur").count()
    sheet = name.startswith("exercises")
    assert ("Nom et prénom" in text) == sheet == (page.locator(".lignes div").count() >= 8)


def test_the_projected_page_prints_every_step_and_answer(lab):
    lab.project("notebooks/denombrement.ipynb")
    page, answers = lab.page, lab.page.locator("details[open]")
    text = squeezed(printed(page))
    for words in page.locator("h2, details td").all_text_contents():
        assert squeezed(words) in text
    assert "Pleinécran" not in text and answers.count() == 0


def test_the_projected_page_prints_its_votes_and_its_sliders_figure(lab):
    lab.project("notebooks/remise.ipynb")
    previews = lab.page.locator(".repli")
    assert previews.locator("img").count() and not lab.page.locator(".repli:visible").count()
    text = squeezed(printed(lab.page))
    questions = previews.locator("p > b").all_text_contents()
    assert questions and all(squeezed(question)[:20] in text for question in questions)


def test_a_teachers_own_lesson_prints_and_exports(lab):
    write_lesson(Path(lab.server["root_dir"]))
    address = f"{lab.server['url']}nbconvert/html/cours/Mon cours.ipynb"
    lab.page.goto(address)
    assert_whole(lab.page)
    assert "n vaut 2" in printed(lab.page)
    with lab.page.expect_download() as download:
        lab.page.goto(f"{address}?download=true")
    assert download.value.suggested_filename == "Mon cours.html"
    saved = BeautifulSoup(download.value.path().read_text("utf-8"), "html.parser")
    assert all(image["src"].startswith("data:") for image in saved.select("img"))
    assert len(saved.select("mtable")) == 2 and not saved.select("script")


@pytest.mark.parametrize("route", ["nbconvert/html", "voila/render"])
def test_wide_things_fit_the_sheet_and_a_box_keeps_its_colour(lab, route):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell(WIDE)])
    nbformat.write(notebook, Path(lab.server["root_dir"], "large.ipynb"))
    lab.page.goto(f"{lab.server['url']}{route}/large.ipynb")
    expect(lab.page.locator("#attente")).to_have_count(0)
    pdf = lab.page.pdf(prefer_css_page_size=True)
    sheet = Image.open(BytesIO(subprocess.check_output(["pdftoppm", "-r", "50"], input=pdf)))
    assert (0, 0, 255) in {colour for _, colour in sheet.getcolors(100_000)}
    lab.page.emulate_media(media="print")
    edges = lab.page.locator("main, table, mjx-math").evaluate_all(
        "(all) => all.map((e) => e.getBoundingClientRect().right)"
    )
    lab.page.emulate_media(media="null")
    assert len(edges) == 3 and max(edges) == edges[0]


def test_a_pupils_sheet_is_printed_but_never_run(lab):
    folder = Path(lab.server["root_dir"])
    script = "<script>window.ran = 1</script><img src=x onerror='window.ran = 1'>"
    shown = nbformat.v4.new_output("display_data", {"text/html": f"{script}Mon résultat"})
    cell = nbformat.v4.new_code_cell('open("ran", "w")\nverifier("x", x)', outputs=[shown])
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), folder / "copie.ipynb")
    lab.page.goto(f"{lab.server['url']}nbconvert/html/copie.ipynb")
    assert "Mon résultat" in printed(lab.page)
    assert not lab.page.evaluate("window.ran") and not (folder / "ran").exists()
