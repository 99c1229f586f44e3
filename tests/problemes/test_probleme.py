import random
import re
from collections import Counter
from fractions import Fraction as F

import pytest

from cartes import Tirage, Urne, avancement, nombre_de, probleme, solution, sujet, verifier
from cartes.problemes.hasard import hasard_de

REDS = nombre_de("rouge")


def draw(hasard):
    reds, blacks = hasard.randint(3, 30), hasard.randint(31, 60)
    return f"{reds} rouges, {blacks} noires.", Tirage(Urne({"rouge": reds, "noire": blacks}), 2)


def numbers(version):
    reds, blacks = map(int, re.findall(r"\d+", version.enonce))
    return reds, blacks, reds + blacks


@pytest.fixture(autouse=True)
def problems():
    @probleme(fiche="urnes")
    def paire(hasard):
        statement, two = draw(hasard)
        return statement, two.calcul(REDS == 2)

    @probleme(fiche="urnes")
    def sa_loi(hasard):
        statement, two = draw(hasard)
        return statement, two.loi(REDS)

    @probleme(fiche="urnes")
    def son_arbre(hasard):
        statement, two = draw(hasard)
        return statement, two.arbre(a_completer=True)


def test_a_name_is_read_as_people_type_it():
    names = ["Jean-Luc N'Diaye", "NDIAYE jean luc", " n’diaye,  Jeanluc ", "Jéan-Luc N'Diayé."]
    assert len({sujet("paire", graine=name).enonce for name in names}) == 1
    others = [12, 21, "Léa", "Léo", "Léa 2"]
    assert len({sujet("paire", graine=seed).enonce for seed in others}) == len(others)


def test_each_pupil_is_judged_on_their_own_numbers():
    reds, _, total = numbers(sujet("paire", graine="Léa"))
    answer = f"{reds}/{total} × {reds - 1}/{total - 1}"
    assert verifier("paire", answer, graine="Léa").reussi
    assert not verifier("paire", answer, graine="Tom").reussi
    assert answer in solution("paire", graine="Léa")


def test_with_no_seed_the_last_statement_counts():
    assert "sujet(" in verifier("paire", "1/2").message
    versions = [sujet("paire") for _ in range(8)]
    assert len({version.enonce for version in versions}) > 1
    assert verifier("paire", versions[-1].valeur).reussi


@pytest.mark.parametrize("blank", ["...", "", " ", ...])
def test_a_blank_name_is_asked_for(blank):
    assert "votre nom" in sujet("paire", graine=blank)
    verdict = verifier("paire", "1/2", graine=blank)
    assert verdict.etat == "en attente" and "votre nom" in verdict.message


def test_a_pass_does_not_outlive_the_name():
    notebook = {"eleve": "Léa", "verifier": verifier, "paire": sujet("paire", "Léa").valeur}
    exec('verifier("paire", paire, graine=eleve)', notebook)
    assert "`paire` : réussi" in avancement("urnes")
    notebook["eleve"] = "Tom"
    assert "`paire` : en attente" in avancement("urnes")


@pytest.mark.parametrize("name", ["paire", "sa_loi", "son_arbre"])
def test_a_statement_hides_its_answer_and_the_solution_passes(name):
    version = sujet(name, graine=3)
    assert "/" not in repr(version) and "<img" in version._repr_html_()
    typed = eval(solution(name, graine=3).splitlines()[-1].partition(" = ")[2])
    assert verifier(name, typed, graine=3).reussi and verifier(name, version.valeur, graine=3)


def test_a_tree_is_checked_cell_by_cell():
    r, b, n = numbers(sujet("son_arbre", graine=1))
    right = [F(r, n), F(b, n), F(r - 1, n - 1), F(b, n - 1), F(r, n - 1), F(b - 1, n - 1)]
    assert verifier("son_arbre", right).reussi
    verdict = verifier("son_arbre", [*right[:5], F(b, n)])
    assert verdict.cause == "Tirage avec remise" and "5 cases justes sur 6" in verdict.message
    assert "6 nombres" in verifier("son_arbre", right[:2]).message
    assert verifier("son_arbre", [...] * 6).etat == "non fait"


def test_a_law_is_checked_cell_by_cell():
    r, b, n = numbers(sujet("sa_loi", graine=1))
    right = {
        k: F(ways, n * (n - 1)) for k, ways in enumerate([b * (b - 1), 2 * r * b, r * (r - 1)])
    }
    assert verifier("sa_loi", right).reussi and verifier("sa_loi", list(right.values())).reussi
    assert verifier("sa_loi", right | {1: right[1] / 2}).cause == "Un seul ordre"


def test_a_problem_may_borrow_another():
    @probleme(fiche="devoir", decimales=3)
    def premier(hasard):
        return sujet("paire", graine=hasard.randint(1, 1000))

    reds, _, total = numbers(sujet("premier", graine="Léa"))
    exact = reds * (reds - 1) / total / (total - 1)
    assert verifier("premier", f"{exact:.3f}").reussi


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda hasard: 1 / 0, "ZeroDivisionError"),
        (lambda hasard: "Un énoncé seul.", "un énoncé, puis sa réponse"),
        (lambda hasard: (Tirage(32, 1).calcul("as"), "À l'envers."), "un énoncé, puis"),
        (lambda hasard: ("Combien ?", "beaucoup"), "ne se lit pas"),
        (lambda hasard: ("Combien ?", None), "ne se lit pas"),
        (lambda hasard: (f"{random.random()} ?", 1), "hasard"),
        (lambda hasard: ("?", Tirage(Urne({"rouge": 1}), 2).calcul(REDS == 2)), "Impossible"),
        (lambda hasard: ("?", Tirage(52, 20).loi(REDS)), "cases"),
    ],
)
def test_a_faulty_problem_is_refused_with_its_name_and_seed(function, cause):
    function.__name__ = "fautif"
    probleme(fiche="urnes")(function)
    with pytest.raises(ValueError, match=f"'Léa'.*« fautif ».*{cause}"):
        sujet("fautif", graine="Léa")


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ValueError, match="urnes : paire, sa_loi, son_arbre"):
        sujet("pairs")


def test_a_statement_stays_text():
    @probleme(fiche="urnes")
    def balises(hasard):
        return "<script>1 < 2</script>", 1

    assert "<script>" not in sujet("balises", 1)._repr_html_()


def test_draws_are_uniform():
    hasard = hasard_de("essai", "1")
    orders = Counter(tuple(hasard.sample("abc", 3)) for _ in range(6000))
    dice = Counter(hasard.randint(1, 6) for _ in range(6000))
    for counts in (orders, dice):
        assert len(counts) == 6 and all(880 < n < 1120 for n in counts.values())
