"""The lesson on shuffles: what it draws is what its three programs do."""

import re
from itertools import permutations, product
from types import SimpleNamespace

import pytest

from tests.notebooks.outils import cells, lesson, missing, run

FEWER = ("20_000", "5000")


@pytest.mark.parametrize(
    ("edits", "cards", "orders", "division"),
    [
        ([], 6, "720", "46 656 = 720 × 64 + 576"),
        ([FEWER, ("nombre = 6", "nombre = 4")], 4, "24", "256 = 24 × 10 + 16"),
        (
            [FEWER, ("nombre = 6", "nombre = 8"), ("graine = 1", "graine = 7")],
            8,
            "40 320",
            "16 777 216 = 40 320 × 416 + 4 096",
        ),
    ],
)
def test_the_sentences_follow_the_data(edits, cards, orders, division):
    assert int(orders.replace(" ", "")) == len(list(permutations(range(cards))))
    assert not missing(
        lesson("fisher_yates", *edits),
        f"mélanger ces {cards} cartes",
        f"{'5 000' if edits else '20 000'} fois {cards} cartes",
        f"une chance sur {orders}.",
        division,
        f"Seulement {cards} ordres sur {orders}.",
        "« B seulement »",
        "✔ Non",
    )


def drawn(html):
    """Each sequence of choices, and the order that it is stacked on."""
    stacks = {}
    for column in html.split("vertical-align:bottom")[1:]:
        order = re.findall(r"(\w)<br>", column)
        for choices in re.findall(r">(\d(?:, \d)+)<", column):
            stacks[tuple(map(int, choices.split(", ")))] = order
    return stacks


def played(name, draws):
    """The same, from the program that the class reads, with its chance rigged."""
    source = next(c.source for c in cells("fisher_yates", "code") if f"def {name}" in c.source)
    orders = {}
    for choices in product(range(3), repeat=draws):
        allowed = []

        def randint(low, high, choices=choices, allowed=allowed):
            choice = choices[len(allowed)]
            allowed.append(low <= choice <= high)
            return choice

        names, order = {"random": SimpleNamespace(randint=randint)}, list("ARD")
        run(source, names)
        names[name](order)
        if all(allowed):
            orders[choices] = order
    return orders


def test_the_stacks_are_what_the_programs_do():
    pictures = [
        drawn(cell.outputs[0].data["text/html"])
        for cell in cells("fisher_yates", "code")
        if "dessiner_les_cas({" in cell.source
    ]
    assert pictures == [played("melange_c", 2), played("melange_a", 3), played("melange_b", 2)]
    assert list(map(len, pictures)) == [2, 27, 6]


@pytest.mark.parametrize(
    ("edit", "mend"), [(("nombre = 6", "nombre = 52"), "4 à 10"), (("20_000", "10"), "essais")]
)
def test_data_that_the_story_cannot_take(edit, mend):
    with pytest.raises(ValueError, match=mend):
        lesson("fisher_yates", edit)
