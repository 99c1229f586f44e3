"""What `cartes site` publishes, and what it leaves alone."""

import mimetypes
import re
import shutil
import sys
import threading
from urllib.request import urlopen

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from cartes.commandes import main
from cartes.enseignant.site import telechargements
from cartes.enseignant.site.apercu import ouvrir_le_serveur
from tests.enseignant.site.visite import Sheet, hosted, live_screen, visitor
from tests.navigateur.cours import assert_whole, write_lesson
from tests.navigateur.labo import click, projected
from tests.outils import ROOT, contents, write

BLOCKS = re.findall(
    r"(?s)```python\n(.*?)```", (ROOT / "docs/ajouter_un_exercice.md").read_text("utf-8")
)


def test_a_teachers_folder(tools, browser, tmp_path, capsys):
    work = tmp_path / "cours et corrections"
    site = work / "public"
    write(
        work / "Mon urne.ipynb",
        new_markdown_cell("# `<script>Notre` urne\n[la fiche](listes.ipynb), [x](x.ipynb)"),
        "import matplotlib.pyplot as plt\nfrom cartes import Urne, nombre_de\nimport outils\n"
        "urne = Urne(outils.BOULES)",
        "from cartes.widgets import *\navec_ou_sans_remise(urne, 2, nombre_de('verte') == 2)",
    )
    (work / "outils.py").write_text("BOULES = open('boules.txt').read().split()")
    (work / "boules.txt").write_text("verte verte noire")
    (work / "bilan.csv").write_text("Zoé;à revoir")
    (work / "ma_fiche.py").write_text("\n".join(BLOCKS[:2]), encoding="utf-8")
    write(work / "listes_corrige.ipynb", *BLOCKS[2:6])
    write(work / "rendus/zoe.ipynb", 'eleve = "Zoé"', 'verifier("plus_grand", max)')
    assert main(["site", str(site), "--depuis", str(work)]) == 2 and not site.exists()
    listed = "Mon urne.ipynb\nboules.txt\nlistes_corrige.ipynb\n"
    (work / "a-publier.txt").write_text(listed)
    assert main(["site", str(site), "--depuis", str(work)]) == 0
    assert "fiches/listes/, avec ma_fiche.py" in capsys.readouterr().out
    ours = b"".join(
        data for name, data in contents(site).items() if not re.match("python/|jupyter/[^f]", name)
    )
    assert "Zoé".encode() not in ours and b"sorted(nombres)" not in ours
    assert b"<script>Notre" not in (site / "index.html").read_bytes()

    with hosted(site) as server, visitor(browser, server) as page:
        page.goto(server.url)
        page.get_by_role("link", name="Notre").click()
        expect(live_screen(page)).to_contain_text("verte")
        sheet = Sheet(page, page.get_by_role("link", name="la fiche").evaluate("a => a.href"))
        answer = 'def plus_grand(nombres):\n    return 3\nverifier("plus_grand", plus_grand)'
        expect(sheet.run("def plus_grand", answer)).to_contain_text("à revoir")


def test_a_teachers_own_lesson_and_sheet(tools, browser, tmp_path, capsys):
    write_lesson(tmp_path)
    site = tmp_path / "public"
    assert main(["site", str(site), "--depuis", str(tmp_path)]) == 0
    said = capsys.readouterr().out
    assert "(« 1 / 0 »)" in said and "douze" not in said and "3 sur 3" in said
    assert max(len(name) for name in contents(site)) < 120  # Windows allows 259, with the folder
    with hosted(site) as server, visitor(browser, server) as page:
        page.goto(f"{server.url}lecons/Mon cours/#6")
        step = projected(page)
        assert_whole(page)
        assert "Note privée" not in page.content()
        assert not [path for path in server.sent if path.match("figures/*.html")]
        step.get_by_role("slider").press("End")
        expect(step).to_contain_text("n vaut 5")
        expect(step.locator("img")).to_be_visible()
        page.keyboard.press("PageDown")
        click(live_screen(page, ".courante"), "Dévoiler la réponse")

        sheet = Sheet(page, f"{server.url}fiches/Ma fiche/")
        loaded = "[...document.querySelectorAll('.jp-Cell img')].map((i) => i.naturalWidth)"
        page.wait_for_function(f"{loaded}.join() == '{','.join(['90'] * 7)}'")
        expect(sheet.run("verifier", "%pip install sympy")).to_contain_text("Rien ne s'installe")


def test_the_preview_types_its_scripts_whatever_the_system_says(site, tmp_path, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    with ouvrir_le_serveur(site) as server:
        threading.Thread(target=server.handle_request).start()
        with urlopen(f"http://127.0.0.1:{server.server_port}/python/ecrans.js") as answer:
            assert "javascript" in answer.headers["content-type"]
    assert server.server_address[0] == "127.0.0.1" and main(["servir", str(tmp_path)]) == 2


def test_a_strangers_folder_is_refused(tools, tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", str(tmp_path)]) == 2
    assert "contient déjà" in capsys.readouterr().err and contents(tmp_path) == {
        "index.html": b"mine"
    }


@pytest.mark.parametrize(
    ("npm", "words"),
    [
        (None, "Installez Node.js"),
        ("import sys; sys.exit('npm error code ENOTFOUND')", "connexion à Internet"),
        ("open('uqr-0.1.3.tgz', 'w').write('altered')", "empreinte diffère"),
    ],
)
def test_a_download_that_goes_wrong(npm, words, tools, tmp_path, monkeypatch, capsys):
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/uqr-0.1.3.tgz").write_text("damaged in the cache")
    monkeypatch.setattr(telechargements, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr(telechargements, "EMPREINTES", {"uqr-0.1.3.tgz": "0" * 64})
    if npm:
        monkeypatch.setattr(
            telechargements, "commandes", lambda _: {"npm": [sys.executable, "-c", npm]}
        )
    else:
        monkeypatch.setattr(shutil, "which", lambda _: None)
    assert main(["site", str(tmp_path / "site")]) == 2
    assert words in capsys.readouterr().err and not (tmp_path / "site").exists()


def test_a_full_cache_needs_neither_tool_nor_network(site, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    monkeypatch.setattr(telechargements, "appeler", None)
    assert telechargements.telecharger()["pyodide"].is_file()
