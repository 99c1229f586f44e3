import shutil
from importlib.util import find_spec

import pytest

from cartes.commandes import main
from tests.enseignant.site.visite import chromium, hosted, visitor
from tests.navigateur.labo import find_browser


@pytest.fixture(scope="session")
def tools():
    if not (find_spec("jupyterlite_core") and shutil.which("npm")):
        pytest.skip("needs npm, and the site extra")


@pytest.fixture(scope="session")
def site(tools, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert main(["site", str(folder), "--corriges"]) == 0
    return folder


@pytest.fixture(scope="module")
def browser():
    if not find_browser():
        pytest.skip("no Chromium or Chrome was found")
    with chromium() as browser:
        yield browser


@pytest.fixture
def server(site):
    with hosted(site) as server:
        yield server


@pytest.fixture
def page(browser, server):
    with visitor(browser, server) as page:
        yield page
