"""Urns, gains and trees, against a brute force that shares nothing with the engine."""

import operator
import tracemalloc
from collections import Counter
from fractions import Fraction as F
from functools import reduce
from itertools import permutations, product
from math import comb, prod, sqrt
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cartes import Arbre, Tirage, Urne, en_position, nombre_de, nommer, points_belote, somme
from tests.probabilites.test_probabilites import COMPARISONS

FACES = [-2, 0, 1, 3, 4, 7]
DIE = Urne(range(1, 7), objet="dé")
BALLS = Urne({"blanche": 3, "rouge": 2, "noire": 1})
TRIAL = Urne({"succès": 0.3, "échec": 0.7})
TEST = Arbre(
    {"malade": 0.03, "sain": 0.97},
    {"malade": {"positif": 0.95, "négatif": 0.05}, "sain": {"positif": 0.01, "négatif": 0.99}},
)
RANKS = ["as", "2", "3", "4", "5", "6", "7", "8", "9", "10", "valet", "dame", "roi"]
contents = st.dictionaries(st.sampled_from(FACES), st.integers(1, 3), min_size=1, max_size=5)


@st.composite
def experiments(draw):
    """One of ours, the faces that it holds, and each outcome with its probability."""
    size, law = draw(st.integers(1, 4)), Counter()
    if draw(st.booleans()):
        counts, replace = draw(contents), draw(st.booleans())
        balls = list(Counter(counts).elements())
        size = size if replace else min(size, len(balls))
        outcomes = list(product(balls, repeat=size) if replace else permutations(balls, size))
        law = {outcome: F(n, len(outcomes)) for outcome, n in Counter(outcomes).items()}
        return Tirage(Urne(counts), size, replace), sorted(counts), law
    stages, law = [], {(): F(1)}
    for _ in range(size):
        same = draw(contents) if not stages or draw(st.booleans()) else None
        urns = {path[-1:]: same or draw(contents) for path in law}
        stages.append(Urne(same) if same else {last: Urne(u) for (last,), u in urns.items()})
        law = {
            (*path, face): p * n / sum(urns[path[-1:]].values())
            for path, p in law.items()
            for face, n in urns[path[-1:]].items()
        }
    return Arbre(*stages), sorted({face for path in law for face in path}), law


@st.composite
def variables(draw, faces):
    face, kind = draw(st.sampled_from(faces)), draw(st.integers(0, 3))
    if kind == 0:
        return nombre_de(face), lambda t: t.count(face)
    if kind == 1:
        return somme(), sum
    if kind == 2:
        return 2 - somme({face: 0.3}), lambda t: 2 - F(3, 10) * t.count(face)
    return somme() / 2 - 3 * nombre_de(face), lambda t: F(sum(t), 2) - 3 * t.count(face)


@st.composite
def events(draw, faces, size, depth=2):
    kind = draw(st.integers(0, 5 if depth else 2))
    if kind == 0:
        place, face = draw(st.integers(1, size)), draw(st.sampled_from(faces))
        return en_position(place, face), lambda t: t[place - 1] == face
    if kind <= 2:
        (x, f), compare = draw(variables(faces)), draw(st.sampled_from(COMPARISONS))
        k = F(draw(st.integers(-2, 8)), 2)
        y, g = draw(variables(faces)) if kind == 2 else (k, lambda t: k)
        return compare(x, y), lambda t: compare(f(t), g(t))
    (a, f), (b, g) = draw(events(faces, size, depth - 1)), draw(events(faces, size, depth - 1))
    return [
        (~a, lambda t: not f(t)),
        (a & b, lambda t: f(t) and g(t)),
        (a | b, lambda t: f(t) or g(t)),
    ][kind - 3]


@settings(max_examples=300)
@given(experiments(), st.data())
def test_exact_answers_match_brute_force(experiment, data):
    ours, faces, law = experiment
    (a, f), (b, g) = (data.draw(events(faces, len(next(iter(law))))) for _ in "ab")
    x, h = data.draw(variables(faces))
    assert ours.proba(a) == ours.proba(f) == sum(p for t, p in law.items() if f(t))
    if total := sum(p for t, p in law.items() if g(t)):
        expected = Counter()
        for t in filter(g, law):
            expected[h(t)] += law[t] / total
        found, mean = ours.loi(x, sachant=b), sum(v * p for v, p in expected.items())
        assert dict(found) == expected and found.esperance == mean and found.calcul()
        assert found.variance == sum(p * (v - mean) ** 2 for v, p in expected.items())
        assert ours.proba(a, sachant=b) == sum(law[t] for t in law if f(t) and g(t)) / total


