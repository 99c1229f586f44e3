import ast
import csv
import subprocess
import sys
from pathlib import Path

SAMPLE = Path(__file__).parent / "sample/release_1"
RELEASE_2 = SAMPLE.with_name("release_2")
EXERCISES = {
    "belote": ["VALEURS_ATOUT", "calculer_points", "meilleur_atout", "gagnant_du_pli"],
    "classes": ["Carte", "Paquet", "jeu_de_32", "trier_main"],
    "melange": ["echanger", "melanger", "compter_chemins"],
    "probabilites": [
        "un_as_sur_32",
        "deux_as_sans_remise",
        "deux_as_avec_remise",
        "frequence_deux_as",
        "au_moins_un_as",
    ],
    "nim": ["montrer_allumettes", "coup_valide", "coup_nim", "positions_perdantes"],
}


def show(value):
    """Draws a value in every way that it offers, as a notebook would, and returns its text."""
    for method in ("_repr_html_", "_repr_png_", "_repr_svg_", "_repr_mimebundle_"):
        if hasattr(value, method):
            getattr(value, method)()
    return repr(value)


def run_cells(cells):
    """Runs cells in order. Returns the variables, and the values displayed."""
    shown = []

    def display(value):
        show(value)
        shown.append(value)

    variables = {"__name__": "__main__", "display": display}
    for cell in cells:
        code = ast.parse(cell)
        last = code.body.pop() if code.body and isinstance(code.body[-1], ast.Expr) else None
        exec(compile(code, "<cell>", "exec"), variables)
        if last:
            display(eval(compile(ast.Expression(last.value), "<cell>", "eval"), variables))
    return variables, shown


def run(*arguments, python=sys.executable, status=0, **options):
    command = [python, "-X", "utf8", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600, **options)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def read_report(folder, exercises):
    """The rows of bilan.csv, cut to format 1's columns. Those must come first, and in order."""
    text = (folder / "bilan.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeff") and (folder / "bilan.html").stat().st_size
    header, *rows = csv.reader(text[1:].splitlines(), delimiter=";")
    columns = ["eleve", *exercises, "fichier", "remarque"]
    assert header[: len(columns)] == columns
    return [row[: len(columns)] for row in rows]
