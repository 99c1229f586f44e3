import copy
import re
import sys
from base64 import b64decode
from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import factorial
from random import Random, SystemRandom
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cartes import COULEURS, Carte, Paquet, calculer_points, detailler_points, fisher_yates
from cartes.affichage.francais import de, decimal, pourcent
from cartes.probabilites.table import Table
from tests.outils import every_path, python

SIZES = {"52": 52, "54": 54, "32": 32, "espagnol": 40, "italien": 40}
ALL = [*Paquet.complet("54"), *Paquet.complet("espagnol")]


def svg(card):
    return ElementTree.fromstring(b64decode(re.search(r"base64,([^\"]+)", card._repr_html_())[1]))


def test_import_loads_only_the_standard_library():
    code = "import sys; a = set(sys.modules); from cartes import *; print(*set(sys.modules) - a)"
    loaded = {name.split(".")[0] for name in python("-c", code).stdout.split()}
    assert loaded - sys.stdlib_module_names - {"_missing_stdlib_info"} == {"cartes"}


@pytest.mark.parametrize("name", SIZES)
def test_a_complete_deck_has_no_repeat(name):
    assert len(set(Paquet.complet(name))) == len(Paquet.complet(name)) == SIZES[name]


def test_only_cards_of_some_deck_exist():
    for codes in ((h, c) for h in range(-1, 18) for c in range(-1, 13)):
        if codes not in [(card.hauteur, card.couleur) for card in ALL]:
            with pytest.raises(ValueError, match="n'existe pas"):
                Carte(*codes)
    with pytest.raises(ValueError, match="deux entiers"):
        Carte("As", "pique")
    with pytest.raises(AttributeError):
        Carte(1, 1).hauteur = 2


def test_names():
    cards = [Carte(1, 1), Carte(13, 7), Carte(14, 5), Carte(15, 10)]
    assert list(map(str, cards)) == [
        "As de pique",
        "Roi d'épées",
        "Cavalier de deniers",
        "Joker noir",
    ]


def test_every_card_has_its_own_drawing_and_a_text_alternative():
    colourless = {re.sub(rb"#[0-9a-f]{3,6}", b"", ElementTree.tostring(svg(card))) for card in ALL}
    assert len(colourless) == len(ALL)
    for card in ALL:
        assert f'alt="{str(card).replace(chr(39), "&#x27;")}"' in card._repr_html_()
        if card.hauteur <= 10:  # its pips, and one in each of two corners
            assert len(svg(card).findall(".//{*}use")) == card.hauteur + 2
    corners = [
        svg(Carte(*c)).find(".//{*}text").text for c in [(11, 1), (12, 1), (13, 1), (1, 1), (14, 5)]
    ]
    assert corners == list("VDRAC")


@pytest.mark.parametrize("size", range(7))
def test_fisher_yates_is_uniform_over_every_path(size):
    def shuffled(generator):
        items = list(range(size))
        fisher_yates(items, generator)
        return tuple(items)

    assert every_path(shuffled) == dict.fromkeys(
        permutations(range(size)), Fraction(1, factorial(size))
    )


def test_an_unseeded_deck_asks_the_system_from_the_last_card_down(monkeypatch):
    asked = []
    monkeypatch.setattr(SystemRandom, "randrange", lambda _, n: asked.append(n) or 0)
    Paquet.complet().melanger()
    assert asked == list(range(52, 1, -1))


@given(st.sampled_from(list(SIZES)), st.integers(0, 999), st.integers(1, 8), st.integers(1, 15))
def test_dealing_keeps_every_card_or_changes_nothing(name, seed, players, each):
    deck, twin = Paquet.complet(name, seed), Paquet.complet(name, seed)
    deck.melanger()
    twin.melanger()
    if players * each > len(deck):
        with pytest.raises(ValueError, match=f"{players} × {each}"):
            deck.distribuer(players, each)
        assert deck == twin
    else:
        hands = deck.distribuer(players, each)
        assert [card for turn in zip(*hands) for card in turn] + list(deck) == list(twin)


@pytest.mark.parametrize("count", [-1, 2.0, "3", True, 33])
def test_a_bad_draw_changes_nothing(count):
    deck = Paquet.complet(32)
    with pytest.raises(ValueError):
        deck.tirer_cartes(count)
    assert deck == Paquet.complet(32)


