"""Screens hosted by a page of the site, without Jupyter."""

import json

import ipywidgets

from cartes import widgets
from cartes.widgets.page import EcransDeLaPage

IMPORTS = "from cartes.widgets import *\n"


def html(page, cell, rank=0, **gesture):
    return json.loads(page.montrer(cell, rank, json.dumps(gesture) if gesture else ""))["html"]


def test_a_cell_gives_its_screens_in_order_and_they_take_gestures():
    page = EcransDeLaPage([IMPORTS + "display(jeu_de_nim())\nvote('?', ['Oui', 'Non'], 'Non')"])
    assert page.est_leger(0)
    assert "Allumette 21" in html(page, 0) and "choix juste" not in html(page, 0, 1)
    assert "choix juste" in html(page, 0, 1, action="devoiler")


def test_a_screen_may_need_earlier_cells_and_their_screens():
    page = EcransDeLaPage(
        [
            IMPORTS + "classe = mise_en_commun()",
            "import absent\njeu = '32'",
            "avec_ou_sans_remise(jeu, classe=classe)",
        ]
    )
    assert page.est_leger(0) and not page.est_leger(2)
    html(page, 0)
    html(page, 0, action="annoncer", valeur="sans 1")
    page.achever(2)
    assert html(page, 2).count("point classe") == 1


def test_jupyter_is_the_host_again_after_a_cell_fails():
    assert not EcransDeLaPage([IMPORTS + "jeu_de_nim()\n1 / 0"]).est_leger(0)
    assert isinstance(widgets.jeu_de_nim(), ipywidgets.DOMWidget)
