"""The first lesson: an urn, two dice and a coin, with its own data and with other data."""

import re
from collections import Counter
from itertools import product
from math import comb

import pytest

from tests.notebooks.outils import cells, lesson, missing, tags

NAME = "premiers_tirages"
URN = '{"rouge": 3, "bleue": 2, "verte": 5}'


def dice(faces):
    sums = Counter(map(sum, product(range(1, faces + 1), repeat=2)))
    ((best, ways),) = sums.most_common(1)
    return (
        f"Le bon pari était {best}. Voici ses {ways} cases",
        f"P(somme = {best}) = {ways}/{sums.total()}",
        f"{sums.total()} issues équiprobables, dont {ways} favorables",
        f"Les {len(sums)} sommes, elles, ne sont pas équiprobables",
    )


def half(tosses):
    return f"✔ Environ {100 * comb(tosses, tosses // 2) / 2**tosses:.0f} %"


def test_the_story_fits_one_session():
    assert sum("etape" in tags(cell) for cell in cells(NAME)) == 16


def test_the_lesson_as_shipped():
    text = lesson(NAME)
    assert not missing(
        text,
        "3 rouges, 2 bleues, 5 vertes",
        "✔ 3/10",
        "On compte : 7 sur 10",
        *dice(6),
        half(100),
        "[40 % ; 60 %], puis [45 % ; 55 %]",
        "1810/3500 ≈ 51,71 %. Intervalle : environ [48,31 % ; 51,69 %]. Elle est en dehors",
    )
    assert "espérance" not in text


def test_the_lesson_with_other_numbers():
    text = lesson(
        NAME,
        (URN, '{"rouge": 1, "marron": 4, "noire": 7}'),
        ('couleur = "rouge"', 'couleur = "marron"'),
        ("faces = 6", "faces = 8"),
        ("taille = 100", "taille = 75"),
        ("serie = 3500", "serie = 200"),
        ("piles = 1810", "piles = 93"),
    )
    assert not missing(
        text,
        "1 rouge, 4 marron, 7 noires",
        "✔ 4/12",
        "On compte : 8 sur 12",
        *dice(8),
        half(75),
        "environ [38,5 % ; 61,5 %]",
        "93/200 = 46,5 %. Intervalle : environ [42,9 % ; 57,1 %]. Elle est dedans",
    )
    assert "1/3 − +" not in text  # one colour out of three is right here, so it is no trap
    assert not re.search(r"3/10|36 issues|1 ?810|en dehors", text)


@pytest.mark.parametrize(
    ("tosses", "heads", "verdict"),
    [
        (400, 220, "= 55,0 %. Intervalle : [45 % ; 55 %]. Elle est dedans"),
        (400, 179, "Elle est en dehors"),
        (3500, 1809, "≈ 51,686 %. Intervalle : environ [48,310 % ; 51,690 %]. Elle est dedans"),
    ],
)
def test_a_frequency_at_the_edge_of_the_interval(tosses, heads, verdict):
    smallest = (URN, '{"rouge": 1, "bleue": 1}')
    text = lesson(NAME, smallest, ("3500", str(tosses)), ("1810", str(heads)))
    assert not missing(text, verdict, "✔ 1/2")


@pytest.mark.parametrize(
    ("old", "new", "mend"),
    [
        (URN, '{"rouge": 3}', "de 2 à 8 couleurs"),
        ('"rouge": 3', '"rouge": 0', "de 1 à 999 boules"),
        ('couleur = "rouge"', 'couleur = "jaune"', "l'une des couleurs"),
        ("faces = 6", "faces = 20", "« faces »"),
        ("taille = 100", "taille = 10", "« taille »"),
        ("piles = 1810", "piles = 4000", "« piles »"),
    ],
)
def test_data_that_the_story_cannot_take_is_refused(old, new, mend):
    with pytest.raises(ValueError, match=mend):
        lesson(NAME, (old, new))
