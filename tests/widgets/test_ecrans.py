"""The screens' logic, without a browser."""

import json
import re
from html import unescape
from random import Random

import ipywidgets
import pytest

from cartes import Nim, Tirage, widgets
from tests.outils import ROOT, python

ARGUMENTS = {
    "vote": ("Alors ?", ["Oui", "Non"], "non"),
    "tableau_de_calculs": ([(Tirage("52", 1), "as"), (Tirage("32", 2, remise=True), "cœur")],),
}


def words(screen):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", screen.html)).split())


def send(screen, action, value="", fields=None):
    """Passes a gesture to the widget, as the browser does."""
    screen._handle_custom_msg({"action": action, "valeur": value, "champs": fields or {}}, [])


def set_fields(screen, **fields):
    for name, value in fields.items():
        send(screen, "regler", name, {name: str(value)})


@pytest.mark.parametrize("name", widgets.__all__)
def test_random_gestures_never_break_a_screen(name):
    screen, chance = getattr(widgets, name)(*ARGUMENTS.get(name, ())), Random(0)
    assert "Exécutez" in screen._repr_mimebundle_()[0]["text/plain"]
    for _ in range(150):
        buttons = re.findall(r'data-action="(\w+)" data-valeur="([^"]{0,7})"', screen.html)
        pauses = [
            ("continuer", v) for v in re.findall(r'data-valeur="(\d+)" data-pause', screen.html)
        ]
        menus = re.findall(r'<select name="(\w+)"(.*?)</select>', screen.html)
        if menus and chance.random() < (0.9 if name == "laboratoire" else 0.2):
            field, options = chance.choice(menus)
            set_fields(
                screen, **{field: unescape(chance.choice(re.findall(r'value="(.*?)"', options)))}
            )
        elif name != "avec_ou_sans_remise" or chance.random() < 0.05:
            send(screen, *chance.choice(buttons + pauses * 9))
        assert "inattendue" not in screen.ecran.erreur


def test_a_condition_possible_only_with_replacement():
    screen = widgets.laboratoire()
    set_fields(screen, forme_b="==", seuil_b=2, sorte_b="as de pique")
    send(screen, "atteindre", "1000000")
    assert "impossible" in words(screen) and "100 %" in words(screen)


@pytest.mark.parametrize(
    ("stored", "deck", "players"),
    [
        ('{"format": 1, "jeu": "32", "nombre": "3", "joueurs": "6", "cartes": "5"}', 32, "6"),
        ('{"jeu": "tarot", "joueurs": 7}', 52, "7"),
        ("[1", 52, "4"),
        ("null", 52, "4"),
    ],
)
def test_stored_settings(stored, deck, players):
    screen = widgets.table_de_tirage()
    send(screen, "restaurer", stored)
    assert f"restantes : {deck}" in words(screen) and not screen.ecran.erreur
    set_fields(screen, nombre=2, joueurs=99)
    assert json.loads(screen.reglages) == {
        "format": 1,
        "jeu": str(deck),
        "remise": False,
        "nombre": "2",
        "joueurs": players,
        "cartes": "5",
    }


def test_undo_takes_the_point_back_and_a_stale_pause_does_nothing():
    screen = widgets.jeu_de_nim(Nim(3))
    send(screen, "enlever", "1")
    token = re.search(r'data-valeur="(\d+)" data-pause', screen.html)[1]
    send(screen, "annuler")
    send(screen, "continuer", token)
    assert "Il reste 3 allumettes" in words(screen)
    send(screen, "enlever", "2")
    assert "Joueur 1 : 1" in words(screen)
    send(screen, "annuler")
    assert "Joueur 1 : 0" in words(screen)


def test_a_faulty_strategy_forfeits_in_the_widget():
    screen = widgets.jeu_de_nim(strategies={"Zoé": lambda game: 0})
    send(screen, "enlever", "1")
    send(screen, "continuer", "1")
    assert "Le joueur 1 a gagné" in words(screen) and "interdit" in words(screen)


def test_screens_need_no_jupyter_and_their_hosts_are_ipywidgets():
    code = """
from cartes.widgets import EcranDeNim, Laboratoire
print(EcranDeNim(None, None, None).vue().html, Laboratoire().vue())
"""
    assert "Allumette 21" in python("-S", "-c", code, cwd=ROOT).stdout
    assert isinstance(widgets.jeu_de_nim(), ipywidgets.DOMWidget)


def test_the_lab_says_when_a_draw_changes_its_question():
    screen = widgets.laboratoire()
    set_fields(screen, jeu=32, nombre=8, sorte_a="points cœur", seuil_a=60)
    assert "change la question" not in words(screen)
    set_fields(screen, nombre=9)
    assert "change la question" in words(screen) and screen.ecran.question.seuil.valeur == 1


def test_a_game_under_way_keeps_its_players():
    screen = widgets.jeu_de_nim(Nim(5))
    set_fields(screen, mode="humain", nom0="Zoé")
    send(screen, "enlever", "1")
    set_fields(screen, nom1="Yann")  # a blank name may still be filled in
    assert "au tour de Yann" in words(screen)
    set_fields(screen, nom1="Hugo", mode="ordinateur")
    send(screen, "enlever", "3")
    assert "Yann a gagné" in words(screen) and "Zoé reste avec la dernière" in words(screen)
    send(screen, "rejouer")
    assert "Zoé : 0 · l'ordinateur : 0 · Yann : 1" in words(screen)


