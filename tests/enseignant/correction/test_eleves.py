"""One row per pupil, and nobody vanishes."""

import nbformat
import pytest

from cartes.commandes import main
from tests.enseignant.correction.outils import (
    GOOD,
    OK,
    POINTS,
    TABLE,
    mark,
    moodle,
    notebook,
    rows_of,
    signed,
    sort_out,
    zipped,
)
from tests.outils import ROOT

DONE, PDF = notebook(GOOD), "%PDF"


def each(pattern, *names):
    return {pattern.format(name): DONE for name in names or ("Ada", "Bob")}


def typed(*names):
    return {f"belote ({number}).ipynb": signed(name) for number, name in enumerate(names)}


# The files; then the pupils, with a "?" when the teacher is asked to check.
LAYOUTS = [
    (each("{}/Belote/Version 1/belote.ipynb"), "Ada|Bob"),
    (each("Devoir de Noël/{}/Compter les points/Version 1/belote.ipynb"), "Ada|Bob"),
    (each("{}/Copie de belote.ipynb"), "Ada|Bob"),
    (
        each("TG1/{}/belote.ipynb") | each("TG2/{}/belote.ipynb", "Eve"),
        "TG1 / Ada|TG1 / Bob|TG2 / Eve",
    ),
    (each("TG1/{}.ipynb") | each("TG2/{}.ipynb", "Eve"), "TG1 / Ada|TG1 / Bob|TG2 / Eve"),
    ({"x/Ada/a.ipynb": DONE, "x/Bob/b.ipynb": DONE}, "Ada / a|Bob / b"),
    (
        each("Ada/{}.ipynb", "un", "deux") | each("{}/mon fichier.ipynb", "Bob", "Eve"),
        "Ada / deux?|Ada / un?|Bob / mon fichier|Eve / mon fichier",
    ),
    ({f"{n}.zip": zipped({"exercises/belote.ipynb": DONE}) for n in ("Ada", "Bob")}, "Ada|Bob"),
    ({"Ada.zip": zipped({"exercises/belote.ipynb": DONE})}, "Ada"),
    (
        each("NSI TG3 - {} - belote_final (2).ipynb", "Ada", "Bob", "Eve"),
        "NSI TG3 - Ada - final|NSI TG3 - Bob - final|NSI TG3 - Eve - final",
    ),
    (each("{}.ipynb", "Léa Martin", "Léa Durand"), "Léa Durand|Léa Martin"),
    (each("{}.ipynb", "eleve_1", "eleve_2", "eleve_3"), "eleve_1|eleve_2|eleve_3"),
    ({"Copie de belote.ipynb": signed("Ada"), "belote (1).ipynb": signed("Bob")}, "Ada|Bob"),
    ({"Copie de belote.ipynb": DONE, "belote.ipynb": DONE}, "belote?|Copie de belote?"),
    ({"belote.ipynb": signed("Ada L"), "belote (1).ipynb": signed("ada l")}, "Ada L"),
    ({"Ada.ipynb": DONE, "Ada (1).ipynb": DONE}, "Ada (Ada.ipynb)?|Ada (Ada (1).ipynb)?"),
    ({"Ada/belote.ipynb": signed("Bob"), "Bob/belote.ipynb": signed("Bob")}, "Ada?|Bob?"),
    (
        each("TG1/{}/belote.ipynb") | each("TG2/{}/belote.ipynb", "Ada", "Eve"),
        "TG1 / Ada|TG1 / Bob|TG2 / Ada|TG2 / Eve",
    ),
    (
        each("{}.ipynb") | {"Ada.pdf": PDF, "Eve.pdf": PDF},
        "Ada (Ada.ipynb)?|Ada (Ada.pdf)?|Bob|Eve",
    ),
    (
        each("{}/belote.ipynb")
        | {"Ada/photo.png": "x", "Eve/scan.pdf": PDF, "Léo.zip": zipped({})},
        "Ada|Bob|Eve / scan|Léo",
    ),
    (
        {"Ada.ipynb": notebook("import outils", GOOD), "outils.py": POINTS, "Bob.py": GOOD},
        "Ada|Bob|outils?",
    ),
    (
        {moodle("Participant", 21): signed("Ada"), moodle("Participant", 22, "a.pdf"): PDF},
        "Participant 21|Participant 22",
    ),
    (
        {moodle("Léa Roy", 4): DONE, moodle("Léa Roy", 9): DONE, moodle("Bob", 5): DONE},
        "Bob|Léa Roy (4)|Léa Roy (9)",
    ),
    (
        {"Ada_7_assignsubmission_file_a.ipynb": DONE, "Ada_7_assignsubmission_file_b.csv": "1"},
        "Ada",
    ),
    (
        each("{}/belote.ipynb") | each("rattrapage/{}/belote.ipynb", "Eve"),
        "Ada|Bob|rattrapage / Eve",
    ),
    (
        each("{}/belote.ipynb") | each("groupe B/{}.ipynb", "Eve", "Tom"),
        "Ada|Bob|groupe B / Eve?|groupe B / Tom?",
    ),
    (
        each("{}/belote.ipynb") | {"Eve/": "", "Tom/.DS_Store": "", "Ada/images/": ""},
        "Ada|Bob|Eve|Tom",
    ),
    (
        {"ROY_Ada_belote.ipynb": notebook("import outils", GOOD), "ROY_Ada_outils.py": POINTS},
        "ROY_Ada",
    ),
    ({"poste01.ipynb": signed("Ada Roy"), "bob.ipynb": signed("Bob Li")}, "bob|poste01?"),
    (
        {"lea.ipynb": signed("Léa Roy"), "lea (1).ipynb": signed("Léa Li")},
        "lea (Léa Roy)?|lea (Léa Li)?",
    ),
    (
        each("{}/belote.ipynb") | each("absents/{}/belote.ipynb", "Eva Blanc"),
        "absents / Eva Blanc|Ada|Bob",
    ),
    (
        each("{}/belote.ipynb") | each("mail/{}/belote.ipynb", "eve", "tom"),
        "Ada|Bob|mail / eve?|mail / tom?",
    ),
    (
        each("{}/belote.ipynb") | each("Tom Roux/{}/belote.ipynb", "premier jet", "Suite"),
        "Ada|Bob|Tom Roux / premier jet?|Tom Roux / Suite?",
    ),
    (
        each("{}/belote.ipynb") | each("Tom Roux/{}.ipynb", "Tom Roux", "Les Points"),
        "Ada|Bob|Tom Roux / Les Points?|Tom Roux / Tom Roux?",
    ),
    (
        each("Groupe Bleu/{}.ipynb") | each("Groupe Vert/{}.ipynb", "Eve", "Tom"),
        "Groupe Bleu / Ada|Groupe Bleu / Bob|Groupe Vert / Eve|Groupe Vert / Tom",
    ),
    ({"kaya.ipynb": signed("Léa Roy"), "roy.ipynb": signed("Léa Roy")}, "kaya?|roy?"),
    (each("{}/Compter Les Points.ipynb"), "Ada|Bob"),
    ({"Léa.ipynb": DONE, "Léa Roux.ipynb": DONE[:90]}, "Léa|Léa Roux"),
    ({"Lucas M.ipynb": DONE, "Lucas B/": ""}, "Lucas B|Lucas M"),
    ({"Léa Martin.ipynb": DONE, "Léa Martin-Roux.pdf": PDF}, "Léa Martin|Léa Martin-Roux"),
    (typed("Léa M.", "Léa B."), "Léa B|Léa M"),
    (typed("Jean Martin", "Jean-Baptiste Martin"), "Jean Martin|Jean-Baptiste Martin"),
    (typed("Thomas Simon", "Simon Thomas"), "Simon Thomas|Thomas Simon"),
    (
        each("Salle Curie/{}.ipynb", "lea", "tom") | each("{}/belote.ipynb", "Ada"),
        "Ada|Salle Curie / lea|Salle Curie / tom",
    ),
    (
        each("Zoé/{}.ipynb", "Premier Jet", "Au Propre") | each("{}/belote.ipynb"),
        "Ada|Bob|Zoé / Au Propre?|Zoé / Premier Jet?",
    ),
    (
        each("Zoé/belote_{}.ipynb", "v1", "final") | each("{}/belote.ipynb"),
        "Ada|Bob|Zoé / final?|Zoé / v1?",
    ),
    (each("c\\{}.ipynb") | {"c\\": ""}, "Ada|Bob"),
]


