"""The lesson on conditioning: a card and its clues, then a screening test."""

from fractions import Fraction
from itertools import product

import pytest

from tests.notebooks.outils import cells, lesson, missing, tags

NAME = "conditionnelles"


def deck(ranks):
    return {rank + suit for rank, suit in product(ranks, "♠♥♦♣")}


def among(cards, signs):
    return {card for card in cards if set(card) & set(signs)}


def over(count, size):
    return f"{count}/{size}" if count else "0"


def counted(cards, *signs):
    """What the lesson must say of the winning cards and of the two clues."""
    win, clue, other = (among(cards, sign) for sign in signs)
    size = len(cards)
    return (
        f"✔ {Fraction(len(win & clue), len(clue))} ",
        f"Cas favorables : {len(win & clue)} sur {len(clue)}.",
        f"c'était {len(win)} sur {size}.",
        f"P(B ∩ C) = {over(len(win & other), size)} ",
        f"= {Fraction(len(win) * len(other), size**2)} ",
        f"P(B ∩ C) = {over(len(win & other), size + 2)} ",
    )


def screened(true, false):
    return (
        "P(T) = P(M) × P_M(T) + ",
        "P(M̄ ∩ T) = ",
        f"= {Fraction(false, true + false)} ",
        f"Environ {false} fausses alertes sur {true + false} tests positifs",
    )


def test_the_story_fits_one_session():
    assert sum("etape" in tags(cell) for cell in cells(NAME)) == 14


def test_the_lesson_as_shipped():
    assert not missing(
        lesson(NAME),
        *counted(deck("789XVDRA"), "R", "VDR", "♥"),
        "l'ordre compte",
        "✔ Elle ne change pas",
        "sont indépendants. L'indice laisse la probabilité de gagner à 1/8",
        "ne sont pas indépendants. Avec l'indice, la probabilité de gagner passe de 2/17 à 1/8",
        *screened(300 * 95 // 100, 9700 // 100),
        "Le bon pari était « De 10 % à 50 % »",
    )


def test_a_clue_that_helps_and_a_rare_illness():
    text = lesson(
        NAME,
        ("cartes = 32", "cartes = 52"),
        ('indice = "une figure"', 'indice = "une carte noire"'),
        ('autre_indice = "un cœur"', 'autre_indice = "une figure"'),
        ("malades = 3", "malades = 0.2"),
        ("detectes = 95", "detectes = 100"),
        ("alertes = 1", "alertes = 5"),
    )
    assert not missing(
        text,
        *counted(deck("23456789XVDRA"), "R", "♠♣", "VDR"),
        "✔ Elle augmente",
        "touche 0,2 % des gens",
        *screened(20, 9980 * 5 // 100),
        "Le bon pari était « Plus de 50 % »",
    )
    assert "événements sont indépendants" not in text and "32" not in text


def test_a_clue_that_rules_out_and_a_common_illness():
    text = lesson(
        NAME,
        ('gagnante = "un roi"', 'gagnante = "un pique"'),
        ('indice = "une figure"', 'indice = "un pique"'),
        ("malades = 3", "malades = 40"),
        ("population = 10_000", "population = 1000"),
    )
    assert not missing(
        text,
        *counted(deck("789XVDRA"), "♠", "♠", "♥"),
        "les deux sens donnent le même nombre",
        "✔ Elle diminue",
        "passe de 1/4 à 0",
        *screened(400 * 95 // 100, 600 // 100),
        "Le bon pari était « Moins de 10 % »",
    )


@pytest.mark.parametrize(
    ("old", "new", "mend"),
    [
        ("cartes = 32", "cartes = 40", "32 ou 52"),
        ('"un roi"', '"roi"', "après son article"),
        ('"un roi"', '"un as"', "une chance de gagner"),
        ('"un cœur"', '"un joker"', "joker"),
        ("malades = 3", 'malades = "3 %"', "sans signe %"),
        ("detectes = 95", "detectes = 0.95", "« detectes »"),
        ("population = 10_000", "population = 100", "Augmentez « population »"),
    ],
)
def test_data_that_the_story_cannot_take_is_refused(old, new, mend):
    with pytest.raises(ValueError, match=mend):
        lesson(NAME, (old, new))
