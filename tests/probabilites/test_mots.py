"""A word names what a teacher means, or is refused with the names to choose from."""

import re
from fractions import Fraction as F

import pytest

from cartes import (
    Arbre,
    Paquet,
    Tirage,
    Urne,
    calculer_points,
    en_position,
    nombre_de,
    nommer,
    somme,
)

SCREENING = Arbre(
    {"malade": 0.1, "sain": 0.9},
    {"malade": {"positif": 0.9, "négatif": 0.1}, "sain": {"positif": 0.2, "négatif": 0.8}},
)
BALLS = Tirage(Urne({"rouge": 3, "verte": 2}), 2)


def one(counts):
    return Tirage(Urne(counts), 1)


@pytest.mark.parametrize(
    ("counts", "word", "count"),
    [
        ({"avec défaut": 3, "sans défaut": 97}, "Sans défauts", 97),
        ({"bleu clair": 3, "bleu foncé": 7, "rouge": 90}, "bleues", 10),
        ({"bleu": 3, "bleu foncé": 7, "rouge": 90}, "bleu", 3),
        ({"fumeur non malade": 3, "fumeur malade": 7, "autre": 90}, "fumeur", 10),
        ({"non-fumeur": 30, "fumeur": 70}, "non fumeurs", 30),
        ({"défaut": 3, "correcte": 97}, "sans défaut", 97),
        ({"retard": 3, "ponctuel": 97}, "pas de retard", 97),
        ({"Ā": 70, "A": 30}, "a", 30),
        ({"zéro défaut": 70, "un défaut": 30}, "un défaut", 30),
        ({"rouge": 70, "verte": 30}, "une boule verte", 30),
        ({"cousin": 70, "cousine": 30}, "cousine", 30),
        ({("garçon", "admis"): 3, ("fille", "admise"): 7, ("fille", "refusée"): 90}, "admis", 10),
        ({"garçon non fumeur": 3, "fille non fumeuse": 7, "fumeur": 90}, "non fumeur", 10),
        ({"boule verte": 20, "jeton vert": 30, "jeton bleu": 50}, "vert", 50),
        ({"boule verte": 20, "jeton vert": 30, "jeton bleu": 50}, "boules vertes", 20),
    ],
)
def test_a_whole_name_comes_before_a_part(counts, word, count):
    assert one(counts).proba(word) == F(count, 100)


@pytest.mark.parametrize(
    ("names", "word"),
    [
        (["avec défaut", "sans défaut"], "défaut"),
        (["n'a pas de chien", "a un chien"], "chien"),
        (["non-fumeur actif", "fumeur actif"], "fumeur"),
        (["ni rouge ni vert", "rouge clair"], "rouge"),
        (["Ā", "C"], "A"),
        (["zéro défaut", "un défaut", "deux défauts"], "défaut"),
        (["étudiant boursier", "étudiante boursière"], "étudiante"),
        (["parle anglais", "ne parle pas anglais"], "parle"),
        (["un défaut grave", "zéro défaut"], "défaut"),
        (["fille demi-pensionnaire", "fille pensionnaire"], "pensionnaire"),
    ],
)
def test_a_denied_or_barred_name_is_no_match(names, word):
    with pytest.raises(ValueError) as refusal:
        one(names).proba(word)
    assert all(name in str(refusal.value) for name in names)


@pytest.mark.parametrize(
    "forms",
    [
        "vacciné vaccinée",
        "positif positive",
        "lycéen lycéenne",
        "majeur majeure",
        "long longue",
        "nouveau nouvelle",
        "pas-prêt non-prête",
    ],
)
def test_a_word_agrees_with_each_branch(forms):
    his, hers = forms.split()
    tree = Arbre(
        {"garçon": 0.6, "fille": 0.4},
        {"garçon": {his: 0.1, "autre": 0.9}, "fille": {hers: 0.2, "autre": 0.8}},
    )
    assert tree.proba(his) == tree.proba(hers) == F(6 + 8, 100)


def test_pairs_that_differ_only_by_agreement_are_refused():
    with pytest.raises(ValueError, match="ambigu"):
        one([("client", "déçu"), ("cliente", "déçue")]).proba("cliente")
    assert one([("client", "déçu"), ("cliente", "déçu")]).proba("cliente") == F(1, 2)


def test_a_negation_is_the_rest_of_its_own_stage():
    assert SCREENING.proba("positif", sachant="non malade") == F(1, 5)
    assert SCREENING.proba(nombre_de("non malade") >= 1) == F(9, 10)
    with pytest.raises(ValueError, match="en position 1"):
        SCREENING.proba(en_position(2, "non malade"))
    mixed = Arbre(Urne(["rouge", "verte"]), Urne(["verte", "bleue"]))
    with pytest.raises(ValueError, match="change de sens"):
        mixed.loi(nombre_de("non rouge"))


@pytest.mark.parametrize(
    "urn",
    [
        Urne(["Pile", "face"]),
        Urne("PF", "pièce"),
        Urne(range(1, 7), "dé équilibré"),
        Urne(range(4), "des dés"),
    ],
)
def test_dice_and_coins_need_replacement(urn):
    with pytest.raises(ValueError, match="remise=True"):
        Tirage(urn, 2)


