"""A pupil's work on the site is never lost in silence."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZipFile

import nbformat
import pytest
from playwright.sync_api import expect

from cartes.commandes import main
from tests.enseignant.site.visite import SLOW, Sheet, hosted
from tests.navigateur.labo import find_browser
from tests.outils import ROOT

RELEASE_2 = "3d2a132"
LOST = "n’enregistre pas votre travail"
FULL = """IDBObjectStore.prototype.put = () => {
    throw new DOMException("full", "QuotaExceededError");
}; 0"""


@contextmanager
def profile(browser, folder):
    """A page of a real profile, which keeps its storage on disk from one launch to the next."""
    context = browser.browser_type.launch_persistent_context(folder, executable_path=find_browser())
    try:
        yield context.pages[0]
    finally:
        context.close()


def downloaded(sheet):
    sheet.press("Rendre ma copie")
    sheet.page.get_by_label("Prénom et nom").fill("   ")
    sheet.page.keyboard.press("Enter")
    expect(sheet.page.get_by_label("Prénom et nom")).to_be_visible()
    with sheet.page.expect_download() as download:
        sheet.page.get_by_label("Prénom et nom").fill("Zoé")
        sheet.page.keyboard.press("Enter")
    sheet.press("Fermer")
    return download.value.path()


def test_erasing_a_sheet_leaves_the_others(page, server):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    nim = Sheet(page, f"{server.url}fiches/nim/")
    nim.type("def coup_nim", "# mon nim")
    page.wait_for_function("window.asked")
    sheet = Sheet(page, f"{server.url}fiches/classes/")
    sheet.type("class Carte", "# mes classes")
    sheet.press("Effacer mon travail")
    with page.expect_navigation():
        sheet.press("Effacer sans télécharger")
    sheet.ready()
    expect(sheet.cell("class Carte")).to_be_attached()
    expect(Sheet(page, f"{server.url}fiches/nim/").cell("# mon nim")).to_be_attached()


def test_storage_that_is_cleared_or_full(page, server):
    sheet = Sheet(page, f"{server.url}fiches/nim/")
    sheet.type("def coup_nim", "# avant")
    sheet.reload()
    devtools = page.context.new_cdp_session(page)
    devtools.send(
        "Storage.clearDataForOrigin", {"origin": server.origin, "storageTypes": "indexeddb"}
    )
    sheet.type("# avant", "# après")
    sheet.reload()
    page.evaluate(FULL)
    sheet.type("# après", "# sans place")
    expect(page.locator("#rangement")).to_contain_text(LOST)
    assert "# sans place" in downloaded(sheet).read_text("utf-8")


def test_a_browser_that_blocks_all_storage(browser, server, tmp_path):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    with profile(browser, tmp_path) as page:
        page.goto(f"{server.url}lecons/remise/")
        expect(page.locator(".courante h1")).to_be_visible()
        sheet = Sheet(page, f"{server.url}fiches/nim/")
        expect(page.locator("#rangement")).to_contain_text(LOST)
        expect(sheet.run("def coup_nim", "print(6 * 7) # calcul")).to_contain_text("42")
        copy = downloaded(sheet)
        sheet.type("# calcul", "# autre chose")
        page.locator("#fichier").set_input_files(copy)
        sheet.press("Remplacer sans télécharger")
        expect(page.get_by_text("# calcul")).to_be_attached()


def test_a_sheet_in_another_sites_frame(browser, server, tmp_path):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text('{"profile": {"cookie_controls_mode": 1}}')
    with profile(browser, tmp_path) as page:
        portal = server.url.replace("127.0.0.1", "localhost")
        page.goto(portal)
        page.set_content(
            f'<iframe src="{server.url}fiches/nim/" width="1000" height="600"></iframe>'
        )
        frame = page.frame_locator("iframe")
        frame.locator("body[data-python=pret]").wait_for(state="attached", timeout=SLOW)
        expect(frame.locator("#rangement")).to_contain_text("télécharge")


def build_with_release_2(folder, site):
    archive = subprocess.run(
        ["git", "archive", "--format=zip", RELEASE_2], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        pytest.skip("needs the project's history")
    ZipFile(BytesIO(archive.stdout)).extractall(folder)
    # Only its sheets matter here, so the renderer of formulas that it imports can be empty.
    (folder / "empty/latex2mathml").mkdir(parents=True)
    (folder / "empty/latex2mathml/converter.py").write_text("convert_to_element = None")
    (folder / "cours").mkdir()
    shutil.copy(folder / "exercises/nim.ipynb", folder / "cours")
    command = [sys.executable, "-m", "cartes", "site", site, "--depuis", "cours"]
    variables = os.environ | {"PYTHONPATH": str(folder / "empty")}
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_work_stored_by_release_2_opens_whole_beside_the_new_sheet(tools, browser, tmp_path):
    site, work = tmp_path / "site", tmp_path / "cours"
    build_with_release_2(tmp_path / "release 2", site)
    sources = "[...jupyterapp.shell.currentWidget.model.cells].map((c) => c.sharedModel.source)"
    with hosted(site) as server:
        with profile(browser, tmp_path / "profile") as page:
            sheet = Sheet(page, f"{server.url}fiches/nim/")
            sheet.run("def coup_nim", "print(6 * 7) # mon travail")
            page.wait_for_timeout(500)
            sheet.reload()
            stored = page.evaluate(sources)

        work.mkdir()
        new = nbformat.read(ROOT / "exercises/nim.ipynb", 4)
        new.cells[0].source = "# La nouvelle fiche"
        nbformat.write(new, work / "nim.ipynb")
        (work / "a-publier.txt").write_text("nim.ipynb")
        assert main(["site", str(site), "--depuis", str(work)]) == 0

        with profile(browser, tmp_path / "profile") as page:
            sheet = Sheet(page, f"{server.url}fiches/nim/")
            assert page.evaluate(sources) == stored
            expect(sheet.cell("# mon travail").locator(".jp-OutputArea")).to_contain_text("42")
            sheet.press("Ouvrir la nouvelle version")
            with page.expect_navigation():
                sheet.press("Ouvrir")
            expect(page.get_by_role("heading", name="La nouvelle fiche")).to_be_visible(
                timeout=SLOW
            )
            page.get_by_role("link", name="Mon ancien travail").click()
            expect(page.get_by_role("link", name="Revenir à la fiche")).to_be_visible(timeout=SLOW)
            assert page.evaluate(sources) == stored
