"""The welcome page, and how a new edition reaches an older working folder."""

import json
import re
import shutil

import nbformat
import pytest

from cartes.commandes import main
from cartes.enseignant.commun import kit as carnets
from outils.accueil import RUBRIQUES, accueil
from tests.outils import ROOT

ACTIVITIES = [activity.carnet for group in RUBRIQUES.values() for activity in group]
NEW = f"edition-{carnets.EDITION}"


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def copy(folder):
    assert main(["copier", str(folder)]) == 0
    return files(folder)


def test_the_page_is_up_to_date():
    assert nbformat.read(ROOT / carnets.ACCUEIL, 4) == accueil(), "run python -m outils.accueil"


def test_every_activity_is_there_once_and_the_best_come_first():
    shipped = carnets.carnets_du_kit("notebooks", "exercises", corriges=False)
    expected = [path.with_suffix("").as_posix() for path in shipped if path != carnets.ACCUEIL]
    assert sorted(ACTIVITIES) == sorted(expected)
    assert ACTIVITIES[:3] == ["exercises/belote", "notebooks/remise", "notebooks/jeu_de_nim"]


@pytest.fixture
def old(tmp_path):
    """A working folder as release 1 left it: no marker, and no edition on its welcome page."""
    for name in ("notebooks/bienvenue", "notebooks/remise", "exercises/belote"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        nbformat.write(nbformat.v4.new_notebook(), tmp_path / f"{name}.ipynb")
    return tmp_path


def test_an_older_folder_gets_the_new_edition_beside_its_own(old):
    before, after = files(old), copy(old)
    assert before.items() <= after.items()
    assert {path.relative_to(old).parts[0] for path in after.keys() - before} == {
        NEW,
        carnets.NUMERO_D_EDITION.name,
    }
    page = nbformat.read(old / NEW / carnets.ACCUEIL, 4).cells[0].source
    links = re.findall(r'href="/(?:voila/render|nbconvert/html)/([^"]+)"', page)
    assert set(links) == {f"{NEW}/{name}.ipynb" for name in ACTIVITIES}
    assert copy(old) == after


def test_the_new_welcome_page_leads_to_the_old_work(old):
    (old / carnets.ACCUEIL).write_text("{}")
    main(["copier", str(old)])
    welcome = old / NEW / carnets.ACCUEIL
    top = nbformat.read(welcome, 4).cells[0].source[:300]
    (link,) = re.findall(r"\]\((.+?)\)", top)
    assert (welcome.parent / link).resolve() == (old / carnets.ACCUEIL).resolve()


def test_deleting_the_old_edition_does_not_bring_a_second_copy(old):
    copy(old)
    shutil.rmtree(old / "notebooks")
    assert files(old) == copy(old)


@pytest.mark.parametrize("lost", [carnets.NUMERO_D_EDITION, carnets.ACCUEIL], ids=str)
def test_working_in_a_folder_never_duplicates_it(tmp_path, lost):
    names = copy(tmp_path).keys()
    for path in tmp_path.glob("*/*.ipynb"):
        path.write_text(json.dumps(json.loads(path.read_bytes()) | {"cells": []}))
    (tmp_path / lost).unlink()
    assert copy(tmp_path).keys() == names


def test_a_later_release_does_the_same(old, monkeypatch):
    before = copy(old)
    monkeypatch.setattr(carnets, "EDITION", 99)
    assert before.items() < copy(old).items()
    assert (old / "edition-99" / carnets.ACCUEIL).exists()