@settings(max_examples=150)
@given(experiments(), st.data())
def test_simulations_match_brute_force(experiment, data):
    ours, faces, law = experiment
    (a, f), (x, h) = data.draw(events(faces, len(next(iter(law))))), data.draw(variables(faces))
    p = float(sum(p for t, p in law.items() if f(t)))
    for question, trials in ((a, 30_000), (f, 600)):
        spread = 5 * sqrt(p * (1 - p) / trials) + (0 < p < 1) * 3 / trials
        assert abs(ours.simuler(question, trials, graine=0).frequence - p) <= spread
    for value, seen in ours.simuler(x, 30_000, graine=0).frequences.items():
        assert 0 < sum(p for t, p in law.items() if h(t) == value) == pytest.approx(seen, abs=0.015)


@given(contents, st.integers(1, 4), st.booleans())
def test_order_never_changes_a_law(counts, size, replace):
    size = size if replace else min(size, sum(counts.values()))
    laws = [dict(Tirage(Urne(counts), size, replace, order).loi(max)) for order in (True, False)]
    assert laws[0] == laws[1]


def test_classroom_exercises():
    assert (Tirage(52, 1).proba("figure rouge"), Tirage(52, 1).proba(~nommer("F", "figure"))) == (
        F(3, 26),
        F(10, 13),
    )
    aces = en_position(1, "as") & en_position(2, "as") & en_position(3, "as")
    assert Tirage(32, 4).proba(aces & en_position(4, "carreau")) == F(174, 863040)
    assert Tirage(32, 5, ordre=False).compter(nombre_de("roi") >= 1) == 103_096
    law = Tirage(Urne({"blanche": 10, "bleue": 10}), 2).loi(nombre_de("blanches"))
    assert list(law.values()) == [F(9, 38), F(10, 19), F(9, 38)]
    each = (nombre_de("blanche") == 1) & (nombre_de("rouge") == 1)
    ordered = en_position(1, "blanche") & en_position(2, "rouge") & en_position(3, "noire")
    draws = Tirage(BALLS, 3, remise=True), Tirage(BALLS, 3)
    assert [d.proba(e) for e in (each, ordered) for d in draws] == [
        F(1, 6),
        F(3, 10),
        F(1, 36),
        F(1, 20),
    ]
    tokens = Tirage(Urne({"jaune": 2, "rouge": 1, "vert": 1}, objet="jeton"), 2)
    assert tokens.proba(en_position(1, "rouge") | en_position(2, "jaune")) == F(7, 12)
    assert len(tokens.arbre().splitlines()) == 1 + 7
    cards = Tirage(Urne({"cœur": 3, "carreau": 2, "pique": 4, "trèfle": 1}, objet="carte"), 1)
    assert (
        cards.loi(somme({"coeur": -10, "carreau": -30, "pique": 20, "trèfle": 40})).esperance == 3
    )
    roulette = Tirage(Urne(range(37), objet="case"), 1)
    assert roulette.loi(somme({"pair": 5, "impair": -5, 0: 170})).esperance == F(170, 37)
    two = Tirage(Urne(range(1, 5), objet="dé"), 2, remise=True)
    assert two.proba(lambda faces: sum(faces) % 3 == 0) == F(5, 16)
    assert two.tableau().splitlines()[4].split(" | ") == ["4", "5", "6", "7", "8"]
    assert [Tirage(DIE, 3, remise=True).compter(somme() == k) for k in (9, 10)] == [25, 27]
    assert "≈ 0,103" in Tirage(TRIAL, 10, True).calcul(nombre_de("succès") == 5, decimales=3)
    assert (TEST.proba("positif"), TEST.proba("sain", sachant="positif")) == (
        F(382, 10_000),
        F(97, 382),
    )
    heads = nombre_de("pile") / 3500
    coin = Tirage(Urne(["pile", "face"], objet="pièce"), 3500, remise=True)
    inside = F(sum(comb(3500, k) for k in range(1691, 1810)), 2**3500)
    assert coin.proba((heads >= 0.483) & (heads <= 0.517)) == inside


