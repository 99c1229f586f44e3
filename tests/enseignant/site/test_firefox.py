"""Nim and a worksheet in Firefox, which Playwright cannot drive unless it is its own build."""

import shutil

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

from tests.enseignant.site import visite

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
DRIVER = shutil.which("geckodriver")
pytestmark = pytest.mark.skipif(not (FIREFOX and DRIVER), reason="needs Firefox and geckodriver")


@pytest.fixture
def firefox(tmp_path):
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # no other host can be reached
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(tmp_path))
    with webdriver.Firefox(options, webdriver.FirefoxService(DRIVER)) as driver:
        yield driver


def until(firefox, condition):
    return WebDriverWait(firefox, visite.SLOW / 1000, 0.1, [WebDriverException]).until(
        lambda _: condition()
    )


def find(firefox, selector):
    return until(firefox, lambda: firefox.find_element("css selector", selector))


def shows(firefox, selector, text):
    return until(firefox, lambda: text in find(firefox, selector).text)


def test_a_whole_game_of_nim(firefox, server):
    firefox.get(f"{server.url}nim/")
    Select(find(firefox, ".cartes:not([inert]) [name=niveau]")).select_by_value("difficile")
    for left in ("17", "13", "9", "5", "1"):
        find(firefox, "[data-touche='1']").click()
        until(firefox, lambda n=left: find(firefox, ".tour b").text == n)
    assert shows(firefox, ".score", "l'ordinateur : 1")


def test_a_worksheet_wrong_then_right_reloaded_and_handed_in(firefox, server, tmp_path):
    def run(cell, source):
        editor = firefox.find_elements("css selector", ".jp-CodeCell .cm-content")[cell]
        firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", editor)
        editor.click()
        keys = ActionChains(firefox).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL)
        keys.send_keys(source).key_down(Keys.CONTROL).send_keys(Keys.ENTER).key_up(Keys.CONTROL)
        keys.perform()

    firefox.get(f"{server.url}fiches/probabilites/")
    find(firefox, "body[data-python=pret]")
    run(0, "eleve = 'Noé'; from cartes import verifier")
    run(1, "verifier('un_as_sur_32', 1 / 32)")
    assert shows(firefox, ".jp-Notebook", "un_as_sur_32 : à revoir")
    run(1, "verifier('un_as_sur_32', 4 / 32)")
    assert shows(firefox, ".jp-Notebook", "un_as_sur_32 : réussi")
    until(
        firefox,
        lambda: firefox.execute_script("return !jupyterapp.shell.currentWidget.model.dirty"),
    )
    firefox.refresh()
    find(firefox, "#rendre:enabled").click()
    copy = tmp_path / "probabilites - Noé.ipynb"
    assert until(firefox, lambda: copy.exists() and "4 / 32" in copy.read_text("utf-8"))
