"""A teacher's own exercises."""

import importlib
import os

import pytest

from cartes import avancement, exercice, question, solution, verifier
from cartes.verification.declaration import sur_mesure
from tests.outils import notebook


def declare(source, **options):
    function = list(notebook(source).values())[-1]
    return exercice(**{"fiche": "essais", "cas": [([3, 1],), ([2],)], **options})(function)


def test_the_solution_is_the_decorated_function():
    @exercice(fiche="essais", cas=[(2,)])
    def doubler(n: int) -> int:
        return 2 * n

    assert solution("doubler") == "def doubler(n):\n    return 2 * n"
    assert verifier("doubler", doubler).reussi  # its author may try it
    assert verifier("doubler", lambda n: doubler(n)).cause == "solution toute faite"


def test_each_call_gets_its_own_arguments_and_may_change_them():
    declare("def dernier(t): return t.pop()")
    assert all(verifier("dernier", f).reussi for f in (list.pop, list.pop, lambda t: t[-1]))


def test_effects_and_prints_count_when_nothing_is_returned():
    declare("def ranger(t): t.sort()")
    assert verifier("ranger", list.sort).reussi
    assert "`t` vaut ensuite `[3, 1]`" in verifier("ranger", sorted).message
    declare("def dire(t): print(*t)")
    assert verifier("dire", lambda t: print(" ".join(map(str, t)), "")).reussi
    assert "affiche" in verifier("dire", lambda t: print(t)).message


def test_rounding_errors_pass_and_none_can_be_a_result():
    declare("def dixieme(t): return [x / 10 for x in t]")
    assert verifier("dixieme", lambda t: [x * 0.1 for x in t]).reussi
    assert not verifier("dixieme", lambda t: [x * 0.1001 for x in t]).reussi
    declare("def un(t): return t.index(1) if 1 in t else None")
    assert verifier("un", lambda t: {1: 1}.get(t[-1])).reussi


def test_a_listed_mistake_is_named_only_if_every_case_agrees():
    def le_premier(t):
        return t[0]

    cases = [([3, 1],), ([1, 2],), ([0, 5, 1],)]
    declare("def grand(t): return max(t)", cas=cases, erreurs={"Et la suite ?": le_premier})
    result = verifier("grand", lambda t: t[::-1][-1])
    assert result.cause == "le premier" and "Et la suite ?" in result.message
    assert verifier("grand", min).cause == ""


@pytest.mark.parametrize(
    ("source", "options", "words"),
    [
        ("def f(t): return t[1]", {}, "le corrigé lui-même échoue"),
        ("def f(t):\n while True: pass", {}, "sans fin"),
        ("def f(t): pass", {}, "ne renvoie rien"),
        ("def f(t): return 1", {"cas": [[1, 2]]}, "virgule"),
        ("def f(t): return 1", {"cas": []}, "liste de tuples"),
        ("def f(t): return 1", {"accepte": lambda r: True}, "`accepte`"),
        ("def f(t): return 1", {"erreurs": {"x": lambda t: t.oups}}, "plante"),
        ("def f(t): return 1", {"indices": "Un seul."}, "dans une liste"),
        ("def melanger(t): return 1", {}, "emploie déjà"),
        ("def indice(t): return 1", {}, "emploie déjà"),
    ],
)
def test_an_authors_mistake_is_refused_to_the_author(source, options, words):
    with pytest.raises((ValueError, TypeError), match=words):
        declare(source, **options)


def test_a_bug_in_a_hand_written_check_is_not_the_pupils():
    sur_mesure("essais", [lambda f, executeur: f().oups], ["abc"])(
        notebook("def f(): return 1")["f"]
    )
    with pytest.raises(ValueError, match="auteur"):
        verifier("f", lambda: 1)


def test_progress_shows_the_latest_verdicts():
    for name in "abc":
        question(name, 1, fiche="progres")
    for name, answer in (("a", 2), ("a", 1), ("b", 1), ("b", 2)):
        verifier(name, answer)
    title, a, b, c, _ = avancement("progres").splitlines()
    assert "1 question réussie sur 3" in title
    assert a.endswith("réussi") and b.endswith("à revoir") and c.endswith("pas vérifié")


def test_a_builtin_can_be_banned():
    declare("def grand(t): return max(t)", interdits=[max, list.sort])
    for cheat in (max, lambda t: max(t), lambda t: t.sort() or t[-1]):
        assert verifier("grand", cheat).cause == "solution toute faite"
    assert verifier("grand", lambda t, max=0: sorted(t)[-1] + max).reussi


def test_an_edited_file_of_exercises_is_read_again(tmp_path, monkeypatch):
    def save(date, **answers):
        lines = (f'question("{name}", {value}, fiche="relue")' for name, value in answers.items())
        path.write_text("\n".join(["from cartes import question", *lines]))
        os.utime(path, (date, date))

    path = tmp_path / "fiche_relue.py"
    monkeypatch.syspath_prepend(tmp_path)
    save(1000, combien_de_billes=2, retiree=1)
    importlib.import_module("fiche_relue")
    assert verifier("combien_de_billes", 2).reussi
    save(1000.5, combien_de_billes=3, ajoutee=1)
    assert verifier("combien_de_billes", 3).reussi and verifier("ajoutee", 1).reussi
    with pytest.raises(ValueError) as refusal:
        verifier("retiree", 1)
    assert str(refusal.value).count("«") <= 4
