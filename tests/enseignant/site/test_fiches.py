"""Worksheets in JupyterLite, in Chromium."""

import csv
import json

from playwright.sync_api import expect

from cartes import solution, verifier
from cartes.commandes import main
from tests.enseignant.site.visite import PREFIX, SLOW, Sheet, megabytes, visitor
from tests.outils import ROOT, notebook

CHECK = '\nverifier("{0}", {0})'
TABLE = str(solution("VALEURS_ATOUT")) + CHECK.format("VALEURS_ATOUT")
POINTS = str(solution("calculer_points")) + CHECK.format("calculer_points")
WRONG = POINTS.replace("+=", "=")


def hand_in(sheet, folder):
    with sheet.page.expect_download() as download:
        sheet.press("Rendre ma copie")
        sheet.page.get_by_label("Prénom et nom").fill("Zoé d'Arc")
        sheet.page.keyboard.press("Enter")
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    sheet.press("Fermer")
    return path


def test_belote_wrong_then_right_reloaded_handed_in_and_marked(browser, page, server, tmp_path):
    sheet = Sheet(page, f"{server.url}fiches/belote/")
    assert megabytes(server) < 16
    expect(page.get_by_text("Enregistré dans ce navigateur")).to_be_visible()
    expect(page.get_by_role("menuitem", name="Exécution")).to_be_visible()
    expect(sheet.run("VALEURS_ATOUT = {", TABLE)).to_contain_text("réussi")  # no first cell needed
    local = verifier("calculer_points", notebook(WRONG.rpartition("\n")[0])["calculer_points"])
    output = sheet.run("def calculer_points", WRONG)
    expect(output).to_contain_text(local.message.replace(f" (`{local.code}`)", "").replace("`", ""))
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("return x dd")  # outside any editor
    expect(page.locator(".jp-RawCell")).to_have_count(0)
    expect(page.locator("strong", has_text="À discuter")).to_be_attached()
    output.get_by_text("Indice 1 sur 3").click()
    expect(output.get_by_text("Indice 2 sur 3")).to_be_visible()
    broken = POINTS.replace("in jeu:", "in jeu")
    expect(sheet.run("def calculer_points", broken)).to_contain_text("deux-points")
    expect(sheet.run("def calculer_points", POINTS)).to_contain_text("réussi")

    sheet.reload()
    expect(sheet.cell("def calculer_points")).to_contain_text("total +=")
    expect(sheet.run("def calculer_points")).to_contain_text("n'a pas été exécutée")
    copy = hand_in(sheet, tmp_path)
    assert copy.name == "belote - Zoé d'Arc.ipynb"
    assert main(["corriger", str(tmp_path), "--sortie", str(tmp_path)]) == 0
    _, row = csv.reader((tmp_path / "bilan.csv").read_text("utf-8-sig").splitlines(), delimiter=";")
    assert row[:5] == ["Zoé d'Arc", "réussi", "réussi", "non fait", "non fait"]

    # Where pupils' work is kept must never change.
    names = page.evaluate("async () => (await indexedDB.databases()).map((d) => decodeURI(d.name))")
    assert names == ["JupyterLite Storage - /lycée Curie/maths/jupyter/"]
    sheet.press("Effacer mon travail")
    with page.expect_navigation():
        sheet.press("Effacer sans télécharger")
    sheet.ready()
    expect(sheet.cell("def calculer_points")).to_contain_text("à vous")

    with visitor(browser, server) as elsewhere:
        other = Sheet(elsewhere, f"{server.url}fiches/belote/")
        for path, words in [(ROOT / "exercises/nim.ipynb", "bonne fiche"), (__file__, "pas une")]:
            elsewhere.locator("#fichier").set_input_files(path)
            expect(elsewhere.locator("#question")).to_contain_text(words)
            other.press("Fermer")
        other.type("def meilleur_atout", "# mon brouillon")
        elsewhere.locator("#fichier").set_input_files(copy)
        with elsewhere.expect_navigation(), elsewhere.expect_download() as saved:
            other.press("Télécharger, puis remplacer")
        assert "mon brouillon" in saved.value.path().read_text("utf-8")
        other.ready()
        expect(other.cell("def calculer_points")).to_contain_text("total +=")


