"""The lesson on counting hands, against hands that are really counted."""

from collections import Counter
from itertools import combinations, permutations

import pytest

from tests.notebooks.outils import lesson, missing

FIFTY_TWO = ('complet("32")', 'complet("52")')


def spaced(number):
    return f"{number:,}".replace(",", " ")


def in_a_formula(number):
    return spaced(number) if number >= 10_000 else str(number)


def by_aces(cards, size):
    """How many hands hold 0, 1, 2… aces."""
    return Counter(map(sum, combinations([1] * 4 + [0] * (cards - 4), size)))


def counts(cards, size, wanted, rank):
    hands = by_aces(cards, size)
    return (
        f"Mains, en divisant : {spaced(hands.total())}",
        f"= **{spaced(hands[wanted])} mains**",
        f"{hands[wanted]}/{hands.total()}",
        f"A : « au moins {rank} »",
        f"{in_a_formula(hands[0])} = {in_a_formula(hands.total() - hands[0])}",
        f"Léa en trouvait {spaced(sum(aces * ways for aces, ways in hands.items()))}.",
        "✔ Trop grand",
    )


def test_the_lesson_as_shipped():
    shapes = Counter(
        tuple(sorted(map(hand.count, set(hand)))) for hand in combinations([*range(8)] * 4, 5)
    )
    flushes = 4 * sum(ranks[-1] - ranks[0] > 4 for ranks in combinations(range(8), 5))
    assert not missing(
        lesson("denombrement"),
        *counts(32, 5, 2, "un as"),
        f"4 × 3 × 2 = {len(list(permutations('ARDV', 3)))}.",
        "24 ÷ 6 = 4 mains",
        "« Environ 200 000 »",
        *(f"= **{spaced(ways)}**" for ways in (shapes[1, 4], shapes[2, 3], flushes)),
        "« La couleur »",
        "Avec 52 cartes, ces trois mains",
    )


def test_another_deck_and_another_rank():
    text = lesson(
        "denombrement",
        FIFTY_TWO,
        ("taille = 5", "taille = 4"),
        ('hauteur = "as"', 'hauteur = "dame"'),
        ("voulues = 2", "voulues = 1"),
        ("prises = 3", "prises = 2"),
    )
    assert not missing(
        text,
        *counts(52, 4, 1, "une dame"),
        "ont exactement une dame",
        "12 ÷ 2 = 6 mains",
        "« Environ 300 000 »",
        *(f"= **{ways}**" for ways in ("624", "3 744", "5 108")),  # poker's published counts
        "« Le carré »",
        "ou avant le 2",
        "Avec 32 cartes, ces trois mains",
    )
    assert "201 376" not in text and "un as" not in text


def test_the_smallest_hand():
    text = lesson("denombrement", ("taille = 5", "taille = 3"), ('= "as"', '= "roi"'))
    assert not missing(text, *counts(32, 3, 2, "un roi"), "exactement 2 rois", "avec 1 des 28")


@pytest.mark.parametrize(
    ("edit", "mend"),
    [
        (('complet("32")', 'complet("54")'), "prenez le jeu"),
        (("taille = 5", "taille = 2"), "taille de 3 à 13"),
        (("Carte(13, 2)", "Carte(1, 1)"), "cartes différentes"),
        (("prises = 3", "prises = 4"), "2 prises"),
        (('= "as"', '= "cœur"'), "pour hauteur"),
        (("voulues = 2", "voulues = 5"), "de 1 à 4 cartes voulues"),
    ],
)
def test_data_that_the_story_cannot_take(edit, mend):
    with pytest.raises(ValueError, match=mend):
        lesson("denombrement", edit)