def test_coins_in_a_purse_do_not():
    assert Tirage(Urne({1: 2, 2: 1}, objet="pièce"), 2).proba(somme() == 2) == F(1, 3)


@pytest.mark.parametrize(
    ("draw", "question"),
    [
        (Tirage("32", 2), lambda hand: "as" in hand),
        (Tirage("32", 2), lambda hand: hand.count("as") == 2),
        (Tirage("32", 2), lambda hand: hand[0].hauteur_carte() != "as"),
        (Tirage("32", 2), nombre_de(lambda card: card.couleur == "cœur") == 1),
        (Tirage("32", 2), lambda hand: hand[0].couleur_carte() == "rouge"),
        (BALLS, lambda balls: balls.count("rouges") == 2),
    ],
    ids=range(6),
)
def test_a_word_that_a_function_cannot_meet_is_refused(draw, question):
    for ask in (draw.proba, lambda question: draw.simuler(question, 100)):
        with pytest.raises(ValueError, match="ne rencontre jamais"):
            ask(question)


def test_an_impossible_or_rare_event_is_still_answered():
    assert BALLS.proba(lambda balls: balls.count("verte") == 3) == 0
    assert Tirage("32", 1).proba(lambda hand: calculer_points(hand, "cœur") > 20) == 0
    word = Tirage(Urne("CHATON"), 6)
    assert word.proba(lambda letters: "".join(letters) == "CHATON") == F(1, 720)
    assert word.simuler(lambda letters: "".join(letters) == "CHATON", 2, graine=1).frequence == 0


def test_pairs_that_could_be_counts_are_refused_with_both_spellings():
    for make in (Urne, lambda pairs: Tirage(pairs, 1)):
        with pytest.raises(ValueError) as refusal:
            make([("rouge", 3), ("verte", 2)])
        counts, numbered = map(eval, re.findall(r"Urne\(\{.*?\}\)", str(refusal.value)))
        assert (dict(counts), len(numbered)) == ({"rouge": 3, "verte": 2}, 2)
    assert len(Urne([("rouge", 1), ("rouge", 2), ("verte", 1)])) == 3
    with pytest.raises(TypeError, match=re.escape("Urne({'rouge': 3})")):
        Urne(rouge=3)


def test_the_tree_of_one_word_in_stages():
    suites = {"a": Urne("xxy"), "b": Urne("xy"), "c": Urne("y")}
    tree = Arbre(Urne("aabc"), suites)
    assert str(tree.arbre("a")).splitlines() == [
        "a (2/4) → x (2/3) : 1/3 ≈ 33,33 %",
        "a (2/4) → y (1/3) : 1/6 ≈ 16,67 %",
        "autre (2/4) → x (1/4) : 1/8 = 12,5 %",
        "autre (2/4) → y (3/4) : 3/8 = 37,5 %",
    ]


def test_a_named_function_has_a_law_and_compares():
    gain = nommer("G", lambda balls: balls.count("verte") // 2)
    assert [*map(type, BALLS.loi(gain))] == [int, int] and "E(G)" in str(BALLS.loi(gain).calcul())
    gain = nommer("G", lambda balls: 5 * balls.count("verte"))
    assert dict(BALLS.loi(gain)) == {0: F(3, 10), 5: F(6, 10), 10: F(1, 10)}
    assert BALLS.proba(gain >= 5) == F(7, 10) and BALLS.simuler(gain, 10).moyenne <= 10
    same = nommer("M", lambda balls: balls[0] == balls[1])
    assert BALLS.proba(~same) == F(6, 10)


def test_a_number_is_a_rank_unless_it_could_be_a_count():
    for words in ("dix rouges", "9 rouges"):
        assert Tirage("32", 2).proba(nombre_de(words) == 2) == F(2 * 1, 32 * 31)
    for deck, drawn, words in [("52", 2, "deux rouges"), ("32", 2, "trois rouges")]:
        with pytest.raises(ValueError, match="deux sens"):
            Tirage(deck, drawn).proba(nombre_de(words) == 1)


def test_any_true_value_selects_an_object():
    draw = Tirage("32", 1)
    assert draw.proba(nombre_de(lambda card: card.hauteur - 1) == 1) == F(28, 32)
    assert draw.proba(nombre_de(lambda card: re.match("As", str(card))) == 1) == F(4, 32)
    for function in (lambda card: None, lambda card: card.est_figure):
        with pytest.raises(TypeError):
            draw.proba(nombre_de(function) == 1)


def test_long_lists_and_huge_draws(monkeypatch):
    from cartes.probabilites.vocabulaire import noms

    calls, key = [], noms.Noms._cle
    monkeypatch.setattr(noms.Noms, "_cle", lambda *arguments: calls.append(1) or key(*arguments))
    assert one(range(1000)).proba(nombre_de(list(range(500, 1500))) == 1) == F(1, 2)
    assert len(calls) < 5000
    with pytest.raises(ValueError, match="1.000.000"):
        Paquet.complet().tirer_cartes(10**10, remise=True)
