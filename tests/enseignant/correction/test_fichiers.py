import json
import os

import pytest
from nbformat import v3

from cartes import solution
from cartes.commandes import main
from cartes.enseignant.correction.copie import Limites
from cartes.enseignant.correction.isolement import equipe
from cartes.enseignant.correction.ramassage import pieces
from cartes.exercices import fiches
from tests.enseignant.correction.outils import (
    GOOD,
    NONE,
    OK,
    POINTS,
    STARTER,
    TABLE,
    WRONG,
    mark,
    notebook,
    report,
    zipped,
)
from tests.outils import ROOT, python

VERSION_3 = v3.writes_json(
    v3.new_notebook(worksheets=[v3.new_worksheet(cells=[v3.new_code_cell(GOOD)])])
)
# file name: content, pupil, the first two verdicts, words of the remark
CLASS = {
    "Zoé Lœb_123_assignsubmission_file_/belote (1).IPYNB": (notebook(GOOD), "Zoé Lœb", OK, OK, ""),
    "Ali_7_assignsubmission_file_/devoir.zip": (zipped({"tp/a.py": GOOD}), "Ali", OK, OK, ""),
    "Martin/belote.ipynb": (
        (ROOT / "exercises/belote.ipynb").read_bytes(),
        "Martin",
        NONE,
        NONE,
        "",
    ),
    "ansi.PY": (
        f"{GOOD}assert COULEURS[2] == 'cœur'".replace("\n", "\r\n").encode("cp1252"),
        "ansi",
        OK,
        OK,
        "",
    ),
    "Durand - belote (1).py": (GOOD, "Durand", OK, OK, ""),
    "texte.ipynb": (
        notebook(POINTS, TABLE).replace(b'"code"', b'"markdown"', 1),
        "texte",
        OK,
        NONE,
        "cellule de texte",
    ),
    "brut.ipynb": (notebook(GOOD).replace(b"\\n", b"\n") + b"\x1a", "brut", OK, OK, ""),
    "mac.py": (GOOD.replace("\n", "\r"), "mac", OK, OK, ""),
    "renomme.txt": (notebook(GOOD), "renomme", OK, OK, ""),
    "ancien.ipynb": (VERSION_3, "ancien", OK, OK, ""),
    "bom.ipynb": (b"\xef\xbb\xbf" + notebook(GOOD), "bom", OK, OK, ""),
    "unicode.py": (GOOD.encode("utf-16"), "unicode", OK, OK, ""),
    "court.py": (f'assert ord("½") == 189\n{GOOD}', "court", OK, OK, ""),
    "accent.py": (
        GOOD.replace("total = 0", "total = 0\n    assert 'tre\u0300fle' in COULEURS.values()"),
        "accent",
        OK,
        OK,
        "",
    ),
    "intact.py": (
        "def calculer_points(jeu, atout):\n    res = ...\n    return res",
        "intact",
        NONE,
        NONE,
        "",
    ),
    "doublon.ipynb": (
        notebook(GOOD, STARTER, "from cartes import VALEURS_ATOUT"),
        "doublon",
        OK,
        OK,
        "",
    ),
    "sans import.ipynb": (notebook(POINTS, TABLE), "sans import", OK, OK, ""),
    "table.py": (GOOD.replace('"9": 14', '"9": 0'), "table", WRONG, OK, ""),
    "alias.py": (
        f"VALEURS_ATOUT = VALEURS\nVALEURS_ATOUT['9'] = 14\n{POINTS}",
        "alias",
        WRONG,
        OK,
        "",
    ),
    "sans table.py": (POINTS, "sans table", NONE, OK, ""),
    "faux.ipynb": (notebook(GOOD.replace("+=", "=")), "faux", OK, WRONG, ""),
    "import.py": ("from cartes import calculer_points", "import", NONE, WRONG, ""),
    "syntaxe.ipynb": (
        notebook(GOOD.replace("in jeu:", "in jeu")),
        "syntaxe",
        OK,
        WRONG,
        "deux-points",
    ),
    "magie.ipynb": (notebook(f"%%time\n!pip list\n{GOOD}"), "magie", OK, OK, ""),
    "boucle.ipynb": (notebook("while True: pass", GOOD), "boucle", OK, OK, "sans fin"),
    "saisie.ipynb": (notebook("nom = input()", GOOD), "saisie", OK, OK, "saisie"),
    "memoire.ipynb": (
        notebook("x = [0]\nwhile True: x = x + x", GOOD),
        "memoire",
        OK,
        OK,
        "mémoire",
    ),
    "morts.ipynb": (notebook(*["import os\nos.abort()"] * 7, GOOD), "morts", OK, OK, "brutalement"),
    "mort.ipynb": (notebook("import os\nos.abort()", GOOD), "mort", OK, OK, "brutalement"),
    "tueuse.py": (
        f"import os\n{TABLE}\ndef calculer_points(j, a): os.abort()",
        "tueuse",
        OK,
        WRONG,
        "brutalement",
    ),
    "vide.ipynb": (b"", "vide", NONE, NONE, "vide"),
    "coupe.ipynb": (notebook(GOOD)[:90], "coupe", NONE, NONE, "tronqué"),
    "scan.pdf": (b"%PDF-1.7\n\xff", "scan", NONE, NONE, "PDF"),
    "autre.py": (str(solution("coup_nim")), "autre", NONE, NONE, "« nim »"),
    "=1+1.py": (GOOD, "'=1+1", OK, OK, ""),
    "<script>.py": ("def calculer_points(j, a): return '<script>'", "<script>", NONE, WRONG, ""),
    "../../dehors.py": (GOOD + "open('trace.txt', 'w').close()", "dehors", OK, OK, ""),
}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("classe") / "a" / "b"
    folder.mkdir(parents=True)
    litter = {
        "__MACOSX/._a.py": "x",
        ".ipynb_checkpoints/a-checkpoint.ipynb": "x",
        ".DS_Store": "x",
        "Zoé Lœb_123_assignsubmission_file_/sujet.pdf": "%PDF",
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(equipe, "LIMITES", Limites(etape=8))
        return folder, mark(folder, {name: case[0] for name, case in CLASS.items()} | litter)


@pytest.mark.parametrize("name", CLASS)
def test_each_hand_in(name, marked):
    _, pupil, table, points, remark = CLASS[name]
    row = marked[1][pupil]
    assert (row["VALEURS_ATOUT"], row["calculer_points"]) == (table, points)
    assert remark in row["remarque"] and bool(remark) == bool(row["remarque"])


def test_the_reports(marked):
    folder, rows = marked
    assert len(rows) == len(CLASS)
    assert (
        (folder / "bilan/bilan.csv")
        .read_bytes()
        .startswith(b"\xef\xbb\xbfeleve;VALEURS_ATOUT;calculer_points;")
    )
    page = (folder / "bilan/bilan.html").read_text(encoding="utf-8")
    assert "<script" not in page and "http:" not in page and "&lt;script&gt;" in page
    assert "Seule la dernière carte compte" in page.split('id="limite"')[0]
    written = {path.name for path in folder.parent.parent.rglob("*") if path.is_file()}
    pages = {path.name for path in (folder / "bilan/retours").iterdir()}
    assert written - pages == {"copies.zip", "bilan.csv", "bilan.html", ".cartes-fichiers.json"}
    assert len(pages) == len(rows)


@pytest.mark.parametrize("name", fiches())
@pytest.mark.slow
def test_every_sheet_is_recognised_and_its_answers_pass(name, tmp_path):
    solutions = [exercise.version("Léa").solution for exercise in fiches()[name]]
    source = "\n".join(['eleve = "Léa"', *solutions])
    (tmp_path / "Léa.py").write_text(source, encoding="utf-8")
    (tmp_path / "Noé.ipynb").write_bytes((ROOT / f"exercises/corriges/{name}.ipynb").read_bytes())
    assert main(["corriger", str(tmp_path), "--sortie", str(tmp_path)]) == 0
    for row in report(tmp_path).values():
        assert list(row.values())[1:-4] == [OK] * len(fiches()[name])
    assert (tmp_path / "Léa.py").read_text(encoding="utf-8") == source


def test_basthons_errors_count_as_jupyters(tmp_path):
    def stopped(error):
        cells = [TABLE.replace("VALEURS_ATOUT", "t"), "1 / 0\nt = {}", "VALEURS_ATOUT = t"]
        book = json.loads(notebook(*cells, order=[1, 2, 3]))
        book["cells"][1]["outputs"] = [{"output_type": "error", "traceback": ["division"], **error}]
        return json.dumps(book)

    files = {"Ada.ipynb": stopped({"ename": "ZeroDivisionError"}), "Bob.ipynb": stopped({})}
    assert [row["VALEURS_ATOUT"] for row in mark(tmp_path, files).values()] == [OK, OK]


def test_a_system_set_to_ascii_still_marks_accented_names(tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped({"Léa.ipynb": notebook(GOOD)}))
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    python("-m", "cartes", "corriger", "a.zip", "--sortie", "bilan", cwd=tmp_path, env=ascii_only)
    assert report(tmp_path / "bilan")["Léa"]["total"] == "2"


def test_the_sheet_can_be_forced(tmp_path):
    assert mark(tmp_path, {"a.py": GOOD}, "--fiche", "Nim")["a"]["coup_nim"] == NONE


@pytest.mark.slow
def test_a_long_call_into_c_costs_one_statement(tmp_path, monkeypatch):
    monkeypatch.setattr(equipe, "LIMITES", Limites(etape=4))
    row = mark(tmp_path, {"a.ipynb": notebook("sum(range(10**14))", GOOD)})["a"]
    assert row["calculer_points"] == OK and "temps" in row["remarque"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (zipped({"a.py": " " * 1_500_000}), "dépasse"),
        (b"PK rien", "abîmé"),
        (zipped({}), "Aucune copie"),
        (zipped({"a.py": "x = 1"}), "--fiche"),
    ],
    ids=range(4),
)
def test_refusals_write_nothing(content, words, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(pieces, "MO_PAR_ZIP", 1)
    (tmp_path / "a.zip").write_bytes(content)
    assert main(["corriger", str(tmp_path / "a.zip"), "--sortie", str(tmp_path / "bilan")]) == 2
    assert words in capsys.readouterr().err and not (tmp_path / "bilan").exists()
