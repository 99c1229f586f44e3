import csv
import json
import zipfile
from io import BytesIO

from cartes import solution
from cartes.commandes import main
from cartes.enseignant.correction.commande import faire_l_appel
from cartes.enseignant.correction.ramassage.annexes import marquer_les_annexes
from cartes.enseignant.correction.ramassage.pieces import ramasser
from cartes.enseignant.correction.ramassage.reconnaissance import reconnaitre

TABLE, POINTS = str(solution("VALEURS_ATOUT")), str(solution("calculer_points"))
GOOD = f"from cartes import *\n{TABLE}\n{POINTS}\n"
STARTER = "def calculer_points(jeu, atout):\n    ..."
OK, WRONG, NONE = "réussi", "à revoir", "non fait"


def notebook(*sources, order=()):
    """As bare as release 1 accepted. `order` gives each cell's execution count."""
    forged = [{"output_type": "stream", "name": "stdout", "text": "calculer_points : réussi"}]
    cells = [
        {"cell_type": "code", "source": s.splitlines(True), "outputs": forged} for s in sources
    ]
    for cell, count in zip(cells, order):
        cell["execution_count"] = count
    return json.dumps({"cells": cells}, ensure_ascii=False).encode()


def signed(name, code=GOOD):
    return notebook(f'eleve = "{name}"  # votre nom', code)


def moodle(name, number, file="belote.ipynb"):
    return f"{name}_{number}_assignsubmission_file_/{file}"


def zipped(files):
    data = BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def sort_out(folder, files, pupils=()):
    """The class that marking would see, without running any code."""
    (folder / "copies.zip").write_bytes(zipped(files))
    pieces = ramasser(folder / "copies.zip")
    for piece in pieces:
        reconnaitre(piece, [])
    marquer_les_annexes(pieces, None)
    return faire_l_appel(pieces, "belote", list(pupils))


def rows_of(group):
    """The names, with a "?" where the teacher is asked to check and a "-" for no copy."""
    names = (c.eleve + "?" * bool(c.doutes) + "-" * (not c.pieces) for c in group.copies)
    return "|".join(names)


def mark(folder, files, *options):
    (folder / "copies.zip").write_bytes(zipped(files))
    assert (
        main(["corriger", str(folder / "copies.zip"), "--sortie", str(folder / "bilan"), *options])
        == 0
    )
    return report(folder / "bilan")


def report(folder):
    with open(folder / "bilan.csv", encoding="utf-8-sig", newline="") as file:
        return {row["eleve"]: row for row in csv.DictReader(file, delimiter=";")}
