"""Cumulative laws, thresholds, samples and their working, against lists of every outcome."""

import random
import re
import tracemalloc
from collections import Counter
from fractions import Fraction as F
from itertools import permutations, product
from math import comb
from statistics import mean, pvariance

import pytest

from cartes import Tirage, Urne, nombre_de, nommer, somme

DIE = Tirage(Urne(range(1, 7), objet="dé"), 1).loi(somme())
PARTS = Urne({"défectueuse": 0.04, "bonne": 0.96}, objet="pièce")
BATCH = Tirage(PARTS, 50, remise=True).loi(nombre_de("défectueuse"))
SUITS = Tirage("32", 1).loi(lambda hand: hand[0].couleur_carte())
SEEDS = range(60)


def random_law(seed):
    """A law, and its value on each of the equally likely outcomes."""
    chance = random.Random(seed)
    balls = ["rouge", "verte", *chance.choices(["rouge", "verte", "noire"], k=2)]
    size, replace = chance.randint(1, 3), chance.random() < 0.6
    outcomes = product(balls, repeat=size) if replace else permutations(balls, size)
    if seed % 2:
        worth, stake, variable = {"rouge": 1}, 0, nombre_de("rouge")
    else:
        worth = {ball: F(chance.randint(-6, 9), chance.choice([1, 1, 2, 3])) for ball in balls}
        stake = chance.randint(0, 3)
        variable = somme(worth) - stake
    law = Tirage(Urne(balls), size, replace).loi(variable)
    assert law.constante == -stake
    return law, [F(sum(worth.get(ball, 0) for ball in drawn) - stake) for drawn in outcomes]


def shares(values):
    return {value: F(count, len(values)) for value, count in Counter(values).items()}


def evaluate(step):
    """The value of a step that holds only numbers, and otherwise None."""
    if not re.fullmatch(r"[-−+×÷/²(), \d]+", step):
        return None
    step = re.sub(r"(?<=\d) (?=\d)", "", step).replace(",", ".")
    step = re.sub(r"\d[\d./]*", r"F('\g<0>')", step).replace("²", "**2")
    return eval(step.translate(str.maketrans("−×÷", "-*/")))


def check_line(line, value):
    """Each step after = is the value, and each after ≈ rounds it."""
    steps = re.findall(r"([=≈]) ([^=≈]*[^=≈ ])", str(line))
    steps = [(sign, step) for sign, step in steps if evaluate(step) is not None]
    for sign, step in steps:
        error = abs(evaluate(step) - value)
        decimals = len(step.partition(",")[2])
        assert error == 0 if sign == "=" else 0 < error <= F(1, 2 * 10**decimals), line
    assert steps, line


@pytest.mark.parametrize("seed", SEEDS)
def test_cumulative_law_and_threshold(seed):
    law, values = random_law(seed)
    cumulative = law.cumulee()
    assert list(cumulative) == sorted(set(values))
    for k in [*values, -100, 100, 0.5, F(-1, 7)]:
        assert cumulative[k] == F(sum(value <= k for value in values), len(values))
    for p in [F(1, 100), F(1, 2), F(19, 20), *cumulative.values()]:
        least = min(k for k in values if sum(value <= k for value in values) >= p * len(values))
        working = law.calcul_seuil(p)
        assert law.seuil(p) == working.valeur == least
        *comparisons, last = map(str, working.lignes)
        check_line(last, least)
        shown = sorted({value for value in values if value <= least})[-2:]
        for k, line in zip(shown, comparisons, strict=True):
            named, steps = re.fullmatch(r"P\(X ≤ (\S+)\)(.*?)(?: [<≥] \S+)?", line).groups()
            assert evaluate(named) == k and ("<" in line) == (k < least)
            check_line(steps, cumulative[k])


@pytest.mark.parametrize("seed", SEEDS)
def test_samples_and_every_printed_step(seed):
    law, values = random_law(seed)
    n = 2 if len(values) > 16 else 3
    sums = [sum(sample) for sample in product(values, repeat=n)]
    cases = [(law, values), (law.somme_de(n), sums), (law.moyenne_de(n), [s / n for s in sums])]
    for found, expected in cases:
        assert dict(found) == shares(expected)
        centre, variance = mean(expected), pvariance(expected)
        gap = F(seed % 7 + 1, 2)
        workings = [
            (found.calcul_esperance(), centre),
            (found.calcul_variance(seed % 4), variance),
            (found.tchebychev(gap), variance / gap**2),
        ]
        for working, value in workings:
            assert working.valeur == value
            check_line(working.lignes[-1], value)
        bound = found.tchebychev(gap)
        assert sum(abs(value - centre) >= gap for value in expected) <= bound.valeur * len(expected)
        assert ("n'apprend rien" in bound) == (bound.valeur >= 1)


def test_the_threshold_shows_enough_decimals_to_decide():
    assert "P(X ≤ 3) ≈ 0,861 < 0,95\nP(X ≤ 4) ≈ 0,951 ≥ 0,95\nk = 4" in BATCH.calcul_seuil(0.95)
    assert "P(X ≤ 4) ≈ 0,95103 ≥ 0,951" in BATCH.calcul_seuil(0.951)
    assert "P(X ≤ 49) < 1\nP(X ≤ 50) = 1" in BATCH.calcul_seuil("100 %")


