"""Nim with several heaps, against a full search that knows nothing of binary."""

from functools import cache
from itertools import product

import pytest

from cartes import Marienbad, widgets
from cartes.nim import difficile, facile, graphe_du_jeu, jouer, moyen, tournoi
from cartes.nim.conseils import conseiller
from cartes.nim.rencontre import Rencontre
from cartes.nim.strategies import coups_gagnants


@cache
def winning_moves(heaps, last_loses):
    return [
        (i, n)
        for i, size in enumerate(heaps)
        for n in range(1, size + 1)
        if not wins((*heaps[:i], size - n, *heaps[i + 1 :]), last_loses)
    ]


def wins(heaps, last_loses):
    return bool(winning_moves(heaps, last_loses)) if any(heaps) else last_loses


@pytest.mark.parametrize("last_loses", [True, False])
@pytest.mark.parametrize(("count", "largest"), [(1, 9), (2, 17), (3, 9), (4, 7), (6, 2)])
def test_the_levels_and_the_coach_agree_with_a_full_search(count, largest, last_loses):
    for heaps in product(range(largest + 1), repeat=count):
        game = Marienbad(heaps, dernier_perd=last_loses, tour=2)
        if game.terminee:
            assert (game.joueur in game.gagnants) == wins(heaps, last_loses)
            continue
        best = winning_moves(heaps, last_loses)
        assert coups_gagnants(game) == best
        assert difficile(game) in (best or game.coups_possibles())
        assert {facile(game), moyen(game)} <= set(game.coups_possibles())
        assert ("gagnante" in conseiller(Rencontre(game, [None, None]))) == bool(best)


@pytest.mark.parametrize("last_loses", [True, False])
def test_each_level_beats_the_one_below(last_loses):
    duels = tournoi({}, 100, Marienbad(dernier_perd=last_loses), graine=1).duels
    assert duels["difficile", "moyen"] > 130 and duels["moyen", "facile"] > 130


@pytest.mark.parametrize(
    "heaps", [7, "135", (), (0, 0), (1, -1), (1, 2.0), (True, 2), (1001,), (1,) * 11, {1, 3}]
)
def test_bad_heaps_are_refused(heaps):
    with pytest.raises(ValueError, match="tas"):
        Marienbad(heaps)


@pytest.mark.parametrize(
    "move", [1, None, "11", (1,), (1, 1, 1), (-1, 1), (3, 1), (0, 1), (1, 0), (1, 4), (True, 1)]
)
def test_a_bad_move_is_refused_and_forfeits(move):
    game = Marienbad([0, 3, 5])
    with pytest.raises(ValueError, match=r"couple|entier|vide"):
        game.apres(move)
    match = Rencontre(game, [lambda _: move, None])
    match.faire_jouer()
    assert match.gagnants == ("Joueur 2",) and match.partie == Marienbad((0, 3, 5))


def test_a_strategy_may_answer_with_a_list_and_is_guarded():
    def endless(partie):
        while True:
            pass

    guests = {"liste": lambda partie: list(difficile(partie)), "sans fin": endless}
    result = tournoi(guests, 1, Marienbad((1, 2)), graine=1)
    assert list(result.forfaits) == ["sans fin"] and result.duels["liste", "difficile"] == 1


def test_the_coach_names_the_fatal_move():
    match = Rencontre(Marienbad((1, 1, 5)), [None, None])
    match.jouer((2, 5))
    match.jouer((0, 1))
    assert "enlevé 5 dans le tas 3 au lieu de 4 dans le tas 3" in conseiller(match)


@pytest.mark.parametrize("drawing", [graphe_du_jeu, widgets.positions_a_colorier])
def test_what_needs_one_heap_says_so(drawing):
    with pytest.raises(ValueError, match="un seul tas"):
        drawing(Marienbad())


def test_the_terminal_asks_again_after_a_wrong_heap_or_count(monkeypatch, capsys):
    typed = iter(["2", "Léa", "4", "1", "2", "3", "1"])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    jouer(niveau="difficile", tas=(0, 2, 2))
    shown = capsys.readouterr().out
    assert "Tas 3 (2) : ||" in shown and "Le tas 1 est vide" in shown
    assert shown.endswith(
        "Il enlève 2 allumettes dans le tas 3.\n"
        "Léa reste avec la dernière allumette.\nL'ordinateur a gagné !\n"
    )


@pytest.mark.parametrize("option", [{"allumettes": 9}, {"maximum": 2}, {"joueurs": 3}])
def test_heaps_exclude_the_options_of_one_heap(option):
    with pytest.raises(ValueError, match="Avec des tas"):
        jouer(tas=(1, 3), **option)
