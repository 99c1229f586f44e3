"""The lesson on replacement: its story, its screens, and its one cell of data."""

import re
from fractions import Fraction
from itertools import permutations, product

import pytest

from cartes import Carte, Tirage, Urne, nombre_de, widgets
from tests.notebooks.outils import cells, forward, lesson, missing, story, tags
from tests.notebooks.test_lecons import binomial
from tests.widgets.test_ecrans import send, words

FOUR = [Carte(1, 1), Carte(1, 2), Carte(13, 3), Carte(13, 4)]


def wrong_order(trials, low, high):
    pairs = ((a, b) for a in range(60) for b in range(a))
    return sum(binomial(trials, a, low) * binomial(trials, b, high) for a, b in pairs)


def test_the_story_has_fourteen_steps_and_no_number_in_its_fixed_text():
    projected = [cell for cell in cells("remise") if "carnet" not in tags(cell)]
    assert sum("etape" in tags(cell) for cell in projected) == 14
    assert not any(re.search(r"\d", c.source) for c in projected if c.cell_type == "markdown")


def test_the_lesson_as_shipped():
    assert not missing(
        lesson("remise"),
        "4 cartes, dont 2 as",
        "2/4 × 1/3 = 1/6",
        "« Avec remise » : 1/4 contre 1/6",
        *(f"≈ {share} %" for share in ("7,69", "23,08", "0,45", "0,59")),
        "= 25 %",
        "= 12,5 %",
        "✔ Plus d'une fois sur 4",
        f"environ {100 * wrong_order(1000, 1 / 221, 1 / 169):.0f} fois sur 100",
        f"exactement 130 dans {100 * binomial(520, 130, 1 / 4):.0f} % des cas",
    )


def test_the_lesson_with_other_numbers():
    text = lesson(
        "remise",
        ("Carte(1, 2),", "Carte(1, 2), Carte(1, 3),"),
        ("nombre = 2", "nombre = 3"),
        ("parties = 10", "parties = 6"),
        ("essais = 1000", "essais = 5000"),
        ("tirages = 520", "tirages = 200"),
        ('grand = Paquet.complet("52")', 'grand = Paquet.complet("32")'),
    )
    without, replaced = (
        Fraction(sum(set(hand) == {"A"} for hand in hands), len(hands))
        for hands in (list(permutations("AAARR", 3)), list(product("AAARR", repeat=3)))
    )
    risk = wrong_order(5000, 4 * 3 * 2 / (32 * 31 * 30), 1 / 8**3)
    assert 1 / 100 < risk < 1 / 4
    assert not missing(
        text,
        "5 cartes, dont 3 as. On en tire 3",
        "6 parties sans remise",
        "Il reste 2 as parmi 4 cartes",
        f"{replaced} contre {without}",
        "✔ De 1 fois sur 100 à 1 fois sur 4",
        f"environ {100 * risk:.0f} fois sur 100",
        f"exactement 50 dans {100 * binomial(200, 50, 1 / 4):.0f} % des cas",
    )
    assert not re.search(r"1/6|parmi 52|dont 2 as|exactement 130", text)


def test_a_third_ace():
    text = lesson("remise", ("Carte(1, 2),", "Carte(1, 2), Carte(1, 3),"))
    assert not missing(text, "3/5 × 2/4 = 3/10", "« Avec remise » : 9/25 contre 3/10")
    assert not re.search(r"= 1/6\b|dont 2 as", text)


def test_a_game_that_cannot_be_won_is_refused():
    with pytest.raises(ValueError, match="assez d'as"):
        lesson("remise", ("nombre = 2", "nombre = 3"))


@pytest.mark.parametrize(
    ("arguments", "totals"),
    [((), ["10", "100", "1 000", "10 000"]), (("52",), ["1 000", "10 000", "100 000"])],
)
def test_a_remote_draws_once_then_more_and_more_and_only_then_answers(arguments, totals):
    screen = widgets.avec_ou_sans_remise(*arguments)
    assert story(screen) == ["Un essai", *(f"{total} essais" for total in totals), "Réponse"]
    assert words(screen).count(f"sur {totals[-1]} essais") == 2


def test_a_remote_reaches_the_answer_of_any_question():
    for question in (nombre_de("as") == 5, nombre_de("as") >= 0, nombre_de("as")):
        assert story(widgets.avec_ou_sans_remise("52", 2, question))[-1] == "Réponse"


def test_both_curves_share_one_chart_with_titled_axes():
    screen = widgets.avec_ou_sans_remise("52")
    story(screen)
    assert screen.html.count("<svg") == 1 and "Fréquence des succès" in words(screen)
    first, second = map(float, re.findall(r'd="M0 ([\d.]+)H100" style', screen.html))
    assert abs(first - second) > 20  # per cent of the chart's height


def test_the_same_total_again_is_a_new_series():
    screen = widgets.avec_ou_sans_remise()
    for total in ("1000", "1000", "100"):
        send(screen, "atteindre", total)
        assert [side.simulation.essais for side in screen.ecran.cotes] == [int(total)] * 2


def test_the_classs_games_are_pooled_then_drawn_on_the_chart():
    pool = widgets.mise_en_commun()
    chart = widgets.avec_ou_sans_remise(classe=pool)
    assert "la classe" not in words(chart)
    for announcement in ("sans 1", "avec 3", "sans 2", "avec 2", "avec 9"):
        send(pool, "annoncer", announcement)
    send(pool, "annuler")
    assert not missing(words(pool), "15 % 3 sur 20 parties", "25 % 5 sur 20 parties")
    send(chart, "redessiner")
    assert "la classe" in words(chart) and chart.html.count("point classe") == 2
    with pytest.raises(TypeError, match="mise_en_commun"):
        widgets.avec_ou_sans_remise(classe=[1, 2])


def test_the_table_fills_in_row_by_row_and_lights_the_cards_that_it_counts():
    screen = widgets.tableau_de_calculs([(Tirage("52", 1), "figure"), (Tirage("32", 2), "as")])

    def lit():
        return re.findall(r'miniature allumee" title="(\w+)', screen.html)

    assert lit() == [] and "%" not in words(screen)
    forward(screen)
    assert lit() == ["Valet", "Dame", "Roi"] * 4 and "23,08 %" in words(screen)
    forward(screen)
    assert lit() == ["As"] * 4 and "4 sur 32 ; 2e carte : 3 sur 31" in words(screen)
    assert screen.ecran.lignes[0].frequence == pytest.approx(12 / 52, abs=0.01)
    send(screen, "cacher")
    assert "1,21 %" not in words(screen)


@pytest.mark.parametrize(
    "rows", [[], "as", [Tirage("52", 1)], [(Tirage(Urne([1, 2]), 1), 1)], [(Tirage("52", 9), "as")]]
)
def test_a_table_that_cannot_be_drawn_is_refused(rows):
    with pytest.raises(ValueError, match="[Dd]onnez|Tirez"):
        widgets.tableau_de_calculs(rows)


def test_a_tree_lights_the_path_that_it_is_given():
    draw = Tirage(FOUR, 2)
    lit = draw.arbre("as", chemin=["As", "autre"])
    assert "2/4 × 2/3 = 1/3" in lit.splitlines()[2] and lit.count("×") == 1
    assert "#ffe9a8" in str(lit.svg) and "#ffe9a8" not in str(draw.arbre("as").svg)
    for path in (["as"], ["as", "roi"], "as"):
        with pytest.raises(ValueError, match="chemin|branche"):
            draw.arbre("as", chemin=path)


def test_a_bet_has_no_answer_to_give_away():
    assert story(widgets.vote("Alors ?", ["Oui", "Non"])) == []
