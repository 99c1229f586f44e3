"""Ce que l'on demande au noyau qui exécute un corrigé, ou une fiche à publier."""

import sys
from pathlib import Path

from cartes.carnet.suivi import SUIVI
from cartes.verification.catalogue import DECLARES
from cartes.verification.jugement import Explication, juger
from cartes.verification.verdict import REUSSI


def derniers_verdicts() -> tuple[dict[str, str], str]:
    """L'état de chaque question, et le nom de leur fiche."""
    return SUIVI.etats, SUIVI.fiche


def modules_du_dossier(dossier: str) -> list[str]:
    """Les fichiers que le carnet a importés de ce dossier."""
    fichiers = []
    for nom, module in list(sys.modules.items()):
        for fin in (".py", "/__init__.py"):
            fichier = Path(nom.replace(".", "/") + fin)
            importe = getattr(module, "__file__", None) == str(dossier / fichier)
            if importe and fichier.parts[0] != "cartes":
                fichiers.append(str(fichier))
    return fichiers


def reussites(questions: list[str]) -> list[str]:
    """Les questions réussies, même par une réponse écrite plus bas que son `verifier`."""
    variables = vars(sys.modules["__main__"])
    justes = [nom for nom, etat in SUIVI.etats.items() if etat == REUSSI]
    for nom in questions:
        if nom not in DECLARES or DECLARES[nom].versions:  # sans nom, un problème n'a pas d'énoncé
            continue
        if juger(DECLARES[nom], variables.get(nom), Explication.AUCUNE):
            justes.append(nom)
    return list(dict.fromkeys(justes))
