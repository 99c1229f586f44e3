"""An answer that passed in the notebook, and is still the latest attempt, passes in marking."""

import re
import subprocess
from random import Random

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook, new_output

from cartes import solution
from cartes.enseignant.correction.copie import Limites
from cartes.enseignant.correction.isolement import equipe
from tests.enseignant.correction.outils import GOOD, NONE, OK, POINTS, TABLE, WRONG, mark, notebook
from tests.outils import ROOT

BEST, TRICK = (str(solution(name)) for name in ("meilleur_atout", "gagnant_du_pli"))
BAD = POINTS.replace("+=", "=")
HELPER = """def valeur(carte, atout):
    table = VALEURS_ATOUT if carte.couleur_carte() == atout else HORS_ATOUT
    return table[carte.hauteur_carte()]
HORS_ATOUT = dict(VALEURS)"""
USER = "def calculer_points(jeu, atout):\n    return sum(valeur(c, atout) for c in jeu)"
ALL_HANDS = """from itertools import combinations
jeu, avec, total = [h for h in range(8) for _ in range(4)], 0, 0
for main in combinations(jeu, 5):
    total += 1
    avec += any(h == 0 for h in main)
au_moins_un_as = avec / total"""


def check(name, given=None):
    return f'\nverifier("{name}", {given or name})'


