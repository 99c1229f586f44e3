"""Corriger une copie dans un processus et un dossier à elle. Ce n'est pas un bac à sable."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from time import monotonic

from cartes.commandes.carnets import PAQUETAGE
from cartes.commandes.correction.copies import Copie

SECONDES_PAR_ETAPE, SECONDES_PAR_COPIE, TENTATIVES = 10, 90, 5
DEMARRAGE = (
    "import os, sys; sys.path.append(sys.argv.pop()); "
    "from cartes.commandes.correction.atelier import travailler; travailler(); os._exit(0)"
)


def corriger_une_copie(copie: Copie, fiche: str, module: Path | None, abandon: Event) -> None:
    """Remplit les verdicts. Si une étape tue ou bloque le processus, on recommence sans elle."""
    a_sauter: dict[str, str] = {}
    echeance = monotonic() + SECONDES_PAR_COPIE
    for _ in range(TENTATIVES):
        consigne = {
            "fiche": fiche,
            "module": str(module or ""),
            "cellules": copie.contenu.cellules,
            "a_sauter": a_sauter,
        }
        journal, accident = executer(consigne, echeance, abandon)
        etapes = [ligne[1] for ligne in journal if ligne[0] == "etape"]
        fini = ["fin"] in journal
        if fini or not etapes or monotonic() > echeance or abandon.is_set():
            break
        a_sauter[etapes[-1]] = accident
    remarques = list(dict.fromkeys(ligne[1] for ligne in journal if ligne[0] == "remarque"))
    if not fini:
        copie.remarques.append(f"Correction inachevée : {accident}")
    copie.remarques += remarques[:3]
    copie.verdicts = {
        v[1]: (v[2], v[3], v[4]) for v in journal if v[0] == "verdict" and len(v) == 5
    }
    copie.remarques += [f"{nom} : {a_sauter[nom]}" for nom in copie.verdicts if nom in a_sauter]


def executer(consigne: object, echeance: float, abandon: Event) -> tuple[list[list[str]], str]:
    """Le journal du processus, et ce qui lui est arrivé s'il n'est pas allé au bout."""
    with TemporaryDirectory(prefix="cartes-", ignore_cleanup_errors=True) as dossier:
        Path(dossier, "consigne").write_text(json.dumps(consigne))
        journal = Path(dossier, "journal")
        processus = subprocess.Popen(
            [sys.executable, "-I", "-c", DEMARRAGE, str(PAQUETAGE.parent)],
            cwd=dossier,
            env=os.environ | {"MPLBACKEND": "Agg", "OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            vu, limite = 0, monotonic() + SECONDES_PAR_ETAPE
            while (
                processus.poll() is None
                and monotonic() < min(limite, echeance)
                and not abandon.wait(0.01)
            ):
                with suppress(OSError):
                    if (taille := journal.stat().st_size) != vu:
                        # Juger un mélange demande des milliers d'appels.
                        lente = lire_le_journal(journal)[-1:] == [["etape", "melanger"]]
                        vu, limite = taille, monotonic() + SECONDES_PAR_ETAPE * (3 if lente else 1)
            bloque = processus.poll() is None
        finally:
            if sys.platform != "win32":  # avec les processus que la copie aurait lancés
                with suppress(OSError):
                    os.killpg(processus.pid, signal.SIGKILL)
            processus.kill()
            processus.wait()
        accident = "a dépassé le temps accordé" if bloque else "s'est arrêté brutalement"
        return lire_le_journal(journal), f"le processus {accident}."


def lire_le_journal(journal: Path) -> list[list[str]]:
    """Les lignes bien formées : le processus a pu mourir au milieu d'une autre."""
    lignes = []
    with suppress(OSError, ValueError, TypeError):
        for texte in journal.read_text().splitlines():
            ligne = [str(mot)[:1000] for mot in json.loads(texte)]
            if len(ligne) > 1 or ligne == ["fin"]:
                lignes.append(ligne)
    return lignes
