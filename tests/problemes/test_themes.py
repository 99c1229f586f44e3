"""The kit's problems, over many seeds, against the solvers of by_hand.py."""

import re
from collections import Counter, defaultdict
from functools import cache

import pytest

from cartes import Tirage, Urne, nombre_de, probleme, sujet
from cartes.probabilites.meprises.liste import meprises_de
from cartes.probabilites.origine import Nature
from cartes.problemes.probleme import themes
from tests.problemes import by_hand
from tests.promesses.test_seeds import FROZEN

SIZES = {"remise": 8, "arbres": 5, "gains": 4, "binomiale": 4, "denombrement": 3}
PROBLEMS = {problem.nom: problem for theme in SIZES for problem in themes()[theme]}
SLIPS = [
    r"  | [.,]|[{}]|\d\.\d|\bNone\b",
    r"(?<!de )(?<![\d,])[01] [a-zé]+s\b",
    r"(?<!\d)1 portent|\b[2-9] porte\b",
    r"\b(de|que|le|la) [aeiouéè]",
    r"\bune (jeton|bonbon|feutre|cube)|\bun (boule|bille|perle|chaussette)",
    r"(jeton|bonbon|feutre|cube)s? (verte|bleue|noire|blanche)",
    r"(boule|bille|perle|chaussette)s? (vert|bleu|noir|blanc)s?\b",
]
each_problem = pytest.mark.parametrize("name", PROBLEMS)


@cache
def versions(name):
    return [sujet(name, graine=seed) for seed in range(200)]


def check_the_answer(version):
    assert version.valeur == getattr(by_hand, version.nom)(version.enonce)[0], version.enonce


def check_that_it_makes_sense(version):
    assert not [slip for slip in SLIPS if re.search(slip, version.enonce)], version.enonce
    assert re.fullmatch(r"[A-ZÀ].*(\.| \?)", version.enonce)
    for case in version.cases:
        if case.reponse.origine.nature is Nature.PROBABILITE:
            assert 0.005 < case.valeur < 0.995, version.enonce


def check_that_no_mistake_is_lucky(sample):
    """A mistake that always gives the right answer, in one cell, is no mistake there."""
    outcomes = defaultdict(dict)
    for version in sample:
        for case in version.cases:
            for advice, value in meprises_de(case.reponse):
                outcomes[case.lettre, advice.split(" : ")[0]][value == case.valeur] = version.enonce
    assert not {mistake: seen[True] for mistake, seen in outcomes.items() if len(seen) == 2}


def test_there_are_24_each_with_a_title_and_a_hint():
    assert {theme: len(themes()[theme]) for theme in SIZES} == SIZES
    titles = {problem.fonction.__doc__ for problem in PROBLEMS.values()}
    assert len(titles) == 24 and all(len(title) < 60 for title in titles)
    assert all(1 <= len(problem.indices) <= 2 for problem in PROBLEMS.values())


@each_problem
def test_the_answer_follows_from_the_statement(name):
    for version in versions(name):
        check_the_answer(version)


@each_problem
def test_no_statement_is_absurd(name):
    for version in versions(name):
        check_that_it_makes_sense(version)


@each_problem
def test_no_mistake_is_right_by_luck(name):
    check_that_no_mistake_is_lucky(versions(name)[:30])


@pytest.mark.slow
@each_problem
def test_all_three_over_many_more_seeds(name):
    sample = [sujet(name, graine=seed) for seed in range(200, 700)]
    for version in sample:
        check_the_answer(version)
        check_that_it_makes_sense(version)
    check_that_no_mistake_is_lucky(sample)


@each_problem
def test_classmates_rarely_coincide(name):
    assert len({version.enonce for version in versions(name)}) >= 100
    answers = Counter(tuple(version.valeurs) for version in versions(name))
    same = sum(n * (n - 1) for n in answers.values()) / (200 * 199)
    assert same < 0.025  # the chance that two pupils have the same answer


@each_problem
def test_a_weak_pupil_is_told_each_mistake(name):
    for version in versions(name)[:8]:
        _, mistakes = getattr(by_hand, name)(version.enonce)
        for mistake, answer in mistakes.items():
            verdict = version.cases[-1].juger(answer)
            assert not verdict and mistake in verdict.cause, (version.enonce, mistake, answer)


@each_problem
def test_the_statement_names_the_letters_of_the_working(name):
    for version in versions(name)[:8]:
        letters = re.findall(r"\b([A-Z])\b(?![('’])", str(version.corrige()))
        assert set(letters) - {"P"} <= set(re.findall(r"\b[A-Z]\b", version.enonce))


def drawn(version):
    return Counter(re.findall(r'alt="([^"]*)"', str(version.decor())))


@pytest.mark.parametrize("name", [problem.nom for problem in themes()["remise"]] + ["loi_du_gain"])
def test_the_drawing_shows_what_the_story_says(name):
    for version in versions(name)[:15]:
        content = version.enonce.split(". ")[0]
        if "cartes" in content:
            total, good, suit = re.findall(r"(\d+) cartes .* (\d+) (\w+)[sx]", content)[0]
            assert len(drawn(version)) == int(total)
            assert sum(suit in card for card in drawn(version)) == int(good)
        else:
            told = re.findall(r"(\d+) (\w+)s (\w+)s\b", content)
            assert drawn(version) == {f"{noun} {colour}": int(n) for n, noun, colour in told}


def test_the_drawing_of_a_lottery_shows_its_numbers():
    for version in versions("mise_equitable")[:15]:
        shown = {int(label.split()[-1]): n for label, n in drawn(version).items()}
        assert shown == Counter(by_hand.lottery(version.enonce)[0])


@pytest.mark.parametrize("name", ["apres_coup", "au_moins_un_succes", "groupe_impose"])
def test_probabilities_and_people_are_not_drawn(name):
    assert not any(drawn(version) for version in versions(name))


@pytest.mark.parametrize(
    ("content", "pictures"), [({"rouge": 500, "verte": 300}, 2), ({"fille": 2, "femme": 3}, 5)]
)
def test_a_large_urn_or_a_shared_initial_is_drawn_with_whole_names(content, pictures):
    @probleme(fiche="essai")
    def en_grand(hasard):
        return "?", Tirage(Urne(content), 1).calcul(nombre_de(next(iter(content))) == 1)

    version = sujet("en_grand", graine=1)
    assert drawn(version).total() == pictures and "28px" not in str(version.decor())


def test_every_problem_is_frozen():
    assert set(PROBLEMS) == set(FROZEN)
