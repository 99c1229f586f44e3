"""How variables and counts are worded."""

import pytest

from cartes import Tirage, Urne, nombre_de, nommer, points_belote, somme
from cartes.probabilites.evenements import en_question
from tests.probabilites.test_urnes import BALLS, DIE

TWO_BALLS, TWO_DICE, HAND = Tirage(BALLS, 2), Tirage(DIE, 2, True), Tirage(32, 8)
COINS = Tirage(Urne(["pile", "face"], "pièce"), 3, True)


@pytest.mark.parametrize(
    ("draw", "variable", "words"),
    [
        (TWO_BALLS, nommer("X", nombre_de("rouge")), "le nombre de boules rouges"),
        (TWO_BALLS, somme({"rouge": 5}), "le total des valeurs obtenues"),
        (TWO_BALLS, len, "le nombre de tirages"),
        (TWO_DICE, somme() - 3, "la somme des numéros, moins 3"),
        (TWO_DICE, somme() / 2, "le quotient de la somme des numéros par 2"),
        (TWO_DICE, 10 - 2 * nombre_de(6), "10, moins 2 fois le nombre de 6"),
        (Tirage(DIE, 1), somme(), "le numéro obtenu"),
        (COINS, -nombre_de("pile"), "l'opposé du nombre de « pile »"),
        (HAND, points_belote("cœur"), "le nombre de points à l'atout cœur"),
        (TWO_DICE, nommer("M", max), "la valeur que renvoie max"),
    ],
)
def test_definitions(draw, variable, words):
    assert en_question(variable).definir(draw.experience) == words


@pytest.mark.parametrize(
    ("draw", "event", "words"),
    [
        (HAND, nombre_de("as") >= 1, "on a au moins un as"),
        (HAND, nombre_de("dame") > 1, "on a plus d'une dame"),
        (TWO_BALLS, nombre_de("noire") == 1, "on a exactement une boule noire"),
        (COINS, nombre_de("pile") > 0, "on a au moins une fois pile"),
        (TWO_DICE, somme() >= 7, "la somme des numéros vaut au moins 7"),
        (TWO_DICE, ~(somme() == 7), "la somme des numéros ne vaut pas 7"),
    ],
)
def test_conditions(draw, event, words):
    assert event.dire(draw.experience).proposition == words
