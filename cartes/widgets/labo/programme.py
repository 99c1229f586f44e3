"""Le volet « Python » du laboratoire : un programme qui affiche ce que rédigent les autres."""

import re
from collections.abc import Iterable, Sequence
from textwrap import indent

import cartes.probabilites as probabilites
from cartes.widgets.labo.volets import Volet
from cartes.widgets.remise.cote import Cote

FONCTION_APPELEE = r"(?<![.\w])(\w+)\("  # une méthode n'en est pas une


def programme_equivalent(cotes: Sequence[Cote], urne: str, volets: Iterable[Volet]) -> str:
    """Il laisse le côté où la condition est impossible, s'il en reste un autre."""
    possibles = [cote for cote in cotes if cote.loi] or cotes
    experience = possibles[0].urne
    remise = "remise" if len(possibles) > 1 else experience.remise
    lignes = [f"tirage = Tirage({urne}, {experience.nombre}, remise={remise})", "print(tirage)"]
    for volet in volets:
        lignes += volet.en_python()
    code = "\n".join(lignes)
    if len(possibles) > 1:
        code = "for remise in (False, True):\n" + indent(code, "    ")
    noms = sorted(set(re.findall(FONCTION_APPELEE, code)) & set(probabilites.__all__))
    return f"from cartes import {', '.join(noms)}\n\n{code}"
