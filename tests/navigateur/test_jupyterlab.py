import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from cartes import solution
from tests.navigateur.labo import answered, choose, click, fill, find_browser, open_lab, press

pytestmark = pytest.mark.skipif(not find_browser(), reason="no Chromium or Chrome was found")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with open_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab
        assert all(url.startswith((lab.server["url"], "data:", "blob:")) for url in lab.requests)


def height(screen):
    return screen.bounding_box()["height"]


def test_the_welcome_page_is_french_local_and_guarded(lab):
    expect(lab.page.get_by_role("menuitem", name="Exécution")).to_be_visible()
    assert lab.server["hostname"] == "127.0.0.1"
    with pytest.raises(HTTPError, match="403"):
        build_opener(ProxyHandler({})).open(lab.server["url"] + "api/contents")
    lab.panel.get_by_role("link", name="Compter les points à la belote").click()
    expect(lab.panel.get_by_alt_text("Valet de trèfle").first).to_be_visible()  # before any run


def test_the_exercise_wrongly_then_rightly(lab):
    def answer(name, source):
        call = f'verifier("{name}", {name})'
        return lab.run_cell(call, f"{source}\n\n{call}")

    lab.open("exercises/belote.ipynb")
    lab.run_all()
    expect(lab.panel.get_by_text("non fait")).to_have_count(8)  # each again in the summary
    expect(answer("VALEURS_ATOUT", "VALEURS_ATOUT = dict(VALEURS)")).to_contain_text("identique")
    expect(answer("VALEURS_ATOUT", solution("VALEURS_ATOUT"))).to_contain_text("réussi")
    feedback = answer("calculer_points", solution("calculer_points").replace("+=", "="))
    expect(feedback).to_contain_text("dernière carte")
    expect(feedback.locator("img")).to_have_count(2)
    expect(feedback.get_by_text("Indice 2 sur 3")).to_be_hidden()
    feedback.get_by_text("Indice 1 sur 3").click()
    expect(feedback.get_by_text("Indice 2 sur 3")).to_be_visible()
    for body, words in (
        ("if j return 0", "SyntaxError"),
        ("exit()", "quitter"),
        ("input()", "saisie"),
        ("while True: pass", "sans fin"),
    ):
        expect(
            answer("calculer_points", f"def calculer_points(j, a):\n    {body}")
        ).to_contain_text(words)
    expect(answer("calculer_points", solution("calculer_points"))).to_contain_text("réussi")


def test_the_drawing_table(lab):
    table = lab.screen("notebooks/table_de_tirage.ipynb")
    cells, before = lab.panel.locator(".jp-Cell").count(), height(table)
    click(table, "Remélanger")
    lab.page.keyboard.press("b")  # JupyterLab would insert a cell
    for _ in range(3):
        press(table, "Space")
    expect(table).to_contain_text("Cartes restantes : 49")
    expect(table.locator(".journal")).to_contain_text(
        table.locator(".tapis img").get_attribute("alt")
    )
    click(table, "Distribuer")
    expect(table.locator(".mains img")).to_have_count(20)
    choose(table, "jeu", "32")
    fill(table, "Nombre de joueurs (2 à 8)", 6)
    fill(table, "Cartes par joueur", 6)
    click(table, "Distribuer")
    expect(table).to_contain_text("36 cartes")
    fill(table, "Cartes par tirage (1 à 13)", 13)
    for _ in range(3):
        click(table, "Tirer une carte")
    expect(table).to_contain_text("il en reste 6")
    assert (height(table), lab.panel.locator(".jp-Cell").count()) == (before, cells)
    table = lab.screen("notebooks/table_de_tirage.ipynb")
    expect(table).to_contain_text("Cartes restantes : 32")
    expect(table.get_by_label("Nombre de joueurs")).to_have_value("6")
    expect(table.locator(".journal")).to_be_empty()