@pytest.mark.parametrize(("files", "pupils"), LAYOUTS, ids=range(len(LAYOUTS)))
def test_who_handed_in(files, pupils, tmp_path):
    group = sort_out(tmp_path, files)
    assert rows_of(group) == pupils and not group.orphelins


@pytest.mark.parametrize(
    "stray", ["rapport.txt", "Groupe par défaut__assignsubmission_file_/belote.ipynb"]
)
def test_a_platforms_own_file_is_nobodys(stray, tmp_path):
    content = DONE if stray.endswith(".ipynb") else "2 copies exportées"
    group = sort_out(tmp_path, each("{}.ipynb") | {stray: content})
    assert rows_of(group) == "Ada|Bob" and [str(p.chemin) for p in group.orphelins] == [stray]


def test_files_beside_a_notebook_are_there_when_it_runs(tmp_path):
    table = "import csv\nVALEURS_ATOUT = {h: int(p) for h, p in csv.reader(open('data/t.csv'))}"
    mine = {
        "belote.ipynb": notebook(table, "from outils import calculer_points"),
        "outils.py": f"from cartes import VALEURS\n{TABLE}\n{POINTS}",
        "data/t.csv": "7,0\n8,0\n9,14\n10,10\nValet,20\nDame,3\nRoi,4\nAs,11",
    }
    files = {
        f"{folder}/{name}": content
        for name, content in mine.items()
        for folder in ("Ada", moodle("Bob", 1, "tp"))
    }
    rows = mark(tmp_path, files)
    assert [(name, row["total"], row["remarque"]) for name, row in rows.items()] == [
        ("Ada", "2", ""),
        ("Bob", "2", ""),
    ]


