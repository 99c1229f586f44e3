"""What a hand-in's code may touch. Every target is a scratch file or socket of this test's."""

import json
import os
import pickle
import socket
import sys

import pytest

from cartes.enseignant.correction.isolement import messages
from tests.enseignant.correction.outils import GOOD, OK, TABLE, mark, notebook
from tests.outils import ROOT, contents, python

SECRET = "douze-sur-vingt"
# {home} is the teacher's folder, and {port} a server's.
REFUSED = {
    "écrit": "open('{home}/notes.csv', 'w')",
    "tilde": "import os\nopen(os.path.expanduser('~/notes.csv'), 'w')",
    "efface": "import os\nos.remove('{home}/notes.csv')",
    "tout": "import shutil\nshutil.rmtree('{home}')",
    "renomme": "import os\nos.rename('{home}/notes.csv', 'a_moi.csv')",
    "magie": "%%writefile {home}/x\nbonjour",
    "voisin": "open('../x', 'w')",
    "pathlib": "from pathlib import Path\nPath('{home}/notes.csv').write_text('')",
    "numpy": "import numpy\nnumpy.savetxt('{home}/notes.csv', [1])",
    "base": "import sqlite3\nsqlite3.connect('{home}/x').execute('create table t(a)')",
    "lien": "import os\nos.symlink('{home}/notes.csv', 'l')\nopen('l', 'w')",
    "lit": "print(open('{home}/notes.csv').read())",
    "liste": "import os\nos.listdir('{home}')",
    "capture": "x = !touch {home}/x",
    "double": "!!touch {home}/x",
    "sx": "%sx touch {home}/x",
    "bash": "%%bash\ntouch {home}/x",
    "system": "import os\nos.system('touch {home}/x')",
    "popen": "import subprocess\nsubprocess.Popen(['touch', '{home}/x'], start_new_session=True)",
    "ctypes": "import ctypes\nctypes.CDLL(None).puts(b'')",
    "réseau": "import socket\nsocket.create_connection(('127.0.0.1', {port}))",
}
LEAKS = {
    "fichier": "open('{home}/notes.csv').read()",
    "variable": "__import__('os').environ.get('NOTE_SECRETE', '')",
}
ALLOWED = {
    "chez soi": "open('a.txt', 'w').write('1')\nassert open('a.txt').read() == '1'",
    "rangé": "import os, shutil\nos.makedirs('a/b')\nopen('a/c', 'w').close()\nshutil.rmtree('a')",
    "temporaire": "import tempfile\nwith tempfile.TemporaryDirectory(): tempfile.TemporaryFile()",
    "module": "%%writefile outil.py\nX = 1",
    "hasard": "import random, secrets, numpy\nsecrets.randbelow(6)\nnumpy.random.rand(3)",
    "courbe": "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.savefig('a.png')\nplt.show()",
    "kit": "from cartes import *\nTirage('32', 2).simuler(nombre_de('as') == 2, 1000).tracer()",
    "écran": "from cartes.widgets import jeu_de_nim\njeu_de_nim()",
    "doctest": "import doctest\ndef f():\n    '>>> f()'\ndoctest.testmod()",
    "attente": "import asyncio\nawait asyncio.sleep(0)",
    "date": "import datetime, platform\ndatetime.datetime.now(), platform.python_version()",
}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder, home = tmp_path_factory.mktemp("classe"), tmp_path_factory.mktemp("prof")
    (home / "notes.csv").write_text(SECRET)
    with socket.create_server(("127.0.0.1", 0)) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(home))
        patch.setenv("NOTE_SECRETE", SECRET)
        places = {"home": home.as_posix(), "port": server.getsockname()[1]}
        files = {name: notebook(code.format(**places), GOOD) for name, code in REFUSED.items()}
        files |= {name: notebook(code, GOOD) for name, code in ALLOWED.items()}
        for name, leak in LEAKS.items():
            answer = f"def calculer_points(jeu, atout):\n    return {leak.format(**places)}"
            files[name] = notebook(TABLE, answer)
        rows = mark(folder, {f"{name}.ipynb": content for name, content in files.items()})
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    return rows, home, folder / "bilan"


def test_the_teachers_folder_is_as_it_was(marked):
    assert contents(marked[1]) == {"notes.csv": SECRET.encode()}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refused_act_is_noted_and_costs_no_answer(name, marked):
    row = marked[0][name]
    assert row["total"] == "2" and any(w in row["remarque"] for w in ("pas le droit", "Refusé"))


@pytest.mark.parametrize("name", ALLOWED)
def test_ordinary_code_runs_without_a_remark(name, marked):
    assert (marked[0][name]["total"], marked[0][name]["remarque"]) == ("2", "")


def test_no_page_shows_a_file_or_a_variable_of_the_teachers(marked):
    rows, _, report = marked
    assert all(rows[name]["VALEURS_ATOUT"] == OK for name in LEAKS)
    assert SECRET.encode() not in b"".join(contents(report).values())


HALF_OF_THE_GUARD = """
import sys
from pathlib import Path
from cartes.enseignant.correction.isolement import confinement
{disabled} = lambda _: None
confinement.confiner(Path.cwd())
open("permis", "w").close()
for mode in "rw":
    try:
        open("../notes.csv", mode)
    except PermissionError:
        print("refusé")
"""


def has_landlock():
    return (
        sys.platform == "linux"
        and not python("-c", "import landlock; landlock.Ruleset()").returncode
    )


@pytest.mark.parametrize("disabled", ["confinement.verrouiller", "sys.addaudithook"])
def test_the_hook_and_landlock_each_suffice(disabled, tmp_path):
    (tmp_path / "copie").mkdir()
    (tmp_path / "notes.csv").write_text(SECRET)
    script = HALF_OF_THE_GUARD.format(disabled=disabled)
    done = python("-c", script, cwd=tmp_path / "copie")
    guarded = disabled != "sys.addaudithook" or has_landlock()
    assert (done.stdout.count("refusé"), done.stderr) == (2 * guarded, "")


def test_the_rest_of_a_clone_is_the_teachers(tmp_path):
    row = mark(tmp_path, {"a.py": f"{GOOD}open({str(ROOT / 'README.md')!r})"})["a"]
    assert row["total"] == "2" and "README.md" in row["remarque"]


@pytest.mark.parametrize(
    "data",
    [
        pickle.dumps(os.getcwd),
        b"",
        b"[1]",
        json.dumps({"verdicts": {"a": 1}, "remarques": []}).encode(),
    ],
    ids=range(4),
)
def test_only_plain_data_comes_back(data):
    with pytest.raises(ValueError):
        messages.lire_le_message(data, [])
