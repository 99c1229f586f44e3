"""The screens in a real JupyterLab, with real keys."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from tests.navigateur.labo import answered, choose, click, fill, find_browser, open_lab, press

pytestmark = pytest.mark.skipif(not find_browser(), reason="no Chromium or Chrome was found")
SCREENS = [
    "table_de_tirage()",
    "jeu_de_nim()",
    "laboratoire()",
    "avec_ou_sans_remise()",
    "melange_pas_a_pas()",
    "positions_a_colorier()",
    "mise_en_commun()",
    "machine_a_apprendre(1)",
    "vote('Alors ?', ['Oui', 'Non'], 'Non')",
]
CELLS = "notebook.widgets.map((c) => [c.model.type, c.model.sharedModel.source])"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ecrans")
    cells = [nbformat.v4.new_code_cell(source) for source in ("# écran", "1", "2")]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), folder / "e.ipynb")
    with open_lab(folder) as lab:
        lab.open("e.ipynb")
        yield lab


def show(lab, call):
    lab.command("notebook:clear-all-cell-outputs")
    screen = lab.run_cell("# écran", f"# écran\nfrom cartes.widgets import *\n{call}").locator(
        ".cartes"
    )
    expect(screen).to_be_visible()
    return screen


def height(screen):
    return screen.bounding_box()["height"]


@pytest.mark.parametrize("call", SCREENS)
def test_no_key_on_any_control_reaches_jupyterlab(lab, call):
    screen = show(lab, call)
    cells = lab.page.evaluate(CELLS)
    controls = screen.locator("select, input, summary, button:not([tabindex='-1']), [tabindex='0']")
    for index in range(-1, controls.count()):
        (screen if index < 0 else controls.nth(min(index, controls.count() - 1))).focus()
        for key in ("m", "r", "x", "a", "d", "d", "ArrowDown", "ArrowUp"):
            lab.page.keyboard.press(key)
        assert (
            lab.page.evaluate(CELLS) == cells and lab.page.evaluate("notebook.activeCellIndex") == 0
        )
    expect(screen).to_be_visible()


def test_the_drawing_table(lab):
    lab.page.evaluate("localStorage.clear()")
    table = show(lab, "table_de_tirage()")
    before = height(table)
    lab.panel.locator(".cm-content").last.click()
    expect(table.get_by_text("Espace")).to_be_hidden()  # until the keys would work
    click(table, "Remélanger")
    expect(table.get_by_text("Espace")).to_be_visible()
    for _ in range(3):
        press(table, "Space")
    expect(table).to_contain_text("Cartes restantes : 49")
    expect(table.locator(".journal")).to_contain_text(
        table.locator(".emplacement img").get_attribute("alt")
    )
    choose(table, "jeu", "32")
    fill(table, "Nombre de joueurs (2 à 8)", 6)
    fill(table, "Cartes par joueur", 6)
    click(table, "Distribuer")
    expect(table).to_contain_text("36 cartes")
    fill(table, "Cartes par tirage (1 à 13)", 13)
    for _ in range(3):
        click(table, "Tirer 13 cartes")
    expect(table).to_contain_text("Il ne reste que 6")
    with answered(table):
        table.get_by_label("Avec remise").check()
    assert height(table) == before
    table = show(lab, "table_de_tirage()")
    expect(table).to_contain_text("Cartes restantes : 32")
    expect(table.get_by_label("Avec remise")).to_be_checked()
    fill(table, "Cartes par joueur", 2)
    click(table, "Distribuer")
    expect(table).to_contain_text("la case est décochée")


def test_the_deck_draws_and_so_does_space_after_a_typed_number(lab):
    lab.page.evaluate("localStorage.clear()")
    table = show(lab, "table_de_tirage()")
    click(table, "Distribuer")
    click(table, "Le paquet")
    table.get_by_label("Cartes par tirage (1 à 13)").click()
    lab.page.keyboard.type("4 ")
    expect(table).to_contain_text("Cartes restantes : 27")
    expect(table.locator(".emplacement img")).to_have_count(4)
    expect(table.locator(".mains img")).to_have_count(20)


def test_a_whole_game_of_nim_against_the_computer(lab):
    game = show(lab, "jeu_de_nim()")
    expect(game).to_contain_text("au tour du joueur 1")
    choose(game, "niveau", "difficile")
    game.get_by_text("Règles et réglages").click()
    choose(game, "premier", "1")
    game.get_by_text("Règles et réglages").click()
    before = height(game)
    for left in (20, 16, 12, 8, 4):
        expect(game).to_contain_text(f"Il reste {left} allumettes")
        for _ in ("lights them", "takes them"):
            click(game, f"Allumette {left - 2}")
    expect(game).to_contain_text("Le joueur 1 a gagné !")
    assert height(game) == before
    fill(game, "Nom du joueur", "<b>Zoé</b>")
    expect(game.locator(".score")).to_contain_text("<b>Zoé</b> : 0")
    game.get_by_text("Règles et réglages").click()
    click(game, "Score à zéro")
    expect(game.locator(".score")).not_to_contain_text("Joueur 1")


def test_two_friends_play_with_the_keyboard_alone(lab):
    game, keyboard = show(lab, "jeu_de_nim()"), lab.page.keyboard
    game.focus()
    keyboard.press("Tab")
    press(game, "ArrowDown")
    for _ in ("Conseils", "Règles et réglages"):
        keyboard.press("Tab")
    for name in ("Émile", "Yann"):
        keyboard.press("Tab")
        keyboard.type(name)
    press(game, "Enter")
    expect(game).to_contain_text("au tour d'Émile")
    for key in ["3", "Backspace", *"3333332"]:
        press(game, key)
    expect(game).to_contain_text("Émile a gagné !")
    press(game, "r")
    expect(game).to_contain_text("Il reste 21")


def test_one_gesture_is_one_move_and_a_rule_waits_for_the_next_game(lab):
    game = show(lab, "jeu_de_nim()")
    choose(game, "mode", "humain")
    game.get_by_label("Allumette 20", exact=True).dblclick()
    expect(game).to_contain_text("Il reste 19")
    game.get_by_role("button", name="Enlever 1").dblclick(delay=150)
    for _ in range(4):  # a key held down
        lab.page.keyboard.down("3")
        lab.page.wait_for_timeout(100)
    lab.page.keyboard.up("3")
    game.get_by_text("Règles et réglages").click()
    game.get_by_label("Maximum par tour").fill("15")
    press(game, "Enter")
    for words in ("Il reste 15", "de 1 à 3 allumettes", "prochaine partie"):
        expect(game).to_contain_text(words)
    click(game, "Rejouer")
    game.locator("[name=coup]").fill("15")
    press(game, "Enter")
    expect(game).to_contain_text("Il reste 6")


def test_the_coach(lab):
    game = show(lab, "from cartes import Nim; jeu_de_nim(Nim(7, joueurs=('A', 'B')))")
    game.get_by_label("Conseils").focus()
    for key in ("Space", "1", "1", "2", "2"):
        press(game, key)
    expect(game).to_contain_text("au coup 1 : avec 7 allumettes, A en a enlevé 1 au lieu de 2")


def test_the_lab_keeps_its_answer_until_asked(lab):
    screen = show(lab, "laboratoire()")
    choose(screen, "forme_b", "position")
    choose(screen, "sorte_b", "as")
    expect(screen).not_to_contain_text("5,88 %")
    click(screen, "Dévoiler la réponse")
    expect(screen).to_contain_text("5,88 %")
    click(screen, "1 000 000")
    seen = [re.sub(r"[^\d,]", "", text) for text in screen.locator(".vedette").all_inner_texts()]
    assert [float(f.replace(",", ".")) for f in seen] == pytest.approx(
        [100 / 17, 100 / 13], abs=0.6
    )


def test_one_more_trial_shows_the_cards_then_the_point(lab):
    screen = show(lab, "avec_ou_sans_remise()")
    before = height(screen)
    click(screen, "100")
    click(screen, "+ 1")
    ends = "(e) => e.getAnimations()[0].effect.getComputedTiming()"
    last_card = screen.locator(".dehors").last.evaluate(ends)["endTime"]
    assert screen.locator(".point.dernier").first.evaluate(ends)["delay"] >= last_card
    expect(screen.locator(".navette")).to_have_count(2)
    expect(screen).to_contain_text("sur 101 essais")
    assert height(screen) == before


def test_the_shuffle_the_colouring_and_the_machine(lab):
    screen = show(lab, "melange_pas_a_pas()")
    click(screen, "Tirer j au hasard")
    for _ in range(9):
        press(screen, "Space")
    expect(screen).to_contain_text("720")
    screen = show(lab, "positions_a_colorier()")
    click(screen, "● Gagnante")
    expect(screen).to_contain_text("Pas tout à fait")
    for key in "pgggp":
        press(screen, key)
    expect(screen.locator(".perdante")).to_have_text(["1", "5"])
    machine = show(lab, "machine_a_apprendre(1)")
    click(machine, "Enlever 1")
    expect(machine).to_contain_text("La machine en enlève")
    for _ in range(5):
        click(machine, "1 000 parties")
    expect(machine).to_contain_text("20→17")


def test_a_screen_says_what_to_do_after_a_restart(lab):
    screen = show(lab, "table_de_tirage()")
    lab.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    screen.get_by_role("button", name="Remélanger").click()
    expect(screen).to_have_class("cartes muet")
