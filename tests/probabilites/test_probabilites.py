import operator
import tracemalloc
from collections import Counter
from fractions import Fraction as F
from itertools import permutations, product
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cartes import Carte, Paquet, Tirage, en_position, nombre_de, points_belote
from cartes.affichage.progression import Progression
from cartes.probabilites.moteur.blocs import ParBlocs
from cartes.probabilites.simulation import Simulation
from tests.probabilites.lecture import check

ACES = nombre_de("as")
WORDS = {
    "as": lambda c: c.hauteur == 1,
    "Coeurs": lambda c: c.couleur == 2,
    "figure": lambda c: c.hauteur in (11, 12, 13),
    "noire": lambda c: c.couleur in (1, 4),
    "valet de cœur": lambda c: (c.hauteur, c.couleur) == (11, 2),
}
POINTS = {(1, 1): 11, (1, 2): 11, (11, 2): 20, (11, 4): 2, (9, 2): 14, (13, 3): 4, (7, 4): 0}
COMPARISONS = [operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge]


@st.composite
def questions(draw, size, depth=2):
    """An event, and the same question written directly as a test of the hand."""
    kind = draw(
        st.sampled_from(["count", "points", "position", "versus"] + ["&", "|", "~"] * depth)
    )
    word, compare = draw(st.sampled_from(list(WORDS))), draw(st.sampled_from(COMPARISONS))
    k, fits = draw(st.integers(0, size - 1)), WORDS[word]
    if kind == "count":
        return compare(nombre_de(word), k), lambda h: compare(sum(map(fits, h)), k)
    if kind == "versus":
        return compare(nombre_de(word), ACES), lambda h: compare(
            sum(map(fits, h)), sum(map(WORDS["as"], h))
        )
    if kind == "points":
        return compare(points_belote("cœur"), 11 * k), lambda h: compare(
            sum(POINTS[c.hauteur, c.couleur] for c in h), 11 * k
        )
    if kind == "position":
        return en_position(k + 1, word), lambda h: fits(h[k])
    (a, f), (b, g) = draw(questions(size, depth - 1)), draw(questions(size, depth - 1))
    return {
        "&": (a & b, lambda h: f(h) and g(h)),
        "|": (a | b, lambda h: f(h) or g(h)),
        "~": (~a, lambda h: not f(h)),
    }[kind]


@st.composite
def experiments(draw):
    deck = [
        Carte(*c) for c in draw(st.lists(st.sampled_from(list(POINTS)), min_size=1, max_size=6))
    ]
    replace = draw(st.booleans())
    size = draw(st.integers(1, 4 if replace else min(4, len(deck))))
    hands = list(product(deck, repeat=size) if replace else permutations(deck, size))
    return deck, size, replace, hands, draw(questions(size)), draw(questions(size))


@settings(max_examples=300)
@given(experiments())
def test_exact_answers_match_brute_force(experiment):
    deck, size, replace, hands, (a, f), (b, g) = experiment
    draw, expected = Tirage(Paquet(deck), size, replace), F(sum(map(f, hands)), len(hands))
    assert draw.proba(a) == draw.proba(f) == expected
    check(draw.calcul(a), expected)
    if kept := list(filter(g, hands)):
        assert (
            draw.proba(a, sachant=b) == draw.proba(a, sachant=g) == F(sum(map(f, kept)), len(kept))
        )
    else:
        with pytest.raises(ValueError, match="impossible"):
            draw.proba(a, sachant=b)


@given(experiments())
def test_simulations_match_brute_force(experiment):
    deck, size, replace, hands, (a, f), (b, g) = experiment
    if kept := list(filter(g, hands)):
        p = sum(map(f, kept)) / len(kept)
        run = Tirage(deck, size, replace).simuler(a, 40_000, sachant=b, graine=0)
        assert abs(run.frequence - p) <= 5 * sqrt(p * (1 - p) / run.retenus)


@given(experiments())
def test_order_never_changes_a_law(experiment):
    deck, size, replace, hands, *_ = experiment

    def suits(hand):
        return len({card.couleur for card in hand})

    expected = {value: F(n, len(hands)) for value, n in Counter(map(suits, hands)).items()}
    assert dict(Tirage(deck, size, replace, ordre=False).loi(suits)) == expected


@pytest.mark.parametrize(("replace", "expected"), [(False, 1 / 17), (True, 1 / 13)])
def test_simulating_a_plain_function(replace, expected):
    run = Tirage(52, 2, replace).simuler(lambda h: h[0].hauteur == h[1].hauteur, 30_000, graine=1)
    assert run.frequence == pytest.approx(expected, abs=0.006)