def test_a_whole_game_of_nim_against_the_computer(lab):
    game = lab.screen("notebooks/jeu_de_nim.ipynb")
    fill(game, "Nom du joueur", "<b>Zoé</b>")
    choose(game, "niveau", "difficile")
    choose(game, "premier", "1")
    before = height(game)
    for left in (20, 16, 12, 8, 4):
        expect(game).to_contain_text(f"Il reste {left} allumettes")
        with answered(game):
            game.get_by_label(f"Allumette {left - 2}", exact=True).click()
    expect(game).to_contain_text("<b>Zoé</b> a gagné !")
    assert height(game) == before
    click(game, "Rejouer")
    expect(game).to_contain_text("<b>Zoé</b> : 1")


def test_nim_between_people_with_the_keyboard_and_the_coach(lab):
    game = lab.screen("notebooks/jeu_de_nim.ipynb")
    choose(game, "mode", "humain")
    fill(game, "Allumettes", 101)
    expect(game).to_contain_text("de 2 à 100")
    fill(game, "Allumettes", 7)
    game.get_by_label("Conseils").focus()
    press(game, "Space")
    for key in ("3", "Backspace", "1", "1", "2", "2"):
        press(game, key)
    expect(game).to_contain_text("Joueur 2 a gagné !")
    expect(game).to_contain_text(
        "au coup 1 : avec 7 allumettes, Joueur 1 en a enlevé 1 au lieu de 2"
    )


def test_the_lab(lab):
    screen = lab.screen("notebooks/laboratoire.ipynb")
    choose(screen, "forme_b", "position")
    choose(screen, "sorte_b", "as")
    expect(screen).to_contain_text("5,88 %")
    expect(screen.locator("pre")).to_contain_text('sachant=en_position(1, "as")')
    click(screen, "+ 1 000 000")
    expect(screen.locator(".figure img")).to_be_visible()
    seen = re.findall(r"Fréquence : ([\d,]+)", screen.inner_text())
    assert [float(f.replace(",", ".")) for f in seen] == pytest.approx(
        [100 / 17, 100 / 13], abs=0.6
    )


def test_the_replacement_lesson(lab):
    screen = lab.screen("notebooks/remise.ipynb")
    before = height(screen)
    click(screen, "+ 100")
    click(screen, "+ 1")
    expect(screen).to_contain_text("sur 101 essais")
    assert height(screen) == before


def test_the_shuffle_step_by_step(lab):
    screen = lab.screen("notebooks/fisher_yates.ipynb")
    click(screen, "Tirer j au hasard")
    for _ in range(9):
        press(screen, "Space")
    expect(screen).to_contain_text("720")


def test_colouring_then_training_the_machine(lab):
    screen = lab.screen("notebooks/strategie_de_nim.ipynb", 1)
    click(screen, "● Gagnante (G)")
    expect(screen).to_contain_text("Pas tout à fait")
    for key in "pgggp":
        press(screen, key)
    expect(screen.locator(".perdante")).to_have_text(["1", "5"])
    machine = lab.panel.locator(".cartes").nth(2)
    click(machine, "Enlever 1")
    expect(machine).to_contain_text("La machine en enlève")
    for _ in range(5):
        click(machine, "1 000 parties")
    expect(machine).to_contain_text("20→17")


def test_saving_from_a_widget_leaves_no_dead_widget(lab):
    screen = lab.screen("notebooks/fisher_yates.ipynb")
    click(screen, "Recommencer")
    with lab.page.expect_response(lambda r: r.request.method == "PUT" and "contents" in r.url):
        lab.page.keyboard.press("ControlOrMeta+s")
    lab.open("notebooks/fisher_yates.ipynb")
    expect(lab.panel.get_by_text("pour afficher l'écran interactif")).to_be_visible()


def test_a_worksheet_prints_with_its_figures_and_no_outside_script(lab):
    address = (
        f"{lab.server['url']}nbconvert/html/exercises/belote.ipynb?token={lab.server['token']}"
    )
    page = lab.page.request.get(address).text()
    assert 'alt="Valet de trèfle"' in page and not re.search(r'src="https?:', page)
