import random
from functools import cache
from itertools import product

import pytest

from cartes import Nim
from cartes.nim import difficile, facile, graphe_du_jeu, jouer, moyen, tournoi
from cartes.nim.machine import Machine
from cartes.nim.rencontre import Rencontre
from tests.outils import mover_wins, python

MENU = "Vous voulez jouer :\n1. Contre un humain\n2. Contre l'ordinateur\nChoix : "


def terminal(typed, *options):
    done = python("-m", "cartes", "nim", *options, input="".join(f"{line}\n" for line in typed))
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize(("maximum", "last_loses"), list(product(range(1, 11), (True, False))))
def test_difficile_matches_minimax(maximum, last_loses):
    for matches in range(1 + last_loses, 201):
        game = Nim(matches, maximum, dernier_perd=last_loses)
        left = game.apres(difficile(game)).allumettes
        assert mover_wins(matches, maximum, last_loses) != mover_wins(left, maximum, last_loses)


@pytest.mark.parametrize(
    ("players", "maximum", "last_loses"), list(product((3, 4, 8), (1, 2, 3, 9), (True, False)))
)
def test_difficile_is_safe_against_any_coalition(players, maximum, last_loses):
    @cache
    def safe(matches, seat):  # seat 0 is ours
        if matches == 0:
            return (seat == 1) != last_loses
        moves = range(1, min(maximum, matches) + 1)
        return (all if seat else any)([safe(matches - m, (seat + 1) % players) for m in moves])

    for matches in range(2, 80):
        game = Nim(matches, maximum, tuple("ABCDEFGH"[:players]), last_loses)
        move = difficile(game)
        assert safe(matches - move, 1) if safe(matches, 0) else move == 1


def test_playing_and_drawing_load_no_part_of_the_checker():
    script = """
import sys
from cartes import Nim, Tirage, nombre_de
from cartes.nim import graphe_du_jeu, tournoi
Nim().apres(1)._repr_html_()
graphe_du_jeu(Nim(9))
tournoi({"une": lambda game: 1}, parties=1)
draw, aces = Tirage("32", 2), nombre_de("as")
for result in draw.calcul(aces == 2), draw.loi(aces), draw.simuler(aces == 2, 100):
    result._repr_html_()
print(*sys.modules)
"""
    loaded = python("-c", script).stdout.split()
    assert {"cartes.nim", "cartes.probabilites"} <= set(loaded)
    assert [name for name in loaded if name.startswith("cartes.verification")] == []


def test_the_largest_game():
    assert difficile(Nim(10_000, 7)) == 9_999 % 8
    assert difficile(Nim(10_000, 10**9)) == 9_999


@pytest.mark.parametrize("level", [facile, moyen, difficile])
def test_no_level_takes_a_losing_last_match_or_misses_a_winning_one(level):
    random.seed(0)
    for matches, players, _ in product(range(2, 6), (("A", "B"), ("A", "B", "C")), range(20)):
        assert level(Nim(matches, 5, players)) < matches
        assert level(Nim(matches, 5, players, dernier_perd=False)) == matches


def test_moyen_is_random_early_and_perfect_late():
    random.seed(0)
    assert {moyen(Nim(20)) for _ in range(50)} == {1, 2, 3}
    assert all(not mover_wins(n - moyen(Nim(n)), 3) for n in (2, 3, 4, 6, 7, 8) * 20)


def test_the_levels_differ_clearly():
    chance = {"hasard": lambda game: random.choice(game.coups_possibles())}
    wins = tournoi(chance, parties=100, graine=1).victoires
    assert list(wins) == ["difficile", "moyen", "facile", "hasard"]
    assert all(a - b > 50 for a, b in zip(wins.values(), list(wins.values())[1:]))


def test_winners():
    three = ("A", "B", "C")
    assert Nim(3, 3, three).apres(3).gagnants == ("B", "C")
    assert Nim(3, 3, three).apres(2).gagnants == ("A", "C")
    assert Nim(3, 3, three, False).apres(2).gagnants == ()
    assert Nim(3, 3, three, False).apres(2).apres(1).gagnants == ("B",)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"allumettes": 0}, "allumettes"),
        ({"allumettes": 10_001}, "10 000"),
        ({"allumettes": 2.5}, "entier"),
        ({"maximum": 0}, "maximum"),
        ({"joueurs": ("A",)}, "joueurs"),
        ({"joueurs": "AB"}, "noms"),
        ({"joueurs": ("A",) * 9}, "2 à 8"),
    ],
)
def test_bad_settings(settings, cause):
    with pytest.raises(ValueError, match=cause):
        Nim(**settings)


