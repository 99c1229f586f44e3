"""`--classe`: reading the list as it is really saved, and matching copies to it."""

import pytest

from cartes.commandes import main
from cartes.enseignant.correction.isolement import equipe
from cartes.enseignant.correction.noms.liste import lire_la_liste
from tests.enseignant.correction.outils import (
    GOOD,
    NONE,
    OK,
    mark,
    moodle,
    notebook,
    rows_of,
    signed,
    sort_out,
    zipped,
)

NAMES = ["DE LA TOUR Jean-Luc", "LŒB Zoé", "D'ARC Léa"]
TWO_COLUMNS = ["DE LA TOUR;Jean-Luc", "LŒB;Zoé", "D'ARC;Léa"]
DONE = notebook(GOOD)


def lines(*rows, end="\r\n"):
    return end.join(rows) + end


LISTS = {
    "typed": lines(*NAMES, end="\n").encode(),
    "typed loosely": lines("", f"  {NAMES[0]} ", "", "LŒB\u00a0 Zoe\u0301", NAMES[2]).encode(),
    "numbered": lines(*(f"{n}. {name}" for n, name in enumerate(NAMES, 1))).encode("utf-16"),
    "Pronote": lines(
        "Élèves;Né(e) le;Sexe;Option 1", ";;;Coef. 1", *(f'"{n}";01/02/2010;F;NSI' for n in NAMES)
    ).encode("utf-8-sig"),
    "Excel": lines("Nom;Prénom;Classe", *(f"{n};TG1" for n in TWO_COLUMNS), ";;").encode("cp1252"),
    "Excel without titles": lines(*TWO_COLUMNS).encode("cp1252"),
    "Excel as Unicode text": lines("NOM;PRENOM", *TWO_COLUMNS).replace(";", "\t").encode("utf-16"),
    "LibreOffice": lines("Nom,Prénom,Moyenne", *(f'{n},"12,5"' for n in TWO_COLUMNS))
    .replace(";", ",")
    .encode(),
    "with a stray separator": lines("Élève,Avis", *(f"{n},bien" for n in NAMES), ",a; b").encode(),
    "under a heading": lines(
        "Terminale 1;;", "N°;Nom;Prénom", *(f"1;{n}" for n in TWO_COLUMNS)
    ).encode(),
}


@pytest.mark.parametrize("kind", LISTS)
def test_every_way_of_saving_gives_the_same_list(kind, tmp_path):
    (tmp_path / "liste.csv").write_bytes(LISTS[kind])
    assert lire_la_liste(tmp_path / "liste.csv") == NAMES


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "n'existe pas"),
        (b"", "aucun nom"),
        (b"12;13\n14;15", "aucun nom"),
        (zipped({"xl/workbook.xml": "<a/>"}), "format CSV"),
        (b"%PDF-1.7", "format CSV"),
        (b"Roy;Ada;fille\nLi;Bob;gars", "plus de deux colonnes"),
        (b'"Roy Ada\nLi Bob\n', "guillemet"),
        (b"Ada Roy\n" * 1001, "1 000"),
        (b"x" * 1_000_001, "1 Mo"),
    ],
    ids=range(9),
)
def test_a_bad_list_is_refused_before_any_marking(content, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(equipe.Equipe, "corriger", None)
    (tmp_path / "Ada.py").write_text(GOOD, encoding="utf-8")
    if content is not None:
        (tmp_path / "liste").write_bytes(content)
    assert main(["corriger", "Ada.py", "--sortie", "bilan", "--classe", "liste"]) == 2
    assert cause in " ".join(capsys.readouterr().err.split()) and not (tmp_path / "bilan").exists()


# The list, the files, then the rows: "?" asks the teacher to check, and "-" has no copy.
MATCHES = [
    (["ROY Léa", "LI Bob"], {"lea_roy.ipynb": DONE}, "ROY Léa|LI Bob-"),
    (["ROY Léa", "LI Bob"], {moodle("Groupe A-Léa Roy", 12): DONE}, "ROY Léa|LI Bob-"),
    (["ROY Léa", "LI Bob"], {"belote.ipynb": signed("bob li")}, "ROY Léa-|LI Bob"),
    (["ROY Léa"], {"Léa Roy.ipynb": DONE, "tard/ROY Léa v2.ipynb": DONE}, "ROY Léa"),
    (["ROY Léa", "LI Bob"], {"Léa.ipynb": DONE, "Eve.ipynb": DONE}, "ROY Léa?|LI Bob-|Eve?"),
    (["ROY Léa", "LI Léa"], {"Léa.ipynb": DONE}, "ROY Léa?-|LI Léa?-|Léa?"),
    (["ROY Léa", "LI Léa"], {"Léa.ipynb": signed("Léa Li")}, "ROY Léa-|LI Léa"),
    (["ROY Léa", "LI Bob"], {"Léa Roy.ipynb": signed("Bob Li")}, "ROY Léa?-|LI Bob?-|Léa Roy?"),
    (
        ["ROY Léa", "LI Bob"],
        {"LI Bob/Léa Roy.py": GOOD, "x/y.py": GOOD},
        "ROY Léa?-|LI Bob?-|LI Bob / Léa Roy?|x / y?",
    ),
    (
        ["ROY Léa", "LI Bob"],
        {"Bob/Léa Roy.ipynb": signed("Léa Roy"), "x/y.py": GOOD},
        "ROY Léa?-|LI Bob?-|Bob / Léa Roy?|x / y?",
    ),
    (["ROY Léa", "LI Bob"], {moodle("Léa Roy", 1): signed("Bob Li")}, "ROY Léa?|LI Bob-"),
    (["MARTIN Léa"], {"Léa Martin-Roux.ipynb": DONE}, "MARTIN Léa-|Léa Martin-Roux?"),
    (
        ["MARTIN Jean", "MARTIN Jean-Baptiste"],
        {"Jean-Baptiste Martin.ipynb": DONE, "Jean Martin.ipynb": DONE},
        "MARTIN Jean|MARTIN Jean-Baptiste",
    ),
    (
        ["SIMON Thomas", "THOMAS Simon"],
        {"Thomas Simon.ipynb": DONE},
        "SIMON Thomas?-|THOMAS Simon?-|Thomas Simon (2)?",
    ),
]


@pytest.mark.parametrize(("pupils", "files", "rows"), MATCHES, ids=range(len(MATCHES)))
def test_a_copy_is_matched_or_listed_but_never_guessed(pupils, files, rows, tmp_path):
    assert rows_of(sort_out(tmp_path, files, pupils)) == rows


def test_absentees_and_strangers_are_in_the_report(tmp_path, capsys):
    (tmp_path / "liste.csv").write_bytes(LISTS["Pronote"])
    files = {"zoe_loeb.ipynb": DONE, "Eve Roy.ipynb": DONE}
    rows = mark(tmp_path, files, "--classe", str(tmp_path / "liste.csv"))
    assert [(name, row["calculer_points"]) for name, row in rows.items()] == [
        (NAMES[0], NONE),
        (NAMES[1], OK),
        (NAMES[2], NONE),
        ("Eve Roy", OK),
    ]
    assert "Aucune copie" in rows[NAMES[0]]["remarque"]
    assert "non attribuée" in rows["Eve Roy"]["remarque"]
    assert f"Sans copie : {NAMES[0]} et {NAMES[2]}" in capsys.readouterr().out
