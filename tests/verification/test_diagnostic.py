"""What needs no list of mistakes: the line, the run, the hints, and the step budget."""

import itertools
import os
import re
import subprocess
import sys
import time
from html import unescape

import pytest

from cartes import essayer, exercice, indice, solution, verifier
from cartes.execution import garde
from tests.outils import notebook
from tests.verification.corpus import RIGHT, UNLISTED, edited, loop, points
from tests.verification.glissements import verdicts_on_new_exercises, verdicts_on_our_exercises


def check(name, source):
    return verifier(name, notebook(source)[name])


def run_table(result):
    table = re.search(r"<table[^>]*><tr><th[^>]*>Déroulé.*?</table>", result._repr_html_())[0]
    rows = (re.findall(r"<t[dh].*?>(.*?)</t[dh]>", row) for row in table.split("</tr>")[:-1])
    return [[unescape(re.sub("<.*?>", "", cell)) for cell in row] for row in rows]


@pytest.mark.slow
def test_planted_slips_are_located_on_new_exercises():
    verdicts = list(verdicts_on_new_exercises(step=3))
    assert len(verdicts) > 30
    assert sum(result.ligne == line for result, line, _ in verdicts) >= 0.8 * len(verdicts)


@pytest.mark.slow
def test_our_mutants_get_a_cause_or_a_line():
    results = [result for result, _, _ in verdicts_on_our_exercises(step=7)]
    assert sum(bool(r.cause or r.ligne) for r in results) >= 0.9 * len(results) > 20


def test_the_run_is_shown_turn_by_turn_and_the_edit_is_not():
    exercice(fiche="t", cas=[([5, 2, 4],)])(notebook("def cumul(t): return sum(t)")["cumul"])
    result = check(
        "cumul", "def cumul(t):\n s = 0\n for x in t:\n  s -= x\n  print('vu', x)\n return s"
    )
    header, *rows = run_table(result)
    assert [row[header.index("s")] for row in rows] == ["0", "-5", "-7", "-11", "-11"]
    assert rows[-1][0] == "renvoie -11" and "vu 4" in result._repr_html_()
    assert (result.ligne, result.cause) == (4, "") and "+" not in result.message


def test_an_exception_shows_the_values_involved():
    result = check(*points("t = [1, 2]\ni = len(jeu) + 1\nreturn t[i]"))
    text = unescape(re.sub("<.*?>", "", result._repr_html_())).replace("\u00a0", " ")
    assert result.ligne == 4 and "t vaut [1, 2] (longueur 2) ; i vaut 2" in text


def test_nothing_is_named_when_nothing_is_proved():
    result = check(*points("a = len(jeu)\nb = a * 7 + len(atout)\nreturn b"))
    assert (result.reussi, result.ligne, result.cause) == (False, None, "")


def test_the_search_leaves_the_function_as_it_was():
    function = notebook(loop(add="-=")[1])["calculer_points"]
    code = function.__code__
    assert verifier("calculer_points", function).ligne == 4 and function.__code__ is code


def test_an_edit_cannot_start_a_huge_power():
    answer = notebook("def chiffre(n, k): return n // 10**k % 10")["chiffre"]
    exercice(fiche="t", cas=[(987654321987, 3), (12345678901, 1)])(answer)
    assert check("chiffre", "def chiffre(n, k):\n p = 10**k\n return n % p + 5").reussi is False


def test_hints_unfold_one_by_one_and_lead_to_the_solution():
    variables = notebook(loop(add="=")[1])
    page = verifier("calculer_points", variables["calculer_points"])._repr_html_()
    assert page.count("<b>Indice") == 3 and "</details>" * 3 in page and " open" not in page
    assert "solution(" in page.split("<details")[-1] and "solution(" in indice("melanger", 3)
    assert indice(variables["calculer_points"]) == indice("calculer_points")
    assert "Indice" not in check(*loop())._repr_html_()


def test_a_right_sort_over_a_wrong_card_is_sent_back():
    card = edited("Carte", "self.couleur = couleur", "self.couleur = hauteur")[1]
    deck = edited("Paquet", "contenu", "cartes")[1]
    key = "lambda c: (c.couleur, (c.hauteur - 2) % 13)"
    sort = f"def trier_main(m):\n m.cartes.sort(key={key})\n return m"
    result = check("trier_main", f"{card}\n{deck}\n{sort}")
    assert not result.reussi and "`Carte`" in result.message and "attribut" not in result.message


def test_a_cell_not_run_is_not_blamed_on_a_right_answer():
    variables = notebook(f"{solution('calculer_points')}\n{solution('meilleur_atout')}")
    del variables["VALEURS_ATOUT"]
    message = verifier("meilleur_atout", variables["meilleur_atout"]).message
    assert (
        "`VALEURS_ATOUT`" in message
        and "question 1" in message
        and "pas encore juste" not in message
    )


@pytest.mark.parametrize("program", [*RIGHT[-6:-5], UNLISTED[4][0], points("while True: pass")])
@pytest.mark.slow
def test_the_wall_clock_changes_no_verdict(program, monkeypatch):
    calm = repr(check(*program))
    late = itertools.count(time.monotonic(), 0.00001)  # as if each step took 50 times as long
    monkeypatch.setattr(garde, "monotonic", lambda: next(late))
    assert repr(check(*program)) == calm


def test_essayer_stops_a_loop_and_lets_prints_through(capsys):
    variables = notebook("def f(n):\n print('départ')\n while n: pass\n return 7")
    assert essayer(variables["f"], 0) == 7 and capsys.readouterr().out == "départ\n"
    assert essayer(variables["f"], 1) is None and "boucle sans fin" in capsys.readouterr().out


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs Linux to share one core")
@pytest.mark.slow
def test_a_tenfold_load_changes_no_verdict():
    programs = [RIGHT[-7], next(p for p in RIGHT if "def gagne" in p[1]), loop(add="=")]
    calm, cores = [repr(check(*program)) for program in programs], os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])  # the nine busy children inherit this one core
    spin = "import time\nend = time.time() + 120\nwhile time.time() < end: pass"
    busy = [subprocess.Popen([sys.executable, "-S", "-c", spin]) for _ in range(9)]
    try:
        assert [repr(check(*program)) for program in programs] == calm
    finally:
        os.sched_setaffinity(0, cores)
        for process in busy:
            process.kill()
            process.wait()


def test_an_endless_recursion_shows_its_first_calls():
    rows = run_table(
        check("montrer_allumettes", "def montrer_allumettes(n): return montrer_allumettes(n + 1)")
    )
    assert [row[1] for row in rows[1:4]] == ["2", "3", "4"] and rows[-1] == ["⋮"]