def test_a_nameless_win_is_not_given_to_the_next_name():
    screen = widgets.jeu_de_nim(Nim(2))
    send(screen, "enlever", "1")
    set_fields(screen, nom0="Hugo")
    assert "Hugo : 0" in words(screen) and "Joueur 1 : 1" in words(screen)


@pytest.mark.parametrize(("last_loses", "winner"), [(True, "B"), (False, "A")])
def test_the_end_says_who_took_the_last_match(last_loses, winner):
    screen = widgets.jeu_de_nim(Nim(2, joueurs=("A", "B"), dernier_perd=last_loses))
    send(screen, "enlever", "2")
    assert f"{winner} a gagné" in words(screen) and "A a pris la dernière" in words(screen)


def test_matches_lit_before_an_undo_do_not_come_back():
    screen = widgets.jeu_de_nim(Nim(joueurs=("A", "B")))
    send(screen, "toucher", "19")
    send(screen, "enlever", "1")
    send(screen, "annuler")
    send(screen, "toucher", "19")
    assert "Il reste 21" in words(screen)


def small_deck(screen):
    """For each card: whether it is missing from the deck, and the count written under it."""
    pattern = r'miniature ([^"]*)" title="(.*?)"><b>\w+</b>(?:<span>(\d*))?'
    found = re.findall(pattern, screen.html)
    return {name: ("absente" in style, int(count or 0)) for style, name, count in found}


@pytest.mark.parametrize("replaced", ["", "oui"])
def test_the_small_deck_empties_or_counts_the_returns(replaced):
    screen = widgets.table_de_tirage("54", graine=1)
    set_fields(screen, remise=replaced, nombre=13)
    for _ in range(3):
        send(screen, "tirer")
    drawn = [str(card) for card in screen.ecran.table.historique]
    assert len(drawn) == 39 and len(small_deck(screen)) == 54
    for name, state in small_deck(screen).items():
        assert state == ((False, drawn.count(name)) if replaced else (name in drawn, 0))


@pytest.mark.parametrize("gesture", [{"remise": "oui"}, {"jeu": 32}, "remelanger", "distribuer"])
def test_whatever_clears_the_table_can_be_undone(gesture):
    screen = widgets.table_de_tirage()
    send(screen, "tirer")
    send(screen, "tirer")
    before = re.sub(r'data-gestes="\d+"', "", screen.html)
    set_fields(screen, **gesture) if isinstance(gesture, dict) else send(screen, gesture)
    assert "Historique 0 carte" in words(screen)
    send(screen, "annuler")
    assert re.sub(r'data-gestes="\d+"', "", screen.html) == before


def test_too_few_cards_get_advice_in_the_buttons_words():
    screen = widgets.table_de_tirage()
    set_fields(screen, nombre=5)
    for _ in range(11):
        send(screen, "tirer")
    assert "mettez 2 dans « Cartes par tirage », ou cliquez sur « Remélanger »" in words(screen)


def test_nim_explains_a_refused_digit():
    screen = widgets.jeu_de_nim()
    send(screen, "enlever", "4")
    assert "3" in screen.ecran.erreur and "Il reste 21" in words(screen)


def test_dealing_the_whole_deck_is_no_failure():
    screen = widgets.table_de_tirage()
    set_fields(screen, cartes=13)
    send(screen, "distribuer")
    assert "distribué : 13 cartes par joueur" in words(screen) and "vide" not in words(screen)


def test_the_revealed_answer_stands_out_and_its_band_is_explained():
    screen = widgets.avec_ou_sans_remise()
    assert "sa bande" not in words(screen)
    send(screen, "devoiler")
    results = re.findall(r'class="resultat">(.*?)<', screen.html)
    assert [" ".join(result.split()) for result in results] == ["≈ 16,67 %", "= 25 %"]
    assert "sa bande" in words(screen)


def test_a_vote_keeps_the_truth_until_asked():
    screen = widgets.vote("<i>Alors ?", ["Oui", "Non"], "non")
    set_fields(screen, voix0=3, voix1=1)
    assert "75 %" in words(screen) and "✔" not in screen.html and "<i>" not in screen.html
    send(screen, "devoiler")
    assert "✔ Non" in words(screen) and "1 bonne réponse sur 4" in words(screen)


def test_one_trial_counts_the_cards_that_it_shows():
    screen, successes = widgets.avec_ou_sans_remise(), 0
    for _ in range(40):
        send(screen, "tirer_au_ralenti")
        drawn = re.findall(r'objet dehors.*?alt="(.*?)"', screen.html)
        successes += all(name.startswith("As") for name in drawn)
        assert len(set(drawn)) == 2
    assert f"{successes} sur 40 essais" in words(screen)


def test_the_history_counts_suits_and_leaves_the_jokers_out():
    screen = widgets.table_de_tirage("54")
    set_fields(screen, nombre=9)
    for _ in range(6):
        send(screen, "tirer")
    summary = re.search(r"Historique </b>(.*?)<br>", screen.html)[1]
    assert re.findall(r"\d+", summary) == ["54", "13", "13", "13", "13"]


def test_each_early_trial_has_a_point_in_its_own_colour():
    screen = widgets.avec_ou_sans_remise()
    send(screen, "atteindre", "10")
    assert screen.html.count('"point sans"') == screen.html.count('"point avec"') == 9
