"""One row per pupil, and nobody vanishes."""

import nbformat
import pytest

from cartes.commandes import main
from cartes.commandes.correction.eleves import copies_de
from cartes.commandes.correction.pieces import ramasser
from cartes.commandes.correction.reconnaissance import marquer_les_annexes, reconnaitre
from tests.correction.outils import GOOD, OK, POINTS, TABLE, mark, notebook, zipped
from tests.outils import ROOT

DONE, PDF = notebook(GOOD), "%PDF"


def signed(name):
    return notebook(f'eleve = "{name}"  # votre nom', GOOD)


def each(pattern, *names):
    return {pattern.format(name): DONE for name in names or ("Ada", "Bob")}


def moodle(name, number, file="belote.ipynb"):
    return f"{name}_{number}_assignsubmission_file_/{file}"


# The files; then the pupils, with a "?" when the teacher is asked to check.
LAYOUTS = [
    (each("{}/Belote/Version 1/belote.ipynb"), "Ada|Bob"),
    (each("Devoir de Noël/{}/Compter les points/Version 1/belote.ipynb"), "Ada|Bob"),
    (each("{}/Copie de belote.ipynb"), "Ada|Bob"),
    (each("TG1/{}/belote.ipynb") | each("TG2/{}/belote.ipynb", "Eve"), "Ada|Bob|Eve"),
    (each("TG1/{}.ipynb") | each("TG2/{}.ipynb", "Eve"), "Ada|Bob|Eve"),
    ({"x/Ada/a.ipynb": DONE, "x/Bob/b.ipynb": DONE}, "Ada|Bob"),
    (
        each("Ada/{}.ipynb", "un", "deux") | each("{}/mon fichier.ipynb", "Bob", "Eve"),
        "Ada|Bob|Eve",
    ),
    ({f"{n}.zip": zipped({"exercises/belote.ipynb": DONE}) for n in ("Ada", "Bob")}, "Ada|Bob"),
    ({"Ada.zip": zipped({"exercises/belote.ipynb": DONE})}, "Ada"),
    (each("NSI TG3 - {} - belote_final (2).ipynb", "Ada", "Bob", "Eve"), "Ada|Bob|Eve"),
    (each("{}.ipynb", "Léa Martin", "Léa Durand"), "Léa Durand|Léa Martin"),
    (each("{}.ipynb", "eleve_1", "eleve_2", "eleve_3"), "eleve_1|eleve_2|eleve_3"),
    ({"Copie de belote.ipynb": signed("Ada"), "belote (1).ipynb": signed("Bob")}, "Ada|Bob"),
    ({"Copie de belote.ipynb": DONE, "belote.ipynb": DONE}, "belote?|Copie de belote?"),
    ({"belote.ipynb": signed("Ada L"), "belote (1).ipynb": signed("ada l")}, "Ada L"),
    ({"Ada.ipynb": DONE, "Ada (1).ipynb": DONE}, "Ada (Ada (1).ipynb)?|Ada (Ada.ipynb)?"),
    ({"Ada/belote.ipynb": signed("Bob"), "Bob/belote.ipynb": signed("Bob")}, "Ada?|Bob"),
    (
        each("TG1/{}/belote.ipynb") | each("TG2/{}/belote.ipynb", "Ada", "Eve"),
        "Ada (TG1/Ada/belote.ipynb)?|Ada (TG2/Ada/belote.ipynb)?|Bob|Eve",
    ),
    (each("{}.ipynb") | {"Ada.pdf": PDF, "Eve.pdf": PDF}, "Ada|Bob|Eve"),
    (
        each("{}/belote.ipynb")
        | {"Ada/photo.png": "x", "Eve/scan.pdf": PDF, "Léo.zip": zipped({})},
        "Ada|Bob|Eve|Léo",
    ),
    (
        {"Ada.ipynb": notebook("import outils", GOOD), "outils.py": POINTS, "Bob.py": GOOD},
        "Ada|Bob",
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
    (each("{}/belote.ipynb") | each("rattrapage/{}/belote.ipynb", "Eve"), "Ada|Bob|Eve"),
    (each("{}/belote.ipynb") | each("groupe B/{}.ipynb", "Eve", "Tom"), "Ada|Bob|Eve|Tom"),
    (
        each("{}/belote.ipynb") | {"Eve/": "", "Tom/.DS_Store": "", "Ada/images/": ""},
        "Ada|Bob|Eve|Tom",
    ),
    (
        {"ROY_Ada_belote.ipynb": notebook("import outils", GOOD), "ROY_Ada_outils.py": POINTS},
        "ROY_Ada",
    ),
    ({"poste01.ipynb": signed("Ada Roy"), "bob.ipynb": signed("Bob Li")}, "Ada Roy?|bob"),
    ({"lea.ipynb": signed("Léa Roy"), "lea (1).ipynb": signed("Léa Li")}, "Léa Li|Léa Roy"),
    (each("{}/belote.ipynb") | each("absents/{}/belote.ipynb", "Eva Blanc"), "Ada|Bob|Eva Blanc"),
    (each("{}/belote.ipynb") | each("mail/{}/belote.ipynb", "eve", "tom"), "Ada|Bob|eve|tom"),
    (
        each("{}/belote.ipynb") | each("Tom Roux/{}/belote.ipynb", "premier jet", "Suite"),
        "Ada|Bob|Tom Roux",
    ),
    (
        each("{}/belote.ipynb") | each("Tom Roux/{}.ipynb", "Tom Roux", "Les Points"),
        "Ada|Bob|Tom Roux",
    ),
    (each("Groupe Bleu/{}.ipynb") | each("Groupe Vert/{}.ipynb", "Eve", "Tom"), "Ada|Bob|Eve|Tom"),
    ({"kaya.ipynb": signed("Léa Roy"), "roy.ipynb": signed("Léa Roy")}, "kaya?|roy"),
    (each("{}/Compter Les Points.ipynb"), "Ada|Bob"),
]


@pytest.mark.parametrize(("files", "pupils"), LAYOUTS, ids=range(len(LAYOUTS)))
def test_who_handed_in(files, pupils, tmp_path):
    (tmp_path / "copies.zip").write_bytes(zipped(files))
    pieces = ramasser(tmp_path / "copies.zip")
    for piece in pieces:
        reconnaitre(piece, [])
    marquer_les_annexes(pieces, None)
    copies = copies_de(pieces, "copies.zip")
    assert "|".join(copie.eleve + "?" * bool(copie.doutes) for copie in copies) == pupils
    assert {piece for copie in copies for piece in copie.pieces} == set(pieces)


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
    files |= {"Eve/belote.ipynb": worse, "Eve/Corrigés/belote.ipynb": DONE}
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
