"""Each command and flag of release 1's reference."""

import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.promesses.outils import EXERCISES, SAMPLE, read_report, run

SIGNATURE = "# Écrit par « cartes exporter » : toute modification sera perdue au prochain export."


def cartes(*arguments, **options):
    return run("-m", "cartes", *arguments, **options)


def test_copier(tmp_path):
    cartes("copier", tmp_path)
    assert all((tmp_path / f"exercises/{name}.ipynb").exists() for name in EXERCISES)
    assert not list(tmp_path.rglob("corriges"))
    (tmp_path / "exercises/belote.ipynb").write_text("mon travail")
    cartes("copier", tmp_path, "--corriges")
    assert (tmp_path / "exercises/corriges/belote.ipynb").exists()
    assert (tmp_path / "exercises/belote.ipynb").read_text() == "mon travail"
    cartes("copier", status=2)


def test_exporter_replaces_release_1s_module(tmp_path):
    (tmp_path / "cartes.py").write_text(f"{SIGNATURE}\nraise SystemExit(1)", encoding="utf-8")
    (tmp_path / "belote.ipynb").write_text("mon travail")
    cartes("exporter", tmp_path, "--corriges")
    assert (tmp_path / "belote.ipynb").read_text() == "mon travail"
    assert (tmp_path / "nim.ipynb").exists() and (tmp_path / "corriges/nim.ipynb").exists()
    script = "from cartes import *; from cartes.nim import difficile; print(difficile(Nim(20)))"
    assert run("-S", "-c", script, cwd=tmp_path) == "3\n"


def test_nim():
    rules = ["--allumettes", 4, "--maximum", 4, "--joueurs", 2, "--niveau", "difficile"]
    typed = "1\nZoé\nLéo\n4\n"  # two people; Zoé takes all four matches
    assert "Léo" in cartes("nim", *rules, input=typed).splitlines()[-1]
    assert "Zoé" in cartes("nim", *rules, "--dernier-gagne", input=typed).splitlines()[-1]
    cartes("nim", "--joueurs", 0, input="", status=2)


def test_corriger_a_zip(tmp_path):
    with zipfile.ZipFile(tmp_path / "copies.zip", "w") as archive:
        archive.writestr("=Zoé.py", "un_as_sur_32 = 1 / 8\ndeux_as_sans_remise = 0.9")
        archive.writestr("cartes.py", f"{SIGNATURE}\nun_as_sur_32 = 0")  # not a hand-in
    cartes("corriger", tmp_path / "copies.zip", "--sortie", tmp_path, "--fiche", "probabilites")
    (row,) = read_report(tmp_path, EXERCISES["probabilites"])
    assert row[:-1] == ["'=Zoé", "réussi", "à revoir", *["non fait"] * 3, "'=Zoé.py"]


@pytest.mark.skipif(os.name == "nt", reason="stops the server with a POSIX signal")
@pytest.mark.parametrize("arguments", [[], ["ouvrir", "ailleurs", "--corriges"]], ids=len)
@pytest.mark.slow
def test_ouvrir_uses_the_stored_settings_and_leaves_them_alone(arguments, tmp_path):
    folder = tmp_path / ("ailleurs" if arguments else "carnets-cartes")
    settings = shutil.copytree(SAMPLE / ".jupyter-cartes", folder / ".jupyter-cartes")
    files = list(settings.rglob("*.jupyterlab-settings"))
    before = [(file.read_bytes(), file.stat().st_mtime_ns) for file in files]
    (settings / "jupyter_server_config.json").write_text('{"LabApp": {"open_browser": false}}')
    with subprocess.Popen(
        [sys.executable, "-m", "cartes", *arguments],
        cwd=tmp_path,
        env=os.environ | {"HOME": str(tmp_path), "JUPYTER_RUNTIME_DIR": str(tmp_path)},
        stdin=subprocess.DEVNULL,
    ) as process:
        try:
            deadline = time.monotonic() + 120
            while not list(tmp_path.glob("jpserver-*-open.html")):
                assert process.poll() is None and time.monotonic() < deadline
                time.sleep(0.1)
            time.sleep(0.5)
            server = json.loads(next(tmp_path.glob("jpserver-*.json")).read_text())
            page = "lab/api/settings/@jupyterlab/notebook-extension:tracker"
            address = f"{server['url']}{page}?token={server['token']}"
            with build_opener(ProxyHandler({})).open(address, timeout=60) as answer:
                served = json.load(answer)["raw"]
        finally:
            process.terminate()
    assert served == next(settings.rglob("tracker.jupyterlab-settings")).read_text()
    assert len(files) == 3 and before == [(f.read_bytes(), f.stat().st_mtime_ns) for f in files]
    assert (folder / "exercises/belote.ipynb").exists()
    assert (folder / "exercises/corriges").exists() == bool(arguments)
