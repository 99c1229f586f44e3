"""The lesson on Nim, against a search of the game."""

import pytest

from tests.notebooks.outils import lesson, missing

SHIPPED = {
    "allumettes": 21,
    "maximum": 3,
    "dernier_perd": True,
    "grand_tas": 100,
    "autre_maximum": 4,
}


def retyped(**data):
    edits = ((f"{name} = {SHIPPED[name]} ", f"{name} = {value} ") for name, value in data.items())
    return lesson("strategie_de_nim", *edits)


def losing(matches, most, last_loses):
    wins = [last_loses]  # with no match left, the other player took the last
    for n in range(1, matches + 1):
        wins.append(not all(wins[max(n - most, 0) : n]))
    return [n for n, won in enumerate(wins) if not won]


def squares(most, last_loses):
    *others, last = losing(13, most, last_loses)
    return f"(les carrés) : {', '.join(map(str, others))} et {last}. Ce sont les multiples de "


@pytest.mark.parametrize(
    "data",
    [
        {},
        {"allumettes": 20, "dernier_perd": False, "autre_maximum": 2},
        {"allumettes": 30, "maximum": 5, "grand_tas": 60},
        {"allumettes": 10, "maximum": 2, "dernier_perd": False, "grand_tas": 50},
    ],
)
def test_every_claim_follows_the_rules(data):
    matches, most, last_loses, heap, other = (SHIPPED | data).values()
    lost = losing(matches, most, last_loses)
    left = losing(heap, most, last_loses)[-1]
    move = "C'est perdu" if left == heap else f"{heap - left}, pour en laisser {left}"
    start = "départ est perdante" if matches in lost else f"en enlève {matches - lost[-1]}, et"
    assert not missing(
        retyped(**data),
        f"Voici {matches} allumettes",
        f"ou {most}. Qui prend la dernière a {'perdu' if last_loses else 'gagné'}. La classe",
        f"On dit que {lost[1]} est une position perdante",
        f"`{lost}`",
        f"j'en enlève {lost[1] - lost[0]} − k",
        start,
        f"« Le {'second' if matches in lost else 'premier'} »",
        f"✔ {move}",
        squares(other, last_loses) + f"{other + 1}{', plus 1' * last_loses}.",
        squares(most, not last_loses) + f"{most + 1}{', plus 1' * (not last_loses)}.",
        "Elle joue en second, avec 21 allumettes",
    )


@pytest.mark.parametrize(
    ("data", "mend"),
    [
        ({"maximum": 1}, "maximum de 2 à 6"),
        ({"allumettes": 5}, "de 9 à 40 allumettes"),
        ({"maximum": 4}, "deux valeurs différentes"),
        ({"dernier_perd": '"non"'}, "True ou False"),
        ({"grand_tas": 10}, "grand tas de 22"),
    ],
)
def test_data_that_the_story_cannot_take(data, mend):
    with pytest.raises(ValueError, match=mend):
        retyped(**data)
