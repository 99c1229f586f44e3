import json
import os
import re
import shutil
import subprocess

import nbformat
import pytest

from cartes.commandes import main
from cartes.enseignant.commun.kit import MARQUE_DE_L_EXPORT
from cartes.exercices import fiches
from tests.enseignant.test_fiche import CELLS, MODULE
from tests.outils import ROOT, contents, python
from tests.promesses.test_seeds import FROZEN

OUTSIDE_JUPYTER = """
import builtins
from cartes import *
from cartes.nim import jouer
print(round(Tirage(32, 1).simuler(nombre_de("rouge") == 1, 5000, graine=1).frequence, 1))
typed = iter(["2", "Zoé", "1"])
builtins.input = lambda prompt: next(typed)
jouer(2)
def endless(jeu, atout):
    while True:
        try:
            while True: pass
        except: pass
def bottomless(jeu, atout):
    return bottomless(jeu, atout)
import functools, linecache, random
@functools.cache
def cached(n):
    return cached(n + 1)
print(verifier("montrer_allumettes", cached))
cell = "def melanger(l):\\n    n = len(l)\\n    random.randint(n, 0)\\n"
cell += "def coup_valide(p, c):\\n    m = min(p.maximum, p.allumettes)\\n    return 1 <= c < m\\n"
linecache.cache["<cell>"] = (0, None, cell.splitlines(True), "<cell>")
exec(compile(cell, "<cell>", "exec"))
print("lines", verifier("melanger", melanger).ligne, verifier("coup_valide", coup_valide).ligne)
print(verifier("calculer_points", endless), verifier("calculer_points", bottomless))
try:
    Tirage(32, 1).loi(nombre_de("as")).tracer()
except ImportError as error:
    print(error)
"""
EXPECTED = [
    "lines 3 6",
    "Avec `montrer_allumettes(2)`",
    "0.5\n",
    "Zoé a gagné !",
    "boucle sans fin",
    "cas de base",
    "kit complet",
]


def printed(source):
    return re.sub(r"(?m)^verifier\(.*", r"print(\g<0>)", source)


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    assert main(["exporter", str(folder), "--corriges"]) == 0
    return folder


@pytest.fixture
def pyodide(export, tmp_path):
    if not (shutil.which("node") and (ROOT / "tests/pyodide/node_modules").exists()):
        pytest.skip("needs node, and: npm install --prefix tests/pyodide")

    def run(source):
        (tmp_path / "script.py").write_text(source, encoding="utf-8")
        command = [
            "node",
            ROOT / "tests/pyodide/run.mjs",
            export / "cartes.py",
            tmp_path / "script.py",
        ]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_what_is_written(export):
    assert {f.name for f in export.glob("*.*")} == {
        "cartes.py",
        "LISEZ-MOI.md",
        ".cartes-fichiers.json",
        *(path.name for path in ROOT.glob("exercises/*.ipynb")),
    }
    core = {f.name: f.read_bytes() for f in (export / "code-a-lire").iterdir()}
    assert core == {f.name: f.read_bytes() for f in ROOT.glob("cartes/[a-z]*.py")}
    readable = (export / "cartes.py").read_text(encoding="utf-8").split('_deballer("""')[0]
    assert readable.startswith(MARQUE_DE_L_EXPORT) and readable.count("\n") < 40


def test_only_an_untouched_export_is_replaced(tmp_path, capsys):
    assert main(["exporter", str(tmp_path)]) == 0 and not (tmp_path / "corriges").exists()
    (tmp_path / "nim.ipynb").write_text("mon travail")
    (tmp_path / "code-a-lire/carte.py").write_text("mon travail")
    assert main(["exporter", str(tmp_path)]) == 0
    with (tmp_path / "cartes.py").open("a") as module:
        module.write("MA_CONSTANTE = 1\n")
    before = contents(tmp_path)
    assert main(["exporter", str(tmp_path)]) == 2 and "modifié depuis" in capsys.readouterr().err
    assert contents(tmp_path) == before
    assert before["nim.ipynb"] == before["code-a-lire/carte.py"] == b"mon travail"


def test_the_same_sources_give_the_same_bytes(export, tmp_path):
    """Whatever their dates, their place, and the notebooks and caches among them."""
    shutil.copytree(ROOT / "cartes", tmp_path / "cartes", copy_function=shutil.copyfile)
    for litter in ("carnets/exercises/a.ipynb", "nim/__pycache__/a.pyc", ".mypy_cache/a.json"):
        (tmp_path / "cartes" / litter).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "cartes" / litter).touch()
    assert python("-S", "-m", "cartes", "exporter", "sortie", cwd=tmp_path).returncode == 0
    assert (tmp_path / "sortie/cartes.py").read_bytes() == (export / "cartes.py").read_bytes()


