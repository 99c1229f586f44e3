import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from cartes import solution
from tests.navigateur.labo import click, find_browser, open_lab

pytestmark = pytest.mark.skipif(not find_browser(), reason="no Chromium or Chrome was found")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with open_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab
        here = (lab.server["url"], "data:", "blob:", "attachment:")
        assert [url for url in lab.requests if not url.startswith(here)] == []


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


def test_saving_from_a_widget_leaves_no_dead_widget(lab):
    screen = lab.screen("notebooks/fisher_yates.ipynb")
    click(screen, "Recommencer")
    with lab.page.expect_response(lambda r: r.request.method == "PUT" and "contents" in r.url):
        lab.page.keyboard.press("ControlOrMeta+s")
    lab.open("notebooks/fisher_yates.ipynb")
    expect(lab.panel.get_by_text("pour afficher l'écran interactif").first).to_be_visible()


def test_a_worksheet_prints_with_its_figures_and_no_outside_script(lab):
    address = (
        f"{lab.server['url']}nbconvert/html/exercises/belote.ipynb?token={lab.server['token']}"
    )
    page = lab.page.request.get(address).text()
    assert (
        'src="data:image/png' in page
        and "attachment:" not in page
        and not re.search(r'src="https?:', page)
    )


def test_a_saved_lesson_reopens_on_its_votes_and_on_no_dead_widget(lab):
    lab.screen("notebooks/remise.ipynb")
    expect(lab.panel.locator(".widget-slider")).to_be_attached(timeout=120_000)
    lab.command("docmanager:save")
    lab.open("notebooks/remise.ipynb")
    expect(lab.panel).to_contain_text("☐ Sans remise")
    expect(lab.panel).not_to_contain_text("widget:")
