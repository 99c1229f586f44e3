"""The lesson on expectation, for games that lose, win and break even."""

from fractions import Fraction
from itertools import permutations, product
from statistics import mean, pstdev, pvariance

import pytest

from tests.notebooks.outils import cells, lesson, missing, tags

NAME = "jeu_equitable"
URN = '{"rouge": 2, "blanche": 3}'


def euros(amount):
    text = f"{float(amount):.2f} €".replace(".", ",").replace("-", "−").replace(",00", "")
    return text if round(amount, 2) == amount else f"environ {text}"


def counted(prizes, drawn, stake):
    """What the lesson must say, from the list of every draw."""
    gains = [Fraction(sum(balls)) - stake for balls in permutations(prizes, drawn)]
    replaced = [Fraction(sum(balls)) - stake for balls in product(prizes, repeat=drawn)]
    return (
        f"elle vaut {euros(mean(gains))}.",
        f"✔ {euros(stake + mean(gains))}",
        f"reçoit en moyenne : {euros(stake + mean(gains))}.",
        f"² = {pvariance(gains)} ",
        f"² = {pvariance(replaced)} ",
        f"{euros(pstdev(gains))} à {euros(pstdev(replaced))} : avec remise",
    )


def test_the_story_fits_one_session():
    assert sum("etape" in tags(cell) for cell in cells(NAME)) == 14


def test_the_lesson_as_shipped():
    assert not missing(
        lesson(NAME),
        *counted([5, 5, 0, 0, 0], 2, 5),
        "−5 € pour 0 ; 0 € pour 1 ; 5 € pour 2",
        "L'organisateur : en moyenne, le joueur perd 1 € par partie",
        "10 000 parties : environ −1,0",
    )


def test_a_favourable_game():
    text = lesson(NAME, (URN, '{"rouge": 3, "blanche": 2}'), ("mise = 5", "mise = 4"))
    assert not missing(
        text, *counted([5, 5, 5, 0, 0], 2, 4), "Le joueur : en moyenne, il gagne 2 €"
    )
    assert "perd" not in text


def test_a_fair_game():
    text = lesson(NAME, (URN, '{"rouge": 1, "blanche": 3}'), ("mise = 5", "mise = 2.5"))
    assert not missing(
        text, *counted([5, 0, 0, 0], 2, Fraction(5, 2)), "Personne :", "1 boule gagnante à 5 €"
    )


def test_three_balls_among_three_colours():
    text = lesson(
        NAME,
        (URN, '{"rouge": 2, "verte": 4, "noire": 1}'),
        ('couleur = "rouge"', 'couleur = "verte"'),
        ("nombre = 2", "nombre = 3"),
        ("lot = 5", "lot = 2"),
    )
    assert not missing(text, *counted([2, 2, 2, 2, 0, 0, 0], 3, 5), "perd environ 1,57 €")


@pytest.mark.parametrize(
    ("old", "new", "mend"),
    [
        (URN, '{"rouge": 1, "blanche": 1}', "Ajoutez des boules"),
        ('couleur = "rouge"', 'couleur = "verte"', "l'une des couleurs"),
        ("nombre = 2", "nombre = 1", "« nombre »"),
        ("mise = 5", "mise = 2,5", "« mise »"),
        ("lot = 5", "lot = 0", "« lot »"),
    ],
)
def test_data_that_the_story_cannot_take_is_refused(old, new, mend):
    with pytest.raises(ValueError, match=mend):
        lesson(NAME, (old, new))
