"""A teacher's class, cases that must fail, and scripted input. The answers are model-written."""

import pytest

from cartes import exercice, saisies, solution, verifier
from tests.outils import notebook

STACK = """
class Pile:
    def __init__(self):
        self.contenu = []

    def est_vide(self):
        return len(self.contenu) == 0

    def empiler(self, x):
        self.contenu.append(x)

    def depiler(self):
        assert not self.est_vide()
        return self.contenu.pop()
"""


def load(name, source):
    return notebook(source)[name]


def tout_depiler(Pile):
    pile = Pile()
    for k in range(5):
        pile.empiler(k)
    sortis = []
    while not pile.est_vide():
        sortis.append(pile.depiler())
    return sortis


def dernier_entre(Pile):
    pile = Pile()
    pile.empiler(1)
    pile.empiler(2)
    return pile.depiler()


def neuve(Pile):
    assert Pile().est_vide()


def depiler_de_trop(Pile):
    pile = Pile()
    pile.empiler(1)
    pile.depiler()
    pile.depiler()


@pytest.fixture(autouse=True)
def stack():
    declare = exercice("piles", [tout_depiler, dernier_entre, neuve], refus=[depiler_de_trop])
    declare(load("Pile", STACK.replace("contenu", "elements")))


def judge(*edits):
    source = STACK
    for old, new in zip(edits[::2], edits[1::2]):
        assert old in source
        source = source.replace(old, new)
    return verifier("Pile", load("Pile", source))


def test_another_right_class_passes():
    assert judge().reussi
    assert judge("append(x)", "insert(0, x)", "pop()", "pop(0)").reussi
    assert judge("return len", "print('trace'); return len").reussi
    assert solution("Pile").startswith("class Pile:")


def test_the_shortest_failing_case_is_shown_with_the_faulty_line():
    verdict = judge("pop()", "pop(0)")
    assert "`pile.depiler()` vaut 1 au lieu de 2" in verdict.message
    assert "\npile.empiler(2)\n" in verdict.message and "range" not in verdict.message
    assert verdict.ligne == 13 and "pile.empiler(1)" in verdict._repr_html_()


@pytest.mark.parametrize(
    ("edits", "cause", "line"),
    [
        (("== 0", "!= 0"), "", 6),
        (("return self.contenu.pop()", "self.contenu.pop()"), "", 13),
        (("assert not self.est_vide()", "pass"), "mauvais type d'erreur", 13),
        (("assert not self.est_vide()", "if self.est_vide(): return"), "cas non refusé", None),
        (("def empiler", "def empile"), "méthode manquante", None),
        (("def __init__(self):\n        self.contenu", "contenu"), "liste partagée", None),
        (("self.contenu = []", "contenu = []"), "self. oublié", 3),
        (("self.contenu.append(x)", "..."), "méthode à écrire", None),
        (("empiler(self, x)", "empiler(x)"), "self oublié", None),
        (("self.contenu.append(x)", "while True: pass"), "boucle sans fin ou calcul trop long", 9),
    ],
)
def test_a_wrong_class_gets_its_cause_and_never_the_teachers_line(edits, cause, line):
    verdict = judge(*edits)
    assert (verdict.reussi, verdict.cause) == (False, cause)
    assert verdict.ligne in ([line] if line else [None, *range(2, 15)])


def test_a_loop_of_the_case_that_the_class_never_ends_is_stopped():
    verdict = judge("return self.contenu.pop()", "return self.contenu[-1]")
    assert not verdict.reussi and "while not pile.est_vide():" in verdict.message


def test_an_error_that_comes_too_early_is_no_refusal():
    exercice("piles", [dernier_entre], refus=[depiler_de_trop])(load("Pile", STACK))
    assert judge("assert not self.est_vide()", "assert len(self.contenu) > 1").ligne == 12


def test_a_blank_class_or_method_is_not_done():
    assert judge("self.contenu.append(x)", "...").etat == "non fait"
    blank = (
        "class Pile:\n    def __init__(self):\n        ...\n    def empiler(self, x):\n        pass"
    )
    assert verifier("Pile", load("Pile", blank)).etat == "non fait"


def only_calls(Pile):
    Pile().est_vide()


def forgets_assert(Pile):
    Pile().est_vide() == 1  # noqa: B015


