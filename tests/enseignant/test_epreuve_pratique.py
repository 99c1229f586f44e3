"""Sheets in the forms of the practical exam, from the answer notebook to the marks."""

import nbformat
import pytest

from cartes.carnet.balises import effacer_les_reponses
from cartes.commandes import main
from tests.enseignant.correction.outils import report
from tests.outils import write

MODULE = """
from cartes import exercice, saisies


@exercice("bac", [([7, 12, 9], 9), ([7], 8), ([8, 8], 8)])
def position_de(main, hauteur):
    i = 0
    while i < len(main) and main[i] != hauteur:
        i += 1
    return i


@exercice("bac", [([3, 4],), ([5],)])
def total_des(points):
    total = 0
    for n in points:
        total += n
    return total


@exercice("bac", [saisies("4", "0", "2"), saisies("3")])
def demander_un_coup():
    coup = int(input())
    while not 1 <= coup <= 3:
        coup = int(input())
    return coup


def piocher_deux_fois(Paquet):
    talon = Paquet([7, 8])
    return talon.piocher(), talon.piocher()


def piocher_de_trop(Paquet):
    Paquet([]).piocher()


@exercice("bac", [piocher_deux_fois], refus=[piocher_de_trop])
class Paquet:
    def __init__(self, cartes):
        self.cartes = cartes

    def piocher(self):
        assert self.cartes
        return self.cartes.pop()
"""
ANSWERS = {
    "position_de": """def position_de(main, hauteur):
    i = 0
    while i < len(main) and main[i] != hauteur:  # à trouver : while i < len(main) and ...:
        i += 1  # à trouver
    return i""",
    "total_des": """def total_des(points):
    total = 0
    for n in points:
        total += n  # à trouver : total = n
    return total""",
    "demander_un_coup": """def demander_un_coup():
    coup = int(input("Combien ? "))
    while coup not in (1, 2, 3):  # à trouver
        coup = int(input("Combien ? "))
    return coup""",
    "Paquet": """class Paquet:
    def __init__(self, cartes):
        self.contenu = cartes

    def piocher(self):
        # début de la solution
        assert len(self.contenu) > 0
        return self.contenu.pop()
        # fin de la solution""",
}
HEAD = "import bac\nfrom cartes import verifier"
CELLS = [f'{code}\n\n\nverifier("{name}", {name})' for name, code in ANSWERS.items()]


@pytest.mark.slow
def test_from_the_answers_to_the_marks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bac.py").write_text(MODULE, encoding="utf-8")
    write(tmp_path / "bac.ipynb", HEAD, *CELLS)
    assert main(["fiche", "bac.ipynb", "--sortie", "copies/Ana"]) == 0
    sheet = "\n".join(cell.source for cell in nbformat.read("copies/Ana/bac.ipynb", 4).cells)
    for given in (
        "and ...:\n        i += ...",
        "total = n\n",
        "while ...:",
        "self.contenu = cartes",
    ):
        assert given in sheet
    assert not any(hidden in sheet for hidden in ("trouver", "!=", "+= n", "(1, 2, 3)", "pop"))
    write(tmp_path / "copies/Bob.ipynb", HEAD, *CELLS)
    assert main(["corriger", "copies", "--sortie", "bilan", "--fiche", "bac.py"]) == 0
    rows = report(tmp_path / "bilan")
    assert [rows["Ana"][name] for name in ANSWERS] == ["non fait", "à revoir", *["non fait"] * 2]
    assert [rows["Bob"][name] for name in ANSWERS] == ["réussi"] * 4


@pytest.mark.parametrize(
    ("answers", "sheet"),
    [
        ("    elif t[i:] == []:  # à trouver", "    elif ...:"),
        ("for i in range(1, n):  # à trouver", "for i in ...:"),
        ("    assert n > 0, 'vide'  # à trouver", "    assert ..."),
        ("iffy = 2  # à trouver", 'iffy = "..."'),
        ("\tt.append('#')  #A trouver\u00a0: t.append(...)  # où ?", "\tt.append(...)  # où ?"),
        ("    # à trouver : print(x)", "    print(x)"),
        (
            "# début de la solution\nx = 1\n# à trouver : if ...:\n    # à trouver : x = 0\n"
            "# fin de la solution",
            "if ...:\n    x = 0",
        ),
    ],
)
def test_a_gap_may_be_any_part_of_a_line(answers, sheet):
    assert effacer_les_reponses(answers) == sheet


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("t.append(n)  # à trouver", "quoi effacer"),
        ("t = n  # à trouver : la bonne valeur", "plus du Python"),
        ("t = n  # à trouvé : t = ...", "ressemble à une balise"),
        ("# fin de la solution", "manque"),
        ("# début de la solution", "manque"),
    ],
)
def test_bad_markup_is_refused_by_its_cell_and_line(line, cause, tmp_path, capsys):
    write(tmp_path / "bac.ipynb", HEAD, f"n = 1\nt = []\n{line}\nprint(t)")
    assert main(["fiche", str(tmp_path / "bac.ipynb"), "--sortie", str(tmp_path / "eleves")]) == 2
    said = capsys.readouterr().err
    assert said.startswith("Cellule n° 2 ") and "Ligne 3." in said and cause in said, said
