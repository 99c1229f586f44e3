import random
import re
import sys

import pytest

from cartes import indice, solution, verifier
from cartes.exercices import fiches
from tests.outils import notebook
from tests.verification.corpus import (
    EXPLAINED,
    RIGHT,
    RUNAWAYS,
    UNLISTED,
    WRONG,
    loop,
    points,
    swaps,
)

EXERCISES = [e for sheet in fiches().values() for e in sheet if not e.versions]


def check(program):
    name, source = program
    return verifier(name, notebook(source)[name])


def assert_wrong(result, words=""):
    assert not result.reussi and result.etat in ("à revoir", "en attente")
    assert words in result.message
    prose = re.sub(r"`[^`]*`", "code", result.message)
    assert len(re.findall(r"[.?!](?: |$)", prose)) <= 4
    assert "cartes/" not in result.message and "Traceback" not in result.message


@pytest.mark.parametrize("program", RIGHT, ids=lambda program: program[0])
def test_right_answers_pass(program, capsys):
    result = check(program)
    assert result.reussi, result.message
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(("program", "cause"), WRONG, ids=[program[0] for program, _ in WRONG])
@pytest.mark.slow
def test_each_mistake_is_given_its_cause(program, cause):
    result = check(program)
    assert_wrong(result)
    assert result.cause == cause


@pytest.mark.parametrize(("program", "words"), EXPLAINED, ids=range(len(EXPLAINED)))
@pytest.mark.slow
def test_an_error_or_a_wrong_value_is_explained(program, words):
    assert_wrong(check(program), words)


@pytest.mark.parametrize(("program", "words", "line"), UNLISTED, ids=range(len(UNLISTED)))
@pytest.mark.slow
def test_mistakes_that_need_the_general_means(program, words, line):
    result = check(program)
    assert_wrong(result, words)
    assert line in (None, result.ligne) and (result.ligne or result.cause)


@pytest.mark.parametrize(("body", "words"), RUNAWAYS, ids=range(len(RUNAWAYS)))
@pytest.mark.slow
def test_runaways_are_stopped(body, words):
    before = sys.gettrace(), sys.stdout, sys.stdin, input
    assert_wrong(check(points(body)), words)
    assert (sys.gettrace(), sys.stdout, sys.stdin, input) == before


@pytest.mark.parametrize(
    "body", ["...", "pass", '"""Doc."""', "return ...", "raise NotImplementedError"]
)
def test_a_starter_is_not_attempted(body):
    assert "non fait" in repr(check(points(body)))


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.nom)
def test_nonsense_never_raises_or_passes(exercise):
    class Hostile:
        def __eq__(self, other):
            raise RuntimeError

    answers = [0, "x", [], {1: 2}, object, Hostile(), print, lambda *a: Hostile(), lambda *a: a]
    assert not any(verifier(exercise.nom, answer).reussi for answer in answers)
    assert len({indice(exercise.nom, level) for level in (1, 2, 3)}) == 3
    assert exercise.nom in solution(exercise.nom)


def test_the_failing_case_is_the_smallest_and_is_drawn():
    result = check(loop(add="="))
    assert result._repr_html_().count("<img") == 2
    assert all(name in result.message for name in re.findall(r'alt="(.*?)"', result._repr_html_()))
    assert "mélanges de ABC" in check(swaps("range(n)", "random.randrange(n)"))._repr_html_()


def test_a_table_message_does_not_give_the_value():
    assert "20" not in check(("VALEURS_ATOUT", "VALEURS_ATOUT['Valet'] = 21")).message


def test_text_from_the_pupil_stays_text():
    assert "<script" not in check(points("return '<script>alert(1)</script>'"))._repr_html_()


def test_checking_leaves_no_trace_and_repeats_itself():
    variables = notebook("""
        jeu, appels, vus, hasard = Paquet.complet(32), 0, {"mains": []}, random.Random()
        class Compteur:
            total = 0
        def noter(main, memoire=[]):
            memoire.append(main); vus["mains"].append(main); Compteur.total += 1
        def calculer_points(main, atout):
            global appels, nouveau
            appels += 1; nouveau = 1; noter(main); jeu.contenu.clear()
            return random.random() + hasard.random() + random.SystemRandom().random()
    """)
    state, own = random.getstate(), variables["hasard"].getstate()
    assert (
        len({verifier("calculer_points", variables["calculer_points"]).message for _ in "12"}) == 1
    )
    assert (random.getstate(), variables["hasard"].getstate()) == (state, own)
    assert (len(variables["jeu"]), variables["appels"], variables["vus"]) == (32, 0, {"mains": []})
    assert variables["noter"].__defaults__ == ([],) and variables["Compteur"].total == 0
    assert "nouveau" not in variables


def test_an_unknown_exercise_lists_the_known_ones():
    with pytest.raises(ValueError, match="calculer_points"):
        verifier("calcule_points", len)
