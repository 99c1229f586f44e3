"""Homework: each copy is marked on the numbers of its own name."""

import re

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell

from cartes import sujet
from cartes.commandes import main
from cartes.enseignant.correction.module import charger_le_module
from tests.enseignant.correction.outils import NONE, OK, WRONG, mark, moodle, notebook
from tests.outils import write

MODULE = """
from cartes import Tirage, Urne, nombre_de, probleme, question

def tirage(hasard):
    r, n = hasard.randint(3, 300), hasard.randint(301, 600)
    return f"{r} rouges, {n} noires.", Tirage(Urne({"rouge": r, "noire": n}), 2)

@probleme(fiche="dm")
def paire(hasard):
    enonce, deux = tirage(hasard)
    return enonce, deux.calcul(nombre_de("rouge") == 2)

@probleme(fiche="dm")
def sa_loi(hasard):
    enonce, deux = tirage(hasard)
    return enonce, deux.loi(nombre_de("rouge"))

question("fixe", "1/6", fiche="dm")
"""
HEAD = "import mon_dm\nfrom cartes import sujet, verifier\n"
LEA, TOM = "Léa Martin", "Tom Petit"


@pytest.fixture(autouse=True)
def folder(tmp_path):
    (tmp_path / "mon_dm.py").write_text(MODULE, "utf-8")
    charger_le_module(tmp_path / "mon_dm.py")
    return tmp_path


def answers(name, removed=1):
    """Worked by hand from the statements. With `removed=0`, the first ball is put back."""
    r, n = map(int, re.findall(r"\d+", sujet("paire", graine=name).enonce))
    pair = f'paire = "{r}/{r + n} * {r - removed}/{r + n - removed}"'
    r, n = map(int, re.findall(r"\d+", sujet("sa_loi", graine=name).enonce))
    ways = n * (n - removed), 2 * r * n, r * (r - removed)
    law = ", ".join(f'"{w}/{(r + n) * (r + n - removed)}"' for w in ways)
    return pair, f"sa_loi = [{law}]"


def copy(typed, numbers_of, seed=", graine=eleve", removed=1):
    pair, law = answers(numbers_of, removed)
    if seed is not None:
        pair += f'\nverifier("paire", paire{seed})'
        law += f'\nverifier("sa_loi", sa_loi{seed})'
    return notebook(HEAD, f"eleve = {typed}", pair, law, 'fixe = "1/6"')


def marked(folder, files, *options):
    return mark(folder, files, "--fiche", str(folder / "mon_dm.py"), *options)


def states(rows):
    assert all(row["paire"] == row["sa_loi"] for row in rows.values())
    return {name: row["paire"] for name, row in rows.items()}


def page(folder, name):
    return BeautifulSoup((folder / f"bilan/{name}.html").read_text("utf-8"), "html.parser")


def test_the_numbers_are_those_of_the_name_as_python_read_it(folder):
    right = {
        "Ana": copy('"Ana"', "Ana"),
        "Bob": copy('"Bob"', "Bob", seed=None),
        "Cléo": copy('"Cléo"', "Cléo", seed=", graine=7"),
        "Dan": copy('"Dan"', "Dan", seed=""),
        "Eve": copy('"Eve" + " " + "Roy"', "Eve Roy"),
        "Fred": copy('"Fred \\u00e9 #2"', "Fred é 2"),
        "Gus": copy('"Gu"\neleve = "Gus"', "Gus"),
        "Hugo": copy("12", 12),
    }
    wrong = {
        "Inès": copy('"Inès"', "Ana"),
        "Jo": copy('"Jo"', "Ana", seed=', graine="Ana"'),
        "Kim": notebook(HEAD, 'eleve = "Kiki"', *answers("Kiki"), 'eleve = "Kim"'),
    }
    rows = marked(folder, {f"{name}.ipynb": file for name, file in (right | wrong).items()})
    assert states(rows) == dict.fromkeys(right, OK) | dict.fromkeys(wrong, WRONG)
    assert ";".join(rows["Ana"]) == "eleve;paire;sa_loi;fixe;fichier;remarque;total;identifiant"
    assert not any(rows[name]["remarque"] for name in ("Ana", "Bob", "Cléo", "Dan", "Jo"))


def test_a_blank_name_gets_nobodys_numbers(folder):
    blanks = {"Bob": '"..."', "Cléo": "Cléo Roy", "Dan": "None", "Eve": '"Eve", "Roy"'}
    files = {f"{name}.ipynb": copy(typed, "Ana", "") for name, typed in blanks.items()}
    files["Ana.ipynb"] = copy('"Ana"', "Ana")
    files["Zoé.ipynb"] = notebook('eleve = ""', 'paire = "..."', 'sa_loi = ["...", "...", "..."]')
    rows = marked(folder, files)
    assert states(rows) == {"Ana": OK, "Zoé": NONE} | dict.fromkeys(blanks, WRONG)
    for name in blanks:
        theirs = page(folder, f"retours/{name}")
        assert "Aucun nom" in rows[name]["remarque"] and "Aucun nom" in theirs.text
        assert rows[name]["fixe"] == OK and not theirs.select(".enonce")
    assert not page(folder, "bilan").select("#causes")


