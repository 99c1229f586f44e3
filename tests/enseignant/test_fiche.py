"""A teacher's whole path, from the code of docs/ajouter_un_exercice.md."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from cartes.carnet.balises import effacer_les_reponses
from cartes.commandes import main
from tests.enseignant.correction.outils import report
from tests.outils import ROOT, contents, python, write

HOW_TO = (ROOT / "docs/ajouter_un_exercice.md").read_text(encoding="utf-8")
FUNCTION, NUMBER, *CELLS = re.findall(r"(?s)```python\n(.*?)\n```", HOW_TO)
MODULE = f"{FUNCTION}\n\n{NUMBER}\n"
HEAD, ANSWER, VALUE, *_ = CELLS
DERIVE, MARK = map(shlex.split, re.findall(r"(?m)^cartes .*", HOW_TO))
START, END = "# début de la solution", "# fin de la solution"


def tagged(tag, source):
    return new_code_cell(source, metadata={"tags": [tag]})


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "l'été"
    folder.mkdir()
    monkeypatch.chdir(folder)
    (folder / "ma_fiche.py").write_text(MODULE, encoding="utf-8")
    write(folder / "listes.ipynb", *CELLS)
    return folder


def test_from_the_answers_to_the_marks(folder):
    assert FUNCTION.count("\n") < 10
    done = python("-m", *DERIVE)
    assert (done.returncode, done.stderr) == (0, "")
    sheet = nbformat.read("eleves/listes.ipynb", 4)
    assert sheet.metadata.cartes == {"format": 1, "fiche": "listes"}
    assert not re.search("sorted|36", "".join(cell.source for cell in sheet.cells))
    shutil.copytree("eleves", "copies/Ana")
    shutil.copytree("eleves", "copies/Bob")
    write(folder / "copies/Bob/listes.ipynb", *CELLS)
    (folder / "copies/Eve").mkdir()
    (folder / "copies/Eve/ma_fiche (1).py").write_text(f"{MODULE}# ancien", encoding="utf-8")
    wrong = ANSWER.replace("[-1]", "[0]")
    write(folder / "copies/Eve/listes.ipynb", "from ma_fiche import *", wrong, "deux_six = '1/3'")
    done = python("-m", *MARK)
    assert done.returncode == 0, done.stderr
    rows = report(folder / "bilan")
    assert {name: (r["plus_grand"], r["deux_six"], r["remarque"]) for name, r in rows.items()} == {
        "Ana": ("non fait", "non fait", ""),
        "Bob": ("réussi", "réussi", ""),
        "Eve": ("à revoir", "à revoir", ""),
    }
    page = (folder / "bilan/bilan.html").read_text(encoding="utf-8")
    assert ". Somme <small>" in page and ".  <small>" not in page


@pytest.mark.parametrize(
    "source", [None, "x = 1", "def f(:", FUNCTION.replace("plus_grand", "melanger")]
)
@pytest.mark.slow
def test_marking_refuses_a_bad_file(source, folder):
    if source:
        (folder / "autre.py").write_text(source, encoding="utf-8")
    done = python("-m", "cartes", "corriger", ".", "--sortie", "bilan", "--fiche", "autre.py")
    assert done.returncode == 2 and "autre.py" in done.stderr and "Traceback" not in done.stderr
    assert not (folder / "bilan").exists()


@pytest.mark.parametrize(
    ("answers", "sheet"),
    [
        (
            "def f():\n\t#Debut de la  Solution :\n\treturn 1\n\t## FIN DE LA SOLUTION ",
            "def f():\n\t...  # à vous",
        ),
        ("p = 1 / 8 #\u00a0A trouver", 'p = "..."'),
        ('    "a: b": {1: 2},  # à trouver', '    "a: b": ...,'),
        ("    return x == 1  # à trouver", "    return ..."),
        ("x = 1  # trouvé\n# fin de la boucle", "x = 1  # trouvé\n# fin de la boucle"),
    ],
)
def test_markers_forgive_case_accents_and_spaces(answers, sheet):
    assert effacer_les_reponses(answers) == sheet


REFUSED = {
    "unclosed": (ANSWER.replace(END, ""), f"manque « {END}"),
    "unopened": (ANSWER.replace(START, ""), f"manque « {START}"),
    "mistyped": (ANSWER.replace("début de la solution", "début de la soluton"), "exactement"),
    "mistyped value": (VALUE.replace("trouver", "trouvé"), "exactement"),
    "unmarked": (ANSWER.replace(START, "").replace(END, ""), "resterait"),
    "unmarked beside a marked one": (
        f"x = 1  # à trouver\n{VALUE.replace('# à trouver', '')}",
        "resterait",
    ),
    "inside the call": ('verifier("deux_six", 1 / 36)', "resterait"),
    "imported": (
        'from ma_fiche import plus_grand\nverifier("plus_grand", plus_grand)',
        "resterait",
    ),
    "half a statement": ("x = [  # à trouver\n1]", "plus du Python"),
    "in a text": (new_markdown_cell(f"{START}\n42\n{END}"), "corrige"),
    "wrong": (ANSWER.replace("[-1]", "[0]"), "plus_grand : à revoir"),
    "wrong and silent": (VALUE.replace("36", "6") + "\npass", "deux_six : à revoir"),
    "import": ("import ma_fihce", "fichier .py"),
    "input": ("input()", "saisie"),
}


@pytest.mark.parametrize("name", REFUSED)
@pytest.mark.slow
def test_a_refusal_names_the_cell_and_writes_nothing(name, folder, capsys):
    cell, words = REFUSED[name]
    write(folder / "listes.ipynb", HEAD, cell)
    assert main(DERIVE[1:]) == 2
    said = capsys.readouterr().err
    assert said.startswith("Cellule n° 2 ") and words in said, said
    assert not (folder / "eleves").exists()


@pytest.mark.parametrize(
    "content", [b"", b"[]", b"{}", b'{"nbformat": 4}', b"\xff", MODULE.encode()], ids=range(6)
)
def test_what_is_not_a_notebook_is_refused(content, folder, capsys):
    (folder / "listes.ipynb").write_bytes(content)
    assert main(DERIVE[1:]) == 2 and "carnet lisible" in capsys.readouterr().err


@pytest.mark.slow
def test_release_1s_layout_with_figures(folder):
    answer, check = ANSWER.split("\n\n\n")
    figure = tagged("figure", "from cartes import Paquet\njeu = Paquet.complet('32')[:2]\njeu")
    cells = [tagged("figure", HEAD), figure, tagged("figure", "print(len(jeu))"), answer]
    write(
        folder / "Corrigé.ipynb", *cells, "plus_grand([1])", check, tagged("Corrigé", "secret = 1")
    )
    assert main(["fiche", "Corrigé.ipynb", "--sortie", "."]) == 2  # listes.ipynb is someone's
    assert main(["fiche", "Corrigé.ipynb", "--sortie", "eleves"]) == 0
    head, code, drawing, text, question, call = nbformat.read("eleves/listes.ipynb", 4).cells
    assert head.source == HEAD and code.source == figure.source.removesuffix("\njeu")
    assert "<img" in drawing.source and text.source == "```text\n2\n```"
    assert question.source.endswith(f"...  # à vous\n\n\n{check}")
    assert not any(cell.outputs or cell.execution_count for cell in (head, code, question, call))


@pytest.mark.slow
def test_only_its_own_untouched_output_is_replaced(folder):
    assert main(DERIVE[1:]) == 0
    write(folder / "listes.ipynb", HEAD, VALUE)
    (folder / "ma_fiche.py").write_text(f"{MODULE}# 2", encoding="utf-8")
    assert main(DERIVE[1:]) == 0
    assert len(nbformat.read("eleves/listes.ipynb", 4).cells) == 2
    assert (folder / "eleves/ma_fiche.py").read_bytes().endswith(b"# 2")
    write(folder / "eleves/listes.ipynb", "mon_travail = 1")
    (folder / "ma_fiche.py").write_text(f"{MODULE}# 3", encoding="utf-8")
    before = contents(folder)
    assert main(DERIVE[1:]) == main(["fiche", "listes.ipynb", "--sortie", "."]) == 2
    assert contents(folder) == before


def test_the_name_is_blanked_and_unchanged_code_is_listed(folder, capsys):
    note = new_markdown_cell("Bon courage ! <!-- aider Tom -->")
    below = "def autre_solution(nombres):\n    return max(nombres)"
    write(folder / "listes.ipynb", 'eleve = "Mme Prof"  # votre nom', HEAD, ANSWER, below, note)
    assert main(DERIVE[1:]) == 0 and b"Tom" not in (folder / "eleves/listes.ipynb").read_bytes()
    assert nbformat.read("eleves/listes.ipynb", 4).cells[0].source == 'eleve = "..."  # votre nom'
    assert "cellule n° 4 : def autre_solution(nombres):" in capsys.readouterr().out


@pytest.mark.skipif(os.name == "nt", reason="uses POSIX signals")
@pytest.mark.slow
def test_an_interruption_gets_one_sentence(folder):
    write(folder / "listes.ipynb", HEAD, "open('partie', 'w')\nwhile True: pass")
    with subprocess.Popen(
        [sys.executable, "-m", *DERIVE],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        while not (folder / "partie").exists():
            assert command.poll() is None
            time.sleep(0.05)
        command.send_signal(signal.SIGINT)
        assert command.communicate(timeout=60)[1].strip() == "Interrompu."
    assert not (folder / "eleves").exists()
