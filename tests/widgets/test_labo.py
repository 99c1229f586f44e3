"""The lab's questions and panes, against draws that are really listed."""

import re
from collections import Counter
from fractions import Fraction
from html import unescape
from itertools import permutations, product
from math import perm
from random import Random
from statistics import pvariance

import pytest

from cartes import widgets
from tests.widgets.test_ecrans import send, set_fields, words

DECK = list(product(range(8), range(4)))  # rank, suit
URN = "RRRBB"
TWO_DICE = {"jeu": "dés", "forme_a": "loi", "sorte_a": "somme"}
SUMS = [a + b for a, b in product(range(1, 7), repeat=2)]


def lab(**fields):
    screen = widgets.laboratoire()
    set_fields(screen, **fields)
    return screen


def pane(screen, name):
    send(screen, "montrer", name)
    assert screen.ecran.volet == name
    return words(screen)


def workings(screen, name):
    return [screen.ecran.volets[name].pour(side) for side in screen.ecran.cotes if side.loi]


def printed(screen):
    """What the Python pane's program prints."""
    send(screen, "montrer", "Python")
    lines = []
    exec(unescape(re.search(r"(?s)<pre.*?>(.*)</pre>", screen.html)[1]), {"print": lines.append})
    return "\n".join(map(str, lines))


def share(draws, holds):
    results = list(map(holds, draws))
    return Fraction(sum(results), len(results))


@pytest.mark.parametrize(
    ("form", "sizes"), [("identiques", {1}), ("differents", {3}), ("doublon", {1, 2})]
)
@pytest.mark.parametrize(("criterion", "index"), [("hauteur", 0), ("couleur", 1)])
def test_cards_are_compared_by_rank_or_by_suit(form, sizes, criterion, index):
    screen = lab(jeu=32, nombre=3, forme_a=form, critere_a=criterion)
    assert [side.proba for side in screen.ecran.cotes] == [
        share(draws, lambda draw: len({card[index] for card in draw}) in sizes)
        for draws in (permutations(DECK, 3), product(DECK, repeat=3))
    ]


def test_alike_as_a_condition_on_whole_objects():
    screen = lab(jeu="urne", forme_b="identiques")
    assert [side.proba for side in screen.ecran.cotes] == [
        share([draw for draw in draws if draw[0] == draw[1]], lambda draw: draw[0] == "R")
        for draws in (permutations(URN, 2), product(URN, repeat=2))
    ]
    assert "critere" not in screen.html


def test_birthdays_and_the_way_back():
    screen = lab(lien="&", forme_b="position", jeu="dates", nombre=23)
    assert [side.proba for side in screen.ecran.cotes] == [1 - Fraction(perm(365, 23), 365**23)]
    assert "50,73 %" in pane(screen, "Calcul")
    set_fields(screen, jeu=52)
    assert screen.ecran.cotes[0].urne.nombre == 13 and not screen.ecran.erreur


def test_a_trial_lists_every_birthday_and_marks_the_shared_ones():
    screen = lab(jeu="dates", nombre=23)
    for _ in range(20):
        send(screen, "tirer_au_ralenti")
        dates = re.findall(r"<(span|mark)>(\d\d/\d\d)<", screen.html)
        people = Counter(day for _, day in dates)
        assert people.total() == 23 and ("✔ succès" in words(screen)) == (len(people) < 23)
        assert all((tag == "mark") == (people[day] > 1) for tag, day in dates)


def test_the_working_gives_its_reason():
    assert "événement contraire" in pane(lab(forme_a=">=", seuil_a=1, nombre=4), "Calcul")


def test_independence_depends_on_replacement():
    screen = lab(forme_a="position", seuil_a=2, forme_b="position", sorte_b="as")
    without, replaced = workings(screen, "Tableau")
    assert str(Fraction(4 * 3, 52 * 51)) in without and "ne sont pas indépendants" in without
    assert str(Fraction(4 * 4, 52 * 52)) in replaced and "sont indépendants" in replaced


@pytest.mark.parametrize("level", ["0.25", "0.5", "0.95"])
def test_a_threshold_changes_neither_the_pane_nor_the_trials(level):
    screen = lab(**TWO_DICE)
    send(screen, "atteindre", "100")
    pane(screen, "Cumul")
    set_fields(screen, seuil=level)
    first = min(k for k in SUMS if sum(s <= k for s in SUMS) >= 36 * Fraction(level))
    assert f"k = {first} " in words(screen) and screen.ecran.essais == 100


@pytest.mark.parametrize(("kind", "factor"), [("somme_de", 20), ("moyenne_de", Fraction(1, 20))])
def test_the_bound_for_a_sample(kind, factor):
    screen = lab(**TWO_DICE)
    pane(screen, "Échantillon")
    set_fields(screen, bilan=kind, taille=20, ecart=50)
    [working] = workings(screen, "Échantillon")
    assert working.valeur == factor * pvariance(map(Fraction, SUMS)) / 50**2


@pytest.mark.parametrize(
    "fields",
    [
        {"forme_b": "position"},
        {"jeu": 32, "nombre": 8, "sorte_a": "points cœur", "forme_a": ">=", "seuil_a": 60},
        {"jeu": "urne", "effectif2": 4, "nom2": 'vert "pomme"', "sorte_a": 'vert "pomme"'},
        {"forme_a": "doublon", "lien": "|", "forme_c": "identiques", "critere_c": "hauteur"},
        {"jeu": "dates", "nombre": 30},
        {"jeu": "urne", "forme_a": "gain", "forme_b": "differents"},
        {"forme_b": "==", "seuil_b": 2, "sorte_b": "as de pique"},  # only with replacement
        TWO_DICE,
    ],
)
def test_the_program_prints_what_the_panes_show(fields):
    screen = lab(**fields)
    shown = "\n".join(text for name in screen.ecran.volets for text in workings(screen, name))
    assert shown and not Counter(shown.splitlines()) - Counter(printed(screen).splitlines())


@pytest.mark.slow
def test_every_pane_answers_whatever_the_menus():
    screen, chance = lab(), Random(1)
    for _ in range(60):
        field, options = chance.choice(
            re.findall(r'<select name="(\w+)"(.*?)</select>', screen.html)
        )
        set_fields(
            screen, **{field: unescape(chance.choice(re.findall(r'value="(.*?)"', options)))}
        )
        for name in ["Arbre", "Python", *screen.ecran.volets]:
            pane(screen, name)
            assert not screen.ecran.erreur