def test_the_slowest_answer_key_passes_in_the_browser(page, server):
    Sheet(page, f"{server.url}corriges/melange/")
    page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
    expect(page.get_by_text("3 questions réussies sur 3", exact=True)).to_be_attached(timeout=SLOW)


def test_endless_loops_and_the_keyboard(page, server):
    sheet = Sheet(page, f"{server.url}fiches/nim/")
    endless = "def coup_nim(partie):\n    while True:\n        pass" + CHECK.format("coup_nim")
    expect(sheet.run("def coup_nim", endless)).to_contain_text("sans fin", timeout=SLOW)
    output = sheet.run("def coup_nim", "# essai\nwhile True:\n    print(1)", wait=False)
    expect(output).to_contain_text("La suite n'est pas affichée", timeout=SLOW)
    page.locator("[data-jp-item-name=interrupt]").click()
    expect(page.locator("#avis")).to_contain_text("Cellule arrêtée")
    sheet.ready()
    expect(sheet.cell("# essai")).to_contain_text("while True")
    deep = "# essai\nfrom functools import cache\n@cache\ndef f(n): return f(n + 1)\nf(0)"
    expect(sheet.run("# essai", deep.replace("@cache", ""))).to_contain_text("cas de base")
    sheet.run("# essai", deep, wait=False)  # through C code, it kills Pyodide
    expect(page.locator("#avis")).to_contain_text("cas de base")
    sheet.ready()
    output = sheet.run("# essai", "# essai\njouer(niveau=lambda partie: 1)", wait=False)
    output.locator("input").fill("q")
    page.keyboard.press("Enter")
    expect(output).to_contain_text("Vous avez quitté la partie")

    screen = "# essai\nfrom cartes.widgets import jeu_de_nim\njeu_de_nim()"
    expect(sheet.run("# essai", screen)).to_contain_text("Enlever 1", timeout=SLOW)
    sheet.reload()
    expect(sheet.cell("# essai")).to_contain_text("Exécutez cette cellule")


def test_work_survives_an_update_and_a_second_tab(page, server, site):
    sheet = Sheet(page, f"{server.url}fiches/classes/")
    published = site / "jupyter/files/classes.ipynb"
    original = published.read_bytes()

    def update(title):
        cells = json.loads(original)
        cells["cells"][0]["source"] = f"# {title}"
        published.write_text(json.dumps(cells))
        page.wait_for_timeout(1100)  # the host dates its files to the second
        published.touch()
        sheet.reload()

    try:
        update("Nouveau titre")  # an untouched sheet follows the site
        expect(page.get_by_role("heading", name="Nouveau titre")).to_be_visible()
        sheet.type("class Carte", "# mon travail")
        update("Autre titre")
        expect(sheet.cell("# mon travail")).to_be_visible()
    finally:
        published.write_bytes(original)
    second = Sheet(page.context.new_page(), f"{server.url}fiches/classes/")
    expect(second.cell("# mon travail")).to_be_attached()
    expect(page.locator("#question")).to_contain_text("un autre onglet")


def test_a_sheet_works_over_plain_http(browser, server):
    server.origin = server.origin.replace("127.0.0.1", "lycee.test")  # no service worker there
    with visitor(browser, server) as page:
        sheet = Sheet(page, f"{server.origin}{PREFIX}fiches/belote/")
        expect(sheet.run("VALEURS_ATOUT = {", TABLE)).to_contain_text("réussi")
        expect(sheet.run("def meilleur_atout", "input()")).to_contain_text("https://")
        sheet.reload()
        expect(sheet.cell("VALEURS_ATOUT = {")).to_contain_text('"Valet": 20')


def test_a_python_that_cannot_start_is_said_in_french(page, server):
    server.broken.append("ipython-")
    page.goto(f"{server.url}fiches/belote/")
    expect(page.locator("#avis")).to_contain_text("Python n’a pas pu démarrer", timeout=SLOW)
