"""A verdict is about the code on the screen: in a real kernel, beside its saved notebook."""

import json

import pytest

from cartes import solution
from tests.carnet.test_erreurs import kernel

IMPORTS = "from cartes import COULEURS, HAUTEURS, VALEURS, avancement, essayer, verifier"


def answer(name, code=None):
    return f'{code or solution(name)}\nverifier("{name}", {name})'


TABLE, POINTS = answer("VALEURS_ATOUT"), answer("calculer_points")
WRONG = str(solution("calculer_points")).replace("+=", "=")


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheet")
    with kernel(folder, {}) as run:
        yield run, folder / "fiche.ipynb"


@pytest.fixture
def save(session):
    def write(**cells):
        cells = [{"id": key, "cell_type": "code", "source": text} for key, text in cells.items()]
        session[1].write_text(json.dumps({"cells": cells, "metadata": {}}))

    return write


@pytest.fixture
def run(session, save):
    """Both first questions of belote have passed."""
    run = session[0]
    save(imports=IMPORTS, table=TABLE, points=POINTS)
    run("imports", IMPORTS)
    assert ": réussi" in run("table", TABLE) and ": réussi" in run("points", POINTS)
    return run


def passed(run, sheet="belote"):
    lines = run("progress", f'avancement("{sheet}")').splitlines()
    return [line.split("`")[1] for line in lines if line.endswith(": réussi")]


@pytest.mark.parametrize(
    "version",
    [
        answer("calculer_points", f"{WRONG}\n1 / 0"),
        answer("calculer_points", f"1 / 0\n{WRONG}"),
        POINTS.replace("in jeu:", "in jeu"),
        f'{WRONG}\n    verifier("calculer_points", calculer_points)',
        WRONG,
        "print('autre chose')",
    ],
    ids=range(6),
)
def test_a_version_that_never_reaches_verifier_loses_the_pass(version, run):
    run("points", version)
    assert passed(run) == ["VALEURS_ATOUT"]
    run("points", POINTS)
    assert passed(run) == ["VALEURS_ATOUT", "calculer_points"]


def test_an_interrupted_version_too(run):
    run("points", f"{WRONG}\nprint(flush=True)\nwhile True: pass", interrupt=True)
    assert passed(run) == ["VALEURS_ATOUT"]


def test_a_pass_follows_what_the_answer_uses(run):
    run("table", TABLE)
    assert passed(run) == ["VALEURS_ATOUT", "calculer_points"]
    run("other", "VALEURS_ATOUT['9'] = 0")
    assert passed(run) == []


def test_breaking_the_card_loses_the_deck_that_uses_it(run):
    for name in ("Carte", "Paquet", "jeu_de_32"):
        run(name, answer(name))
    run("Carte", answer("Carte").replace("self.hauteur = ", "hauteur = "))
    assert "jeu_de_32" not in passed(run, "classes")


def test_a_cell_saved_but_not_run_is_named(run, save):
    save(imports=f"{IMPORTS}\neleve = Léa Roy", table=f"# un mot\n{TABLE}", points=POINTS)
    assert ": réussi" in run("points", POINTS)
    edited = TABLE.replace("14", "15")
    save(imports=IMPORTS, table=edited, points=POINTS)
    assert passed(run) == []
    assert "modifié `VALEURS_ATOUT` dans la cellule" in run("points", POINTS)
    run("table", TABLE)  # edited back and run, but not saved yet
    assert ": réussi" in run("points", POINTS)


def test_a_deleted_helper_or_cell_loses_the_pass(run, save):
    helped = POINTS.replace("total = 0", "total = zero()")
    assert ": réussi" in run("points", f"def zero(): return 0\n{helped}")
    assert "ne crée plus `zero`" in run("points", helped)
    assert ": réussi" in run("points", f"couleur_carte = 0\n{POINTS}")
    assert ": réussi" in run("points", POINTS)  # a method of that name is no use of the variable
    save(imports=IMPORTS, table=TABLE, moved=POINTS)
    assert passed(run) == ["VALEURS_ATOUT", "calculer_points"]
    save(imports=IMPORTS, table=TABLE)
    assert passed(run) == ["VALEURS_ATOUT"]


def test_a_shared_table_is_named_and_mending_it_is_enough(run):
    shared = "VALEURS_ATOUT = VALEURS\nVALEURS_ATOUT['9'] = 14\nVALEURS_ATOUT['Valet'] = 20"
    run("table", shared)
    assert "même dictionnaire que VALEURS" in run("points", POINTS)
    run("table", shared)
    assert ": réussi" in run("table", TABLE) and ": réussi" in run("points", POINTS)


def test_essayer_does_not_run_old_code(run):
    run("points", POINTS.replace("in jeu:", "in jeu"))
    said = run("try", 'essayer(calculer_points, [], "pique")')
    assert "« calculer_points » s'est arrêtée" in said and "0" not in said
