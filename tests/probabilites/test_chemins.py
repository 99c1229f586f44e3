"""Trees given by a function, against a brute force that shares nothing with the engine."""

import tracemalloc
from fractions import Fraction as F
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cartes import Arbre, Tirage, Urne, en_position, nombre_de, nommer, somme
from tests.probabilites.test_probabilites import COMPARISONS
from tests.probabilites.test_ressemblances import check_exact, check_simulated, mixed
from tests.probabilites.test_urnes import BALLS, DIE, FACES, variables

COIN = {"pile": 0.5, "face": 0.5}


def until_white(drawn):
    if "blanche" not in drawn:
        return Urne({"blanche": 2, "noire": 3 - len(drawn)})


def whites_go_back(drawn):
    if len(drawn) < 3:
        return Urne({"blanche": 4, "noire": 2 - drawn.count("noire")})


def until_six(rolls):
    if 6 not in rolls and len(rolls) < 3:
        return DIE


def outcomes(stage, path=(), p=F(1)):
    counts = stage(path)
    if counts is None:
        return {path: p}
    law = {}
    for face, n in counts.items():
        if n:
            law |= outcomes(stage, (*path, face), p * n / sum(counts.values()))
    return law


@st.composite
def trees(draw):
    """A ragged tree, the faces that it holds, and each path with its probability."""
    seed = draw(st.integers(0, 10**6))

    def stage(path):
        chance = Random(f"{seed}{path}")
        if chance.random() >= len(path) / 4:
            first, *others = chance.sample(FACES, chance.randint(1, 4))
            return {face: chance.randint(0, 3) for face in others} | {first: chance.randint(1, 3)}

    law = outcomes(stage)
    return Arbre(stage), sorted({face for path in law for face in path}), law


def ragged_variables(faces):
    lengths = [(nommer("N", len), len), (len - somme(), lambda t: len(t) - sum(t))]
    return variables(faces) | st.sampled_from(lengths)


@st.composite
def ragged_events(draw, faces, longest):
    if draw(st.booleans()):
        place, face = draw(st.integers(1, longest)), draw(st.sampled_from(faces))
        return en_position(place, face), lambda t: t[place - 1 : place] == (face,)
    (x, f), compare = draw(ragged_variables(faces)), draw(st.sampled_from(COMPARISONS))
    k = F(draw(st.integers(-6, 8)), 2)
    return compare(x, k), lambda t: compare(f(t), k)


@settings(max_examples=300)
@given(trees(), st.data())
def test_exact_answers_match_brute_force(tree, data):
    ours, faces, law = tree
    plain = ragged_events(faces, max(map(len, law)))
    a, b = data.draw(plain | mixed(plain)), data.draw(plain | mixed(plain))
    check_exact(ours, law, a, b, data.draw(ragged_variables(faces)))


@settings(max_examples=100)
@given(trees(), st.data())
def test_simulations_match_brute_force(tree, data):
    ours, faces, law = tree
    plain = ragged_events(faces, max(map(len, law)))
    (a, f), (x, h) = data.draw(plain | mixed(plain)), data.draw(ragged_variables(faces))
    p = sum(law[t] for t in filter(f, law))
    check_simulated(ours, a, p)
    check_simulated(ours, f, p, 400)
    for value, seen in ours.simuler(x, 30_000, graine=0).frequences.items():
        assert 0 < sum(law[t] for t in law if h(t) == value) == pytest.approx(seen, abs=0.015)


def test_classroom_exercises():
    assert Arbre(whites_go_back).proba(nombre_de("noire") == 1) == F(364, 675)
    law = Arbre(until_white).loi(len)
    assert dict(law) == {1: F(4, 10), 2: F(3, 10), 3: F(2, 10), 4: F(1, 10)}
    assert "nombre de tirages" in str(law)
    assert Arbre(until_white).proba(nommer("X", len) <= 2) == F(7, 10)
    assert dict(Tirage(BALLS, 3).loi(len)) == dict(Arbre(COIN, COIN, COIN).loi(len)) == {3: 1}
    assert Tirage(BALLS, 3).simuler(len, 100).moyenne == 3


def test_the_longest_tree():
    def until_heads(tosses):
        if "pile" not in tosses and len(tosses) < 1000:
            return {"pile": 0.01, "face": 0.99}

    tree = Arbre(until_heads)
    assert tree.proba(nombre_de("pile") == 0) == F(99, 100) ** 1000
    check_simulated(tree, nommer("N", len) > 100, 0.99**100)


def test_only_equally_likely_paths_are_counted():
    rising = Arbre(lambda rolls: None if len(rolls) == 2 else range(sum(rolls), sum(rolls) + 3))
    assert (rising.compter(), rising.compter(somme() == 2)) == (9, 2)
    with pytest.raises(ValueError, match="équiprobables"):
        Arbre(until_six).compter()


def test_a_ragged_tree_is_drawn():
    tree = Arbre(until_six).arbre(6, chemin=["autre", 6])
    assert [line.count("→") for line in str(tree).splitlines()] == [0, 1, 2, 2]
    assert "5/6 × 1/6 = 5/36" in str(tree)
    blank = ElementTree.fromstring(str(Arbre(until_white).arbre(a_completer=True).svg))
    assert sum("stroke-dasharray" in part.attrib for part in blank.iter()) == 7 + 4


def test_a_word_merges_paths_that_go_on_differently():
    def stage(drawn):
        if len(drawn) < 3:
            return {"a": 1 + drawn.count("b"), "b": 1, "c": 2}

    law = outcomes(stage)
    p = sum(law[t] for t in law if "a" not in t[:2] and t[2] == "a")
    assert f": {p} " in str(Arbre(stage).arbre("a")).splitlines()[-2]


@pytest.mark.parametrize(
    ("ask", "advice"),
    [
        (lambda: Arbre(lambda t: COIN), "1 000 étapes"),
        (lambda: Arbre(lambda t: DIE if len(t) < 6 else None), "20 000 chemins"),
        (lambda: Arbre(lambda t: {"a": 10**3000, "b": 1}), "trop de place"),
        (lambda: Arbre(lambda t: None), "Au départ.*None"),
        (lambda: Arbre(lambda: COIN), "un argument"),
        (lambda: Arbre(lambda t: Urne({"b": 2, "n": 1 - len(t)})), "« b, b ».*négatif"),
        (lambda: Arbre(lambda t: "stop" if t else COIN), "« pile ».*None"),
        (lambda: Arbre(COIN, until_white), "seule"),
        (lambda: Arbre({"a": "p", "b": "1 - p"}), "algèbre"),
        (lambda: Urne({"rouge": "2x", "verte": 3}), "algèbre"),
        (lambda: Arbre(until_six).arbre("pair"), "s'arrête ou continue"),
        (lambda: Arbre(until_white).arbre(chemin=["noire"]), "jusqu'au bout"),
    ],
)
def test_refusals(ask, advice):
    with pytest.raises(ValueError, match=advice):
        ask()


def test_long_paths_are_refused_in_little_memory():
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="trop longs"):
            Arbre(lambda t: COIN if len(t) < 1000 else None)
        assert tracemalloc.get_traced_memory()[1] < 100e6
    finally:
        tracemalloc.stop()