def test_a_thousand_trials_against_the_formula():
    law = Tirage(PARTS, 1000, remise=True).loi(nombre_de("défectueuse"))
    terms = [comb(1000, k) * F(1, 25) ** k * F(24, 25) ** (1000 - k) for k in range(70)]
    assert law.seuil(0.99) == next(k for k in range(70) if sum(terms[: k + 1]) >= F(99, 100))
    assert f"{float(sum(terms[:41])):.4f}".replace(".", ",") in str(law.cumulee()).split()
    assert "Hors du tableau" in law.cumulee()._repr_html_()
    assert dict(BATCH.somme_de(20)) == dict(law)
    assert "binomiale de paramètres 1000 et 0,04" in BATCH.somme_de(20).calcul_esperance()
    assert "binomiale" not in BATCH.moyenne_de(20).calcul_esperance()


def test_a_working_gives_only_what_was_asked():
    gain = Tirage(Urne({"rouge": 2, "blanche": 3}), 2).loi(nommer("G", 5 * nombre_de("rouge") - 5))
    assert "E(G) = (−5) × 3/10 + 0 × 6/10 + 5 × 1/10 = −1" in gain.calcul_esperance()
    assert "V(" not in gain.calcul_esperance() and "σ" not in gain.calcul_variance()
    assert "binomiale de paramètres n = 50 et p = 0,04" in BATCH.calcul_esperance()
    assert [*map(str, BATCH.calcul_esperance().lignes)] == ["E(X) = np = 50 × 0,04 = 2"]
    assert [*map(str, BATCH.calcul_variance().lignes)] == [
        "V(X) = np(1 − p) = 50 × 0,04 × 0,96 = 1,92"
    ]


def test_a_law_opens_on_a_sentence_that_says_what_its_letter_is():
    draw, reds = Tirage(Urne({"rouge": 3, "verte": 2}), 2), nombre_de("rouge")
    assert repr(draw.loi(reds)).startswith("X est le nombre de boules rouges.")
    given = draw.loi(nommer("R", reds), sachant=reds >= 1)
    assert repr(given).startswith("R est le nombre de boules rouges sachant qu")
    assert repr(given.somme_de(2)).startswith("Sₙ est la somme d'un échantillon de taille n = 2")


def test_the_terms_of_an_expectation_share_a_denominator():
    law = Tirage(Urne({1: 5, 2: 3, 3: 10, 4: 12}), 1).loi(somme())
    assert "1 × 5/30 + 2 × 3/30 + 3 × 10/30 + 4 × 12/30" in law.calcul_esperance()


def test_the_inequality_has_the_name_that_the_course_gives_it():
    assert "de Bienaymé-Tchebychev" in DIE.somme_de(100).tchebychev(50)
    working = DIE.moyenne_de(100).tchebychev(0.5)
    assert "de concentration" in working and "(35/12) ÷ (100 × 0,5²) = 7/60" in working


def test_a_huge_sample_shows_its_moments_and_refuses_its_table_in_little_memory():
    tracemalloc.start()
    law = DIE.somme_de(10**6)
    assert "E(Sₙ) = nE(X) = 1 000 000 × 7/2 = 3 500 000" in repr(law)
    assert "V(Sₙ)" in law._repr_html_()
    assert law.moyenne_de(10**9).variance == F(35, 12_000)
    for too_long in (law, DIE.moyenne_de(10_000), BATCH.somme_de(1000)):
        with pytest.raises(ValueError, match="simuler"):
            too_long.seuil(0.5)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000_000


@pytest.mark.parametrize("law", [DIE, BATCH, DIE.moyenne_de(3)], ids=range(3))
def test_a_sample_is_simulated_in_a_line(law):
    simulation = Tirage(Urne(law), 20, remise=True).simuler(somme() / 20, 20_000, graine=1)
    exact = law.moyenne_de(20)
    assert set(simulation.frequences) <= set(exact)
    assert all(abs(simulation.frequences.get(k, 0) - p) < 0.01 for k, p in exact.items())


@pytest.mark.parametrize(
    "law", [DIE.cumulee(), BATCH.cumulee(), DIE.somme_de(30), DIE.moyenne_de(3)], ids=range(4)
)
def test_each_bar_stands_on_its_value(law):
    bars = law.tracer().patches
    assert len(bars) >= 6
    for bar in bars:
        value = F(bar.get_center()[0]).limit_denominator(10)
        assert bar.get_height() == pytest.approx(law[value])


@pytest.mark.parametrize(
    ("code", "mend"),
    [
        *((code, r"somme_de\(2\)") for code in ("DIE + DIE", "DIE - 3", "2 * DIE", "sum([DIE])")),
        *((f"DIE.seuil({p})", "0.95") for p in (0, 95, -1)),
        ("DIE.calcul_seuil('beaucoup')", "un nombre"),
        ("DIE.cumulee()['six']", "un nombre"),
        ("DIE.somme_de(0)", "taille de l'échantillon"),
        ("DIE.moyenne_de(2.5)", "un entier"),
        ("DIE.tchebychev(0)", "positif"),
        ("DIE.calcul_esperance(-1)", "décimales"),
        *((f"SUITS.{c}", "des nombres") for c in ("cumulee()", "somme_de(2)", "tchebychev(1)")),
    ],
)
def test_refusals_say_what_to_write(code, mend):
    with pytest.raises((TypeError, ValueError), match=mend):
        eval(code)
