"""The lesson on the law of large numbers, against sums that are counted die by die."""

import re
from collections import Counter
from fractions import Fraction
from statistics import mean, pvariance

import pytest

from tests.notebooks.outils import cells, lesson, missing

DIE = "[1, 2, 3, 4, 5, 6]"


def chance(faces, throws, far):
    """As the lesson words it: the chance that the sum's distance from its mean is `far`."""
    ways = Counter([0])
    for _ in range(throws):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in faces:
                ways[total + face] += count
    centre = Fraction(throws * sum(faces), len(faces))
    share = sum(n for total, n in ways.items() if far(abs(total - centre))) / ways.total()
    return "moins de 0,1 %" if share < 0.001 else f"{100 * share:.1f} %".replace(".", ",")


def claims(faces, short, long, gap, precision, risk):
    variance = pvariance(map(Fraction, faces))
    enough = next(n for n in range(1, 10**5) if variance <= n * precision**2 * risk)
    return (
        f"Ici : environ {chance(faces, short, lambda d: d**2 >= 4 * short * variance)}",
        f"{chance(faces, short, lambda d: d >= short * gap)} en {short} lancers",
        f"{chance(faces, long, lambda d: d >= long * gap)} en {long}.",
        f"n ≥ {enough:,}.".replace(",", " "),
        f"2μ = {2 * mean(faces):g} ".replace(".", ","),
        "✔ Par 100",
    )


def test_the_lesson_as_shipped():
    assert not missing(
        lesson("grands_nombres"),
        *claims(range(1, 7), 10, 100, Fraction(1, 2), Fraction(1, 10), Fraction(1, 20)),
        "= 35/12",
        "(10 × 0,5²) = 7/6 ≈ 1,17 Ce majorant n'apprend rien",
        "(100 × 0,5²) = 7/60 ≈ 0,12 Et le pari",
        "« 10 lancers »",
        "✔ Égale à 3,5",
    )


def test_a_lopsided_die():
    faces = [1, 1, 1, 2, 2, 5]
    text = lesson(
        "grands_nombres",
        (DIE, str(faces)),
        ("lancers = 10", "lancers = 5"),
        ("beaucoup = 100", "beaucoup = 40"),
        ("ecart = 0.5", "ecart = 1"),
        ("risque = 0.05", "risque = 0.1"),
    )
    assert not missing(
        text,
        *claims(faces, 5, 40, 1, Fraction(1, 10), Fraction(1, 10)),
        "V = 6 − 4 = 2",
        "2 ÷ (5 × 1²) = 2/5 = 0,4",
        "d'au plus 10 %",
        "✔ Égale à 2",
    )
    assert not re.search("(de|à) 3,5|35/12|n'apprend rien", text)


def test_a_gap_so_small_that_the_long_game_is_the_better_bet():
    text = lesson("grands_nombres", (DIE, "[0, 1]"), ("ecart = 0.5", "ecart = 0.01"))
    expected = claims([0, 1], 10, 100, Fraction(1, 100), Fraction(1, 10), Fraction(1, 20))
    assert not missing(text, *expected, "« 100 lancers »")


def test_it_keeps_to_the_order_of_the_course():
    text = "\n".join(cell.source for cell in cells("grands_nombres"))
    titles = "\n".join(re.findall(r"(?m)^## .*", text))
    assert re.search("(?s)somme.*moyenne.*Tchebychev.*concentration.*grands nombres", titles)
    assert "binom" not in text


@pytest.mark.parametrize(
    ("edit", "mend"),
    [
        ((DIE, "[3, 3]"), "deux faces différentes"),
        ((DIE, '["pile", "face"]'), "des entiers"),
        (("beaucoup = 100", "beaucoup = 10"), "de 11 à 500"),
        (("ecart = 0.5", "ecart = 3"), "inférieur à 2,5"),
        (("ecart = 0.5", "ecart = 0,5"), "avec un point"),
        (("risque = 0.05", "risque = 5"), "un risque de"),
    ],
)
def test_data_that_the_story_cannot_take(edit, mend):
    with pytest.raises(ValueError, match=mend):
        lesson("grands_nombres", edit)
