"""The lesson on overbooking, against a law that is built passenger by passenger."""

import random
import re
from fractions import Fraction

import pytest

from tests.notebooks.outils import cells, lesson, missing


def law(tickets, p):
    chances = [1]
    for _ in range(tickets):
        chances = [stay * (1 - p) + come * p for stay, come in zip([*chances, 0], [0, *chances])]
    return chances


def french(number, decimals):
    return f"{float(number):.{decimals}f}".replace(".", ",")


def claims(seats, tickets, percent, risk):
    p = Fraction(percent, 100)
    chances = law(tickets, p)
    below = [sum(chances[: k + 1]) for k in range(tickets + 1)]
    mean = sum(k * chance for k, chance in enumerate(chances))
    variance = sum((k - mean) ** 2 * chance for k, chance in enumerate(chances))
    needed = next(k for k, chance in enumerate(below) if 100 * chance >= 100 - risk)
    top = next(k for k, chance in enumerate(below) if 4 * chance >= 3)
    overflow = {n: 100 * sum(law(n, p)[seats + 1 :]) for n in range(seats, seats + 12)}
    most = max(n for n in overflow if overflow[n] <= risk)
    return (
        f"✔ {float(law(3, p)[2]):g}".replace(".", ","),
        f"≈ {float(chances[seats]):.3g}".replace(".", ","),
        f"= {float(mean):g} et V(X)".replace(".", ","),
        f"√{float(variance):g}, soit {french(variance**0.5, 2)} ".replace(".", ","),
        f"P(X ≤ {seats}) ≈ {float(1 - below[seats]):.3g}".replace(".", ","),
        f"Le risque : environ {french(100 - 100 * below[seats], 1)} %",
        f" {french(below[seats], 4)} ",
        f"P(X ≤ {top - 4}) ≈ {french(sum(chances[top - 3 : top + 1]), 3)}",
        f"P(X ≤ {needed - 1}) ≈ {french(below[needed - 1], 3)} <",
        f"Il lui faut {needed} places",
        f"Jusqu'à {most} billets (risque : environ {french(overflow[most], 1)} %)",
        f"c'est trop (environ {french(overflow[most + 1], 1)} %)",
    )


def test_the_lesson_as_shipped():
    chance = random.Random(1)
    full = sum(sum(chance.random() < 0.9 for _ in range(108)) > 100 for _ in range(10_000))
    assert not missing(
        lesson("loi_binomiale"),
        *claims(100, 108, 90, 5),
        f"{full:,} sur 10 000".replace(",", " "),
        "était « De 10 % à 50 % »",
        "trop petit.",
    )


def test_a_cautious_airline():
    text = lesson(
        "loi_binomiale",
        ("places = 100", "places = 48"),
        ("billets = 108", "billets = 52"),
        ("presence = 90", "presence = 85"),
        ("risque = 5", "risque = 10"),
    )
    assert not missing(text, *claims(48, 52, 85, 10), "était « De 1 % à 10 % »", "suffit.")
    assert not re.search(r"\b108\b|100 places|90 % des passagers", text)


def test_it_goes_from_the_tree_to_the_threshold():
    text = "\n".join(cell.source for cell in cells("loi_binomiale", "markdown"))
    assert re.search("(?s)l'arbre.*chemins.*## La loi binomiale.*cumulées.*seuil", text)


@pytest.mark.parametrize(
    ("edit", "mend"),
    [
        (("billets = 108", "billets = 100"), "de 101 à 125"),
        (("presence = 90", "presence = 0.9"), "de 80 à 99"),
        (("risque = 5", "risque = 0,5"), "« risque »"),
        (("places = 100", "places = 1000"), "de 20 à 200"),
    ],
)
def test_data_that_the_story_cannot_take(edit, mend):
    with pytest.raises(ValueError, match=mend):
        lesson("loi_binomiale", edit)
