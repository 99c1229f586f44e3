"""The homework sheet in a real JupyterLab, with the wrong turns that pupils take."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cartes import solution, sujet
from cartes.commandes import main
from cartes.exercices import fiches
from tests.enseignant.correction.outils import report
from tests.navigateur.labo import find_browser, open_lab

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not find_browser(), reason="needs Chromium")]
SHEET = "exercises/devoir_probabilites.ipynb"
NAMES = [exercise.nom for exercise in fiches()["devoir_probabilites"]]
IMPORT = "from cartes import avancement, sujet, verifier\n"


def sign(lab, name):
    return lab.run_cell("eleve =", f"{IMPORT}eleve = {name}")


def answer(lab, question, pupil):
    line = solution(question, graine=pupil).splitlines()[-1]
    check = f'verifier("{question}", {question}, graine=eleve)'
    return lab.run_cell(f'verifier("{question}"', f"{line}\n{check}")


def test_from_the_blank_sheet_to_the_marks(tmp_path):
    with open_lab(tmp_path / "travail", 1366, 650) as lab:
        lab.open(SHEET)
        lab.run_all()
        for question in NAMES:
            for call in ("sujet", "verifier"):
                shown = lab.run_cell(f'{call}("{question}"')
                expect(shown).to_contain_text("dépendent de votre nom")
        expect(sign(lab, "Léa Martin")).to_contain_text("entre guillemets")
        expect(sign(lab, '"Léa"')).to_contain_text("mettez vos énoncés à jour")
        expect(answer(lab, NAMES[0], "Léa")).to_contain_text("réussi")
        expect(sign(lab, '"Léa Martin"')).to_contain_text("mettez vos énoncés à jour")
        expect(lab.run_cell("avancement(")).to_contain_text("0 question réussie")
        lab.command("docmanager:save")

        lab.open(SHEET)  # a new kernel
        expect(lab.run_cell(f'sujet("{NAMES[3]}"')).to_contain_text("première cellule")
        sign(lab, '"Léa Martin"')
        statement = sujet(NAMES[3], graine="martin lea").enonce
        expect(lab.run_cell(f'sujet("{NAMES[3]}"')).to_contain_text(re.split("[.:]", statement)[0])
        for question in reversed(NAMES[1:]):
            expect(answer(lab, question, "Léa Martin")).to_contain_text(": réussi")
        lab.command("docmanager:save")
        copy = Path(lab.server["root_dir"], SHEET)
    assert main(["corriger", str(copy), "--sortie", str(tmp_path / "bilan")]) == 0
    row = report(tmp_path / "bilan")["Léa Martin"]
    assert [row[name] for name in NAMES] == ["à revoir", *["réussi"] * 5]
    assert "autre nom" in row["remarque"]
