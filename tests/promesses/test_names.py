"""A call to each name of release 1's reference, with its arguments by position and by keyword."""

import ast
import random
import re
from fractions import Fraction as F
from pathlib import Path

import pytest
from ipywidgets import Widget
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import cartes
from cartes import (
    COULEURS,
    HAUTEURS,
    VALEURS,
    VALEURS_ATOUT,
    Carte,
    Paquet,
    Tirage,
    calculer_points,
    detailler_points,
    en_position,
    fisher_yates,
    indice,
    nombre_de,
    points_belote,
    solution,
    verifier,
    widgets,
)
from cartes.graphiques import comparer_melanges
from cartes.nim import Nim, difficile, facile, graphe_du_jeu, jouer, moyen, tournoi
from tests.promesses.outils import EXERCISES, RELEASE_2, SAMPLE, show

FOUR = [Carte(1, 1), Carte(1, 2), Carte(13, 3), Carte(13, 4)]
ACES, FIRST, SECOND = nombre_de("as"), en_position(1, "as"), en_position(2, "as")


@pytest.mark.parametrize("sample", [SAMPLE, RELEASE_2], ids=["1", "2"])
def test_the_sample_covers_every_name(sample):
    used = set()
    for file in Path(__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
                    used.add(f"{name}({', '.join(str(word.arg) for word in node.keywords)})")
                case ast.Attribute(attr=name):
                    used.add(f".{name}")
                case ast.Name(id=name):
                    used.add(name)
                case ast.Constant(value=str(text)):
                    used.add(f'"{text}"')
    names = re.findall(r'"[^"]+"|[.\w]+(?:\(.*?\))?', (sample / "names.txt").read_text("utf-8"))
    assert len(names) > 30 and not set(names) - used


def test_a_card():
    card = Carte(hauteur=12, couleur=2)
    assert card == Carte(12, 2) and (card.hauteur, card.couleur) == (12, 2) and show(card)
    assert (card.hauteur_carte(), card.couleur_carte()) == ("Dame", "cœur")
    assert card.est_figure() and Carte(14, 5).est_figure() and not Carte(1, 1).est_figure()
    suits = [Carte(1, suit).couleur_carte() for suit in (5, 6, 7, 8)]
    assert suits == ["deniers", "coupes", "épées", "bâtons"]
    assert [Carte(15, suit).couleur_carte() for suit in (9, 10)] == ["rouge", "noir"]
    with pytest.raises(AttributeError):
        card.hauteur = 13


def test_belote():
    ranks = ["As", "7", "8", "9", "10", "Valet", "Dame", "Roi"]
    assert dict(HAUTEURS) == dict(zip([1, *range(7, 14)], ranks))
    assert dict(COULEURS) == {1: "pique", 2: "cœur", 3: "carreau", 4: "trèfle"}
    assert dict(VALEURS) == dict(zip(ranks, [11, 0, 0, 0, 10, 2, 3, 4]))
    assert dict(VALEURS_ATOUT) == dict(zip(ranks, [11, 0, 0, 14, 10, 20, 3, 4]))
    hand = Paquet([Carte(11, 4), Carte(11, 2), Carte(9, 2)])
    assert calculer_points(jeu=hand, atout=" COEUR ") == 36
    assert calculer_points(hand, "trefle") == 22
    assert "36" in show(detailler_points(jeu=hand, atout="cœur"))
    assert "22" in show(detailler_points(hand, "trèfle"))


def test_a_deck():
    sizes = {"52": 52, "54": 54, "32": 32, "espagnol": 40, "italien": 40}
    assert {name: len(set(Paquet.complet(name))) for name in sizes} == sizes
    assert (Paquet().taille(), Paquet.complet().taille()) == (0, 52)
    assert list(Paquet.complet("32")[:2]) == [Carte(7, 1), Carte(8, 1)]
    deck = Paquet(cartes=FOUR[:3], graine=1)
    deck.ajoute_carte(carte=FOUR[3])
    assert deck.contenu == FOUR and deck.carte_pos(position=1) == deck[1] == FOUR[1] and show(deck)
    assert deck.tirer_carte(remise=True) in FOUR and deck.tirer_carte(True) in FOUR
    assert len(deck.tirer_cartes(nombre=9, remise=True)) == len(deck.tirer_cartes(9, True)) == 9
    assert deck.tirer_carte() == FOUR[0] and list(deck.tirer_cartes(2)) == FOUR[1:3]
    assert list(deck) == FOUR[3:]
    hands = Paquet(FOUR, 1).distribuer(joueurs=2, cartes=2)
    assert [list(hand) for hand in hands] == [FOUR[::2], FOUR[1::2]]
    assert [len(hand) for hand in Paquet.complet().distribuer(3, 5)] == [5, 5, 5]


def test_a_seed_repeats_a_shuffle():
    one, other = Paquet.complet(nom="32", graine=7), Paquet.complet("32", 7)
    one.melanger()
    other.melanger()
    assert one == other != Paquet.complet("32") and set(one) == set(Paquet.complet("32"))
    one, other = list(range(30)), list(range(30))
    fisher_yates(elements=one, hasard=random.Random(7))
    fisher_yates(other, random.Random(7))
    assert one == other != sorted(one) == list(range(30))
    fisher_yates(other)
    assert one != other


@pytest.mark.parametrize(
    "call",
    [
        lambda deck: Carte(99, 1),
        lambda deck: Paquet.complet("33"),
        lambda deck: deck.carte_pos(4),
        lambda deck: deck.tirer_cartes(5),
        lambda deck: deck.distribuer(3, 2),
        lambda deck: deck.ajoute_carte(3),
        lambda deck: calculer_points(deck, "vert"),
        lambda deck: Tirage(deck, 5),
        lambda deck: Nim().apres(4),
        lambda deck: verifier("inconnu", 1),
    ],
)
def test_bad_input_raises_and_changes_nothing(call):
    deck = Paquet(FOUR)
    with pytest.raises((ValueError, TypeError, IndexError)):
        call(deck)
    assert list(deck) == FOUR


def test_words():
    counts = {"as": 4, "Trefle": 13, "figure": 12, "joker": 2, "dame de cœur": 1, "roi noir": 2}
    for word, count in counts.items():
        assert Tirage("54", 1).proba(nombre_de(mot=word) == 1) == F(count, 54)
    for word in ("rouge", "noire", lambda card: card.couleur <= 2):
        assert Tirage("52", 1).proba(en_position(position=1, mot=word)) == F(1, 2)


def test_exact_probabilities():
    draw = Tirage(Paquet(FOUR), 2)
    assert draw.proba(ACES == 2) == draw.proba(FIRST & SECOND) == F(1, 6)
    assert isinstance(draw.proba(FIRST), F) and draw.proba(~FIRST) == F(1, 2)
    assert draw.proba(FIRST | SECOND) == draw.proba(ACES >= 1) == F(5, 6)
    assert draw.proba(evenement=SECOND, sachant=FIRST) == F(1, 3)
    assert draw.proba(nombre_de("roi") < ACES) == F(1, 6)
    assert draw.proba(lambda hand: hand.carte_pos(0).hauteur == hand[1].hauteur) == F(1, 3)
    assert draw.proba(points_belote(atout="pique") == 15) == F(2, 3)
    assert Tirage("52", 2, True, True).proba(ACES == 2) == F(1, 169)
    assert Tirage(paquet="52", nombre=2, remise=False, ordre=False).proba(ACES == 2) == F(1, 221)
    assert "1/3" in show(draw.calcul(evenement=SECOND, sachant=FIRST))
    assert "1/6" in show(draw.calcul(ACES == 2)) and "1/6" in show(draw.arbre("as"))
    assert show(draw.arbre(premier=FIRST, second=SECOND)) == show(draw.arbre(FIRST, SECOND))
    assert show(draw.tableau(a=FIRST, b=SECOND)) == show(draw.tableau(FIRST, SECOND))


def test_laws_and_simulations():
    draw = Tirage(Paquet(FOUR), 2)
    law = draw.loi(ACES)
    assert dict(law) == {0: F(1, 6), 1: F(2, 3), 2: F(1, 6)} == dict(draw.loi(aces_in))
    assert (law.esperance, law.variance) == (1, F(1, 3))
    assert law.ecart_type == pytest.approx(3**-0.5)
    assert dict(draw.loi(variable=ACES, sachant=FIRST)) == {1: F(2, 3), 2: F(1, 3)}
    given = draw.simuler(question=SECOND, essais=20_000, sachant=FIRST, graine=1)
    assert given.essais == 20_000 and given.retenus == pytest.approx(10_000, abs=500)
    assert given.frequence == pytest.approx(1 / 3, abs=0.03)
    assert given.frequence == draw.simuler(SECOND, 20_000, sachant=FIRST, graine=1).frequence
    trials = draw.simuler(ACES, graine=1)
    assert trials.essais == 100_000 and trials.moyenne == pytest.approx(1, abs=0.02)
    assert dict(trials.frequences) == pytest.approx({0: 1 / 6, 1: 2 / 3, 2: 1 / 6}, abs=0.02)
    for result in (law, given, trials):
        axes = Figure().subplots()
        assert show(result) and isinstance(result.tracer(), Axes) and result.tracer(ax=axes) is axes


def aces_in(hand):
    return sum(card.hauteur == 1 for card in hand)


def test_a_nim_position():
    assert cartes.Nim() == Nim(21, 3, ("Joueur 1", "Joueur 2"), True, 0)
    game = Nim(allumettes=2, maximum=4, joueurs=("Léa", "Léa", ""), dernier_perd=False, tour=1)
    assert (game.allumettes, game.maximum, game.dernier_perd, game.tour) == (2, 4, False, 1)
    assert game.joueurs == ("Léa", "Léa (2)", "Joueur 3") and game.joueur == "Léa (2)"
    assert list(game.coups_possibles()) == [1, 2] and not game.terminee and show(game)
    assert game.apres(coup=2).terminee and tuple(game.apres(2).gagnants) == ("Léa (2)",)
    assert tuple(Nim(2, 3, ("A", "B", "C")).apres(2).gagnants) == ("B", "C")


def test_nim_strategies():
    assert [difficile(partie=Nim(n)) for n in (18, 19, 20, 21)] == [1, 2, 3, 1]
    assert moyen(partie=Nim(8)) == 3 and facile(partie=Nim()) in (1, 2, 3)
    players = {"Une": lambda game: 1, "Triche": lambda game: 9}
    result = tournoi(strategies=players, parties=2, depart=Nim(10), graine=1)
    assert result.victoires == tournoi(players, 2, Nim(10), 1).victoires and show(result)
    assert result.victoires["Triche"] == 0 < result.victoires["Une"]
    assert list(result.forfaits) == ["Triche"] and "Une" in tournoi({"Une": facile}).victoires
    assert show(graphe_du_jeu(depart=Nim(7)))


def test_nim_through_input(monkeypatch):
    seen = []

    def strategy(game):
        seen.append((game.allumettes, game.maximum, game.dernier_perd))
        return 1

    typed = iter(["2", "Zoé", "4"] * 2)
    monkeypatch.setattr("builtins.input", lambda *_: next(typed))
    jouer(allumettes=5, maximum=4, joueurs=2, dernier_perd=False, niveau=strategy)
    jouer(5, 4, 2, False, strategy)
    assert seen == [(1, 4, False)] * 2


@pytest.mark.parametrize("name", [name for names in EXERCISES.values() for name in names])
def test_each_exercise(name):
    wrong = verifier(nom=name, reponse="faux")
    assert not wrong.reussi and wrong.message and show(wrong)
    hints = [show(indice(nom=name, niveau=level)) for level in (1, 2, 3)]
    assert len(set(hints)) == 3 and show(indice(name)) and show(indice(name, 2))
    assert name in show(solution(nom=name))


def test_a_right_answer():
    assert verifier("un_as_sur_32", F(1, 8)).reussi


def test_screens_and_figures():
    screens = [
        widgets.table_de_tirage(),
        widgets.table_de_tirage("32", 1),
        widgets.table_de_tirage(jeu="italien", graine=1),
        widgets.avec_ou_sans_remise(),
        widgets.avec_ou_sans_remise(paquet="32", nombre=3, evenement=ACES >= 1),
        widgets.laboratoire(),
        widgets.melange_pas_a_pas(),
        widgets.melange_pas_a_pas(5, 1),
        widgets.melange_pas_a_pas(nombre=5, graine=1),
        widgets.jeu_de_nim(),
        widgets.jeu_de_nim(Nim(100), "facile", {"Zoé": facile}),
        widgets.jeu_de_nim(depart=Nim(2), niveau="difficile", strategies={"Zoé": facile}),
        widgets.positions_a_colorier(),
        widgets.positions_a_colorier(depart=Nim(12)),
        widgets.machine_a_apprendre(),
        widgets.machine_a_apprendre(graine=1),
    ]
    assert all(isinstance(screen, Widget) and show(screen) for screen in screens)
    shuffles = {"le nôtre": fisher_yates}
    assert show(comparer_melanges(melanges=shuffles, taille=3, essais=50))
    assert show(comparer_melanges(shuffles, 3, 50))