@pytest.mark.parametrize("place", ["{}.ipynb".format, lambda name: moodle(name, len(name))])
@pytest.mark.parametrize("hers", [LEA, "Léa", "Léa M. 1G3"])
@pytest.mark.slow
def test_a_classmates_copy_is_marked_on_its_owners_numbers(folder, place, hers):
    original = copy(repr(hers), hers)
    files = {place(LEA): original, place(TOM): original, place("Eve"): copy(repr(hers), "Eve")}
    rows = marked(folder, files)
    assert states(rows) == {LEA: OK, TOM: WRONG, "Eve": OK}
    assert "nombres" not in rows[LEA]["remarque"]
    his = page(folder, f"retours/{TOM}").text
    assert "autre élève" in rows[TOM]["remarque"] and "autre élève" in his and "Léa" not in his
    assert sujet("paire", graine=TOM).enonce in his


def test_the_list_knows_a_classmate_who_handed_nothing_in(folder):
    (folder / "liste.txt").write_text("MARTIN Léa\nPETIT Tom\nROY Léa\nZoé Blanc", "utf-8")
    hers = copy(repr(LEA), LEA)
    files = {
        "tom.ipynb": hers,
        moodle("Léa Roy", 1): hers,
        "a.ipynb": copy('"Zoé Blanc"', "Zoé Blanc"),
    }
    found = states(marked(folder, files, "--classe", str(folder / "liste.txt")))
    assert (found["tom"], found["ROY Léa"], found["Zoé Blanc"]) == (WRONG, WRONG, OK)


def test_when_nothing_settles_it_both_pass_and_the_teacher_is_told(folder):
    rows = marked(folder, {f"{name}.ipynb": copy('"Léa"', "Léa") for name in (LEA, "Léa Roy")})
    assert set(states(rows).values()) == {OK}
    assert "Mêmes nombres que Léa Roy" in rows[LEA]["remarque"]


def test_the_report_counts_misconceptions_and_a_page_shows_its_statement(folder):
    files = {f"{name}.ipynb": copy(repr(name), name, removed=0) for name in ("Ana", "Bob")}
    files["Dan.ipynb"] = notebook('eleve = "Dan"', answers("Dan", removed=0)[0], 'fixe = "1/2"')
    marked(folder, files)
    table = [
        [c.text for c in row.select("th, td")] for row in page(folder, "bilan").select("#causes tr")
    ]
    assert table[1:] == [
        ["Tirage avec remise", "3", "2", "", "3"],
        ["Résultat faux", "", "", "1", "1"],
    ]
    for name in ("Ana", "Bob"):
        text = page(folder, f"retours/{name}").section.text
        assert sujet("paire", graine=name).enonce in text and "remise" in text
        assert answers(name, removed=0)[0] in text


def test_a_problem_that_fails_for_one_name_costs_that_question_alone(folder):
    statement = sujet("paire", graine="Bob").enonce
    faulty = MODULE.replace(
        "    return enonce, deux.calcul",
        f"    assert enonce != {statement!r}\n    return enonce, deux.calcul",
    )
    files = {f"{name}.ipynb": copy(repr(name), name) for name in ("Ana", "Bob")}
    (folder / "mon_dm.py").write_text(faulty, "utf-8")
    rows = marked(folder, files)
    assert (rows["Ana"]["total"], rows["Bob"]["total"]) == ("3", "2")
    assert "'Bob', le problème « paire » est à reprendre" in rows["Bob"]["remarque"]


def derive(folder, name):
    pair, law = answers("Camille")
    figure = {"tags": ["figure"]}
    write(
        folder / "dm.ipynb",
        f'{HEAD}eleve = "{name}"',
        new_code_cell('sujet("paire", graine=eleve)', metadata=figure),
        f'{pair}  # à trouver\nverifier("paire", paire, graine=eleve)',
        'second = sujet("sa_loi", eleve)',
        new_code_cell("second", metadata=figure),
        f'{law}  # à trouver\nverifier("sa_loi", sa_loi, graine=eleve)',
    )
    return main(["fiche", str(folder / "dm.ipynb"), "--sortie", str(folder / "eleves")])


def test_a_teachers_homework_keeps_nothing_of_the_sample_name(folder):
    assert derive(folder, "Camille") == 0
    sheet = folder / "eleves/dm.ipynb"
    assert not re.search(r"Camille|rouges|\d/\d", sheet.read_text("utf-8"))
    cells = nbformat.read(sheet, 4).cells
    assert {cell.cell_type for cell in cells} == {"code"} and len(cells) == 6
    assert cells[-1].source.startswith('sa_loi = ["...", "...", "..."]\n')


@pytest.mark.parametrize(("name", "cause"), [("...", "Écrivez-en un"), ("Tom", "à revoir")])
def test_answers_that_fit_no_name_are_refused(folder, capsys, name, cause):
    assert derive(folder, name) == 2
    assert cause in capsys.readouterr().err and not (folder / "eleves").exists()