def test_replacement_picks_evenly_from_what_is_left():
    deck = Paquet.complet(32, graine=1)
    deck.tirer_cartes(29)
    seen = Counter(deck.tirer_cartes(3000, remise=True))
    assert set(seen) == set(deck) and all(900 < n < 1100 for n in seen.values())


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, Paquet, lambda deck: deck[:]])
def test_copies_are_independent(duplicate):
    deck = Paquet.complet()
    duplicate(deck).tirer_cartes(5)
    assert len(deck) == 52


@pytest.mark.parametrize("trump", COULEURS.values())
def test_belote_totals(trump):
    deck = Paquet.complet(32)
    suits = {
        s: calculer_points([c for c in deck if c.couleur_carte() == s], trump)
        for s in COULEURS.values()
    }
    assert suits == dict.fromkeys(suits, 30) | {trump: 62}
    assert detailler_points(deck, trump).endswith("= 152 points")


def test_french():
    assert [pourcent(p) for p in (12 / 52, 1 / 221, 1 / 8, 0, 1, 0.12625)] == [
        "23,08 %",
        "0,45 %",
        "12,5 %",
        "0 %",
        "100 %",
        "12,63 %",
    ]
    assert (decimal(100, 0), de("alice"), de("Yvonne"), de("Bob")) == (
        "100",
        "d'alice",
        "d'Yvonne",
        "de Bob",
    )


def test_the_table_shows_each_card_once_newest_first():
    table, drawn = Table(), []
    for _ in range(52):
        table.tirer(1)
        drawn += table.tirage
    assert table.historique == drawn[::-1] and set(drawn) == set(Paquet.complet())


def test_the_table_deals_sorted_hands_then_draws_from_the_talon():
    table = Table(graine=2)
    table.reprendre("52", remise=True)
    table.distribuer(5, 5)
    table.tirer(27)
    assert all([c.couleur for c in hand] == sorted(c.couleur for c in hand) for hand in table.mains)
    assert len({card for hand in [*table.mains, table.tirage] for card in hand}) == 52


@pytest.mark.parametrize(
    ("codes", "strongest"),
    [
        ([(13, 1), (1, 2)], [2]),
        ([(15, 9), (1, 2)], [1]),
        ([(1, 5), (14, 6), (13, 7)], [3]),
        ([(11, 5), (14, 6)], [2]),
        ([(9, 1), (2, 1), (9, 4)], [1, 3]),
    ],
)
def test_the_strongest_card(codes, strongest):
    table = Table()
    table.mains = [Paquet([Carte(*code)]) for code in codes]
    assert table.plus_forts() == strongest


def test_random_shuffle_shuffles_a_deck_which_still_holds_only_cards():
    deck, cards = Paquet.complet(32), list(Paquet.complet(32))
    Random(1).shuffle(deck)
    Random(1).shuffle(cards)
    with pytest.raises(TypeError, match="que des cartes"):
        deck[0] = "As"
    with pytest.raises(IndexError, match="Pas de position"):
        deck[32] = Carte(1, 1)
    assert list(deck) == cards


@pytest.mark.parametrize(
    ("source", "kind", "words"),
    [
        ("Carte(2, 12)", ValueError, "Carte(12, 2)"),
        ("Carte(couleur=1, valeur=7)", TypeError, "Carte(hauteur, couleur)"),
        ("carte.valeur", AttributeError, "carte.hauteur"),
        ("carte.getCouleur()", AttributeError, "on écrit couleur."),
        ("carte.zzz", AttributeError, "hauteur, couleur, hauteur_carte()"),
        ("paquet.ajouter_carte(carte)", AttributeError, "on écrit ajoute_carte"),
        ("paquet.est_vide()", AttributeError, "paquet.taille() == 0"),
        ("carte < carte", TypeError, "carte.hauteur < autre.hauteur"),
        ("paquet.carte_pos('1')", TypeError, "un entier"),
    ],
)
def test_the_exam_papers_spellings_get_ours(source, kind, words):
    with pytest.raises(kind, match=re.escape(words)):
        eval(source, {"Carte": Carte, "carte": Carte(1, 1), "paquet": Paquet.complet()})
