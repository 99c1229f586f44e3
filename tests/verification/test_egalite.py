"""One definition of "the same", and the first place where two results differ."""

from collections import deque
from dataclasses import dataclass
from fractions import Fraction
from math import nan

import numpy
import pytest

from cartes import exercice, verifier
from cartes.verification.egalite import pareil
from tests.outils import notebook


@dataclass
class Point:
    x: float

    def norm(self):
        return abs(self.x)


CONTAINERS = [
    lambda x: x,
    lambda x: [x],
    lambda x: ((x,), 1),
    lambda x: {x, "a"},
    lambda x: {"a": deque([x])},
    lambda x: {x: "a"},
    lambda x: frozenset([(1, x)]),
    Point,
]
# What the answer gives, what the solution gives, and whether they are the same.
PAIRS = [
    (0.1 + 0.2, 0.3, True),
    (Fraction(1, 3), 1 / 3, True),
    (numpy.float64(0.5), 0.5, True),
    (nan, float("nan"), True),
    (0.1 + 0.2 - 0.3, 0, True),
    (1 / 6**20, (1 / 6) ** 20, True),
    (0, (1 / 6) ** 20, False),
    (1e-9, 0, False),
    (nan, 0.3, False),
    (0.3001, 0.3, False),
    (True, 1, False),
    (10.0**15 + 1, 10**15, False),
    (10**400, 0.5, False),
]


@pytest.mark.parametrize("wrap", CONTAINERS, ids=range(len(CONTAINERS)))
def test_the_same_rule_in_every_container(wrap):
    assert [pareil(wrap(a), wrap(b)) for a, b, _ in PAIRS] == [same for *_, same in PAIRS]


def verdict(solution, answer):
    exercice(fiche="essais", cas=[(21,)])(notebook(f"def f(n):\n {solution}")["f"])
    return verifier("f", notebook(f"def f(n):\n {answer}")["f"])


def test_only_trailing_space_is_forgiven_in_printed_text():
    tree = r"print(' *\n***')"
    assert verdict(tree, r"print(' *  \n***\n')").reussi
    assert (
        "ligne 1 du texte, il y a `'*'` au lieu de `' *'`"
        in verdict(tree, r"print('*\n***')").message
    )


@pytest.mark.parametrize(
    ("solution", "answer", "place"),
    [
        ("return list(range(n))", "return list(range(n - 1))", "en `[20]`, il manque 20"),
        ("return set(range(n))", "return set(range(n + 1))", "21 est de trop"),
        (
            "return [[0, 0], [0, 1]]",
            "return [[0, 0], [0, 2]]",
            "en `[1][1]`, il y a 2 au lieu de 1",
        ),
        (
            "for i in range(1, 11): print(7, 'x', i, '=', 7 * i)",
            "for i in range(1, 11): print(7, 'x', i, '=', 7 * i + (i == 5))",
            "ligne 5 du texte, il y a `'7 x 5 = 36'` au lieu de `'7 x 5 = 35'`",
        ),
        ("return 'ab' * 99 + 'c'", "return 'ab' * 99 + 'd'", "abd'` au lieu de"),
    ],
    ids=range(5),
)
def test_the_first_difference_is_shown(solution, answer, place):
    assert place in verdict(solution, answer).message


def test_objects_without_eq_are_named():
    card = "class C:\n  def __init__(self, h): self.h = h\n "
    result = verdict("return True", f"{card}return C(n) in [C(1), C(21)]")
    assert result.cause == "objets comparés sans __eq__"
