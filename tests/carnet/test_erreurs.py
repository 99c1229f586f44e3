"""Errors in a notebook: their wording on any Python, then in a real kernel and in Pyodide."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from cartes import solution
from cartes.carnet.presentation import presenter_l_erreur
from cartes.carnet.suivi import SUIVI
from tests.outils import ROOT, notebook, python

STARTUP = ROOT / "cartes/enseignant/ouvrir/demarrage.py"
UNKNOWN = "ne comprend pas cette ligne"
SLIPS = [
    ("p = 0,0045", "avec un point"),
    ("p = 12,5 %", "pourcentage"),
    ("f('a', 12 %)", "pourcentage"),
    ("p = 4 × 3", "multiplication"),
    ("p = 4×3", "multiplication"),
    ("p = x²", "puissance"),
    ("p = 2²", "puissance"),
    ("p = “as”", "typographique"),
    ("p =\xa03", "insécable"),
    ("if x:\n\xa0\xa0y = 1", "insécable"),
    ("def f(x)\n    return x", "deux-points"),
    ("for x in y  # tout\n    pass", "deux-points"),
    ("if x:\n    pass\nelse\n    pass", "deux-points"),
    ("if x = 1:\n    pass", "« == »"),
    ("if x.f() = 1 and y == 2:\n    pass", "« == »"),
    ("if x =< 1:\n    pass", "« <= »"),
    ("p = (1 + 2\nq = 3", "jamais refermé"),
    ("p = [1, 2)", "refermé par"),
    ('p = "as', "n'est pas refermé"),
    ("p = 'l'as de pique'", "apostrophe"),
    ("def f():\nreturn 1", "après la ligne 1"),
    ("p = 1\n  q = 2", "trop indentée"),
    ("if x:\n    p = 1\n  q = 2", "aucun bloc"),
    ("return 1", "hors de toute fonction"),
    ("if x:\n    pass\nelse if y:\n    pass", "« elif »"),
    ("if x:\n    pass\nelse y > 1:\n    pass", "pas de condition"),
    ("def f(x):\n    retrun x", "« return »"),
    ("whlie x:\n    pass", "« while »"),
    ("for x in [1]:\n    contine", "« continue »"),
    ("p = true", "« True »"),
    ("total = 1\ntotl", "« total »"),
    ("[].apend(1)", "« append »"),
    ("math.pi", "import math"),
    ("eleve = Léa Martin", 'eleve = "Léa Martin"'),
    ("eleve = Léa  # votre nom", 'eleve = "Léa"'),
    ("eleve = Jean-Luc d'Arc", 'eleve = "Jean-Luc d\'Arc"'),
    ("ville = Le Mans", "entre guillemets"),
    ('t = {\n    "9": ...14,\n}', "effacez les"),
    ('t = {\n    "9": 14...,\n}', "effacez les"),
    ("def f(x):\n    return ...x", "effacez les"),
    ("total = 0\ndef f():\n    total += 1\nf()", "« total = … » dans la fonction"),
    ("carte = Carte(11, 2)\nVALEURS[carte.hauteur]", "carte.hauteur_carte()"),
    ("c = Carte(1, 2)\nh = str(c.hauteur)\nVALEURS[h]", "c.hauteur_carte()"),
    ("c = Carte(1, 2)\nt = {'cœur': 1}\nt[c.couleur]", "c.couleur_carte()"),
    ("c = Carte(1, 2)\nVALEURS['as']", "pas dans le dictionnaire"),
    ("class C:\n    def __init_(self, x): pass\nC(1)", "« __init_ » doit s'écrire"),
    ("class C:\n    def __init(self): self.x = 1\nC().x", "« __init » doit s'écrire"),
    ("class C:\n    def__init__(self):\n        pass", "espace après"),
    ("randint(1, 6)", "random.randint"),
    ("for carte in Paquet: pass", "une classe est employée"),
    ("len(Paquet)", "une classe est employée"),
    ("class P: pass\n1 in P()", "ne sait pas chercher"),
    ("p = (1 / 6) ^ 2", "« ** »"),
    ("Carte(1, 1) < Carte(13, 1)", "l'as a le plus petit code"),
    ("p = 3 +", UNKNOWN),
    ("if x y:\n    pass", UNKNOWN),
    ("p = 'a' % ", UNKNOWN),
]


def shown(source):
    with pytest.raises(Exception) as caught:
        notebook(source)
    return presenter_l_erreur(caught.value)


@pytest.mark.parametrize(("source", "words"), SLIPS)
def test_a_slip_is_named(source, words):
    assert words.lower() in shown(source)[0].lower()


def test_our_own_sentence_comes_first_whole_and_once():
    first, *rest = shown("Paquet().tirer_carte()")
    assert first.startswith("Impossible de tirer") and first.endswith("le paquet complet.")
    assert rest[0] == "    Ligne 1 : Paquet().tirer_carte()" and rest[-1] == "ValueError"


def test_with_no_file_the_question_is_named_on_its_own_sheet_only(monkeypatch):
    monkeypatch.setattr(SUIVI, "questions", {"compter": ("belote", 2)})
    monkeypatch.setattr(SUIVI, "fiche", "belote")
    assert "la cellule de la question 2" in shown("compter()")[0]
    assert "question" not in shown("compter()\ndef compter(): pass")[0]
    monkeypatch.setattr(SUIVI, "fiche", "nim")
    assert "question" not in shown("compter()")[0]


def test_the_startup_script_leaves_plain_python_alone():
    code = STARTUP.read_text(encoding="utf-8") + "print(dir(), __doc__)"
    assert python("-c", code).stdout == python("-c", "print(dir(), __doc__)").stdout


SHEET = {
    "imports": "from cartes import verifier\npremier = 1",
    "title": "## 1. Un as",
    "data": "donnees = [1, 2]\nfor carte in donnees:\n    pass",
    "answer": "un_as_sur_32 = 1 / 8",
    "check": 'verifier("un_as_sur_32", un_as_sur_32)',
    "below": "plus_bas = 1",
}


@contextmanager
def kernel(folder, metadata):
    """Yields a function that runs a cell of SHEET, retyped or not, and returns what it shows."""
    from jupyter_client.manager import start_new_kernel

    cells = [
        {"id": key, "cell_type": "markdown" if key == "title" else "code", "source": source}
        for key, source in SHEET.items()
    ]
    path = folder / "fiche.ipynb"
    path.write_text(json.dumps({"cells": cells, "metadata": metadata}))
    variables = os.environ | {"PYTHONSTARTUP": str(STARTUP), "JPY_SESSION_NAME": str(path)}
    manager, client = start_new_kernel(env=variables, cwd=folder)

    def run(key, source=None, interrupt=False):
        content = {"code": source or SHEET[key], "silent": False, "stop_on_error": False}
        request = client.session.msg("execute_request", content, metadata={"cellId": key})
        client.shell_channel.send(request)
        texts = []
        while True:
            message = client.get_iopub_msg(timeout=60)
            output = message["content"]
            if message["parent_header"].get("msg_id") != request["msg_id"]:
                continue
            if output.get("execution_state") == "idle":
                return re.sub(r"\x1b\[[\d;]*m", "", "\n".join(texts))
            if interrupt and "text" in output:
                manager.interrupt_kernel()
            elif "traceback" in output:
                lines = [line.replace("\n", " ") for line in output["traceback"] if line]
                texts += [*lines, f"[{output['ename']}]"]
            elif "text" in output or "data" in output:
                texts.append(output.get("text") or output["data"]["text/plain"])

    try:
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    with kernel(tmp_path_factory.mktemp("sheet"), {"cartes": {"fiche": "probabilites"}}) as run:
        yield run


def test_kernel_skipping_the_first_cell_does_no_harm(run):
    assert "réussi" in run("new", 'verifier("un_as_sur_32", "1/8")')


def test_kernel_errors_are_french_then_the_line_then_python(run):
    assert run("new", "\n\ndef f(x):\n    return 1 / x\nf(0)").splitlines() == [
        "Il y a une division par zéro.",
        "    Ligne 4, dans f : return 1 / x",
        "    Depuis la ligne 5 : f(0)",
        "ZeroDivisionError: division by zero",
        "[ZeroDivisionError]",
    ]
    assert run("new", "x = 1\nreturn x").splitlines()[1:] == [
        "    Ligne 2 : return x",
        "SyntaxError: 'return' outside function",
        "[SyntaxError]",
    ]
    assert "aucun bloc" in run("new", "if x:\n    p = 1\n  q = 2")
    text = run("new", "print(flush=True)\nwhile True: pass", interrupt=True)
    assert text.startswith("Vous avez interrompu") and text.endswith("[KeyboardInterrupt]")
    assert run("new", "\n%%capture\nprint(1)") == ""
    text = run("new", "import sys\nsys.exit()")
    assert text.startswith("Le programme demande à quitter") and "exception" not in text
    assert "To exit" not in text and "Ligne 2 : sys.exit()" in text
    assert run("new", "exit()").startswith("Le programme demande à quitter")
    assert "get_ipython" not in run("new", "%mon commentaire")
    assert run("new", "%mon commentaire").startswith("La commande « %mon » n'existe pas")


def test_kernel_names_the_cell_that_was_not_run(run):
    assert "la première cellule" in run("check", "premier")
    text = run("check", "donnees")
    assert "« donnees = [1, 2] » (partie « 1. Un as »)" in text and "toutes les cellules" in text
    for key, source in [("check", "carte"), ("check", "plus_bas"), ("data", "donnees")]:
        assert "n'est pas défini" in run(key, source)


def test_kernel_gives_no_verdict_on_old_code(run):
    both = f"{SHEET['answer']}\n{SHEET['check']}"
    for broken in ("un_as_sur_32 = 12,5 %", "un_as_sur_32 = 1 / 0", "1 / 0\nun_as_sur_32 = 1"):
        assert "réussi" in run("answer", both)
        run("answer", broken)
        assert "arrêtée sur une erreur" in run("check")
    run("answer", f"{SHEET['answer']}\n1 / 0")
    assert "réussi" in run("check")
    assert "ne crée plus" in run("answer", f"p = 1 / 8\n{SHEET['check']}")
    assert "réussi" in run("answer", 'p = 1 / 8\nverifier("un_as_sur_32", p)')


def test_kernel_shows_a_verdict_that_is_not_on_the_last_line(run):
    text = run("new", 'verifier("un_as_sur_32", "1/8")\nprint("essai")')
    assert "réussi" in text and text.endswith("essai\n")


def test_kernel_gives_no_verdict_through_an_old_helper(run):
    run("new", "from cartes import COULEURS, VALEURS, VALEURS_ATOUT")
    points, best = (solution(name) for name in ("calculer_points", "meilleur_atout"))
    check = f'{best}\nverifier("meilleur_atout", meilleur_atout)'
    run("points", str(points))
    assert "réussi" in run("best", check)
    run("points", f"{points} +")
    assert "`calculer_points` s'est arrêtée" in run("best", check)


def test_kernel_a_lesson_gets_french_errors_and_no_import(tmp_path):
    with kernel(tmp_path, {}) as run:
        assert "la première cellule" in run("check")
        assert run("new", "[n for n in dir() if 'noyau' in n or n == 'installer']") == "[]"
        run("new", "%xmode Verbose")
        assert "Traceback" in run("new", "1 / 0")


BASTHON = """
import asyncio, linecache
from pyodide.console import PyodideConsole
import cartes.exercices

