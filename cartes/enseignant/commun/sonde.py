"""Ce que l'on demande au noyau qui exécute un corrigé, ou une fiche à publier."""

import json
import sys
from pathlib import Path

from cartes.carnet.suivi import SUIVI
from cartes.verification.catalogue import DECLARES
from cartes.verification.correcteur import juger
from cartes.verification.verdict import REUSSI


def relever(dossier: str) -> None:
    """Écrit les derniers verdicts, leur fiche, et les modules importés depuis ce dossier."""
    fichiers = [
        fichier
        for nom, module in list(sys.modules.items())
        if nom.split(".")[0] != "cartes"
        for fichier in (Path(nom.replace(".", "/") + fin) for fin in (".py", "/__init__.py"))
        if getattr(module, "__file__", None) == str(dossier / fichier)
    ]
    print(json.dumps([SUIVI.etats, SUIVI.fiche, list(map(str, fichiers))]))


def reussites(questions: list[str]) -> None:
    """Écrit les questions réussies, même par une réponse écrite plus bas que son `verifier`."""
    variables = vars(sys.modules["__main__"])
    justes = [nom for nom, etat in SUIVI.etats.items() if etat == REUSSI]
    for nom in questions:
        if nom in DECLARES and juger(DECLARES[nom], variables.get(nom), enquete=None):
            justes.append(nom)
    print(json.dumps(list(dict.fromkeys(justes))))