def test_several_files_make_one_row_and_say_so(tmp_path):
    worse = notebook(TABLE)
    files = {"Ada/Version 2/belote.ipynb": worse, "Ada/Version 1/belote.ipynb": DONE}
    files |= {moodle("Eve", 1): worse, moodle("Eve", 1, "Corrigés/belote.ipynb"): DONE}
    rows = mark(tmp_path, files | {"Bob/belote.ipynb": worse, "Bob/belote-Copy1.ipynb": DONE})
    assert [row["total"] for row in rows.values()] == ["1", "2", "1"]
    assert "ressemble à un corrigé" in rows["Eve"]["remarque"]
    assert "dernière version" in rows["Ada"]["remarque"] and "meilleur" in rows["Bob"]["remarque"]


@pytest.mark.parametrize("pupils", [["Ada"], ["Ada", "Bob"]], ids=len)
def test_a_whole_working_folder_is_marked_on_the_sheet_that_was_done(pupils, tmp_path):
    assert main(["copier", str(tmp_path / "kit"), "--corriges"]) == 0
    files = {
        p.relative_to(tmp_path / "kit").as_posix(): p.read_bytes()
        for p in (tmp_path / "kit").rglob("*.ipynb")
    }
    files["exercises/nim.ipynb"] = nbformat.writes(
        nbformat.read(ROOT / "exercises/corriges/nim.ipynb", 4)
    )
    rows = mark(
        tmp_path, {f"{p}/carnets-cartes/{name}": c for p in pupils for name, c in files.items()}
    )
    assert [(name, row["coup_nim"], row["remarque"]) for name, row in rows.items()] == [
        (p, OK, "") for p in pupils
    ]