POINTS_CHECK = check("calculer_points")
# name: cells, execution counts, the question, its verdict, words of the remark
BELOTE = {
    "older attempt below": ([GOOD, BAD], [5, 2], "calculer_points", OK, ""),
    "newer attempt above": ([BAD, GOOD], [5, 2], "calculer_points", WRONG, "plus ancien"),
    "never run": ([GOOD, BAD], [1, None], "calculer_points", OK, ""),
    "only never run": ([TABLE, POINTS], [1, None], "calculer_points", OK, ""),
    "restarted": (
        ["x = 1", GOOD, BAD, "x = 2"],
        [1, 2, 7, 1],
        "calculer_points",
        OK,
        "ne sait pas",
    ),
    "helper below": ([TABLE, USER + POINTS_CHECK, HELPER], [1, 3, 2], "calculer_points", OK, ""),
    "helper rerun": (
        [TABLE, HELPER, USER + POINTS_CHECK, "HORS_ATOUT = 0"],
        [9, 8, 3, 10],
        "calculer_points",
        OK,
        "",
    ),
    "name reused": (
        [GOOD, BEST, "meilleur_atout = meilleur_atout(Paquet())"],
        [],
        "meilleur_atout",
        OK,
        "",
    ),
    "global reused": (
        [TABLE, HELPER, USER + POINTS_CHECK, "valeur = 3"],
        [],
        "calculer_points",
        OK,
        "",
    ),
    "one script": (
        [f"{TABLE}\n{HELPER}\n{USER}\nvaleur = calculer_points = 3"],
        [],
        "calculer_points",
        OK,
        "",
    ),
    "indented": ([TABLE, "\n" + re.sub("(?m)^", " ", POINTS)], [], "calculer_points", OK, ""),
    "prompts": (
        [">>> VALEURS_ATOUT = {**VALEURS, '9': 14, 'Valet': 20}"],
        [],
        "VALEURS_ATOUT",
        OK,
        "",
    ),
    "time magic": (["%time " + TABLE.replace("\n", "")], [], "VALEURS_ATOUT", OK, ""),
    "filled in later": (
        ["VALEURS_ATOUT = dict(VALEURS)", "VALEURS_ATOUT.update({'9': 14, 'Valet': 20})"],
        [],
        "VALEURS_ATOUT",
        OK,
        "",
    ),
    "another name": (
        [TRICK.replace("gagnant_du_pli", "gagnant") + check("gagnant_du_pli", "gagnant")],
        [],
        "gagnant_du_pli",
        OK,
        "",
    ),
    "breakpoint": (
        [GOOD.replace("total = 0", "total = 0; breakpoint()")],
        [],
        "calculer_points",
        OK,
        "",
    ),
    "broken since": (
        [GOOD, POINTS.replace("jeu:", "jeu") + POINTS_CHECK],
        [1, 2],
        "calculer_points",
        WRONG,
        "deux-points",
    ),
    "blank": (
        ["def calculer_points(jeu, atout): ..." + POINTS_CHECK],
        [1],
        "calculer_points",
        NONE,
        "",
    ),
    "installs": (
        ["%pip install rien\n!echo > ../../trace\n%matplotlib inline", GOOD],
        [],
        "calculer_points",
        OK,
        "",
    ),
}
HALF = "avec = 0\nfor k in range(10**12):\n    avec += 1\n"
ACES = {
    "every hand": ([ALL_HANDS + check("au_moins_un_as")], [], "au_moins_un_as", OK, ""),
    "cut short": (
        [HALF, "au_moins_un_as = 0.5119 + 0 * avec" + check("au_moins_un_as")],
        [],
        "au_moins_un_as",
        WRONG,
        "temps",
    ),
    "cut in a function": (
        [
            "n = [0]\ndef compter(l):\n    while True: l[0] += 1\n"
            "compter(n)\nun_as_sur_32 = 1 / 8 + n[0]"
        ],
        [],
        "un_as_sur_32",
        WRONG,
        "temps",
    ),
    "cut elsewhere": ([HALF + "un_as_sur_32 = 1 / 8"], [], "un_as_sur_32", OK, "temps"),
    "typed in": (
        ["nom = input()\nun_as_sur_32 = 1 / 8" + check("un_as_sur_32")],
        [],
        "un_as_sur_32",
        OK,
        "saisie",
    ),
    "in percent": (
        ["un_as_sur_32 = 1 / 8", "un_as_sur_32 = un_as_sur_32 * 100"],
        [],
        "un_as_sur_32",
        OK,
        "",
    ),
    "last result": (["4 / 32", "un_as_sur_32 = _"], [3, 4], "un_as_sur_32", OK, ""),
    "numbered result": (
        ["4 / 32", "2", "un_as_sur_32 = Out[7]"],
        [7, 8, 9],
        "un_as_sur_32",
        OK,
        "",
    ),
}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    rows = {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(equipe, "LIMITES", Limites(etape=6))
        for cases in (BELOTE, ACES):
            files = {
                f"{name}.ipynb": notebook(*case[0], order=case[1]) for name, case in cases.items()
            }
            folder = tmp_path_factory.mktemp("regle")
            rows |= {row["fichier"]: (row, folder) for row in mark(folder, files).values()}
    return rows


@pytest.mark.parametrize("name", BELOTE | ACES)
@pytest.mark.slow
def test_each_habit(name, marked):
    *_, question, verdict, words = (BELOTE | ACES)[name]
    row, folder = marked[f"{name}.ipynb"]
    assert row[question] == verdict
    assert words in row["remarque"] and bool(words) == bool(row["remarque"])
    assert "Votre réponse vaut" not in (folder / f"bilan/retours/{row['eleve']}.html").read_text(
        "utf-8"
    )


@pytest.mark.slow
def test_a_perfect_sheet_with_its_long_trials_gets_no_remark(tmp_path):
    sheet = nbformat.read(ROOT / "exercises/corriges/probabilites.ipynb", 4)
    sheet.cells.append(new_code_cell('frequence_deux_as(Paquet.complet("52"), 20_000, False)'))
    (row,) = mark(tmp_path, {"Zoé.ipynb": nbformat.writes(sheet)}).values()
    assert (row["total"], row["remarque"]) == ("5", "")


def test_a_shown_pass_is_sought_in_other_orders_but_never_believed(tmp_path):
    def shown(answer):
        cells = [
            new_code_cell(s, execution_count=n)
            for s, n in [("p = 1", 4), (answer, 3), ("p = 8", 5)]
        ]
        cells[1].outputs = [
            new_output("display_data", {"text/plain": "un_as_sur_32 : réussi. Bravo"})
        ]
        return nbformat.writes(new_notebook(cells=cells))

    rows = mark(
        tmp_path, {"a.ipynb": shown("un_as_sur_32 = 1 / p"), "b.ipynb": shown("un_as_sur_32 = p")}
    )
    assert (rows["a"]["un_as_sur_32"], rows["a"]["remarque"]) == (OK, "")
    assert rows["b"]["un_as_sur_32"] == WRONG and "le carnet affiche" in rows["b"]["remarque"]


# What a pupil may type, in a new cell or over an old one. Right and wrong answers are both here.
TYPED = {
    "table": [TABLE, TABLE, "%time " + TABLE.replace("\n", ""), TABLE.replace("14", "41")],
    "helper": [HELPER],
    "points": [
        POINTS,
        USER,
        USER,
        re.sub("(?m)^", "  ", POINTS),
        BAD,
        POINTS.replace("jeu:", "jeu"),
    ],
    "best": [BEST, BEST, BEST.replace("max", "min").replace(" > ", " < ")],
    "noise": [
        "meilleur_atout = meilleur_atout(Paquet())",
        "valeur = HORS_ATOUT = 0",
        "for total in range(3): jeu = total",
        "1 / 0\nVALEURS = {}",
        "print(inconnu)",
        "%who",
        "from cartes import COULEURS, VALEURS, Carte, Paquet, verifier",
    ],
}
QUESTIONS = {"table": "VALEURS_ATOUT", "points": "calculer_points", "best": "meilleur_atout"}


def an_hour_of_work(seed, client):
    """Types and runs cells in a real kernel. Returns the notebook, and each last verdict."""
    chance, cells, latest = Random(seed), [], {}

    def run(source, cell=None):
        cell = cell or new_code_cell()
        cell.source, client.nb = source, new_notebook(cells=[cell])
        client.execute_cell(cell, 0)
        return cell

    run("%reset -f\nfrom cartes.carnet.historique import HISTORIQUE as c\nc.anciennes.clear()")
    cells.append(("noise", run(TYPED["noise"][-1])))
    for kind in ["table", "helper", "points", "best", *chance.choices([*TYPED], k=8)]:
        source, question = chance.choice(TYPED[kind]), QUESTIONS.get(kind)
        if question:
            source += check(question).replace("\n", "\n" + re.match(" *", source)[0])
        old = [cell for its_kind, cell in cells[1:] if its_kind == kind != "noise"]
        cell = run(source, chance.choice(old) if old and chance.random() < 0.6 else None)
        if not any(cell is other for other in old):
            cells.insert(chance.randint(1, len(cells)), (kind, cell))
        if question:
            shown = str([output.get("data", {}).get("text/plain") for output in cell.outputs])
            wrong = (
                TYPED[kind].index(source.rpartition("\n")[0])
                >= {"table": 3, "points": 4, "best": 2}[kind]
            )
            latest[question] = OK if f"{question} : réussi" in shown else WRONG if wrong else None
    return new_notebook(cells=[cell for _, cell in cells]), latest


@pytest.mark.slow
def test_marking_agrees_with_a_real_kernel(tmp_path):
    client = NotebookClient(new_notebook(), allow_errors=True, record_timing=False)
    with client.setup_kernel(stderr=subprocess.DEVNULL, cwd=str(tmp_path)):
        hours = [an_hour_of_work(seed, client) for seed in range(40)]
    rows = mark(tmp_path, {f"{seed}.ipynb": nbformat.writes(h[0]) for seed, h in enumerate(hours)})
    seen = [
        (seed, question, verdict, rows[str(seed)][question])
        for seed, (_, latest) in enumerate(hours)
        for question, verdict in latest.items()
        if verdict
    ]
    assert [case for case in seen if case[2] != case[3]] == []
    assert min(sum(case[2] == verdict for case in seen) for verdict in (OK, WRONG)) > 20
