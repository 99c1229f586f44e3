"""The usual mistakes, each worked out by hand as a pupil would make it."""

from fractions import Fraction as F
from math import comb, sqrt

import pytest

from cartes import Arbre, Tirage, Urne, en_position, nombre_de, nommer, question, somme, verifier

URN = Urne({"rouge": 5, "noire": 7})
REDS = nombre_de("rouge")
TEST = Arbre({"M": 0.1, "S": 0.9}, {"M": {"+": 0.8, "-": 0.2}, "S": {"+": 0.3, "-": 0.7}})
ILL, POSITIVE = nommer("M", "M"), nommer("T", "+")
TRIALS = Tirage(Urne({"succès": 0.3, "échec": 0.7}), 6, remise=True)
GAIN = Tirage(Urne({0: 6, 4: 3, 10: 1}), 1).loi(somme() - 3)
DICE = Tirage(Urne(range(1, 7), objet="dé"), 2, remise=True)
HANDS = Tirage(32, 5, ordre=False)
MISTAKES = [
    (
        Tirage(URN, 2).calcul(REDS == 2),
        {
            "5/12 × 5/12": "Tirage avec remise",
            "0,17": "Tirage avec remise",
            "5/12 × 4/12": "Total inchangé",
            "5/12 × 5/11": "Seul le total diminue",
            "1 - 5/12 × 4/11": "Événement contraire",
            "20": "Nombre de cas",
            "10": "Nombre de cas",
            "1/4": "Issues supposées équiprobables",
            "1/3": "Issues supposées équiprobables",
            "5/12 + 4/11": "Somme au lieu d'un produit",
            "5/12": "Chemin inachevé",
            "0,9": "",
        },
    ),
    (Tirage(URN, 2, True).calcul(REDS == 2), {"5/12 × 4/11": "Tirage sans remise"}),
    (Tirage(URN, 2).calcul(REDS == 1), {"5/12 × 7/11": "Un seul ordre"}),
    (
        Tirage(URN, 3).calcul(REDS >= 1),
        {
            "3 × 5/12 × 7/11 × 6/10": "« Exactement » au lieu de « au moins »",
            "3 × 5/12 × 4/11 × 7/10 + 5/12 × 4/11 × 3/10": "Borne oubliée",
            "5/12 + 5/12 + 5/12": "Cas comptés deux fois",
            "1 - 7/12 × 6/12 × 5/12": "Total inchangé",
        },
    ),
    (Tirage(URN, 2).calcul(REDS < 1), {"1 - 5/12 × 4/11": "Borne comptée"}),
    (
        Tirage(URN, 2).calcul(en_position(2, "rouge"), sachant=en_position(1, "rouge")),
        {"5/12": "Tirage avec remise", "4/12": "Total inchangé"},
    ),
    (Tirage(32, 1).calcul(["roi", "cœur"]), {"4/32 + 8/32": "Cas comptés deux fois"}),
    (
        DICE.calcul(somme() == 5),
        {"1/11": "Issues supposées équiprobables", "2/36": "Un seul ordre"},
    ),
    (TEST.calcul(ILL | POSITIVE), {"0,1 + 0,35": "Cas comptés deux fois"}),
    (Tirage(URN, 2).calcul(en_position(1, "rouge")), {"5": "Nombre de cas"}),
    (
        TRIALS.calcul(nombre_de("succès") >= 2),
        {"1 - 0,7⁶ - 0,3 × 0,7⁵": "Coefficient binomial oublié"},
    ),
    (TEST.calcul("+"), {"0,8 + 0,3": "Branches non pondérées", "0,1 × 0,8": "Chemin oublié"}),
    (
        TEST.calcul(ILL & POSITIVE),
        {"0,8": "« Sachant » au lieu de « et »", "0,1 × 0,35": "Indépendance supposée"},
    ),
    (
        TEST.calcul(ILL, sachant=POSITIVE),
        {
            "0,8": "Condition inversée",
            "0,08": "« Et » au lieu de « sachant »",
            "0,1": "Condition oubliée",
        },
    ),
    (
        TRIALS.calcul(nombre_de("succès") == 2),
        {"0,3² × 0,7⁴": "Coefficient binomial oublié", "15 × 0,7² × 0,3⁴": "p et 1 − p échangés"},
    ),
    (HANDS.denombrer(), {"32 × 31 × 30 × 29 × 28": "Ordre compté"}),
    (HANDS.denombrer(nombre_de("as") >= 1), {4 * comb(31, 4): "Cas comptés deux fois"}),
    (Tirage(32, 3).denombrer(), {comb(32, 3): "Ordre oublié", 32**3: "Répétitions comptées"}),
    (GAIN.calcul_esperance(), {"2,2": "Mise oubliée", F(-3 + 1 + 7, 3): "Moyenne non pondérée"}),
    (
        GAIN.calcul_variance(),
        {"10,6": "Espérance non retirée", sqrt(9.96): "Écart type au lieu de variance"},
    ),
]


@pytest.mark.parametrize(("working", "causes"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_is_named_though_nobody_listed_it(working, causes):
    question("derivee", working, fiche="essai")
    verdicts = {answer: verifier("derivee", answer) for answer in causes}
    assert not any(verdicts.values())
    assert {answer: verdict.cause for answer, verdict in verdicts.items()} == causes
    assert verifier("derivee", working.valeur).reussi


def test_a_number_that_two_mistakes_give_gets_both():
    even = Tirage(Urne({"rouge": 2, "noire": 2}), 2).calcul(REDS == 1)
    question("double", even, fiche="essai")
    verdict = verifier("double", "1/3")  # 1 − 2/3; 2/4 × 2/3; one value out of three
    assert {"Événement contraire", "Un seul ordre"} <= set(verdict.cause.split(" ou "))
    assert "contraire" in verdict.message and "ordre" in verdict.message


def test_draws_that_stop_early_are_not_blamed_on_replacement():
    def until_red(drawn):
        if "rouge" not in drawn and len(drawn) < 2:
            return Urne({"rouge": 5, "noire": 7 - len(drawn)})

    question("arret", Arbre(until_red).calcul(REDS == 1), fiche="essai")
    assert "remise" not in verifier("arret", "2 × 5/12 × 7/11").cause


def test_the_teachers_own_words_come_first():
    working = Tirage(URN, 2).calcul(REDS == 2)
    question("sienne", working, fiche="essai", erreurs={"Gardez la boule : relisez.": "25/144"})
    assert verifier("sienne", "25/144").cause == "Gardez la boule"


def test_a_mistake_is_named_when_it_is_rounded_as_asked():
    question("arrondie", TRIALS.calcul(nombre_de("succès") == 4), fiche="essai", decimales=3)
    assert verifier("arrondie", f"{0.3**4 * 0.7**2:.3f}").cause == "Coefficient binomial oublié"


def test_an_expectation_need_not_lie_between_0_and_1():
    small = Tirage(Urne({0: 6, 4: 3, 10: 1}), 1).loi(somme() - 2).calcul_esperance()
    question("petite", small, fiche="essai")
    assert [verifier("petite", answer).cause for answer in ("-1", "1,7", "20")] == ["", "", ""]


def test_a_number_copied_from_the_statement_is_named():
    question("recopie", TRIALS.calcul(nombre_de("succès") == 2), fiche="essai")
    assert verifier("recopie", "0,3").cause == "Une seule épreuve"
    question("recopie", TEST.calcul("+"), fiche="essai")
    assert verifier("recopie", "30 %").cause == "Une seule branche"
