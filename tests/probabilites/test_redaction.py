"""The working: every printed step is true, and it is the one that the course would write."""

import re
from fractions import Fraction as F
from itertools import combinations, permutations, product
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cartes import (
    Arbre,
    Tirage,
    Urne,
    differents,
    ecrire,
    en_position,
    identiques,
    nombre_de,
    nommer,
    question,
    solution,
    somme,
    verifier,
)
from tests.probabilites.lecture import check
from tests.probabilites.test_probabilites import COMPARISONS
from tests.probabilites.test_urnes import DIE, TEST, contents, events, experiments

BALLS = Urne({"blanche": 4, "rouge": 5, "verte": 3})
COIN = Urne(["pile", "face"], objet="pièce")
PUPILS = Tirage(
    Urne(
        {
            ("garçon", "ES"): 18,
            ("garçon", "L"): 8,
            ("garçon", "S"): 63,
            ("fille", "ES"): 43,
            ("fille", "L"): 18,
            ("fille", "S"): 39,
        },
        objet="élève",
    ),
    1,
)
ALIKE = [
    (identiques(), lambda t: len(set(t)) == 1),
    (differents(), lambda t: len(set(t)) == len(t)),
    (~differents(), lambda t: len(set(t)) < len(t)),
    (~identiques(), lambda t: len(set(t)) > 1),
]


def values_of_letters(law, f, g):
    """P(A ∩ B̄), P_A(B) and their like, by brute force."""

    def chance(text):
        if not re.fullmatch("[AB\u0304∩∪ ]+", text):
            return None
        code = re.sub("(.)\u0304", r"(not \1)", text).replace("∩", "and").replace("∪", "or")
        return sum(p for t, p in law.items() if eval(code, {"A": f(t), "B": g(t)}))

    def value(name):
        found = re.fullmatch(r"P(?:_(\S+?))?\((.*)\)", name)
        if not found or chance(found[2]) is None or (found[1] and not chance(found[1])):
            return None
        if found[1]:
            return chance(f"{found[1]} ∩ {found[2]}") / chance(found[1])
        return chance(found[2])

    return value


@settings(max_examples=120)
@given(experiments(), st.data())
def test_every_printed_step_is_true(experiment, data):
    ours, faces, law = experiment
    any_event = events(faces, len(next(iter(law))), depth=1) | st.sampled_from(ALIKE)
    (a, f), (b, g) = data.draw(any_event), data.draw(any_event)
    p, q = (sum(p for t, p in law.items() if test(t)) for test in (f, g))
    both = sum(p for t, p in law.items() if f(t) and g(t))
    check(ours.calcul(a), p)
    check(ours.calcul(f), p)
    a, b, letters = nommer("A", a), nommer("B", b), values_of_letters(law, f, g)
    for event, expected in ((a & b, both), (a | b, p + q - both), (~a, 1 - p), (a & ~b, p - both)):
        check(ours.calcul(event), expected, letters)
    if q:
        check(ours.calcul(a, sachant=b), both / q, letters)
        check(ours.calcul(a.evenement, sachant=b.evenement), both / q)
    assert ours.independants(a, b) == (both == p * q)


@settings(max_examples=200)
@given(contents, st.integers(1, 5), st.sampled_from(["list", "tuple", "hand"]), st.data())
def test_every_step_of_a_count_is_true(counts, size, kind, data):
    balls = [face for face, n in counts.items() for _ in range(n)][:7]
    size = min(size, 4 if kind == "tuple" else len(balls))
    draws = {
        "list": permutations(balls, size),
        "tuple": product(balls, repeat=size),
        "hand": combinations(balls, size),
    }
    outcomes = list(draws[kind])
    ours = Tirage(Urne(balls), size, remise=kind == "tuple", ordre=kind != "hand")
    choices = st.sampled_from([*ALIKE, (nombre_de(balls[0]) >= 1, lambda t: balls[0] in t)])
    if kind != "hand":
        choices |= events(sorted(set(balls)), size, depth=1)
    event, test = data.draw(choices)
    check(ours.denombrer(), len(outcomes))
    check(ours.denombrer(event), sum(map(test, outcomes)))
    check(ours.calcul(event), F(sum(map(test, outcomes)), len(outcomes)))


