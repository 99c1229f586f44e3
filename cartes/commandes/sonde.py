"""Ce que `cartes fiche` demande au noyau qui exécute un corrigé."""

import json
import sys
from pathlib import Path

from cartes.verification.suivi import SUIVI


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
