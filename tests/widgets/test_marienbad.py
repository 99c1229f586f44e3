"""Nim's screen, with several heaps."""

import re

import pytest

from cartes import Marienbad
from cartes.widgets import jeu_de_nim
from tests.widgets.test_ecrans import send, set_fields, words


def press(screen, key):
    (tag,) = re.findall(rf'<[^>]*data-touche="{key}"[^>]*>', screen.html)
    send(screen, *re.search(r'data-action="(\w+)" data-valeur="(.*?)"', tag).groups())


def two_people(*heaps):
    return jeu_de_nim(Marienbad(heaps, ("Alice", "Bob")))


def test_a_match_is_lit_then_taken_in_its_own_heap():
    screen = two_people(3, 3, 5)
    send(screen, "toucher", "2")
    send(screen, "toucher", "2 1")
    assert screen.ecran.partie.tas == (3, 3, 5)
    send(screen, "toucher", "2 1")
    assert screen.ecran.partie.tas == (3, 1, 5)
    assert "Alice enlève 2 allumettes dans le tas 2." in words(screen)


def test_two_digits_play_and_backspace_first_lets_go_of_the_heap():
    screen = two_people(1, 3, 5)
    for key in ["3", "4", "1", "backspace", "2", "7"]:
        press(screen, key)
    assert screen.ecran.partie.tas == (1, 3, 1) and "de 1 à 3" in words(screen)
    for key in ["backspace", "backspace", "2", "3"]:
        press(screen, key)
    assert screen.ecran.partie.tas == (1, 0, 5)


def test_the_settings_switch_games_and_bad_heaps_change_nothing():
    screen = jeu_de_nim()
    set_fields(screen, mode="libre", joueurs=5, jeu="marienbad", tas="2, 4 6")
    game = screen.ecran.partie
    assert game == Marienbad((2, 4, 6))
    for heaps in ["", "5", "1 x", "1 16", "0 1", "1 " * 7]:
        set_fields(screen, tas=heaps)
        assert screen.ecran.erreur and screen.ecran.partie == game
    set_fields(screen, jeu="nim")
    assert screen.ecran.partie.tas == (21,)


def test_heaps_too_large_for_the_screen_are_refused():
    with pytest.raises(ValueError, match="de 0 à 15"):
        two_people(3, 16)


def test_binary_gives_nothing_away_without_the_coach():
    screen = two_people(3, 4, 5)
    set_fields(screen, binaire="oui")
    assert "4 1 0 0" in words(screen) and "impaire" not in screen.html
    set_fields(screen, conseils="oui")
    assert screen.html.count("impaire") == 3  # the column of twos
    assert screen.html.count('class="perdante') == 2  # 3 becomes 1


def test_columns_are_not_marked_where_the_losing_last_match_turns_the_rule():
    screen = two_people(1, 1, 5)
    set_fields(screen, binaire="oui", conseils="oui")
    assert "impaire" not in screen.html and screen.html.count('class="perdante') == 4
