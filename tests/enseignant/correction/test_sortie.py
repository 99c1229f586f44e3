"""The report's folder: nothing in it is lost, and that is known before any marking."""

import pytest

from cartes.commandes import main
from cartes.enseignant.correction.isolement import equipe
from tests.enseignant.correction.outils import GOOD, report
from tests.outils import contents


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("tg1/Ada.py", "tg1/Bob.py", "tg2/Eve.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(GOOD, encoding="utf-8")
    assert main(["corriger", "tg1", "--sortie", "bilan"]) == 0
    return tmp_path


@pytest.fixture
def refusal(folder, monkeypatch, capsys):
    def run(*arguments):
        before = contents(folder)
        monkeypatch.setattr(equipe.Equipe, "corriger", None)
        assert main(["corriger", *arguments]) == 2 and contents(folder) == before
        return capsys.readouterr().err

    return run


def test_a_file_of_the_teachers_is_never_replaced(folder, refusal):
    (folder / "bilan.csv").write_text("mes notes")
    assert "bilan.csv ne vient pas" in refusal("tg1", "--sortie", ".")
    with (folder / "bilan/bilan.csv").open("a") as file:
        file.write("Ada;très bien")
    assert "bilan.csv a été modifié" in refusal("tg1", "--sortie", "bilan")


def test_a_second_class_needs_another_folder(folder, refusal):
    assert "autres copies" in refusal("tg2", "--sortie", "bilan")
    (folder / "tg1").rename(folder / "archives")
    (folder / "tg2").rename(folder / "tg1")
    assert "autres copies" in refusal("tg1", "--sortie", "bilan")


def test_a_report_open_in_a_spreadsheet_is_found_first(folder, refusal):
    (folder / "bilan/.~lock.bilan.csv#").write_text("prof")
    assert "fermez-le" in refusal("tg1", "--sortie", "bilan")


def test_a_late_copy_joins_the_report(folder):
    (folder / "tg2/Eve.py").rename(folder / "tg1/Eve.py")
    assert main(["corriger", "tg1", "--sortie", "bilan"]) == 0
    assert list(report(folder / "bilan")) == ["Ada", "Bob", "Eve"]


def test_two_sheets_at_once_are_refused(folder, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["corriger", "tg1", "--sortie", "x", "--fiche", "a.py", "--fiche", "b.py"])
    assert "--fiche est écrit deux fois" in capsys.readouterr().err
