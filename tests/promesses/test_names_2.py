"""A call to each name that release 2 added to the reference."""

from fractions import Fraction as F

import matplotlib.pyplot as plt
from ipywidgets import Widget

from cartes import (
    Arbre,
    Tirage,
    Urne,
    avancement,
    devoiler,
    en_position,
    essayer,
    exercice,
    nombre_de,
    nommer,
    question,
    somme,
    verifier,
)
from cartes.graphiques import en_grand
from cartes.widgets import avec_ou_sans_remise, vote
from tests.outils import notebook
from tests.promesses.outils import show


def test_an_urn():
    tokens = Urne(contenu=[("rouge", 1), ("rouge", 2), ("vert", 3)], objet="jeton")
    one = Tirage(tokens, 1)
    words = ["pair", "impair", "rouge impaire", "non rouge"]
    assert [one.proba(word) for word in words] == [F(1, 3), F(2, 3), F(1, 3), F(1, 3)]
    two = Tirage(tokens, 2)
    assert two.compter() == 6 and two.compter(evenement=nombre_de("rouge") == 2) == 2
    gain = two.loi(nommer(nom="G", question=somme(valeurs={"rouge": 3}) - 1))
    assert dict(gain) == {2: F(2, 3), 5: F(1, 3)} and "E(G)" in show(gain.calcul(decimales=2))
    assert show(avec_ou_sans_remise(tokens, 2, nombre_de("rouge") == 2))


def test_a_tree(tmp_path):
    test = Arbre({"M": 0.1, "S": 0.9}, {"M": {"+": 1}, "S": {"+": 0.2, "-": 0.8}})
    assert test.proba("M", sachant="+") == F(10, 28)
    assert "0,357" in show(test.calcul(evenement="M", sachant="+", decimales=3))
    ill, positive = en_position(1, "M"), en_position(2, "+")
    assert "0,18" in show(test.tableau(a=ill, b=positive, decimales=2))
    tree = test.arbre(premier=ill, second=positive, a_completer=True, decimales=2)
    tree.enregistrer(fichier=tmp_path / "arbre.svg")
    assert "<svg" in (tmp_path / "arbre.svg").read_text("utf-8")


def test_a_teachers_questions():
    @exercice(
        fiche="promesses",
        cas=[([1, 5, 2],)],
        indices=["Gardez un record."],
        erreurs={"C'est le premier.": lambda nombres: nombres[0]},
        exemples=[([3, 4],)],
        accepte=lambda resultat, nombres: resultat == max(nombres),
        intact=True,
        interdits=[max],
        decrire=lambda nombres: f"{len(nombres)} nombres",
    )
    def record(nombres):
        return sorted(nombres)[-1]

    wrong = verifier("record", notebook("def f(t):\n    return t[0]")["f"])
    assert wrong.ligne == 2 and wrong.cause and "C'est le premier." in wrong.message
    question(nom="tiers", valeur="1/3", fiche="promesses", indices=["Trois."], erreurs={"Non.": 3})
    assert "Non." in verifier("tiers", 3).message and verifier("tiers", "0,33").reussi
    assert "1 question réussie sur 2" in show(avancement(fiche="promesses"))
    assert essayer(record, [1, 3]) == 3 and essayer(record, []) is None


def test_a_lessons_tools():
    assert isinstance(vote(question="Pile ?", choix=["oui", "non"], juste="oui"), Widget)
    plt.plot([0, 1])
    assert "Bilan" in show(devoiler("Un sur six.", {"a": 1}, en_grand(), titre="Bilan"))
    assert not plt.get_fignums()
