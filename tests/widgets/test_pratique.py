"""The practice screen, without a browser."""

import re

import pytest

from cartes import widgets
from cartes.probabilites.meprises.liste import meprises_de
from cartes.problemes.revision import Revision, themes_a_travailler
from tests.outils import python
from tests.widgets.test_ecrans import send, words

THEMES = themes_a_travailler()
PROBLEMS = [(name, problem.nom) for name, theme in THEMES.items() for problem in theme.problemes]


def opened_on(theme, problem):
    screen = widgets.entrainement(theme)
    others = {other.nom: True for other in THEMES[theme].problemes if other.nom != problem}
    send(screen, "restaurer", Revision(others).ecrire())
    send(screen, "commencer", theme)
    return screen, screen.ecran.resolution.sujet.cases


def answer(screen, texts):
    names = [field.nom for field in screen.ecran.saisies]
    send(screen, "verifier", fields=dict(zip(names, map(str, texts))))


def stored(screen):
    return Revision.lire(screen.reglages).resultats


@pytest.mark.parametrize(("theme", "problem"), PROBLEMS)
def test_a_wrong_answer_gets_its_name_then_a_simulation_then_the_working(theme, problem):
    screen, cases = opened_on(theme, problem)
    last = cases[-1]
    assert len(re.findall("<input", screen.html)) == len(cases)
    advice, wrong = next(m for m in meprises_de(last.reponse) if m[1] != last.valeur)
    answer(screen, [*(case.valeur for case in cases[:-1]), wrong])
    assert advice.partition(" :")[0] in screen.ecran.resolution.erreurs[0].verdict.cause
    assert screen.html.count("champ juste") == len(cases) - 1 and stored(screen)[problem] is False
    send(screen, "simuler")
    estimate = screen.ecran.estimation
    if estimate:
        assert abs(estimate.valeur - last.valeur) < 3 * estimate.marge
        assert "Votre nombre" in words(screen)
    assert "Corrigé" not in words(screen)
    send(screen, "corriger")
    assert "Corrigé" in words(screen) and not screen.ecran.erreur


def test_a_tree_is_checked_as_it_is_filled_in():
    screen, cases = opened_on("remise", "arbre_des_tirages")
    answer(screen, [cases[0].valeur, "euh"])
    assert "1 case juste sur 6. Il en reste 4" in words(screen)
    assert "arbre_des_tirages" not in stored(screen)
    answer(screen, [case.valeur for case in cases])
    assert stored(screen)["arbre_des_tirages"] is True


def test_giving_up_is_a_miss_and_ends_the_problem():
    screen, [case] = opened_on("remise", "deux_tirages")
    send(screen, "corriger")
    answer(screen, [case.valeur])
    assert stored(screen)["deux_tirages"] is False and "Bravo" not in words(screen)


def test_an_answer_stays_text():
    screen, _ = opened_on("remise", "deux_tirages")
    answer(screen, ['"><script>'])
    assert "<script" not in screen.html and "À récrire" in words(screen)


def test_erasing_asks_first_and_spares_the_themes_that_are_not_shown():
    screen = widgets.entrainement("Remise")
    send(screen, "restaurer", Revision({"deux_tirages": True, "ailleurs": False}).ecrire())
    send(screen, "effacer")
    assert len(stored(screen)) == 2
    send(screen, "hesiter")
    send(screen, "effacer")
    assert stored(screen) == {"ailleurs": False}


def test_an_unknown_theme_lists_the_known_ones_and_the_still_names_them():
    with pytest.raises(ValueError, match="« remise »"):
        widgets.entrainement("remize")
    assert THEMES["remise"].titre in widgets.entrainement()._repr_mimebundle_()[0]["text/html"]


def test_a_teachers_sheet_is_a_theme_and_the_kits_homework_is_not():
    program = """
from cartes import probleme, widgets
@probleme(fiche="mes_urnes")
def double(hasard):
    return "Le double de 2 ?", 4
themes = widgets.entrainement().ecran.themes
print(themes["mes_urnes"].titre, "remise" in themes, "devoir_probabilites" in themes)
"""
    assert python("-c", program).stdout.strip() == "Mes urnes True False"


def test_only_this_screen_loads_the_problems_and_it_loads_no_worksheet():
    program = """
import sys
from cartes.widgets.page import EcransDeLaPage
assert "cartes.problemes" not in sys.modules
assert EcransDeLaPage(["from cartes.widgets import entrainement; entrainement()"]).est_leger(0)
print({"cartes.exercices", "numpy"} & set(sys.modules))
"""
    assert python("-c", program).stdout.strip() == "set()"
