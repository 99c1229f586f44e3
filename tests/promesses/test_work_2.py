"""What a pupil or a teacher made with release 2."""

import os
import shutil

import nbformat
import pytest

from tests.promesses.outils import RELEASE_2, read_report, run, run_cells

TREES = [
    "ines_a_l_heure_sachant_velo",
    "ines_en_bus_et_en_retard",
    "ines_en_retard_bus_ou_velo",
    "ines_en_bus_sachant_retard",
    "roue_de_kermesse_esperance",
    "roue_de_kermesse_variance",
    "roue_de_kermesse_mise_juste",
    "roue_de_kermesse_deux_tours",
]


def cartes(*arguments, **options):
    return run("-m", "cartes", *arguments, **options)


def test_a_completed_worksheet_still_passes():
    sheet = nbformat.read(RELEASE_2 / "arbres_et_gains.ipynb", 4)
    assert sheet.metadata.cartes.fiche == "arbres_et_gains"
    _, shown = run_cells(cell.source for cell in sheet.cells if cell.cell_type == "code")
    assert [value.nom for value in shown if getattr(value, "reussi", False)] == TREES


@pytest.mark.parametrize(
    ("name", "result"),
    [("premiers_tirages", "1/6"), ("conditionnelles", "1/17"), ("jeu_equitable", "−1")],
)
def test_a_lesson_still_runs(name, result):
    _, shown = run_cells((RELEASE_2 / f"{name}.py").read_text("utf-8").split("# %%\n"))
    assert result in " ".join(map(repr, shown))


def test_a_report_is_renewed_with_the_same_columns(tmp_path):
    report = shutil.copytree(RELEASE_2 / "bilan", tmp_path / "bilan")
    for file in report.rglob("*.*"):
        os.utime(file, (1_750_000_000, 1_750_000_000))  # git keeps no dates
    before = (report / "bilan.csv").read_bytes()
    (tmp_path / "copies").mkdir()
    shutil.copy(RELEASE_2 / "arbres_et_gains.ipynb", tmp_path / "copies/Zoé.ipynb")
    cartes("corriger", "copies", "--sortie", "bilan", cwd=tmp_path)
    assert (report / "bilan.csv").read_bytes() == before
    assert read_report(report, TREES) == [["Zoé", *["réussi"] * 8, "Zoé.ipynb", ""]]


def test_a_teachers_sheet_is_renewed_beside_an_old_export(tmp_path):
    folder = shutil.copytree(RELEASE_2 / "prof", tmp_path / "prof")
    (folder / "cartes.py").write_text("raise ImportError('an older export')")
    cartes("fiche", folder / "listes.ipynb", "--sortie", folder / "eleves")
    old, new = (nbformat.read(f / "eleves/listes.ipynb", 4) for f in (RELEASE_2 / "prof", folder))
    assert [cell.source for cell in new.cells] == [cell.source for cell in old.cells]


def test_a_working_folder_keeps_its_notebooks_and_gets_the_new_ones(tmp_path):
    shutil.copy(RELEASE_2 / ".edition-cartes", tmp_path)
    (tmp_path / "exercises").mkdir()
    work = shutil.copy(RELEASE_2 / "arbres_et_gains.ipynb", tmp_path / "exercises")
    cartes("copier", tmp_path)
    assert nbformat.read(work, 4) == nbformat.read(RELEASE_2 / "arbres_et_gains.ipynb", 4)
    assert list(tmp_path.glob("edition-*/exercises/arbres_et_gains.ipynb"))
    # Publishing now needs a list: the command writes it, as the changelog says.
    cartes("site", tmp_path / "public", "--depuis", tmp_path, status=2)
    assert "# exercises/arbres_et_gains.ipynb" in (tmp_path / "a-publier.txt").read_text("utf-8")