def test_it_unpacks_the_real_package_privately_then_cleans_up(export, tmp_path):
    script = f"""
import cartes, os, pathlib
unpacked, source = pathlib.Path(cartes.__path__[0]), pathlib.Path({str(ROOT / "cartes")!r})
assert unpacked.is_relative_to({str(tmp_path)!r})
assert os.name == "nt" or unpacked.parent.stat().st_mode & 0o077 == 0
assert not (unpacked / "enseignant").exists()
for file in [*source.glob("verification/**/*.py"), source / "widgets/ecran.js"]:
    assert (unpacked / file.relative_to(source)).read_bytes() == file.read_bytes()
"""
    done = python("-S", "-c", script, cwd=export, env=os.environ | {"TMPDIR": str(tmp_path)})
    assert (done.returncode, done.stderr) == (0, "") and not list(tmp_path.iterdir())


@pytest.mark.parametrize("arguments", [["cartes.py"], ["-m", "cartes", "corriger", "."]])
def test_run_as_a_program_it_says_what_it_is(arguments, export):
    done = python(*arguments, cwd=export)
    assert done.returncode and "from cartes import" in done.stderr and "lancer.py" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_cores_doctests_pass_with_the_standard_library_alone(export):
    script = """
import doctest
from cartes import belote, carte, melange, paquet
results = [doctest.testmod(module) for module in (belote, carte, melange, paquet)]
assert all(result.attempted and not result.failed for result in results)
"""
    done = python("-S", "-c", script, cwd=export)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
def test_it_works_without_numpy(export):
    shown = python("-S", "-c", OUTSIDE_JUPYTER, cwd=export).stdout
    assert all(words in shown for words in EXPECTED), shown


@pytest.mark.slow
def test_it_works_in_pyodide(pyodide):
    shown = pyodide(OUTSIDE_JUPYTER)
    assert all(words in shown for words in EXPECTED), shown


@pytest.mark.slow
def test_a_seed_gives_the_frozen_problem_in_pyodide(pyodide):
    source = (ROOT / "tests/promesses/seeds.py").read_text(encoding="utf-8")
    shown = pyodide(f"{source}\nimport json\nprint(json.dumps([*map(record, {[*FROZEN]})]))")
    assert json.loads(shown) == [*FROZEN.values()]


TEACHER = f"""
import pathlib, sys, tempfile
with tempfile.TemporaryDirectory() as folder:
    pathlib.Path(folder, "ma_fiche.py").write_text({MODULE!r}, encoding="utf-8")
    sys.path.append(folder)
    exec({printed(chr(10).join(CELLS))!r})
    print(verifier("plus_grand", lambda nombres: nombres[0]), solution("plus_grand"))
"""
TAUGHT = ["plus_grand : réussi", "deux_six : réussi", "plus_grand : à revoir", "if n > record"]


def test_a_teachers_file_works_beside_the_export(export):
    done = python("-S", "-c", TEACHER, cwd=export)
    assert all(words in done.stdout for words in TAUGHT), done.stdout + done.stderr


@pytest.mark.slow
def test_a_teachers_file_works_in_pyodide(pyodide):
    shown = pyodide(TEACHER)
    assert all(words in shown for words in TAUGHT), shown


@pytest.mark.slow
def test_a_screen_draws_itself_in_pyodide_with_no_jupyter(pyodide):
    shown = pyodide("""
import sys, pyodide
import cartes.widgets
from cartes.widgets.table import EcranDeTable
assert pyodide.__version__ == "0.26.4", "run: npm install --prefix tests/pyodide"
print(EcranDeTable(None, None).vue().html)
assert not {"anywidget", "ipywidgets", "IPython"} & set(sys.modules)
""")
    assert "<button" in shown and "Tirer une carte" in shown


@pytest.mark.parametrize("name", fiches())
@pytest.mark.slow
def test_the_answers_pass_in_pyodide(name, export, pyodide):
    cells = [
        c.source
        for c in nbformat.read(export / f"corriges/{name}.ipynb", 4).cells
        if c.cell_type == "code"
    ]
    shown = pyodide(printed("\n".join(cells)))
    assert all(f"{exercise.nom} : réussi" in shown for exercise in fiches()[name]), shown
