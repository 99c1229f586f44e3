"""Someone who has never seen Jupyter, on a 1366 × 650 window."""

import re

import pytest
from playwright.sync_api import expect

from cartes import solution
from tests.navigateur.labo import answered, choose, click, fill, find_browser, open_lab, press

pytestmark = pytest.mark.skipif(not find_browser(), reason="no Chromium or Chrome was found")
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
CELLS = "notebook.widgets.map((c) => [c.model.type, c.model.sharedModel.source, c.isHidden])"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("debut")


@pytest.fixture(scope="module")
def lab(folder):
    with open_lab(folder, 1366, 650) as lab:
        yield lab


def run(lab, containing, source=None):
    """Clicks in a cell, retypes it if need be, and presses Maj+Entrée."""
    cell = lab.panel.locator(".jp-CodeCell", has_text=containing).first
    cell.locator(".cm-content").click()
    if source:
        lab.page.keyboard.press("ControlOrMeta+a")
        lab.page.keyboard.insert_text(source)
    lab.page.keyboard.press("Shift+Enter")
    return cell


def nim(lab):
    lab.open("notebooks/jeu_de_nim.ipynb")
    game = run(lab, "jeu_de_nim()").locator(".cartes")
    expect(game).to_be_focused()
    return game


def test_the_three_first_cards_are_in_view_and_each_is_one_link(lab):
    expect(lab.panel.locator("strong", has_text="Vous êtes élève")).to_be_in_viewport()
    for title in ("Compter les points", "Avec ou sans remise", "Le jeu de Nim"):
        card = lab.panel.locator("a:has(img)", has_text=title).first
        expect(card).to_be_in_viewport(ratio=1)
    lab.panel.locator("a img").first.click()
    expect(lab.panel.locator("h1", has_text="belote")).to_be_visible()


def test_a_verdict_and_its_line_are_in_view(lab):
    lab.open("exercises/belote.ipynb")
    table = f'{solution("VALEURS_ATOUT")}\nverifier("VALEURS_ATOUT", VALEURS_ATOUT)'
    passed = run(lab, "VALEURS_ATOUT = {", table).locator(".jp-OutputArea")
    expect(passed).to_contain_text(re.compile(r"1 question réussie sur 4.*calculer_points"))
    expect(passed).to_be_in_viewport(ratio=1)
    wrong = solution("calculer_points").replace("couleur_carte()", "couleur")
    cell = run(lab, "def calculer_points", f'{wrong}\nverifier("calculer_points", calculer_points)')
    verdict = cell.locator(".jp-OutputArea")
    expect(verdict.locator("pre").first).to_contain_text("carte.couleur == atout")
    expect(verdict).to_be_in_viewport(ratio=1)
    expect(cell.locator(".cm-line", has_text="== atout")).to_be_in_viewport(ratio=1)
    expect(verdict.get_by_alt_text("Valet de pique")).to_be_visible()
    expect(verdict.get_by_text("✔").first).to_be_hidden()
    assert verdict.bounding_box()["height"] < 220


def test_run_all_shows_the_error_that_stopped_it(lab):
    lab.open("exercises/belote.ipynb")
    lab.run_cell("def gagnant_du_pli", "def gagnant_du_pli(pli, atout)\n    return 0")
    lab.page.evaluate("notebook.activeCellIndex = 0; notebook.scrollToItem(0)")
    error = lab.panel.locator(".jp-OutputArea", has_text="deux-points")
    expect(lab.panel.locator("h1")).to_be_in_viewport()
    lab.run_all()
    expect(error).to_be_in_viewport(ratio=1)


def test_no_plain_key_changes_a_cell(lab):
    lab.open("exercises/belote.ipynb")
    before, keyboard = lab.page.evaluate(CELLS), lab.page.keyboard
    lab.panel.locator("h1").click()
    for _ in range(12):
        keyboard.type("return 123 xx dd mab v z AB M")
        keyboard.press("ArrowLeft")
        keyboard.press("Shift+Enter")
    expect(lab.page.get_by_text("cliquez d’abord")).to_be_visible()
    lab.panel.get_by_text("Indice 1 sur 3").first.click()
    keyboard.type("xrdd")
    assert lab.page.evaluate(CELLS) == before


def test_a_game_offers_its_keys_only_while_it_has_them(lab):
    game, keyboard = nim(lab), lab.page.keyboard
    before = lab.page.evaluate(CELLS)
    expect(game).to_be_in_viewport(ratio=1)
    expect(game.locator(".touches")).to_be_visible()
    press(game, "3")
    expect(game).to_contain_text("enlève 3")
    keyboard.press("Shift+Enter")  # goes on, and leaves the game as it is
    expect(game.locator(".touches")).to_be_hidden()
    for key in ("3", "ArrowUp", "r"):
        keyboard.press(key)
    assert lab.page.evaluate(CELLS) == before
    expect(game).not_to_contain_text("Il reste 21")


