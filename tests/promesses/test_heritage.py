"""Release 2's records are still read: its untouched files are replaced, and no other."""

import json
import os
from hashlib import sha256

import pytest

from cartes.commandes import main
from cartes.enseignant.commun import heritage
from cartes.enseignant.commun.depot import Depot
from cartes.enseignant.export.commande import module_pour
from tests.enseignant.correction.outils import GOOD, report

LAST_YEAR = 1_750_000_000
MARK = '<meta name="generator" content="cartes corriger">'
CSV = '\ufeffeleve;fichier;remarque\r\n"Ada";"Ada.py";""\r\n'
MARQUE_DE_L_EXPORT = (
    "# Écrit par « cartes exporter » : toute modification sera perdue au prochain export."
)


def leave(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
        os.utime(folder / name, (LAST_YEAR, LAST_YEAR))


@pytest.mark.parametrize(
    ("reader", "record"),
    [
        (
            heritage.anciennes_fiches,
            {".cartes-fiches.json": json.dumps(dict.fromkeys("ab", sha256(b"1").hexdigest()))},
        ),
        (heritage.ancien_site, {".site-cartes": "a\nb\n"}),
    ],
)
def test_sheets_and_sites(reader, record, tmp_path):
    leave(tmp_path, {"a": "1", "b": "1"} | record)
    (tmp_path / "b").write_text("mine")
    with pytest.raises(ValueError, match="b a été modifié"):
        Depot(tmp_path, "x", reader).livrer({"a": b"2", "b": b"2"})
    Depot(tmp_path, "x", reader).livrer({"a": b"2"})
    assert [(tmp_path / name).read_text() for name in "ab"] == ["2", "mine"]


@pytest.mark.parametrize(
    ("pupil", "annotated", "status"), [("Ada", False, 0), ("Ada", True, 2), ("Eve", False, 2)]
)
def test_reports(pupil, annotated, status, tmp_path):
    leave(tmp_path, {f"copies/{pupil}.py": GOOD})
    leave(tmp_path / "bilan", {"bilan.csv": CSV, "bilan.html": MARK, "retours/Ada.html": MARK})
    if annotated:
        (tmp_path / "bilan/bilan.csv").write_text(f'{CSV}"Bob";"";"absent"', encoding="utf-8")
    assert (
        main(["corriger", str(tmp_path / "copies"), "--sortie", str(tmp_path / "bilan")]) == status
    )
    assert ("total" in report(tmp_path / "bilan")["Ada"]) == (status == 0)


@pytest.mark.parametrize(("addition", "status"), [("", 0), ("MA_CONSTANTE = 1\n", 2)])
def test_exports(addition, status, tmp_path):
    old = f"{MARQUE_DE_L_EXPORT}\n" + module_pour("UEsDBA==\n").partition("\n")[2] + addition
    leave(tmp_path, {"cartes.py": old})
    assert main(["exporter", str(tmp_path)]) == status
    assert ((tmp_path / "cartes.py").read_text("utf-8") == old) == bool(status)
