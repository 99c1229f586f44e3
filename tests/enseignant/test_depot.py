"""One rule for every command: only its own untouched files are replaced or removed."""

import os
import signal
from pathlib import Path

import pytest

from cartes.enseignant.commun.depot import CHANTIER, REGISTRE, Depot
from tests.outils import contents


def depot(folder, command="site"):
    return Depot(folder, command, heritage=lambda _: {}, complet=True)


def visible(folder):
    return {name: data for name, data in contents(folder).items() if name != REGISTRE}


def test_new_output_replaces_only_the_old(tmp_path):
    (tmp_path / f"{CHANTIER}killed").mkdir()
    (tmp_path / f"{CHANTIER}killed/answers.ipynb").touch()
    depot(tmp_path).livrer({"index": b"1", "a/index": b"1", "b/index": b"1", "c/index": b"1"})
    for name in ("CNAME", "a/notes", "c/index"):
        (tmp_path / name).write_bytes(b"mine")
    second = depot(tmp_path)
    second.livrer({"index": b"2"})
    assert visible(tmp_path) == {"index": b"2"} | dict.fromkeys(
        ("CNAME", "a/notes", "c/index"), b"mine"
    )
    assert second.laisses == ["c/index"] and not (tmp_path / "b").exists()


@pytest.mark.parametrize(("name", "cause"), [("CNAME", "ne vient pas"), ("index", "modifié")])
def test_one_file_in_the_way_stops_everything(name, cause, tmp_path):
    depot(tmp_path).livrer({"index": b"1", "autre": b"1"})
    (tmp_path / name).write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(ValueError, match=cause):
        depot(tmp_path).livrer({"index": b"2", "autre": b"2", "CNAME": b"2"})
    assert contents(tmp_path) == before


def test_commands_that_share_a_folder_keep_their_own_files(tmp_path):
    depot(tmp_path, "fiche").livrer({"a": b"1"})
    depot(tmp_path, "corriger").livrer({"b": b"1"})
    depot(tmp_path, "fiche").livrer({"a": b"2"})
    assert visible(tmp_path) == {"a": b"2", "b": b"1"}


@pytest.mark.parametrize("record", [b"", b"[]", b'{"commandes": {"site": {"fichiers": 3}}}'])
def test_a_damaged_record_replaces_nothing(record, tmp_path):
    depot(tmp_path).livrer({"index": b"1"})
    (tmp_path / REGISTRE).write_bytes(record)
    with pytest.raises(ValueError, match="ne vient pas"):
        depot(tmp_path).livrer({"index": b"2"})


posix = pytest.mark.skipif(os.name == "nt", reason="uses POSIX signals")


@posix
def test_a_signal_while_building_leaves_the_old_output(tmp_path):
    depot(tmp_path).livrer({"index": b"1"})
    before = contents(tmp_path)
    with pytest.raises(KeyboardInterrupt), depot(tmp_path).chantier() as draft:
        (draft / "index").write_bytes(b"2")
        signal.raise_signal(signal.SIGTERM)
    assert contents(tmp_path) == before


@posix
def test_a_signal_while_renaming_leaves_the_new_output_whole(tmp_path, monkeypatch):
    depot(tmp_path).livrer({"index": b"1", "lecon": b"1"})
    rename = Path.replace

    def interrupted(source, target):
        signal.raise_signal(signal.SIGTERM)
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    depot(tmp_path).livrer({"index": b"2", "lecon": b"2"})
    assert visible(tmp_path) == {"index": b"2", "lecon": b"2"}
