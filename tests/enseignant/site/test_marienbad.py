"""Several heaps on the site, in Chromium."""

from playwright.sync_api import expect

from tests.enseignant.site.test_pages import CRAMPED, PHONE
from tests.enseignant.site.visite import live_screen, visitor
from tests.navigateur.labo import answered, choose


def test_a_move_by_touch_on_a_phone(browser, server):
    with visitor(browser, server, **PHONE) as page:
        page.goto(f"{server.url}nim/")
        game = live_screen(page)
        choose(game, "mode", "humain")
        game.locator("summary").tap()
        choose(game, "jeu", "marienbad")
        expect(game.get_by_label("Tas", exact=True)).to_be_visible()
        game.locator("summary").tap()
        assert page.evaluate(CRAMPED) == []
        for _ in range(2):
            with answered(game):
                game.get_by_label("Allumette 6", exact=True).tap()
        expect(game).to_contain_text("enlève 2 allumettes dans le tas 4")
