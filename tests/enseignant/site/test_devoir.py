"""The homework sheet on the site: the browser draws the numbers that marking expects."""

import pytest
from playwright.sync_api import expect

from cartes import solution
from cartes.commandes import main
from tests.enseignant.correction.outils import report
from tests.enseignant.site.visite import Sheet

pytestmark = pytest.mark.slow


def test_signed_answered_handed_in_and_marked(page, server, tmp_path):
    sheet = Sheet(page, f"{server.url}fiches/devoir_probabilites/")
    assert "Camille" not in page.content()
    sheet.run("eleve =")
    expect(sheet.run('sujet("arbre_a_mon_nom"')).to_contain_text("dépendent de votre nom")
    sheet.run("eleve =", 'from cartes import sujet, verifier\neleve = "Zoé d\'Arc"')
    expect(sheet.run('sujet("arbre_a_mon_nom"')).to_contain_text("Complétez l'arbre")
    answer = solution("arbre_a_mon_nom", graine="Zoé d'Arc").splitlines()[-1]
    check = 'verifier("arbre_a_mon_nom", arbre_a_mon_nom, graine=eleve)'
    expect(sheet.run(check, f"{answer}\n{check}")).to_contain_text(": réussi")
    with page.expect_download() as download:
        sheet.press("Rendre ma copie")
    copy = tmp_path / download.value.suggested_filename
    download.value.save_as(copy)
    assert main(["corriger", str(copy), "--sortie", str(tmp_path / "bilan")]) == 0
    [row] = report(tmp_path / "bilan").values()
    assert (row["arbre_a_mon_nom"], row["total"], row["remarque"]) == ("réussi", "1", "")
