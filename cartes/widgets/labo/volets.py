"""Ce que montrent les volets « Calcul » et « Python » du laboratoire."""

import re
from collections.abc import Sequence

import cartes.probabilites as probabilites
from cartes.affichage.html import Morceaux
from cartes.probabilites.evenements import Evenement
from cartes.widgets.elements import bloc
from cartes.widgets.remise.cote import Cote, en_valeur

SIGNES_PAR_LIGNE = 90
FONCTION_APPELEE = r"(?<![.\w])(\w+)\("  # une méthode n'en est pas une


def taille_des_calculs(cotes: Sequence[Cote]) -> float:
    """En em, la même pour tous : le plus long doit tenir sur sa ligne."""
    signes = max(len(str(cote.calcul())) for cote in cotes)
    if signes <= 45:
        return 2
    if signes <= 75:
        return 1.5
    return 1.2


def volet_des_calculs(cotes: Sequence[Cote]) -> Morceaux:
    """La probabilité d'un événement ; pour une variable, sa loi et son espérance."""
    for cote in cotes:
        yield bloc("titre", cote.titre)
        if cote.loi is None or isinstance(cote.question, Evenement):
            style = f"--taille:{taille_des_calculs(cotes)}em"
            yield bloc("formule", en_valeur(cote.calcul()), style=style)
            continue
        table = cote.loi.en_deux_lignes()
        esperance = cote.loi.esperance_redigee()
        if table and len(str(esperance)) > SIGNES_PAR_LIGNE:
            esperance = cote.calcul()
        yield bloc("grille", table.html if table else None)
        yield bloc(None, en_valeur(esperance))


def programme_equivalent(cotes: Sequence[Cote], urne: str, arguments: str) -> str:
    """La même question en Python, pour chaque côté de l'écran, précédée de ses imports."""
    methode = "proba" if isinstance(cotes[0].question, Evenement) else "loi"
    code = "\n".join(
        f"{cote.regle} = Tirage({urne}, {cote.urne.nombre}, remise={cote.urne.remise})\n"
        f"print({cote.regle}.{methode}({arguments}))"
        for cote in cotes
    )
    noms = sorted(set(re.findall(FONCTION_APPELEE, code)) & set(probabilites.__all__))
    return f"from cartes import {', '.join(noms)}\n\n{code}"