def test_the_dialogue_word_for_word():
    expected = MENU + "Nom du joueur 1 : Nom du joueur 2 : "
    for turn, left in enumerate(range(21, 2, -3)):
        who = ("d'Alice", "de Bob")[turn % 2]
        expected += (
            f"Il reste {left} allumettes : {'|' * left}\nC'est au tour {who}.\nEnlever (1-3) : "
        )
    expected += "Il reste 2 allumettes : ||\nC'est au tour de Bob.\nEnlever (1-2) : Bob a gagné !\n"
    assert terminal([1, "Alice", "Bob", *[3] * 6, 1, 1]) == expected


def test_against_the_computer_with_wrong_entries():
    shown = terminal(
        ["x", 2, "Émile", "", 4, "1.5", "²", 2, 3], "--allumettes", 9, "--niveau", "Difficile"
    )
    assert shown.count("Votre réponse doit être un entier") == 5
    assert "Nom du joueur : Il reste 9 allumettes : |||||||||\nC'est au tour d'Émile." in shown
    assert "C'est au tour de l'ordinateur. Il enlève 2 allumettes.\n" in shown
    assert shown.endswith("Il enlève 1 allumette.\nL'ordinateur a gagné !\n")


def test_variants_in_the_terminal():
    shown = terminal([1, "Léa", "Léa", " ", 1, 1], "--allumettes", 3, "--joueurs", 3)
    assert shown.endswith("Léa et Léa (2) ont gagné !\n")
    shown = terminal([2, 2, "Yann", 1], "--allumettes", 2, "--joueurs", 3, "--dernier-gagne")
    assert "Il reste 1 allumette : |\n" in shown and shown.endswith("L'ordinateur 1 a gagné !\n")


def test_leaving_is_quiet():
    assert terminal([]) == MENU + "\n"
    script = "import builtins\ndef input(_): raise KeyboardInterrupt\nbuiltins.input = input\n"
    done = python("-c", script + "from cartes.commandes import main; exit(main(['nim']))")
    assert (done.returncode, done.stderr) == (0, "")


def test_faulty_strategies_forfeit_and_the_rest_go_on():
    def endless(game):
        while game.tour == 0:
            pass
        return 1

    faulty = {
        "boucle": endless,
        "erreur": lambda g: 1 / 0,
        "<b>triche</b>": lambda g: 7,
        "facile": lambda g: 1,
    }
    result = tournoi(faulty, parties=2, graine=0)
    assert sum(result.victoires.values()) == 7 * 6 * 2 and "facile (2)" in result.victoires
    assert list(result.forfaits) == ["erreur", "<b>triche</b>", "boucle"]
    assert (
        "division par zéro" in result.forfaits["erreur"] and "sans fin" in result.forfaits["boucle"]
    )
    assert "interdit" in repr(result) and "<b>triche" not in result._repr_html_()


def test_the_move_that_lost_the_game_and_undo():
    match = Rencontre(Nim(10), [None, difficile])
    for move in (1, 1, 3):  # 10 → 9 → 8 → 7, which throws the win away
        match.jouer(move)
        if not match.gagnants:
            match.faire_jouer()
    assert (match.gagnants, match.coup_fatal()) == (("Joueur 2",), 2)
    match.annuler()
    assert (match.partie.allumettes, match.gagnants) == (5, ())


def test_the_graph():
    assert "0, 5 et 10" in graphe_du_jeu(Nim(12, 4, dernier_perd=False))


@pytest.mark.parametrize("seed", range(12))
def test_the_machine_finds_the_rule(seed):
    machine = Machine(seed)
    machine.s_entrainer(2000)
    learnt = {n: machine.coup_prefere(n) for n in machine.gobelets}
    assert learnt == {
        n: next((m for m in (1, 2, 3) if m < n and not mover_wins(n - m, 3)), None) for n in learnt
    }
    assert sum(machine.resultats[:20]) < 10 and sum(machine.resultats[-100:]) >= 95


@pytest.mark.parametrize("level", [facile, moyen, difficile])
def test_a_level_wants_a_game_not_a_number(level):
    with pytest.raises(TypeError, match=r"Nim\(21\)"):
        level(21)


def test_a_strategy_plays_under_its_name_with_no_mode_question(monkeypatch, capsys):
    def coup_nim(partie):
        return 2

    typed = iter(["Zoé", "1", "q"])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    jouer(niveau=coup_nim)
    shown = capsys.readouterr().out
    assert shown.startswith("Pour quitter, tapez q.\nIl reste 21")
    assert "C'est au tour de coup_nim. Il enlève 2 allumettes." in shown


@pytest.mark.parametrize("typed", [["q"], ["2", "Q"], ["1", "Zoé", "Léo", " q "]])
def test_q_quits_at_any_prompt(typed):
    assert terminal(typed).endswith("Vous avez quitté la partie.\n")
