"""`cartes sujets`: a version per pupil, and its key."""

import re
import shutil
import subprocess
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from cartes import probleme, sujet
from cartes.commandes import main
from cartes.problemes.probleme import themes
from tests.navigateur.labo import find_browser, sync_playwright

MODULE = """
from cartes import Tirage, Urne, nombre_de, probleme

@probleme(fiche="mes_urnes")
def ma_paire(hasard):
    r, n = hasard.randint(3, 9), hasard.randint(10, 19)
    tirage = Tirage(Urne({"rouge": r, "noire": n}), 2)
    return f"<i>{r} rouges, {n} noires.", tirage.calcul(nombre_de("rouge") == 2)

@probleme(fiche="mes_urnes")
def mon_nombre(hasard):
    return "Combien ?", "3/4"
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(line):
    return main(["sujets", *line.split()])


def sheets(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser").select("section")


def words(text):
    return " ".join(text.split())


def test_with_no_name_it_lists_and_writes_nothing(folder, capsys):
    assert run("") == 0
    assert "remise : deux_tirages, " in capsys.readouterr().out and not list(folder.iterdir())


def test_a_page_holds_what_a_notebook_shows_for_that_seed(folder):
    assert run("remise deux_tirages --versions 3 --sortie papier") == 0
    for name in ("sujets.html", "corrige.html"):
        pages = sheets(folder / "papier" / name)
        assert len(pages) == 3
        for version, page in enumerate(pages, start=1):
            for problem, article in zip(themes()["remise"], page.select("article"), strict=True):
                assert words(sujet(problem.nom, graine=version).enonce) in words(article.text)
    for page in sheets(folder / "papier/sujets.html"):
        assert "/" not in page.text and page.select(".decor img")
        assert len(page.select(".cases span")) == 6
        assert [cell.text for cell in page.select(".loi tr + tr td")] == [""] * 3


def test_a_teachers_problems_for_a_class_whose_names_stay_text(folder):
    names = ["DE LA TOUR Jean-Luc", "<script>Zoé</script>"]
    (folder / "mes_urnes.py").write_text(MODULE, "utf-8")
    (folder / "classe.csv").write_text(
        "\n".join(["Élèves;Né", *(f"{n};1" for n in names)]), "utf-8"
    )
    assert run("mes_urnes --fiche mes_urnes.py --classe classe.csv --sortie papier") == 0
    pages, keys = sheets(folder / "papier/sujets.html"), sheets(folder / "papier/corrige.html")
    assert [page.h1.text for page in pages] == names
    for page, key in zip(pages, keys, strict=True):
        assert not page.select("script, i") and not key.select("script")
        r, n = map(int, re.search(r"(\d+) rouges, (\d+) noires", page.text).groups())
        answer = Fraction(r * (r - 1), (r + n) * (r + n - 1))
        assert f"{answer.numerator}{answer.denominator}" in re.sub(r"[\s/]", "", key.text)
        assert "0,75" in key.text and "0,75" not in page.text
    assert sujet("ma_paire", graine="jean luc de la tour").enonce in pages[0].text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("remise", "--sortie"),
        ("remize --sortie papier", "deux_tirages"),
        ("remise --versions 0 --sortie papier", "versions"),
        ("remise --versions 999 --sortie papier", "énoncés"),
        ("remise --classe absente.csv --sortie papier", "n'existe pas"),
        ("remise --fiche absente.py --sortie papier", "n'existe pas"),
        ("fautif --versions 50 --sortie papier", r"graine \d+, le problème « fautif »"),
    ],
)
def test_a_refusal_writes_nothing(folder, capsys, line, cause):
    @probleme(fiche="essais")
    def fautif(hasard):
        return "Combien ?", 12 // hasard.randint(0, 3)

    assert run(line) == 2
    assert re.search(cause, capsys.readouterr().err) and not list(folder.iterdir())


def test_versions_and_a_class_exclude_each_other(capsys):
    with pytest.raises(SystemExit):
        run("remise --versions 1 --classe liste --sortie papier")
    assert "choisissez entre --versions et --classe" in capsys.readouterr().err


def test_it_replaces_only_its_own_untouched_pages(folder):
    assert run("deux_tirages --sortie .") == run("deux_tirages --versions 2 --sortie .") == 0
    (folder / "corrige.html").write_text("mes notes")
    assert run("deux_tirages --versions 3 --sortie .") == 2
    assert len(sheets(folder / "sujets.html")) == 2
    assert (folder / "corrige.html").read_text() == "mes notes"


@pytest.mark.slow
@pytest.mark.skipif(not (find_browser() and shutil.which("pdftotext")), reason="needs Chromium")
def test_each_theme_prints_on_a_page_a_pupil(folder):
    def pages(names, versions):
        assert run(f"{names} --versions {versions} --sortie .") == 0
        for name in ("sujets.html", "corrige.html"):
            page.goto((folder / name).as_uri())
            pdf = page.pdf(prefer_css_page_size=True)
            text = subprocess.check_output(["pdftotext", "-layout", "-", "-"], input=pdf).decode()
            yield re.findall(r"\s*(?:(?:Corrigé : )?Version (\d+))?[^\f]*\f", text)

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page()
        for theme in themes():
            for starts in pages(theme, 20):
                assert starts == [str(version) for version in range(1, 21)], theme
        for starts in pages(" ".join(themes()), 3):
            assert len(starts) > 3 and list(filter(None, starts)) == ["1", "2", "3"]
