"""Écrire des calculs aussi gros que le volet le permet.

Python ne voit pas l'écran : il estime leur hauteur d'après leur texte. Ce qui dépasse défile.
Les longueurs sont en em.
"""

from collections.abc import Mapping
from math import ceil

from cartes.affichage.html import Html
from cartes.affichage.page import Affichage
from cartes.widgets.elements import bloc

TAILLES = (1.5, 1.25, 1.1, 1, 0.9)
HAUTEUR_DU_VOLET = 20.5
SIGNES_PAR_LIGNE = 90  # à la taille 1
LIGNE_SIMPLE = 1.7
LIGNE_DE_FRACTIONS = 3.2

Calculs = Mapping[str, Affichage]  # chacun sous son titre


def hauteur(calculs: Calculs, taille: float) -> float:
    total = 0.0
    for titre, calcul in calculs.items():
        for ligne in [titre, *calcul.splitlines()]:
            retours = ceil(len(ligne) * taille / SIGNES_PAR_LIGNE)
            total += retours * (LIGNE_DE_FRACTIONS if "/" in ligne else LIGNE_SIMPLE)
    return total * taille


def tiennent_ensemble(calculs: Calculs) -> bool:
    return hauteur(calculs, 1) <= HAUTEUR_DU_VOLET


def mettre_en_page(calculs: Calculs) -> Html:
    possibles = [taille for taille in TAILLES if hauteur(calculs, taille) <= HAUTEUR_DU_VOLET]
    taille = max(possibles, default=min(TAILLES))
    blocs = (bloc(None, bloc("titre", titre), calcul.html) for titre, calcul in calculs.items())
    return bloc("redaction", blocs, style=f"--taille:{taille}em", tabindex=0, data_defile="")