@given(st.integers(3, 40), st.integers(1, 9), st.sampled_from(COMPARISONS), st.data())
def test_every_step_of_a_binomial_working_is_true(n, tenths, compare, data):
    p = F(tenths, 10)
    law = {k: comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)}
    low, high = data.draw(st.integers(0, n)), data.draw(st.integers(0, n))
    x = nommer("X", nombre_de("oui"))

    def letters(name):
        code = name[1:].replace(" = ", " == ").replace("≤", "<=").replace("≥", ">=")
        code = code.replace("≠", "!=")
        return sum(chance for k, chance in law.items() if eval(code, {"X": k}))

    trials = Tirage(Urne({"oui": tenths, "non": 10 - tenths}), n, remise=True)
    expected = sum(chance for k, chance in law.items() if compare(k, low) and k <= high)
    working = trials.calcul(compare(x, low) & (x <= high))
    check(working, expected, letters)
    assert ("loi binomiale" in working) == (0 < expected < 1)


def white_goes_back(drawn):
    if len(drawn) < 3:
        return Urne({"blanche": 4, "noire": 2 - drawn.count("noire")})
    return None


G, ES = nommer("G", "garçon"), nommer("ES", "ES")
M, T = nommer("M", "malade"), nommer("T", "positif")
HANDS = Tirage(32, 5, ordre=False)
SUCCESSES = nommer("X", nombre_de("succès"))
HEADS = nommer("X", nombre_de("pile"))
WHITE = [en_position(place, "blanche") for place in (1, 2)]


@pytest.mark.parametrize(
    ("working", "written"),
    [
        (lambda: Tirage(BALLS, 2).calcul(identiques()), "4/12 × 3/11 + 5/12 × 4/11 + 3/12 × 2/11"),
        (lambda: Tirage(BALLS, 2).calcul(identiques()), "= 38/132 = 19/66"),
        (
            lambda: Arbre(white_goes_back).calcul(nombre_de("noire") == 1),
            "4/6 × 4/6 × 2/6 + 4/6 × 2/6",
        ),
        (lambda: Arbre(white_goes_back).calcul(nombre_de("noire") == 1), "= 364/675"),
        (lambda: HANDS.denombrer(differents("hauteur")), "= C(8, 5) × 4⁵ = 57 344"),
        (
            lambda: HANDS.denombrer(nombre_de("roi") >= 1),
            "= C(32, 5) − C(28, 5) = 201 376 − 98 280",
        ),
        (lambda: Tirage(52, 52).denombrer(), "52! ≈ 8,07 × 10⁶⁷"),
        (
            lambda: Tirage(Urne(range(365)), 25, True).calcul(~differents(), decimales=3),
            "1 − 365/365 × 364/365 × … × 341/365 ≈ 0,569",
        ),
        (lambda: PUPILS.calcul(G | ES), "89/189 + 61/189 − 18/189 = 132/189"),
        (lambda: PUPILS.calcul(ES, sachant=G), "card(G ∩ ES) ÷ card(G) = 18/89"),
        (lambda: PUPILS.calcul(~ES), "P(E\u0304S\u0304) = 1 − P(ES)"),
        (lambda: repr(PUPILS.independants("fille", "S")), "ne sont pas indépendants"),
        (lambda: Tirage(BALLS, 2).calcul(WHITE[1], sachant=WHITE[0]), "blanche) = 3/11 ≈"),
        (
            lambda: Tirage(Urne({"r": 3, "v": 2}), 3).calcul(en_position(3, "r")),
            "+ 2/5 × 1/4 × 3/3 =",
        ),
        (lambda: Tirage(52, 5).calcul(en_position(5, "as")), "se valent"),
        (
            lambda: Tirage(Urne({"succès": 0.88, "échec": 0.12}), 30, True).calcul(SUCCESSES >= 25),
            "n = 30 et p = 0,88.\nLa calculatrice donne les valeurs de P(X ≤ k).\n"
            "P(X ≥ 25) = 1 − P(X ≤ 24) ≈ 0,857",
        ),
        (lambda: Tirage(DIE, 10, True).calcul(nombre_de(6) == 4), "(1/6)⁴ × (5/6)⁶ ≈ 0,0543"),
        (lambda: Tirage(DIE, 10, True).calcul(nombre_de(6) >= 4), "1 − P(X ≤ 3) ≈ 0,0697"),
        (lambda: Tirage(DIE, 2, True).calcul(somme() == 11), "2 favorables : (5 ; 6) et (6 ; 5)."),
        (lambda: TEST.calcul(M, sachant=T), "P(T) = P(M) × P_M(T) + P(M\u0304) × P_M\u0304(T)"),
        (lambda: TEST.calcul(M, sachant=T), "P_T(M) = P(M ∩ T) ÷ P(T) = 0,0285 ÷ 0,0382"),
        (lambda: TEST.calcul(T, sachant=M), "P_M(T) = 0,95"),
        (
            lambda: Tirage(COIN, 3, True).calcul(identiques(), sachant=nombre_de("pile") >= 2),
            "= 1/4",
        ),
        (lambda: Tirage(DIE, 2, True).calcul(lambda des: des[0] > des[1]), "P(A) = 15/36"),
    ],
)
def test_it_is_written_as_in_the_course(working, written):
    assert written in working()


