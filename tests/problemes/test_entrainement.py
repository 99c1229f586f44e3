"""The rules of practice: what comes next, what counts as a miss, and what a simulation proves."""

from fractions import Fraction
from math import comb

import pytest

from cartes import Tirage, Urne, nombre_de, somme, sujet
from cartes.probabilites.origine import origine_de
from cartes.problemes.cases import CaseDeReponse
from cartes.problemes.estimation import Estimation, estimer
from cartes.problemes.probleme import Probleme, trouver_le_probleme
from cartes.problemes.resolution import Resolution
from cartes.problemes.revision import Revision, themes_a_travailler

URN = Urne({"rouge": 3, "verte": 4})
REDS = nombre_de("rouge")
TWO_REDS = Tirage(URN, 2).calcul(REDS == 2)  # 3/7 × 2/6 = 1/7


def attempt(answer=TWO_REDS, decimals=None):
    return Resolution(Probleme("p", "t", lambda _: ("?", answer), ["un", "deux"], decimals))


def order(names, results):
    progress, seen = Revision(), ""
    for result in results:
        seen += progress.suivant(names)
        progress.noter(seen[-1], result == "+")
        progress = Revision.lire(progress.ecrire())
    return seen


def test_a_missed_problem_comes_back_after_two_others():
    assert order("abcde", "+++++++") == "abcdeab"
    assert order("abcde", "+-++++") == "abcdbe"
    assert order("abcde", "----+++++") == "abcabcade"
    assert (order("a", "--+"), order("ab", "-+-+")) == ("aaa", "abab")


@pytest.mark.parametrize(
    "stored",
    [
        "",
        "null",
        "[1]",
        '{"format": 1}',
        '{"format": 1, "resultats": [1]}',
        '{"format": 1, "resultats": {"a": 1}}',
        '{"format": 2, "resultats": {"a": true}}',
    ],
)
def test_bad_stored_progress_is_ignored(stored):
    assert Revision.lire(stored).resultats == {}


def test_the_first_format_is_still_read():
    stored = '{"format": 1, "resultats": {"b": false, "a": true}}'
    assert list(Revision.lire(stored).resultats.items()) == [("b", False), ("a", True)]


@pytest.mark.parametrize(
    "text", ["", "euh", "3/7 ×", "... 1/7", "0,1", "14,3", "0,143 %", "1/7 = 0,5", "1/0"]
)
def test_a_slip_of_the_pen_is_not_a_miss(text):
    pupil = attempt()
    pupil.repondre([text])
    assert not pupil.manquee and not pupil.finie
    pupil.repondre(["3/7 × 2/6"])
    assert pupil.juste and not pupil.manquee


@pytest.mark.parametrize("text", ["9/49", "0,147", "7/50", "0", "1", "12", "-1/7"])
def test_a_wrong_number_is_a_miss_even_once_mended(text):
    pupil = attempt()
    pupil.repondre([text])
    pupil.repondre(["1/7"])
    assert pupil.juste and pupil.manquee


def test_another_rounding_than_the_one_asked_is_a_miss_only_if_its_digits_are_wrong():
    for text, missed in {"0,14": False, "0,14286": False, "0,145": True}.items():
        pupil = attempt(decimals=3)
        pupil.repondre([text])
        assert (pupil.juste, pupil.manquee) == (False, missed)


def test_a_hint_is_free_and_comes_with_a_mistake_that_has_no_name():
    pupil = attempt()
    pupil.aider()
    assert pupil.indices == ["un"] and not pupil.manquee
    pupil.repondre(["9/49"])
    assert pupil.indices == ["un"] and "remise" in pupil.erreurs[0].verdict.message
    pupil.repondre(["0,77"])
    assert pupil.indices == ["un", "deux"]


def test_a_problem_comes_back_with_another_answer():
    problem = Probleme("p", "t", lambda chance: ("?", chance.randint(1, 3)), [], None)
    previous = Resolution(problem)
    for _ in range(30):
        following = Resolution(problem, previous)
        assert following.sujet.valeur != previous.sujet.valeur
        previous = following


def test_practice_leaves_alone_the_version_that_a_notebook_shows():
    sujet("deux_tirages", graine=7)
    Resolution(themes_a_travailler()["remise"].problemes[0])
    assert trouver_le_probleme("deux_tirages").derniere == 7


DIE = Tirage(Urne(range(1, 7)), 1).loi(somme())
ESTIMATED = [
    (TWO_REDS, Fraction(1, 7)),
    (Tirage("32", 1).calcul("roi", sachant="figure"), Fraction(1, 3)),
    (Tirage("32", 3, ordre=False).denombrer(nombre_de("cœur") == 1), 8 * comb(24, 2)),
    (DIE.calcul_esperance(), Fraction(7, 2)),
    (DIE.calcul_variance(), Fraction(35, 12)),
]


@pytest.mark.parametrize(("working", "exact"), ESTIMATED, ids=range(len(ESTIMATED)))
def test_a_simulation_refutes_a_far_number_and_never_a_close_one(working, exact):
    for seed in range(5):
        estimate = Estimation(origine_de(working), seed)
        assert estimate.valeur == pytest.approx(float(exact), rel=0.1)
        assert estimate.refute(exact * Fraction(13, 10), exact)
        assert not estimate.refute(exact * Fraction(1001, 1000), exact)


def test_an_event_too_rare_to_be_seen_refutes_only_what_would_have_been_seen():
    exact = Fraction(1, comb(52, 4))
    estimate = Estimation(origine_de(Tirage("52", 4).calcul(nombre_de("as") == 4)), 1)
    assert not estimate.refute(Fraction(1, 13**4), exact)
    assert estimate.refute(Fraction(1, 13), exact)


def test_no_simulation_where_it_would_say_nothing():
    every_hand = Tirage("32", 3, ordre=False).denombrer()
    for answer, number in [(5, 4), (every_hand, 4), (TWO_REDS, 10**400)]:
        assert estimer(CaseDeReponse("", None, "p", answer, None), Fraction(number)) is None