def test_states_merge():
    four = reduce(operator.or_, (nombre_de(rank) == 4 for rank in RANKS))
    assert Tirage(52, 13).proba(four) == F(1357355571, 39688347475)
    an_ace = reduce(operator.or_, (en_position(k, "as") for k in range(1, 21)))
    assert Tirage(52, 20).proba(an_ace) == 1 - F(comb(48, 20), comb(52, 20))
    assert Tirage(52, 13).simuler(nombre_de("as") >= 0, 1000, sachant=four, graine=1).frequence == 1
    a_match = reduce(operator.or_, (en_position(k, RANKS[k]) for k in range(1, 8)))
    none = sum(F((-4) ** k * comb(7, k), prod(range(53 - k, 53))) for k in range(8))
    assert Tirage(52, 7).proba(a_match) == 1 - none


def test_a_binomial_law_of_ten_thousand_trials():
    law = Tirage(TRIAL, 10_000, remise=True).loi(nombre_de("succès"))
    assert law[3000] == comb(10_000, 3000) * F(3, 10) ** 3000 * F(7, 10) ** 7000
    assert (law.esperance, law.variance) == (3000, 2100)


@pytest.mark.parametrize(
    "code",
    [
        "Tirage(DIE, 10_000, True).loi(somme())",
        "Tirage(Urne(range(1000)), 50).loi(somme())",
        "Tirage(52, 2000, True).proba((nombre_de('cœur') > 500) & (nombre_de('as') > 150))",
        "Tirage(Urne({'a': 0.123457, 'b': 0.876543}), 10_000, True).loi(nombre_de('a'))",
        "Tirage(DIE, 100_000, True).proba(max)",
    ],
)
def test_what_is_too_long_is_refused_in_little_memory(code):
    tracemalloc.start()
    with pytest.raises(ValueError, match="simuler"):
        eval(code)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 160_000_000


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("Urne({'a': 0.5, 'b': 0.6})", "non 1,1"),
        ("Urne({'a': -1, 'b': 2})", "négatif"),
        ("Urne({'a': 'trois'})", "un nombre"),
        ("Urne({})", "vide"),
        ("Urne(range(10**9))", "effectifs"),
        ("Urne(5)", "liste des objets"),
        ("Tirage(TRIAL, 2)", "remise=True"),
        ("Tirage(DIE, 2)", "remise=True"),
        ("Tirage(BALLS, 7)", "7 boules"),
        ("Tirage(BALLS, 2).loi(nombre_de('verte'))", "« blanche », « rouge » ou « noire »"),
        ("Tirage(BALLS, 2).loi(nombre_de('rouje'))", "Pensiez-vous à « rouge »"),
        ("Tirage(BALLS, 2).loi(somme())", "ce qu'il vaut"),
        ("Tirage(52, 1).loi(somme({'as': 5, 'cœur': 1}))", "à la fois"),
        ("Tirage(TRIAL, 1).compter()", "équiprobables"),
        ("Arbre({'a': 0.5, 'b': 0.5}, {'a': {'c': 1}})", "qui suit « b »"),
        ("Arbre({'a': 1}, {'a': {'c': 0.5}})", "2e étape, après « a »"),
        ("Arbre(BALLS, BALLS).proba('rouge')", "en_position"),
        ("Tirage(DIE, 3, True).arbre()", "illisible"),
        ("TEST.arbre().enregistrer('arbre.png')", "svg"),
    ],
)
def test_refusals_name_their_cause(code, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        eval(code)


def test_the_notation_of_the_classroom():
    a, b, x = nommer("A", "roi"), nommer("B", "cœur"), nommer("X", nombre_de("succès"))
    tokens = Urne({1: 6, 2: 5, 3: 4, 4: 3, 5: 2, 6: 1}, objet="jeton")
    shown = {
        "P(A ∪ B) = P(A) + P(B) − P(A ∩ B) = 4/52 + 13/52 − 1/52": Tirage(52, 1).calcul(a | b),
        "P(A\u0304) = 1 − P(A)": Tirage(52, 1).calcul(~a),
        "P_A(B) = card(A ∩ B) ÷ card(A) = 1/4": Tirage(52, 1).calcul(b, sachant=a),
        "P(X = 5) = C(10, 5) × 0,3⁵ × 0,7⁵ ≈ 0,103": Tirage(TRIAL, 10, True).calcul(x == 5),
        "P_sain(positif) = 0,03 × 0,95 + 0,97 × 0,01 = 0,0285 + 0,0097": TEST.calcul("positif"),
        "C(28, 3) ÷ C(32, 5) = 19656/201376": Tirage(32, 5, ordre=False).calcul(
            nombre_de("as") == 2
        ),
        "3 × 1/21 = −1/3 ≈ −0,33": repr(Tirage(tokens, 1).loi(somme() - 3)),
        "σ(X) = √(20/9) ≈ 1,491": Tirage(tokens, 1).loi(somme()).calcul(3),
        "au moins 2 boules blanches": Tirage(BALLS, 3).calcul(nombre_de("blanc") >= 2),
        "aucun jeton blanc": Tirage(Urne(BALLS, "jeton"), 3).calcul(nombre_de("blanches") == 0),
        "A : « aucun as ». B : « exactement un roi ».": Tirage(52, 2).calcul(
            nombre_de("roi") == 1, sachant=nombre_de("as") == 0
        ),
        "P(l'as de pique)": Tirage(52, 2).calcul(nombre_de("as de pique") == 1),
        "P(la carte est un as)": Tirage(52, 1).calcul(en_position(1, "as")),
        "1/52 × 12/51": Tirage(52, 2).calcul(en_position(1, "roi") & en_position(2, "cœur")),
        "= P(X ≤ 4) ≈ 0,922": Tirage(32, 10, True).calcul(nombre_de("cœur") <= 4),
        "≈ 99,998 %": Tirage(52, 5).calcul(nombre_de("as") <= 3),
        "trèfle (8/32)": Tirage(32, 1).arbre(lambda carte: carte.couleur_carte()),
    }
    for words, text in shown.items():
        assert words in text


def test_a_blank_tree_saves_as_svg_with_no_weight_and_no_markup(tmp_path):
    Tirage(Urne({"<a>": 2, "b": 3, "c": 4}), 2).arbre(a_completer=True).enregistrer(
        tmp_path / "a.svg"
    )
    texts = Counter(t.text for t in ElementTree.parse(tmp_path / "a.svg").findall(".//{*}text"))
    assert texts == {"<a>": 4, "b": 4, "c": 4}


def test_objects_draw_themselves_apart_without_colour():
    page = BALLS._repr_html_() + DIE._repr_html_()
    assert page.count("<img") == 12 and 'alt="boule blanche"' in page and 'alt="dé 6"' in page


def test_long_sums_with_replacement_have_the_moments_of_their_terms():
    law = Tirage(DIE, 1000, True).loi(somme())
    assert (law.esperance, law.variance) == (3500, 1000 * F(35, 12))
    assert law[1001] == F(1000, 6**1000)
    assert Tirage("32", 100, True).loi(points_belote("cœur")).esperance == 100 * F(152, 32)


def test_a_fraction_too_long_for_python_to_write_is_shown_rounded():
    chance = Tirage(TRIAL, 10_000, True).proba(nombre_de("succès") > 0)
    assert chance == 1 - F(7, 10) ** 10_000
    assert str(chance).startswith("≈") and repr(chance) == str(chance)


def test_a_long_binomial_law_is_named_and_says_what_it_leaves_out():
    working = Tirage(TRIAL, 20, True).loi(nombre_de("succès")).calcul()
    assert "np(1 − p) = 20 × 0,3 × 0,7 = 4,2" in str(working)
    assert "6 sur 21" in str(working) and "0,1916" in str(working.html)
    assert "binomiale" not in str(Tirage(52, 20).loi(nombre_de("cœur")).calcul())


def test_words_combine_as_in_a_statement():
    one = Tirage(Urne([("rouge", 1), ("rouge", 2), ("rouge", 3), ("verte", 1)]), 1)
    words = ["rouge impaire", ("rouge", "pair"), "rouge 3", "non rouge"]
    assert [4 * one.proba(word) for word in words] == [2, 1, 1, 1]
    assert Tirage(Urne("PROBABILITE"), 1).proba(list("AEIOU")) == F(5, 11)
    for unclear in ("2 rouges", "verte paire", ["rouge", "vrete"]):
        with pytest.raises(ValueError, match="Rien ne s'appelle"):
            one.proba(unclear)
    with pytest.raises(ValueError, match="effectifs"):
        Urne("3 rouges, 2 vertes")


def test_a_tuple_groups_branches_but_is_never_taken_for_a_path():
    tree = Arbre(DIE, {6: BALLS, (1, 2, 3, 4, 5): {"rouge": 1, "noire": 4}})
    assert tree.proba("rouge") == F(1, 6) * F(2, 6) + F(5, 6) * F(1, 5)
    with pytest.raises(ValueError, match="ne dépend que de la précédente"):
        Arbre(TRIAL, TRIAL, {("succès", "échec"): BALLS})


def test_bayes_shows_where_its_two_numbers_come_from():
    assert "= 0,03 × 0,95 + 0,97 × 0,01" in str(TEST.calcul("malade", sachant="positif"))
