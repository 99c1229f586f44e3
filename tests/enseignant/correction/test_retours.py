"""What goes back to the pupils, and what happens when the machine lets the teacher down."""

import errno
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path, PurePosixPath

import nbformat
import psutil
import pytest

from cartes.commandes import main
from cartes.enseignant.correction.copie import Travail
from cartes.enseignant.correction.isolement import equipe, processus
from tests.enseignant.correction.outils import GOOD, mark, notebook
from tests.outils import ROOT

WRONG = GOOD.replace("+=", "=")
CLASS = {
    "Zoé Martin.ipynb": notebook(
        'eleve = "Zoé Martin"\n' + WRONG.replace("total", "totalZoe") + "# by Z. M."
    ),
    "Noé Petit.ipynb": notebook(
        WRONG.replace("total = 0", "total = 0\n    print('Noé')\n    pass")
    ),
    "Tom Roux.ipynb": notebook("def calculer_points(jeu, atout):\n    return 'Merci Durand'"),
    "Léa Durand.ipynb": notebook(GOOD.replace("total = 0", "total = 0  # avec Noé Petit")),
}


def test_each_pupil_gets_a_page_and_the_class_sees_no_name(tmp_path):
    mark(tmp_path, CLASS | {"Ancien.py": GOOD})
    (tmp_path / "bilan/retours/mes notes.html").write_text("mine")
    mark(tmp_path, CLASS)
    pages = {p.stem: p.read_text("utf-8") for p in (tmp_path / "bilan/retours").iterdir()}
    assert pages.pop("mes notes") == "mine" and {*pages} == {Path(name).stem for name in CLASS}
    for pupil, page in pages.items():
        assert [name for name in pages if name.split()[1] in page] == [pupil]
    assert all(words in pages["Zoé Martin"] for words in ("totalZoe", "la dernière carte", "<img"))
    projected, named = (tmp_path / "bilan/bilan.html").read_text("utf-8").split('id="limite"')
    assert "Seule la dernière carte compte" in projected and "2 copies" in projected
    assert "for carte in jeu" in projected and "<b>2</b> sur 4" in named
    for word in ("zoé", "zoe", "martin", "noé", "petit", "durand", "z. m."):
        assert word not in projected.lower()


def test_what_a_pupil_wrote_in_a_text_cell_is_on_their_page_as_text(tmp_path):
    sheet = nbformat.read(ROOT / "exercises/belote.ipynb", 4)
    sheet.cells.append(nbformat.v4.new_markdown_cell("Car le valet vaut <b>20</b>."))
    mark(tmp_path, {"Ada.ipynb": nbformat.writes(sheet)})
    written = (tmp_path / "bilan/retours/Ada.html").read_text("utf-8").split("de texte</h2>")[1]
    assert re.findall("<p>(.*)</p>", written) == ["Car le valet vaut &lt;b&gt;20&lt;/b&gt;."]


def test_marking_again_in_place_does_not_mark_its_own_pages(tmp_path):
    (tmp_path / "Zoé.py").write_text(GOOD, encoding="utf-8")
    for _ in range(2):
        assert main(["corriger", str(tmp_path), "--sortie", str(tmp_path)]) == 0
    assert [path.name for path in (tmp_path / "retours").iterdir()] == ["Zoé.html"]


def test_an_unusable_output_folder_is_refused_before_any_code_runs(tmp_path, monkeypatch, capsys):
    (tmp_path / "Zoé.py").write_text(GOOD, encoding="utf-8")
    monkeypatch.setattr(equipe.Equipe, "corriger", None)
    assert main(["corriger", str(tmp_path), "--sortie", str(tmp_path / "Zoé.py/bilan")]) == 2
    assert "passe par un fichier" in capsys.readouterr().err


def test_a_full_disk_is_an_error_and_not_a_class_that_did_nothing(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(OSError, match="No space"):
        processus.installer_la_copie(tmp_path, Travail([], PurePosixPath("a.py"), {}))


def test_marking_without_fork_as_on_windows_and_macos(tmp_path, monkeypatch):
    spawn = (
        "import multiprocessing; "
        "sys.modules[servir.__module__].CONTEXTE = multiprocessing.get_context('spawn'); servir()"
    )
    monkeypatch.setattr(equipe, "DEMARRAGE", equipe.DEMARRAGE.removesuffix("servir()") + spawn)
    rows = mark(tmp_path, {"Zoé.py": f"{GOOD}open('../x', 'w')"})
    assert rows["Zoé"]["total"] == "2" and "hors du dossier" in rows["Zoé"]["remarque"]


@pytest.mark.skipif(os.name == "nt", reason="uses POSIX signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT", "SIGKILL"])
@pytest.mark.slow
def test_a_closed_terminal_leaves_nothing_behind(name, tmp_path):
    (tmp_path / "temp").mkdir()
    (tmp_path / "Zoé.py").write_text(f"{GOOD}open('partie', 'w')\nwhile True: pass", "utf-8")
    command = [sys.executable, "-m", "cartes", "corriger", "Zoé.py", "--sortie", "bilan"]
    variables = os.environ | {"TMPDIR": str(tmp_path / "temp")}

    def as_in_a_terminal():  # a test run in the background hands down these two ignored
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    options = {"stderr": subprocess.DEVNULL, "preexec_fn": as_in_a_terminal}
    with psutil.Popen(command, cwd=tmp_path, env=variables, **options) as marking:
        while not list(tmp_path.glob("temp/*/partie")):
            assert marking.poll() is None
            time.sleep(0.05)
        family = marking.children(recursive=True)
        marking.send_signal(getattr(signal, name))
    _, alive = psutil.wait_procs(family, timeout=20)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
    assert not list(tmp_path.glob("temp/*")) and not list(tmp_path.glob("bilan/*"))
