"""Alike and different, against a brute force that shares nothing with the engine."""

from collections import Counter
from fractions import Fraction as F
from itertools import combinations
from math import comb, factorial, perm, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cartes import (
    Arbre,
    Paquet,
    Tirage,
    Urne,
    calculer_points,
    differents,
    identiques,
    nombre_de,
    points_belote,
    somme,
)
from tests.probabilites.test_urnes import BALLS, DIE, events, experiments, variables

CRITERIA = [None, lambda n: n % 2, lambda n: n % 3, lambda n: n > 0]
DAYS = Urne(range(365), objet="jour")


@st.composite
def likenesses(draw):
    criterion = draw(st.sampled_from(CRITERIA))

    def classes(outcome):
        return len({criterion(n) if criterion else n for n in outcome})

    if draw(st.booleans()):
        return identiques(criterion), lambda t: classes(t) == 1
    return differents(criterion), lambda t: classes(t) == len(t)


@st.composite
def mixed(draw, others):
    """A likeness, alone or joined to a second one or to one of the other events."""
    a, f = draw(likenesses())
    b, g = draw(likenesses() | others)
    forms = [
        (a, f),
        (~a, lambda t: not f(t)),
        (a & b, lambda t: f(t) and g(t)),
        (a | ~b, lambda t: f(t) or not g(t)),
    ]
    return draw(st.sampled_from(forms))


def check_exact(ours, law, first, second, variable):
    (a, f), (b, g), (x, h) = first, second, variable
    assert ours.proba(a) == sum(law[t] for t in filter(f, law))
    if total := sum(law[t] for t in filter(g, law)):
        expected = Counter()
        for t in filter(g, law):
            expected[h(t)] += law[t] / total
        assert dict(ours.loi(x, sachant=b)) == expected
        both = sum(law[t] for t in law if f(t) and g(t))
        assert ours.proba(a, sachant=b) == ours.proba(f, sachant=b) == both / total


def check_simulated(ours, question, p, trials=20_000):
    spread = 5 * sqrt(p * (1 - p) / trials) + (0 < p < 1) * 3 / trials
    assert abs(ours.simuler(question, trials, graine=0).frequence - p) <= spread


@settings(max_examples=400)
@given(experiments(), st.data())
def test_exact_answers_match_brute_force(experiment, data):
    ours, faces, law = experiment
    either = mixed(events(faces, len(next(iter(law))), 1))
    check_exact(ours, law, data.draw(either), data.draw(either), data.draw(variables(faces)))


@settings(max_examples=100)
@given(experiments(), st.data())
def test_simulations_match_brute_force(experiment, data):
    ours, faces, law = experiment
    a, f = data.draw(mixed(events(faces, len(next(iter(law))), 1)))
    check_simulated(ours, a, sum(law[t] for t in filter(f, law)))


def test_hands_of_cards():
    hands = Tirage(32, 4, ordre=False)
    every = list(combinations(Paquet.complet(32), 4))
    ranks = [hand for hand in every if len({card.hauteur for card in hand}) == 4]
    rooks = [hand for hand in ranks if len({card.couleur for card in hand}) == 4]
    assert hands.compter(differents("Hauteur") & differents()) == len(ranks)
    assert hands.compter(differents("hauteur") & differents("couleur")) == len(rooks)
    points = Counter(calculer_points(hand, "cœur") for hand in ranks)
    law = hands.loi(points_belote("cœur"), sachant=differents("hauteur"))
    assert dict(law) == {value: F(n, len(ranks)) for value, n in points.items()}


def test_draws_too_many_to_list():
    assert Tirage(DAYS, 300, True).proba(differents()) == F(perm(365, 300), 365**300)
    assert Tirage(DAYS, 5000, True).proba(differents() | identiques()) == F(1, 365**4999)
    assert Tirage(52, 13).proba(differents("hauteur")) == F(4**13, comb(52, 13))
    assert Tirage(DIE, 6, True).compter(differents() & (somme() == 21)) == factorial(6)
    check_simulated(Tirage(DAYS, 25, True), differents(), perm(365, 25) / 365**25)
    many = Tirage(Urne(range(2000)), 50, True)
    check_simulated(many, differents(), perm(2000, 50) / 2000**50, 2000)


def test_what_is_too_long_is_refused():
    with pytest.raises(ValueError, match="trop long"):
        Tirage(DAYS, 100, True).loi(somme(), sachant=differents())
    with pytest.raises(ValueError, match="il faudrait voir"):
        Arbre(*[DIE] * 12).proba(identiques())


@pytest.mark.parametrize(
    ("draw", "event", "words"),
    [
        (Tirage(BALLS, 2), identiques(), "les 2 boules sont de la même couleur"),
        (Tirage(BALLS, 3), ~identiques(), "les 3 boules ne sont pas toutes de la même couleur"),
        (Tirage(BALLS, 2), differents(), "les 2 boules sont de couleurs différentes"),
        (Tirage(32, 5), differents("hauteur"), "les 5 cartes sont de hauteurs toutes différentes"),
        (Tirage(DIE, 3, True), identiques(), "les 3 dés donnent le même résultat"),
        (Tirage(DAYS, 25, True), differents(), "les 25 jours sont tous différents"),
        (Tirage(DAYS, 25, True), ~differents(), "au moins deux jours sont identiques"),
        (Tirage(Urne([1, 1, 2], "jeton"), 2), identiques(), "les 2 jetons portent le même numéro"),
        (
            Tirage(Urne(["kiwi", "noix"], "fruit"), 2),
            identiques(),
            "les 2 fruits sont de la même sorte",
        ),
    ],
)
def test_wording(draw, event, words):
    assert event.dire(draw.experience).texte == words


@pytest.mark.parametrize(
    ("ask", "advice"),
    [
        (lambda: identiques("valeur"), "« couleur » ou « hauteur »"),
        (lambda: Tirage(BALLS, 2).proba(identiques), "avec ses parenthèses"),
        (lambda: Tirage(BALLS, 2).proba(identiques("couleur")), "que pour des cartes"),
        (lambda: Tirage(BALLS, 2).proba(differents(lambda ball: None)), "return"),
        (lambda: Tirage(32, 2).proba(differents(lambda card: card.couleur_carte)), "return"),
        (
            lambda: Tirage(BALLS, 4).proba(nombre_de("rouge") == 1, sachant=differents()),
            "impossible",
        ),
    ],
)
def test_refusals(ask, advice):
    with pytest.raises((ValueError, TypeError), match=advice):
        ask()
