"""What `cartes site` publishes, and what it leaves alone."""

import re
import shutil
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

from cartes.commandes import main
from cartes.commandes.site import telechargements
from cartes.commandes.site.livraison import CHANTIER, chantier
from cartes.commandes.site.sommaire import choisir
from tests.outils import ROOT
from tests.site.visite import Sheet, hosted, live_screen, visitor

BLOCKS = re.findall(
    r"(?s)```python\n(.*?)```", (ROOT / "docs/ajouter_un_exercice.md").read_text("utf-8")
)


def write(path, *cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(new_notebook(cells=cells), path)


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def test_a_teachers_folder(tools, browser, tmp_path, capsys):
    work = tmp_path / "cours et corrections"
    site = work / "public"
    write(
        work / "Mon urne.ipynb",
        new_markdown_cell("# <script>Notre</script> urne\n[la fiche](listes.ipynb), [x](x.ipynb)"),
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
    assert main(["site", str(site), "--depuis", str(work)]) == 0
    said = capsys.readouterr().out
    assert "listes_corrige.ipynb (c'est un corrigé" in said and "contient des copies" in said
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

    before = contents(site)
    write(work / "division.ipynb", "1 / 0")
    assert main(["site", str(site), "--depuis", str(work)]) == 2
    assert "division.ipynb (« 1 / 0 »)" in capsys.readouterr().err and contents(site) == before


def test_answers_stay_out_unless_asked_for(tmp_path):
    assert main(["copier", str(tmp_path), "--corriges"]) == 0
    done = nbformat.read(tmp_path / "exercises/nim.ipynb", 4)
    for cell in (cell for cell in done.cells if cell.cell_type == "code"):
        cell.source = cell.source.replace("...  #", "return 1  #")
        cell.outputs = [new_output("display_data", {"text/plain": "coup_nim : réussi. Bravo"})]
    nbformat.write(done, tmp_path / "exercises/nim.ipynb")
    (tmp_path / "notebooks/remise.ipynb").unlink()
    for name in ("Untitled", "DS1 correction"):
        write(tmp_path / f"{name}.ipynb", "notes = [12]")
    started = (tmp_path / "exercises/belote.ipynb").read_text("utf-8")
    (tmp_path / "belote_Tom.ipynb").write_text(started.replace("...  #", "return 1  #", 1), "utf-8")
    summary = choisir(tmp_path, corriges=False)
    assert {*summary.pages} < {*choisir(None, corriges=False).pages}
    assert {*choisir(None, corriges=False).pages} - {*summary.pages} == {"lecons/remise/"}
    assert summary.pages["fiches/nim/"].chemin == ROOT / "exercises/nim.ipynb"
    assert not any(address.startswith("corriges") for address in summary.pages)
    assert "corriges/belote/" in choisir(tmp_path, corriges=True).pages


def build(folder, files):
    with chantier(folder) as draft:
        for name, text in files.items():
            (draft / name).parent.mkdir(exist_ok=True)
            (draft / name).write_text(text)


def test_a_new_site_replaces_only_the_old_one(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / f"{CHANTIER}killed").mkdir()
    (tmp_path / f"{CHANTIER}killed/answers.ipynb").touch()
    build(tmp_path, {"index.html": "1", "a/index.html": "1", "b/index.html": "1"})
    for name in ("CNAME", "a/notes.pdf", ".git/HEAD"):
        (tmp_path / name).write_text("mine")
    build(tmp_path, {"index.html": "2"})
    before = contents(tmp_path)
    assert {*before} == {"index.html", "CNAME", "a/notes.pdf", ".git/HEAD", ".site-cartes"}
    assert before["index.html"] == b"2" and not (tmp_path / "b").exists()
    with pytest.raises(ValueError, match="CNAME ne vient pas"):
        build(tmp_path, {"index.html": "3", "CNAME": "ours"})
    with pytest.raises(KeyboardInterrupt), chantier(tmp_path) as draft:
        (draft / "index.html").write_text("4")
        raise KeyboardInterrupt
    assert contents(tmp_path) == before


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
