"""The home page, the three screens and the lessons, in Chromium."""

import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.enseignant.site.visite import SLOW, live_screen, megabytes, visitor
from tests.navigateur.labo import answered, choose, click, press, projected
from tests.outils import ROOT

PHONE = {"width": 390, "height": 780, "has_touch": True, "is_mobile": True}
CARDS = 30  # 22 activities, and the answers to 8 sheets
CRAMPED = """() => [
    ...(document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []),
    ...[...document.querySelectorAll(".cartes :is(button, select)")]
        .filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 36).map((e) => e.outerHTML),
]"""


def test_every_promised_address_exists(site):
    lessons = {path.stem for path in (ROOT / "notebooks").glob("*.ipynb")} - {"bienvenue"}
    sheets = {path.stem for path in (ROOT / "exercises").glob("*.ipynb")}
    expected = {".", "table", "nim", "laboratoire", "entrainement"}
    expected |= {f"lecons/{name}" for name in lessons} | {f"fiches/{name}" for name in sheets}
    expected |= {f"corriges/{name}" for name in sheets}
    found = {path.parent.relative_to(site).as_posix() for path in site.rglob("index.html")}
    assert {name for name in found if not name.startswith("jupyter")} == expected


def test_the_home_page_needs_no_python_and_shows_each_address(page, server, site):
    page.goto(server.url)
    cards = page.locator("li")
    expect(cards.locator(".qr svg")).to_have_count(CARDS)
    for link in cards.locator("a").all():
        assert (site / link.get_attribute("href") / "index.html").is_file()
    page.get_by_role("button", name="QR code : Le jeu de Nim").click()
    expect(page.locator("#adresse")).to_have_text(f"{server.url}nim/")
    assert page.locator("#code svg").bounding_box()["height"] > 450 and megabytes(server) < 0.1


def test_a_whole_game_of_nim_on_a_phone(browser, server):
    with visitor(browser, server, **PHONE) as page:
        page.goto(f"{server.url}nim/")
        expect(page.get_by_text("Python se charge")).to_be_visible()
        game = live_screen(page)
        assert megabytes(server) < 8 and page.evaluate(CRAMPED) == []
        choose(game, "niveau", "difficile")
        for left in (17, 13, 9, 5, 1):  # the computer always completes a round of four
            game.get_by_role("button", name="Enlever 1", exact=True).tap()
            expect(game.locator(".tour b")).to_have_text(str(left))
        expect(game.locator(".score")).to_contain_text("l'ordinateur : 1")


def test_the_table_takes_keys_and_remembers_its_deck(page, server):
    page.goto(f"{server.url}table/")
    table = live_screen(page)
    assert megabytes(server) < 8
    choose(table, "jeu", "32")
    click(table, "Remélanger")
    press(table, "Space")
    expect(table).to_contain_text("Cartes restantes : 31")
    page.reload()
    expect(live_screen(page)).to_contain_text("Cartes restantes : 32")
    page.set_viewport_size({"width": 390, "height": 780})
    click(table, "Distribuer")
    assert page.evaluate(CRAMPED) == []
    assert table.locator(".eventail img").first.bounding_box()["width"] > 40


def test_a_million_trials_in_the_lab(browser, server):
    with visitor(browser, server, **PHONE) as page:
        page.goto(f"{server.url}laboratoire/")
        lab = live_screen(page)
        expect(lab.get_by_role("button", name="Recommencer")).to_be_in_viewport()
        with answered(lab):
            lab.get_by_role("button", name=re.compile(r"1\s000\s000")).tap()
        expect(lab).to_contain_text(re.compile(r"sur 1\s000\s000"))
        assert page.evaluate(CRAMPED) == [] and any("numpy" in path.name for path in server.sent)


@pytest.mark.parametrize("missing", ["asm.wasm", "cartes-", "moteur.json", "ouvrier", "numpy"])
def test_a_file_that_does_not_arrive_is_said_in_french(missing, page, server):
    server.broken.append(missing)
    page.goto(f"{server.url}laboratoire/")
    expect(page.get_by_text("Python n’a pas pu démarrer")).to_be_visible(timeout=SLOW)


def test_a_lesson_reads_and_prints_with_no_python(page, server):
    server.broken.append("python/")
    page.goto(f"{server.url}lecons/grands_nombres/")
    step, seen = projected(page), set()
    while page.locator("#avancer").is_enabled():
        seen |= {
            name for name in ("mjx-container", "img", ".curseur") if step.locator(name).count()
        }
        page.keyboard.press("PageDown")
    assert seen == {"mjx-container", "img", ".curseur"} and page.locator("p.erreur").count() == 0
    assert unquote(page.locator("#accueil").evaluate("a => a.href")) == server.url
    page.emulate_media(media="print")
    expect(page.get_by_text("☐ Par 100").first).to_be_visible()


def test_a_lessons_screens_come_alive(page, server):
    page.goto(f"{server.url}lecons/remise/")
    expect(page.locator(".cartes[inert]")).to_have_count(0, timeout=SLOW)
    step = page.locator(".etape.courante")
    while not step.locator(".releve").count():
        page.keyboard.press("PageDown")
    for key in "13":
        press(step.locator(".cartes"), key)
    page.keyboard.press("PageDown")
    expect(step.locator(".point.classe")).to_have_count(2)
    click(step.locator(".cartes"), "100")
    expect(step).to_contain_text("sur 100")
    page.evaluate("location.hash = '9'")
    expect(step).to_contain_text("la moins bonne règle")
    press(step.locator(".cartes"), "ArrowRight")
    expect(step).to_contain_text("✔ Plus d'une fois sur 4")


def test_a_remote_waits_for_python_rather_than_skip_the_experiment(page, server):
    page.route("**/ouvrier.js", lambda route: None)  # it never answers
    page.goto(f"{server.url}lecons/remise/#4")
    expect(page.locator("#avancer")).to_have_text("Un instant…")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#compteur")).to_have_text("4 / 14")