def test_three_clicks_on_three_matches_are_one_move(lab):
    game = nim(lab)
    choose(game, "mode", "humain")
    game.get_by_label("Allumette 19", exact=True).hover()
    lit = "(all) => all.filter((e) => getComputedStyle(e).filter != 'none').length"
    assert game.locator(".allumettes i").evaluate_all(lit) == 3
    for number in (21, 20, 19):
        click(game, f"Allumette {number}")
    expect(game).to_contain_text("Il reste 21")
    expect(game.locator(".choisie")).to_have_count(3)
    with answered(game):
        game.locator(".bulle").click()
    expect(game.get_by_role("status").first).to_have_text(re.compile("joueur 2.*Il reste 18"))
    expect(game.locator(".place.joueur0 .butin i")).to_have_count(3)


def test_a_result_belongs_to_whoever_played(lab):
    game = nim(lab)
    fill(game, "Nom du joueur", "Inès")
    game.get_by_text("Règles et réglages").click()
    fill(game, "Allumettes", 4)
    click(game, "Enlever 3")
    expect(game).to_contain_text("Inès a gagné")
    expect(game).to_contain_text("L'ordinateur reste avec la dernière allumette")
    fill(game, "Nom du joueur", "Hugo")
    expect(game).to_contain_text("au tour d'Hugo")
    expect(game.locator(".score")).to_have_text("Score Hugo : 0 · l'ordinateur : 0 · Inès : 1")
    choose(game, "mode", "humain")
    expect(game.locator(".score")).to_contain_text("Inès : 1")


def test_a_hundred_matches_stand_in_rows_and_the_whole_game_stays_in_view(lab):
    game = nim(lab)
    game.get_by_text("Règles et réglages").click()
    fill(game, "Allumettes", 100)
    stick = game.locator(".allumettes i").first.bounding_box()
    assert stick["width"] >= 6 and stick["height"] >= 20
    expect(game.locator(".score")).to_be_in_viewport(ratio=1)


def test_the_lesson_runs_whole_with_shift_enter(lab):
    lab.open("notebooks/remise.ipynb")
    lab.panel.locator("h1").click()
    last = lab.page.evaluate("notebook.widgets.length - 1")
    while lab.page.evaluate("notebook.activeCellIndex") < last:
        lab.page.keyboard.press("Shift+Enter")
        lab.page.evaluate(f"{KERNEL}.requestKernelInfo()")
        lab.page.wait_for_timeout(400)
    expect(lab.panel.locator(".cartes")).to_have_count(6)
    expect(lab.panel).not_to_contain_text("NameError")


def test_a_remote_alone_runs_the_experiment_before_its_answer(lab):
    step, keyboard = lab.project("notebooks/remise.ipynb"), lab.page.keyboard
    for _ in range(3):
        keyboard.press("ArrowRight")
    screen = step.locator(".cartes")
    press(screen, "ArrowRight")
    expect(screen.locator(".dehors")).to_have_count(2)  # one draw, card by card
    for total in ("10", "100", "1 000", "10 000"):
        press(screen, "ArrowRight")
        expect(screen).to_contain_text(f"sur {total} essais")
        expect(screen.locator(".theorie")).to_have_count(0)
    press(screen, "ArrowRight")
    expect(screen.locator(".theorie")).to_contain_text(["16,67 %", "25 %"])
    assert screen.locator(".courbe").bounding_box()["height"] > 200


def test_the_classs_results_reach_the_chart(lab):
    step = lab.project("notebooks/remise.ipynb#3")
    for key in "1324":
        press(step.locator(".cartes"), key)
    expect(step).to_contain_text(re.compile("3 sur 20 parties.*7 sur 20 parties"))
    lab.page.keyboard.press("ArrowRight")
    expect(step.locator(".point.classe")).to_have_count(2)


def test_a_remote_leaves_a_votes_field_and_pushes_the_slider(lab):
    step, keyboard = lab.project("notebooks/remise.ipynb#2"), lab.page.keyboard
    for field, hands in zip(step.get_by_role("spinbutton").all(), ("5", "12", "3")):
        field.click(position={"x": 25, "y": 12})
        keyboard.type(hands)
    expect(step.locator(".vedette")).to_have_text(["25 %", "60 %", "15 %"])
    keyboard.press("ArrowRight")
    expect(lab.page.locator("#compteur")).to_have_text("3 / 14")
    lab.page.evaluate("location.hash = '12'")
    expect(lab.page.locator("#avancer")).to_have_text("Curseur →")
    keyboard.press("ArrowRight")
    expect(step.locator(".widget-readout")).to_have_text("200")
    expect(step.get_by_text("moins la remise compte")).to_be_hidden()


def test_no_kernel_warns_in_the_terminal(lab, folder):
    lab.project("notebooks/jeu_de_nim.ipynb")
    assert "WARNING" not in (folder / ".jupyter-cartes/log").read_text()
