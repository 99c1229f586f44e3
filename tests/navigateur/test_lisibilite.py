"""Every screen, projected, in its most crowded states."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.navigateur.labo import find_browser, legibility_faults, open_lab

pytestmark = pytest.mark.skipif(not find_browser(), reason="no Chromium or Chrome was found")
EIGHT = {"mode": "libre", "joueurs": 8}
for seat in range(8):
    EIGHT |= {f"siege{seat}": "", f"nom{seat}": f"Marie-Charlotte Dupont {seat}"}
ACES = {"jeu": 32, "nombre": 5, "forme_a": ">=", "sorte_a": "roi"}
URN = {"jeu": "urne", "effectif2": 1, "nombre": 2}
# A screen, then gestures: fields to set, or an action and its value.
STATES = [
    ("table_de_tirage()", {"nombre": 13}, "tirer", "tirer", "tirer", "tirer"),
    ("table_de_tirage()", {"joueurs": 8, "cartes": 6, "remise": "oui"}, "distribuer"),
    ("table_de_tirage()", {"cartes": 9, "nombre": 13}, "distribuer", "tirer"),
    ("jeu_de_nim()", EIGHT, {"allumettes": 100, "maximum": 15}, "enlever 2", {"allumettes": 200}),
    ("jeu_de_nim()", EIGHT, {"allumettes": 3, "conseils": "oui"}, "enlever 2"),
    (
        "jeu_de_nim()",
        {"jeu": "marienbad", "tas": "15 9 3 12 1 7"},
        {"conseils": "oui", "binaire": "oui"},
        "toucher 2",
    ),
    ("avec_ou_sans_remise()", "tirer_au_ralenti", "tirer_au_ralenti", "devoiler"),
    (
        "avec_ou_sans_remise('52')",
        "atteindre 1000000",
        "atteindre 1000000",
        "tirer_au_ralenti",
        "devoiler",
    ),
    ("laboratoire()", ACES, "montrer Calcul"),
    ("laboratoire()", ACES, {"lien": "|", "forme_b": "position"}, "atteindre 1000000", "devoiler"),
    ("laboratoire()", ACES, {"forme_b": "position"}, "montrer Arbre"),
    (
        "laboratoire()",
        ACES,
        {"nombre": 8, "sorte_a": "points cœur"},
        {"nombre": 9},
        "tirer_au_ralenti",
    ),
    (
        "laboratoire()",
        {"nombre": 13, "forme_a": "<=", "seuil_a": 5, "sorte_a": "cœur"},
        "montrer Calcul",
    ),
    ("laboratoire()", {"nombre": 3}, "montrer Arbre"),
    ("laboratoire()", "tirer_au_ralenti", "devoiler"),
    ("laboratoire()", "montrer Calcul"),
    ("laboratoire()", {"sorte_a": "cœur", "nombre": 3}, "montrer Calcul"),
    ("laboratoire()", URN, "montrer Arbre"),
    ("laboratoire()", URN, "tirer_au_ralenti", "devoiler"),
    ("laboratoire()", URN, {"forme_a": "gain", "nombre": 5}, "montrer Calcul"),
    ("laboratoire()", URN, {"forme_a": "gain", "nombre": 13}, "atteindre 100", "devoiler"),
    (
        "laboratoire()",
        {"jeu": "dés", "forme_a": "loi", "sorte_a": "somme"},
        "tirer_au_ralenti",
        "devoiler",
    ),
    ("laboratoire()", {"jeu": "dés", "faces": 10, "sorte_a": "somme"}, "montrer Arbre"),
    ("laboratoire()", ACES, {"lien": "&", "forme_b": "<="}, "montrer Python"),
    ("laboratoire()", ACES, {"lien": "|", "forme_b": "position"}, "montrer Calcul"),
    ("laboratoire()", ACES, {"lien": "&", "forme_c": "differents"}, "montrer Tableau"),
    ("laboratoire()", ACES, {"forme_a": "loi", "forme_b": "<="}, "montrer Cumul"),
    ("laboratoire()", URN, {"forme_a": "gain"}, "montrer Échantillon"),
    ("laboratoire()", URN, {"forme_a": "gain", "forme_b": "position"}, "montrer Python"),
    ("laboratoire()", {"jeu": "dates", "nombre": 60}, "tirer_au_ralenti", "devoiler"),
    ("laboratoire()", {"jeu": "dates", "nombre": 60}, "montrer Calcul"),
    ("laboratoire()", {"jeu": "dés", "forme_a": "loi", "sorte_a": "somme"}, "montrer Cumul"),
    ("laboratoire()", {"jeu": "dés", "forme_a": "identiques"}, "montrer Arbre"),
    ("table_de_tirage('54')", {"remise": "oui", "nombre": 13}, *["tirer"] * 40),
    ("table_de_tirage()", {"joueurs": 2, "cartes": 26}, "distribuer"),
    ("jeu_de_nim(Nim(100))", {"conseils": "oui"}, "toucher 98"),
    ("mise_en_commun(20)", *["annoncer sans 3", "annoncer avec 20"] * 18),
    ("machine_a_apprendre(1)", "entrainer 1000", "enlever 1"),
    ("melange_pas_a_pas(10)", "avancer 1"),
    ("positions_a_colorier(Nim(100))", "colorier gagnante"),
    ("vote('Alors, combien ?', list('ABCDE'), 'B')", {"voix0": 12, "voix1": 3}, "devoiler"),
]
PLAY = """
from cartes import Nim
from cartes.widgets import *
from cartes.widgets import heberger

def play(widget, *gestures):
    screen = widget.ecran
    for gesture in gestures:
        if isinstance(gesture, str):
            action, _, value = gesture.partition(" ")
            screen.recevoir({"action": action, "valeur": value, "champs": {}})
        else:
            for name, value in gesture.items():
                screen.recevoir({"action": "regler", "valeur": name, "champs": {name: str(value)}})
    return heberger(screen)
"""


def test_crowded_screens_stay_legible(tmp_path):
    cells = [nbformat.v4.new_code_cell(PLAY)] + [
        nbformat.v4.new_code_cell(f"play({screen}, *{gestures})", metadata={"tags": ["etape"]})
        for screen, *gestures in STATES
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "e.ipynb")
    faults = []
    with open_lab(tmp_path) as lab:
        step, page = lab.project("e.ipynb"), lab.page
        for number, state in enumerate(STATES, start=1):
            page.evaluate(f"location.hash = '{number}'")
            expect(page.locator("#compteur")).to_have_text(f"{number} / {len(STATES)}")
            assert step.locator(".cartes").is_visible(), (number, step.inner_text(), lab.errors)
            page.evaluate("document.getAnimations().forEach((a) => a.finish())")
            for size, theme in (((1920, 1080), "dark"), ((1024, 768), "light")):
                page.set_viewport_size(dict(zip(("width", "height"), size)))
                page.emulate_media(color_scheme=theme)
                faults += [(number, state[0], size, fault) for fault in legibility_faults(page)]
    assert not faults, "\n".join(map(str, faults))