def returns_the_object(Pile):
    return [Pile()]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"cas": [(1, 2)]}, "chaque cas est une fonction"),
        ({"cas": neuve}, "chaque cas est une fonction"),
        ({}, "chaque cas est une fonction"),
        ({"cas": [depiler_de_trop]}, "le corrigé lui-même échoue"),
        ({"cas": [neuve], "refus": [dernier_entre]}, "ne le refuse pas"),
        ({"cas": [returns_the_object]}, "un de vos objets"),
        ({"cas": [neuve], "refus": [lambda Pile: Pile().depile()]}, "écriture de ce cas"),
        ({"cas": [only_calls]}, "ne contrôle rien"),
        ({"cas": [forgets_assert]}, "ne contrôle rien"),
        ({"cas": [neuve], "intact": True}, "qu'aux fonctions"),
        ({"cas": [lambda Pile, Inconnue: 1]}, "`Inconnue`"),
    ],
)
def test_a_faulty_declaration_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        exercice("piles", **options)(load("Pile", STACK))


MEAN = "def moyenne(notes):\n    assert notes != []\n    return sum(notes) / len(notes)"


def test_a_function_must_refuse_what_the_solution_refuses():
    exercice("listes", [([1, 2],), ([4],)], refus=[([],)])(load("moyenne", MEAN))
    assert verifier("moyenne", load("moyenne", MEAN.replace("!= []", ""))).reussi
    verdict = verifier("moyenne", load("moyenne", MEAN.replace("assert notes != []", "pass")))
    assert "ZeroDivisionError" in verdict.message and "AssertionError" in verdict.message


GUESS = """
def deviner(secret):
    essais = 1
    while int(input("Votre nombre ? ")) != secret:
        essais += 1
    return essais
"""


def test_a_case_scripts_what_input_returns():
    cases = [saisies("3", 9, "7", cas=(7,)), saisies("5", cas=(5,))]
    exercice("jeux", cases)(load("deviner", GUESS))
    assert verifier("deviner", load("deviner", GUESS.replace("Votre nombre ? ", "> "))).reussi
    verdict = verifier("deviner", load("deviner", GUESS.replace("essais = 1", "essais = 0")))
    assert "en tapant « 5 »" in verdict.message and verdict.ligne == 2
    verdict = verifier("deviner", load("deviner", GUESS.replace("!= secret", "!= 0")))
    assert (verdict.cause, verdict.ligne) == ("saisie de trop", 3)


def test_a_class_may_read_the_keyboard_too():
    source = "class Joueur:\n    def nom(self):\n        return input().upper()"
    exercice("jeux", [saisies("léa", cas=lambda Joueur: Joueur().nom())])(load("Joueur", source))
    assert verifier("Joueur", load("Joueur", source)).reussi
    assert not verifier("Joueur", load("Joueur", source.replace("upper", "lower"))).reussi


def test_a_prompt_of_the_solution_must_come_at_its_moment():
    game = GUESS.replace(
        'int(input("Votre nombre ? ")) != secret', "(n := int(input(aide))) != secret"
    ).replace("essais = 1", "essais, aide = 1, '?'")
    game = game.replace("essais += 1", "essais, aide = essais + 1, '+' if n < secret else '-'")
    exercice("jeux", [saisies("3", "9", "7", cas=(7,))])(load("deviner", game))
    assert verifier("deviner", load("deviner", GUESS)).reussi
    assert not verifier("deviner", load("deviner", game.replace("n < secret", "n > secret")))


def test_a_gap_in_a_condition_is_never_a_pass():
    verdict = judge(
        "        self.contenu.append", "        assert ...\n        self.contenu.append"
    )
    assert (verdict.etat, verdict.ligne) == ("non fait", 9)
    assert judge("append(x)", "append(x)\n        ...  # à vous").reussi


def test_a_teachers_class_may_take_the_exams_name():
    source = "class Carte:\n    def points(self):\n        return 11"
    exercice("bac", [lambda Carte: Carte().points()])(load("Carte", source))
    assert verifier("Carte", load("Carte", source)).reussi


def test_an_endless_loop_is_not_blamed_on_the_right_loop_that_it_calls():
    source = (
        "def somme(n):\n    while n > 0:\n        n -= 1\n    return n\n"
        "def jouer(n):\n    while n > 0:\n        somme(500)\n        n -= 1\n    return n"
    )
    exercice("jeux", [(1,), (3,)])(load("jouer", source))
    endless = source.replace("somme(500)\n        n -= 1", "somme(500)")
    assert "la ligne 6, `while n > 0:`" in verifier("jouer", load("jouer", endless)).message