def cells(table):
    return [[cell.strip() for cell in row.split("|")] for row in table.splitlines()]


def test_a_table_of_counts():
    expected = [
        ["", "ES", "L", "S", "total"],
        ["garçon", "18", "8", "63", "89"],
        ["fille", "43", "18", "39", "100"],
        ["total", "61", "26", "102", "189"],
    ]
    assert cells(PUPILS.tableau()) == expected
    assert cells(PUPILS.tableau(["garçon", "fille"], ["ES", "L", "S"])) == expected
    assert cells(PUPILS.tableau("garçon", ["ES", "L"]))[1] == [
        "garçon",
        "26/189",
        "63/189",
        "89/189",
    ]
    same_words = Tirage(Urne({("oui", "oui"): 1, ("oui", "non"): 2, ("non", "oui"): 4}), 1)
    assert cells(same_words.tableau())[1:3] == [["oui", "1", "2", "3"], ["non", "4", "0", "4"]]


def test_a_solution_shows_the_tree_and_the_working():
    shown = solution("ines_en_bus_sachant_retard")
    assert "bus (0,4) → retard (0,25)" in shown and "0,1 ÷ 0,13 = 10/13" in shown
    assert "<img" in shown._repr_html_()


@pytest.mark.parametrize("decimals", [None, 3])
@pytest.mark.parametrize("asked", ["calcul", "proba"])
@pytest.mark.parametrize("compare", COMPARISONS)
def test_what_a_solution_says_to_type_is_short_and_passes(compare, asked, decimals):
    trials = Tirage(Urne({"succès": 0.88, "échec": 0.12}), 30, True)
    value = getattr(trials, asked)(compare(SUCCESSES, 25))
    question("presents", value, fiche="essai", decimales=decimals)
    typed = eval(solution("presents").splitlines()[-1].removeprefix("presents = "))
    assert len(typed) < 40 and verifier("presents", typed).reussi
    assert not verifier("presents", "0,5").reussi


def test_a_calculation_between_quotes_is_worked_out():
    assert (ecrire("4/52 × 4/52", 4), ecrire(...)) == ("0,0059", "…")
    with pytest.raises(ValueError, match="ne se lit pas"):
        ecrire("deux as")


def test_trees_that_have_no_table_or_no_end_are_refused():
    until_heads = Arbre(lambda drawn: None if "pile" in drawn or len(drawn) == 2 else COIN)
    with pytest.raises(ValueError, match="s'arrêtent"):
        until_heads.tableau(len)
    with pytest.raises(ValueError, match="imbriqués"):
        Arbre(lambda drawn: (*drawn, drawn))


@given(st.integers(-3, 3).filter(bool), st.integers(-5, 5), st.sampled_from([1, 2, 3, 20]))
def test_an_affine_variable_keeps_its_letter_and_is_worked_by_linearity(a, b, divisor):
    law = Tirage(COIN, 8, True).loi((a * HEADS + b) / divisor)
    mean, variance = law.calcul_esperance(), law.calcul_variance()
    check(mean, F(4 * a + b, divisor), {"E(X)": 4}.get)
    check(variance, 2 * F(a, divisor) ** 2)
    assert "Y est la variable" in mean and "E(X) = np" in mean and "V(X) = np(1 − p)" in variance


@pytest.mark.parametrize("compare", COMPARISONS)
def test_an_absolute_value_compares(compare):
    for radius in range(4):
        expected = F(sum(comb(8, k) for k in range(9) if compare(abs(k - 3), radius)), 2**8)
        for count in (HEADS, nombre_de("pile")):
            check(Tirage(COIN, 8, True).calcul(compare(abs(count - 3), radius)), expected)
