"""Which number passes."""

from fractions import Fraction

import pytest

from cartes import question, verifier
from tests.outils import notebook

# The teacher's value and options; then answers that are exact, approximate, and wrong.
RULES = [
    (
        "0,5 × 1/6",
        {},
        ["1/12", 1 / 12, "0.08333333333333333"],
        ["0,083", 0.083],
        ["0,08", "83/1000"],
    ),
    ("26^10", {}, [26**10, 26.0**10], [], ["26^10 - 26", 26.0**10 - 26, "1,4 × 10^14"]),
    (201376, {}, ["201 376", "C(32,5)"], [], ["2,01e5", 201377, "201 000"]),
    ("9,96", {}, ["9,96 €²"], ["10"], ["9,9", "9"]),
    ("0,9957", {}, ["99,57 %"], ["99,6 %", "0,995"], ["100 %", "1,00", 1, "0,99"]),
    ("0,504", {"erreurs": {"Pile ou face ?": "1/2"}}, ["50,4 %"], [], ["50 %", "0,50", "1/2"]),
    ("1/99", {}, [], ["1,0 × 10^-2", "0,010", "1,0 %"], [0.010, "0,01", "1 %"]),
    (
        2 / 3,
        {},
        ["2/3", "2/3 ≈ 0,7"],
        ["0,67", "66,6 %", "1 - 0,333"],
        ["0,66", "67/100", "2/3 = 0,5"],
    ),
    (Fraction(-1, 3), {}, ["−1/3", -1 / 3], ["-0,33", "-0,333 €"], ["0,33", "-0,3", "-33/100"]),
    (0, {}, [0, "0", 0.1 + 0.2 - 0.3], [], ["0,001", False, 1e-9]),
    ((1 / 6) ** 20, {}, ["1/6^20"], ["2,7e-16"], [0, 0.0, 1e-16]),
    (
        "2/7",
        {"decimales": 3},
        ["2/7", 2 / 7],
        ["0,286", "28,6 %", 0.286],
        ["0,285", "0,29", "0,2857"],
    ),
    ("0,9996", {"decimales": 3}, [], ["1,000"], ["0,999"]),
    ("0,96^1000", {}, ["(24/25)^1000"], ["1,9e-18"], [0, 10**400, float("nan")]),
]


@pytest.mark.parametrize(
    ("value", "options", "exact", "close", "wrong"), RULES, ids=range(len(RULES))
)
def test_one_rule(value, options, exact, close, wrong):
    question("x", value, fiche="essais", **options)
    for answer in exact + close + wrong:
        result = verifier("x", answer)
        assert result.reussi == any(answer is right for right in exact + close), answer
        if result.reussi:
            assert ("valeur exacte" in result.message) == any(answer is c for c in close), answer


def test_an_approximate_answer_is_shown_beside_the_exact_value():
    message = verifier("deux_as_sans_remise", "0,45 %").message
    assert "approchée" in message and "1/221" in message and "Bravo" not in message


def test_each_member_of_an_equality_is_a_true_rounding():
    answers = ["1/221 ≈ 0,005", "0, 0045", "1/221 ≈ 0", "1/221 = 0,004"]
    assert [verifier("deux_as_sans_remise", a).reussi for a in answers] == [1, 1, 0, 0]


def test_a_close_answer_is_told_what_is_wrong_with_it():
    assert "derniers chiffres" in verifier("ines_en_bus_sachant_retard", "0,770").message
    assert "0,1000001" in verifier("ines_en_bus_et_en_retard", "0,1000001").message
    assert verifier("roue_de_kermesse_variance", "10").cause == "valeur trop approchée"


def test_a_lost_zero_and_an_unquoted_power_are_explained():
    question("x", "1/99", fiche="essais")
    assert "guillemets" in verifier("x", 0.010).message
    question("x", "26^10", fiche="essais")
    cell = notebook("from cartes import verifier\nresultat = verifier('x', 26^10)")
    assert cell["resultat"].cause == "^ sans guillemets"


def test_the_variance_is_asked_exactly():
    answers = ["9,96", "249/25", "10", "10,0"]
    assert [verifier("roue_de_kermesse_variance", a).reussi for a in answers] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("value", "options", "cause"),
    [
        ("1 1/3", {}, "peut se lire"),
        ("1/3", {"decimales": "2"}, "décimales"),
        ("1/3", {"decimales": 1, "erreurs": {"Oups": "0,31"}}, "Oups"),
    ],
)
def test_a_doubtful_question_is_refused_to_its_author(value, options, cause):
    with pytest.raises(ValueError, match=cause):
        question("x", value, fiche="essais", **options)
