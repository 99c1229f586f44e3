"""The sheet on bataille, against a program that shares nothing with it."""

from collections import Counter
from itertools import permutations
from random import Random

import nbformat
import pytest

from cartes import solution, verifier
from cartes.exercices.bataille.q2_pli import pli_de_bataille
from cartes.exercices.bataille.q3_partie import duree_de_bataille
from cartes.exercices.bataille.q4_periode import LONGUE, periode_de_bataille
from cartes.verification.catalogue import trouver
from cartes.verification.jugement import Explication, juger
from tests.outils import ROOT, notebook

CELLS = nbformat.read(ROOT / "exercises/corriges/bataille.ipynb", 4).cells
TEXT = "\n".join(c.source for c in CELLS if c.cell_type == "markdown").replace("\u00a0", " ")
NAMES = ["FileDeCartes", "pli_de_bataille", "duree_de_bataille", "periode_de_bataille"]
ANSWERS = "\n".join(map(solution, NAMES))
TWO_STACKS = """
class FileDeCartes:
    def __init__(self, cartes):
        self.entree, self.sortie = [], []
        for carte in cartes:
            self.enfiler(carte)
    def est_vide(self):
        return len(self.entree) + len(self.sortie) == 0
    def enfiler(self, carte):
        self.entree.append(carte)
    def defiler(self):
        assert not self.est_vide()
        if not self.sortie:
            while self.entree:
                self.sortie.append(self.entree.pop())
        return self.sortie.pop()
    def en_liste(self):
        return self.sortie[::-1] + self.entree
"""


def trick(a, b, winner_first=False):
    """Face-up cards are those of even rank: the first pair that differs settles the trick."""
    shortest = min(len(a), len(b))
    ranks = [i for i in range(0, shortest, 2) if a[i] != b[i]]
    if not ranks and len(a) == len(b):
        return [], []
    laid = ranks[0] + 1 if ranks else shortest
    a_wins = a[laid - 1] > b[laid - 1] if ranks else len(a) > len(b)
    won = [hand[i] for i in range(laid) for hand in (a, b)]
    if winner_first:
        won = a[:laid] + b[:laid] if a_wins else b[:laid] + a[:laid]
    return (a[laid:] + won, b[laid:]) if a_wins else (a[laid:], b[laid:] + won)


def game(deal, winner_first=False):
    """(length, 0) or (None, period), by Brent's method, which keeps a single position."""
    position, played = (deal[::2], deal[1::2]), 0
    kept, kept_at = position, 0
    while all(position):
        position, played = trick(*position, winner_first), played + 1
        if position == kept:
            return None, played - kept_at
        if played > 2 * kept_at:
            kept, kept_at = position, played
    return played, 0


def run_the_sheet(queue=None):
    cells = [c.source for c in CELLS if c.cell_type == "code"]
    if queue:
        cells = [queue if "class FileDeCartes" in cell else cell for cell in cells]
    return notebook("\n".join(cells))


def test_the_answers_follow_the_rules_on_every_deal_of_eight_cards():
    for deal in map(list, set(permutations(2 * [11, 12, 13, 14]))):
        length, period = game(deal)
        assert duree_de_bataille(deal, 12) == min(length or 12, 12)
        assert periode_de_bataille(deal) == period
        for cut in range(1, 8):
            assert pli_de_bataille(deal[:cut], deal[cut:]) == trick(deal[:cut], deal[cut:])


def test_the_examples_of_the_text():
    rows = [row.split("`")[1::2] for row in TEXT.splitlines() if row.count("| `[") == 2]
    assert len(rows) == 4
    for a, b, result in rows:
        assert trick(eval(a), eval(b)) == eval(result)
    assert game([13, 14, 12, 11]) == (4, 0) and "en 4 plis" in TEXT
    assert game([14, 11, 11, 14]) == (None, 2)
    assert len(LONGUE) == 32 and game(LONGUE)[0] > 1000


def test_the_figures_of_the_text():
    chance = Random(1)
    deals = [chance.sample(4 * [11, 12, 13, 14], 16) for _ in range(2000)]
    lengths = [game(deal)[0] for deal in deals]
    endless = lengths.count(None)
    tens = Counter(min(length // 10, 10) for length in lengths if length)
    assert f"  0 {'█' * (tens[0] // 10)} {tens[0]}\n" in TEXT
    assert tens[0] + tens[1] > 1000
    assert f"{endless + tens[10]} atteignent la limite" in TEXT
    assert f"{tens[10]} finissent et {endless} sont sans fin" in TEXT
    assert f"environ {round(endless / 20)} %" in TEXT
    assert all(game(deal, winner_first=True)[0] for deal in deals)


@pytest.mark.slow
@pytest.mark.parametrize("queue", [None, TWO_STACKS], ids=["list", "two stacks"])
def test_the_simulation_fits_under_the_guard(queue):
    sheet = run_the_sheet(queue)
    games = [game(deal) for deal in sheet["donnes"]]
    assert sheet["durees"] == [min(length or 100, 100) for length, _ in games]
    assert sheet["periodes"] == [period for length, period in games if (length or 100) >= 100]
    assert game(sheet["train"]) == (None, 16) and "période de 16 plis" in TEXT
    drawn = [14 if rank == 1 else rank for rank in sheet["hauteurs"]]
    assert drawn == sheet["train"]


def test_later_answers_may_use_the_attributes_of_the_pupils_own_queue():
    source = ANSWERS.replace(str(solution("FileDeCartes")), TWO_STACKS)
    pupil = notebook(source.replace("a.est_vide()", "not a.entree + a.sortie"))
    assert all(verifier(name, pupil[name]).reussi for name in NAMES)


@pytest.mark.parametrize(
    ("name", "right", "wrong", "cause"),
    [
        (NAMES[0], "pop(0)", "pop()", "Pile au lieu de file"),
        (NAMES[0], "self.cartes.pop(0)", "self.cartes[0]", "Carte non retirée"),
        (NAMES[0], "assert self", "_ = self", "mauvais type d'erreur"),
        (NAMES[1], "visibles and ", "", "sans carte cachée"),
        (NAMES[1], "[x, y]", "[max(x, y), min(x, y)]", "carte du gagnant ramassée en premier"),
        (NAMES[1], "return [], []", "pass", "partie nulle oubliée"),
        (NAMES[2], "plis < limite", "plis <= limite", "un pli après la limite"),
        (
            NAMES[2],
            "donne[0::2], donne[1::2]",
            "donne[: len(donne) // 2], donne[len(donne) // 2 :]",
            "paquet coupé en deux",
        ),
        (NAMES[3], " - vues[position]", "", "plis comptés depuis le début"),
    ],
)
def test_a_usual_mistake_is_named(name, right, wrong, cause):
    answer = notebook(ANSWERS.replace(right, wrong))[name]
    assert juger(trouver(name), answer, Explication.BREVE).cause == cause


def test_a_cap_is_no_proof():
    capped = ANSWERS.replace(
        "        if position in vues:",
        "        if len(vues) == 1000:\n            return 1000\n        if position in vues:",
    )
    assert not juger(trouver(NAMES[3]), notebook(capped)[NAMES[3]], Explication.AUCUNE).reussi
