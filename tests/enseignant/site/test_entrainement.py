"""The practice screen on a phone, in Chromium."""

import json
import re

from playwright.sync_api import expect

from cartes.commandes import main
from tests.enseignant.site.test_pages import CRAMPED, PHONE
from tests.enseignant.site.visite import hosted, live_screen, visitor
from tests.navigateur.labo import answered, click
from tests.outils import write

KEY = "cartes.entrainement"
TEACHERS_PROBLEM = '''from cartes import Tirage, Urne, nombre_de, probleme

@probleme(fiche="urnes")
def paire(hasard):
    """Une paire de rouges."""
    rouges = hasard.randint(3, 9)
    urne = Urne({"rouge": rouges, "noire": 11 - rouges})
    enonce = f"Sans remise, deux rouges parmi {rouges} sur 11 ?"
    return enonce, Tirage(urne, 2).calcul(nombre_de("rouge") == 2)
'''


def stored(page):
    return json.loads(page.evaluate("(key) => localStorage[key]", KEY))["resultats"]


def test_a_weak_pupil_follows_a_link_to_a_theme(browser, server):
    with visitor(browser, server, **PHONE) as page:
        page.add_init_script(f"localStorage['{KEY}'] ??= '{{abîmé'")
        page.goto(f"{server.url}entrainement/?theme=remise")
        screen = live_screen(page)
        screen.locator(".enonce").wait_for()
        field = screen.get_by_label("Votre réponse")
        field.tap()
        for sign in "1/999":
            if sign.isdigit():
                page.keyboard.type(sign)
            else:
                screen.get_by_role("button", name=sign, exact=True).tap()
        expect(field).to_have_value("1/999")
        click(screen, "Vérifier")
        expect(screen.locator(".encart.faux")).to_be_in_viewport(ratio=1)
        expect(screen.get_by_text("votre nombre est trop petit")).to_be_visible()
        click(screen, "Voir le corrigé")
        for _ in range(2):
            click(screen, "Problème suivant")
            expect(screen.locator(".enonce")).to_be_in_viewport()
            assert page.evaluate(CRAMPED) == []
            click(screen, "Je ne sais pas")
            assert page.evaluate(CRAMPED) == []
        page.reload()
        expect(live_screen(page).locator(".pastilles .faux")).to_have_count(3)
        expect(screen.locator(".annonce")).to_have_text("Deux fois la couleur voulue")
        assert not any("numpy" in path.name for path in server.sent)


def test_two_tabs_keep_each_others_progress_until_it_is_erased(page, server):
    tabs = {"remise": page, "gains": page.context.new_page()}
    for theme, tab in tabs.items():
        tab.goto(f"{server.url}entrainement/?theme={theme}")
        live_screen(tab).locator(".enonce").wait_for()
    for tab in tabs.values():
        live_screen(tab).get_by_role("button", name="Je ne sais pas").click()
        tab.locator(".corrige").wait_for()
    assert len(stored(tab)) == 2
    for name in ("← Thèmes", "Effacer ma progression", "Oui, l'effacer"):
        page.get_by_role("button", name=name).click()
    page.wait_for_function("(key) => !localStorage[key].includes('false')", arg=KEY)


def test_a_teachers_own_theme(tools, browser, tmp_path):
    screen_cell = 'from cartes.widgets import entrainement\nentrainement("urnes")'
    write(tmp_path / "urnes.ipynb", TEACHERS_PROBLEM, screen_cell)
    (tmp_path / "a-publier.txt").write_text("urnes.ipynb\n")
    assert main(["site", str(tmp_path / "public"), "--depuis", str(tmp_path)]) == 0
    with hosted(tmp_path / "public") as server, visitor(browser, server, **PHONE) as page:
        page.goto(f"{server.url}lecons/urnes/?theme=urnes")
        screen = live_screen(page)
        reds = re.search(r"\d+", screen.locator(".enonce").inner_text())[0]
        screen.get_by_label("Votre réponse").fill(f"({reds}/11)^2")
        with answered(screen):
            page.keyboard.press("Enter")
        expect(screen.locator(".encart.faux")).to_contain_text("remise")
        screen.get_by_role("button", name="Voir le corrigé").tap()
        expect(screen.get_by_role("button", name="Problème suivant")).to_be_visible()
