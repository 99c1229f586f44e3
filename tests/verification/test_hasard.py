"""Answers and solutions that use chance, or that would fill the memory."""

import sys
import time

import pytest

from cartes import exercice, verifier
from tests.outils import notebook, python

WINNING = "def coup_nim(p):\n    return (p.allumettes - 1) % (p.maximum + 1) or "


@pytest.mark.parametrize(
    ("otherwise", "legal"),
    [
        ("random.randint(1, p.maximum)", True),
        ("random.choice([1] * 500 + [0])", False),
        ("random.randint(1, p.maximum + (p.maximum == 10))", False),
        ("int(random.random() > 0.2)", False),
    ],
)
def test_every_choice_that_chance_could_make_is_followed(otherwise, legal):
    result = verifier("coup_nim", notebook(WINNING + otherwise)["coup_nim"])
    assert result.reussi == legal and (legal or "hasard" in result.message)


def declare(body, **options):
    source = f"import numpy\ndef lancer(n):\n    return {body}"
    exercice(fiche="essais", cas=[(6,)], **options)(notebook(source)["lancer"])


@pytest.mark.parametrize("body", ["random.randint(1, n)", "int(numpy.random.randint(1, 10**9))"])
def test_a_random_solution_is_refused_to_its_author(body):
    with pytest.raises(ValueError, match="`accepte`"):
        declare(body)


def test_unless_accepte_judges_it_or_its_result_is_certain():
    declare("random.randint(1, n)", accepte=lambda face, n: 1 <= face <= n)
    for body, right in [("1 + random.randrange(n)", True), ("random.randint(0, n)", False)]:
        assert verifier("lancer", notebook(f"f = lambda n: {body}")["f"]).reussi == right
    with pytest.raises(ValueError, match="refuse (parfois )?le corrigé"):
        declare("random.choice([7] + [1] * 3)", accepte=lambda face, n: face <= n)
    declare("sorted(random.sample(range(n), n))")
    assert verifier("lancer", lambda n: list(range(n))).reussi


def test_a_sleep_imported_by_name_does_not_wait():
    source = "from time import sleep\ndef f(n):\n    while True:\n        sleep(60)"
    variables = notebook(source)
    assert "boucle sans fin" in verifier("montrer_allumettes", variables["f"]).cause
    assert variables["sleep"] is time.sleep


GREEDY = """
import itertools, random, resource
from cartes import verifier
resource.setrlimit(resource.RLIMIT_AS, (3 * 10**9, resource.RLIM_INFINITY))
def melanger(liste):
    return random.choice(list(itertools.permutations(liste)))
print(verifier("melanger", melanger).etat, resource.getrusage(0).ru_maxrss // 1000)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a memory cap")
def test_choosing_among_all_orders_is_fair_and_cheap():
    state, megabytes = python("-c", GREEDY).stdout.split()
    assert state == "réussi" and int(megabytes) < 1000


@pytest.mark.skipif(sys.platform != "linux", reason="needs a memory cap")
def test_one_line_cannot_fill_the_memory():
    answer = notebook("def f(n): return len(bytes(2 * 10**9))")["f"]
    assert verifier("montrer_allumettes", answer).cause == "mémoire saturée"
    assert len(bytes(2 * 10**9))  # the cap has gone with the verdict