async def main():
    console = PyodideConsole({"__name__": "__main__"})
    for n, source in enumerate(["import random; random.randint(3, 1)", "p = 0,05", "p = (1,"]):
        name = f"<basthon-input-{n}>"
        linecache.cache[name] = (len(source), None, [source + "\\n"], name)
        future = console.runsource(source, name)
        try:
            await future
            compile(source, name, "exec", 0x4200)  # as Basthon does with an unfinished cell
        except Exception as error:
            print(future.formatted_error or console.formatsyntaxerror(error))

asyncio.ensure_future(main())
"""


@pytest.mark.slow
def test_errors_in_the_console_that_basthon_extends(tmp_path):
    if not (shutil.which("node") and (ROOT / "tests/pyodide/node_modules").exists()):
        pytest.skip("needs node, and: npm install --prefix tests/pyodide")
    assert python("-m", "cartes", "exporter", tmp_path).returncode == 0
    (tmp_path / "script.py").write_text(BASTHON)
    files = [ROOT / "tests/pyodide/run.mjs", tmp_path / "cartes.py", tmp_path / "script.py"]
    done = subprocess.run(["node", *files], capture_output=True, encoding="utf-8", timeout=600)
    expected = "vide.\n    Ligne 1 : import random; random.randint(3, 1)\nValueError: empty"
    assert all(w in done.stdout for w in (expected, "avec un point", "jamais refermé")), done
