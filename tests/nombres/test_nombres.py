"""The grammar of numbers, against Python's own fractions."""

from fractions import Fraction as F
from math import comb, factorial

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cartes.nombres.ecrit import lire
from cartes.nombres.jetons import Illisible

READ = {
    "1 - 5 %": F(95, 100),
    "0,1 + 0,6 × 5 %": F(13, 100),
    "40 % × 25 %": F(1, 10),
    "10 %/13 %": F(10, 13),
    "2 € 20": F(22, 10),
    "-2€05": F(-205, 100),
    "9,96 €²": F(996, 100),
    "0,5 × 1/6": F(1, 12),
    "26^10 - 26": 26**10 - 26,
    "(4/52)(3/51)": F(1, 221),
    "5(1/6)(5/6)^4": F(5**5, 6**5),
    "4/52 ⋅ 4/52": F(1, 169),
    "4/52 . 3/51": F(1, 221),
    "1/8 ÷ 3/8": F(1, 3),
    "1/10 / 13/100": F(10, 13),
    "8/4/2": 1,
    "4,5.10^-3": F(45, 10_000),
    "4,5 x 10⁻³": F(45, 10_000),
    "4.5E-3": F(45, 10_000),
    "6!": 720,
    "6!/(4!2!)": 15,
    "C(4,2)/C(52,2)": F(1, 221),
    "(2 parmi 4)": 6,
    "+1/8": F(1, 8),
    "-2²": -4,
    "（１／２）²": F(1, 4),
    "¾²": F(9, 16),
    "√(9/4)": F(3, 2),
    "201\u202f376": 201_376,
    "0,000 12": F(12, 100_000),
    ",5": F(1, 2),
    "une chance sur 8": F(1, 8),
    "environ 33,3… %": F(333, 1000),
    "P(X = 2) = 1/8.": F(1, 8),
    "P(X ≥ 1) = 1 - P(X = 0) ≈ 0,5": F(1, 2),
}


@pytest.mark.parametrize("text", READ)
def test_what_an_exercise_book_or_a_phone_writes(text):
    assert [member.valeur for member in lire(text)] == [READ[text]]


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("1 1/3", ["1 + 1/3", "11/3"]),
        ("1½", ["1 + 1/2", "11/2"]),
        ("4.10^-3", ["4 × 10^-3", "(4,10)^-3"]),
        ("4/52.3/51", ["4/52 × 3/51", "4/52,3/51"]),
        ("2 € 5", ["2,50 €", "2,05 €"]),
        ("100/3 %", ["(100/3) %", "100/(3 %)"]),
        ("1/2(3)", ["1/2 × …", "1/(2 × …)"]),
    ],
)
def test_what_is_ambiguous_is_refused_with_both_readings(text, readings):
    with pytest.raises(Illisible) as refusal:
        lire(text)
    assert str(refusal.value).split("`")[1::2] == readings


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9^9^9", "chiffres"),
        ("99999999!", "chiffres"),
        ("1e999999999", "chiffres"),
        ("C(99999999,9999999)", "chiffres"),
        ("1" * 501, "signes"),
        ("(" * 200 + "1", "niveaux"),
        ("1/0", "zéro"),
        ("3 boules", "`boules`"),
        ("12 34", "opération"),
        ("(1/2", "parenthèse"),
        ("C(2,4)", "C\\(4,2\\)"),
        ("√2", "arrondi"),
    ],
    ids=range(12),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Illisible, match=cause):
        lire(text)


SPACES = st.sampled_from(["", " ", "\u00a0", "\u202f"])
BRACKETS = st.sampled_from(["({})", "[{}]", "（{}）", "( {} )"])
OPERATIONS = [
    (F.__add__, ["+", "＋"]),
    (F.__sub__, ["-", "−", "–"]),
    (F.__mul__, ["*", "×", "x", "X", "·", "⋅", " fois "]),
    (F.__truediv__, ["/", "÷", ":", " sur ", "／"]),
]


@st.composite
def numbers(draw):
    """A text that needs no brackets round it, and its value."""
    n, k = draw(st.integers(1, 99_999)), draw(st.integers(0, 6))
    cents, gap, point = f"{n % 100:02}", draw(SPACES), draw(st.sampled_from(",."))
    spellings = [
        (str(n), n),
        (f"{n:,}".replace(",", gap), n),
        (f"{n // 100}{point}{cents}", F(n, 100)),
        (f"({n // 100}{gap}€{gap}{cents})", F(n, 100)),
        (f"({n}{gap}%)", F(n, 100)),
        (f"{n}e-{k}", F(n, 10**k)),
        (f"({n // 100},{cents}.10^-{k})", F(n, 100 * 10**k)),
        (f"{k}!", factorial(k)),
        (f"C({k + 3},{gap}{k})", comb(k + 3, k)),
    ]
    text, value = draw(st.sampled_from(spellings))
    return text, F(value)


@st.composite
def expressions(draw, depth=3):
    if depth == 0 or draw(st.integers(0, 3)) == 0:
        return draw(numbers())
    (left, a), (right, b) = draw(expressions(depth - 1)), draw(expressions(depth - 1))
    operation, signs = draw(st.sampled_from(OPERATIONS if b else OPERATIONS[:3]))
    gap = draw(SPACES)
    text = draw(BRACKETS).format(f"{left}{gap}{draw(st.sampled_from(signs))}{gap}{right}")
    power = draw(st.sampled_from(["", "", "²", "^2", "**2"]))
    return text + power, operation(a, b) ** (2 if power else 1)


@settings(max_examples=500)
@given(expressions())
@example(("C(4,2)xC(5,1)", 30))
def test_any_spelling_reads_back_exactly(expression):
    text, value = expression
    assert lire(text)[0].valeur == value


@given(
    st.lists(st.tuples(st.sampled_from("+-*/"), st.integers(1, 9), st.integers(1, 3)), max_size=6)
)
def test_priorities_are_pythons(steps):
    text = "7" + "".join(f" {sign} {n}^{power}" for sign, n, power in steps)
    python = "F(7)" + "".join(f" {sign} F({n})**{power}" for sign, n, power in steps)
    assert lire(text)[0].valeur == eval(python)


PIECES = [*"0123456789,. ()^!%€/×-+=e√²⁻½٣①", "999", "C(", " parmi ", "sur", "**", "10"]


@settings(max_examples=2000)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_is_read_or_refused(text):
    try:
        members = lire(text)
    except Illisible as refusal:
        assert str(refusal)
    else:
        assert all(isinstance(m.valeur, F) and m.chiffres >= 0 for m in members)