def test_reference_values():
    five = Tirage(32, 5)
    assert five.proba(ACES == 2) == F(351, 3596)
    assert five.proba(nombre_de("roi") >= 1) == F(1841, 3596)
    assert five.proba((nombre_de("rois") == 2) & (nombre_de("Piques") == 3)) == F(51, 7192)
    law = Tirage(32, 8).loi(points_belote("trefle"))
    assert (len(law), min(law), max(law), law.esperance) == (97, 0, 98, 38)
    assert (law[0] * 10_518_300, law[98] * 10_518_300) == (165, 6)
    assert sum(p for total, p in law.items() if total >= 60) == F(152, 2697)
    hearts = Tirage(52, 520, remise=True).loi(nombre_de("cœur"))
    assert (round(float(hearts[130]), 6), hearts.esperance) == (0.040374, 130)
    assert hearts.ecart_type == pytest.approx(sqrt(520 * 3 / 16))


@pytest.mark.parametrize(
    ("deck", "word", "count"),
    [
        (54, "joker", 2),
        (54, "rouge", 27),
        (54, "Joker noir", 1),
        (52, "joker", 0),
        (52, "DAME DE COEUR", 1),
        (52, 10, 4),
        (52, "carreaux", 13),
        (32, "figures rouges", 6),
        ("espagnol", "figure", 12),
        ("italien", "roi d’épées", 1),
        ("italien", "batons", 10),
        (52, Carte(7, 3), 1),
        ("jeu de 32", "un as", 4),
        ("32 cartes", "le roi de pique", 1),
        (52, "reine", 4),
        (52, "2 de cœur", 1),
        (52, ["as", "roi"], 8),
    ],
)
def test_words(deck, word, count):
    assert Tirage(deck, 1).proba(en_position(1, word)) == F(count, len(Paquet.complet(deck)))


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("x == 1 and x == 2", "&"),
        ("not x == 1", "~"),
        ("1 <= x <= 3", r"\(x >= 1\) & \(x <= 3\)"),
        ("x == 1 & x == 2", "parenthèses"),
        ("~x == 0", "parenthèses"),
        ("x == 1 | e", "parenthèses"),
        ("e & x == 1", "parenthèses"),
        ("Tirage(52, 2).loi(nombre_de('piqeu'))", "« pique »"),
        ("Tirage(32, 33)", "en a 32"),
        ("Tirage(33, 1)", "espagnol"),
        ("x * x", "fonction du tirage"),
        ("Tirage(32, 1).proba(lambda c: c.hauteur == 1)", "toute la main"),
        ("Tirage(Paquet(), 1, True)", "vide"),
        ("Tirage(52, 2).proba(x)", "variable"),
        ("Tirage(52, 2).proba('as')", "nombre_de"),
        ("Tirage(52, 2).proba(lambda h: None)", "return"),
        ("Tirage(52, 2).proba(len)", "est une variable"),
        ("Tirage(52, 2, ordre=False).proba(e)", "ordre=False"),
        ("Tirage(52, 2).proba(en_position(3, 'as'))", "position 3"),
        ("Tirage(52, 2).simuler(e, sachant=x == 3)", "impossible"),
        ("Tirage(52, 2).simuler(e, 0)", "essais"),
        ("Tirage(52, 13).proba(lambda h: 1 / 0)", "simuler"),
        ("Tirage(52, 10_001, True).loi(x)", "simuler"),
        ("Tirage(52, 2).loi(points_belote('pique'))", "32 cartes"),
        ("Tirage(32, 2, ordre=False).proba(lambda m: m[0].hauteur == 1)", "l'ordre compte"),
        ("Tirage(52, 4, ordre=False).proba(lambda m: m[0] == Carte(1, 4))", "l'ordre compte"),
        ("Tirage(52, 2).loi(nombre_de(lambda c: c.est_figure))", "parenthèses"),
        ("Tirage(52, 2).loi(nombre_de(lambda c: None))", "return"),
        ("Tirage(52, 2).loi(nombre_de('2 cartes rouges'))", "nombre de cartes"),
        ("Paquet.complet().tirer_carte(3)", "tirer_cartes"),
        ("Paquet.complet().tirer_cartes(2, 'non')", "sans guillemets"),
        ("Tirage(52, 9).arbre('as')", "illisible"),
    ],
)
def test_refusals_name_their_cause(code, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        eval(code, globals() | {"x": ACES, "e": en_position(1, "as")})


def test_three_million_hands_are_within_the_limit():
    with pytest.raises(ZeroDivisionError):  # the function is reached, so nothing was refused
        Tirage(52, 5, remise=True, ordre=False).proba(lambda hand: 1 / 0)


@pytest.mark.parametrize(("size", "replace"), list(product((1, 2, 3, 5, 13), (False, True))))
def test_the_working_of_a_count_gives_its_probability(size, replace):
    for compare, k in product(COMPARISONS, range(3)):
        draw, event = Tirage(52, size, replace), compare(nombre_de("figure"), k)
        check(draw.calcul(event), draw.proba(event))


def test_what_is_shown_in_class():
    draw, first, second = Tirage(52, 2), en_position(1, "as"), en_position(2, "as")
    assert "= 4/52 × 3/51 = 1/221 ≈ 0,45 %" in draw.calcul(first & second)
    assert "autre (48/52) → as (4/51) : 16/221" in draw.arbre("as")
    assert "A (1/13) → B (1/17)" in draw.arbre(first, second)
    assert [
        cell.strip()
        for cell in Tirage(32, 1).tableau(first, en_position(1, "rouge")).splitlines()[1].split("|")
    ][1:] == ["2/32", "2/32", "4/32"]
    assert (
        str(((ACES == 0) | ~(ACES < 2)) & ~second)
        == "(aucun as ou au moins 2 as) et la 2e carte n'est pas un as"
    )


def test_figures_hold_the_numbers():
    draw = Tirage(52, 2)
    run = draw.simuler(ACES, 5000, graine=1)
    axes = run.tracer()
    assert [bar.get_height() for bar in axes.patches] == pytest.approx(
        [188 / 221, 32 / 221, 1 / 221]
    )
    assert list(axes.lines[0].get_ydata()) == list(run.frequences.values())
    run = draw.simuler(ACES == 2, 5000, graine=1)
    axes = run.tracer()
    assert tuple(axes.lines[1].get_xydata()[-1]) == (5000, run.frequence)
    n, top = axes.collections[0].get_paths()[0].vertices[-10]
    assert top == pytest.approx(1 / 221 + 2 * sqrt(220) / 221 / sqrt(n))
    assert "<img" in draw.loi(lambda hand: hand[0].couleur_carte()).tracer()._repr_html_()


def test_the_seed_decides():
    runs = [Tirage(52, 13).simuler(ACES, 100_000, graine=seed).frequences for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]


@pytest.mark.parametrize(
    ("copies", "size", "replace"), [(1, 52, False), (1, 520, True), (8, 300, False), (30, 3, False)]
)
def test_large_draws_do_not_overflow(copies, size, replace):
    run = Tirage(list(Paquet.complet()) * copies, size, replace).simuler(
        nombre_de("rouge"), 20_000, graine=1
    )
    assert run.moyenne == pytest.approx(size / 2, abs=0.02 * sqrt(size))


def test_random_ranks_have_no_modulo_bias():
    urn = ParBlocs([], 1, 0)
    counts = Counter(urn.rangs(993, 5_000_000).tolist())  # 65,536 leaves 991 over: the worst case
    expected = 5_000_000 / 993
    assert set(counts) == set(range(993))
    assert sum((n - expected) ** 2 / expected for n in counts.values()) < 993 + 5 * sqrt(2 * 993)


def test_memory_is_flat():
    tracemalloc.start()
    run = Tirage(52, 2).simuler(ACES == 2, 30_000_000, graine=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert run.essais == 30_000_000 and peak < 10_000_000


def test_an_interrupted_simulation_keeps_its_trials(monkeypatch, capsys):
    add = Simulation._ajouter

    def interrupted(self, *block):
        if self.essais > 100_000:
            raise KeyboardInterrupt
        add(self, *block)

    monkeypatch.setattr(Simulation, "_ajouter", interrupted)
    monkeypatch.setattr(
        "cartes.probabilites.simulation.Progression", lambda n, unit, _: Progression(n, unit, 0)
    )
    run = Tirage(52, 1).simuler(nombre_de("cœur") == 1, 10**9, graine=1)
    assert 100_000 < run.essais < 200_000 and run.frequence == pytest.approx(0.25, abs=0.01)
    shown = "".join(capsys.readouterr())
    assert "sur 1 000 000 000" in shown and "interrompue" in shown
