"""Partager les copies entre les cœurs du processeur.

Chaque cœur a son ouvrier (processus.py), qui charge IPython et la fiche une seule fois, puis se
copie pour chaque élève (enfant.py). Un ouvrier dont le parent a disparu range tout, et s'arrête.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from tempfile import gettempdir

from cartes.enseignant.commun.kit import PAQUETAGE
from cartes.enseignant.correction.copie import Consignes, Correction, Limites, Travail

DEMARRAGE = (
    "import gc, sys; gc.disable(); sys.path.append(sys.argv.pop()); "
    "from cartes.enseignant.correction.isolement.processus import servir; servir()"
)
ARRET = getattr(signal, "CTRL_BREAK_EVENT", signal.SIGTERM)  # SIGTERM tuerait net, sous Windows
LIMITES = Limites()
OUVRIERS_MAXI = 8
Ouvrier = subprocess.Popen[bytes]


def nombre_de_coeurs() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def envoyer(ouvrier: Ouvrier, message: object) -> None:
    assert ouvrier.stdin
    with suppress(OSError):  # s'il est mort, sa réponse manquera
        pickle.dump(message, ouvrier.stdin)
        ouvrier.stdin.flush()


class Equipe:
    """S'utilise avec `with`. Les ouvriers se préparent pendant qu'on lit les copies."""

    def __enter__(self) -> "Equipe":
        variables = {nom: valeur for nom, valeur in os.environ.items() if nom != "JPY_SESSION_NAME"}
        self.ouvriers = [
            subprocess.Popen(
                [sys.executable, "-I", "-X", "utf8", "-c", DEMARRAGE, str(PAQUETAGE.parent)],
                cwd=gettempdir(),
                env=variables | {"MPLBACKEND": "Agg", "OPENBLAS_NUM_THREADS": "1"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                # Ctrl + C ne les atteint pas : c'est nous qui leur demandons de ranger.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
            for _ in range(min(nombre_de_coeurs(), OUVRIERS_MAXI))
        ]
        self.fils = ThreadPoolExecutor(len(self.ouvriers))
        self.libres: SimpleQueue[Ouvrier] = SimpleQueue()
        return self

    def corriger(
        self, travaux: list[Travail], fiche: str, module: Path | None
    ) -> Iterator[Correction]:
        for ouvrier in self.ouvriers:
            envoyer(ouvrier, Consignes(fiche, module, LIMITES))
            self.libres.put(ouvrier)
        return self.fils.map(self._confier, travaux)

    def _confier(self, travail: Travail) -> Correction:
        ouvrier = self.libres.get()
        assert ouvrier.stdout
        try:
            envoyer(ouvrier, travail)
            reponse: Correction | OSError = pickle.load(ouvrier.stdout)
        except EOFError:
            raise ValueError(
                f"La correction s'est arrêtée sur {travail.chemin} : aucun bilan n'est écrit. "
                "Libérez de la mémoire et de la place sur le disque, ou retirez ce fichier."
            ) from None
        finally:
            self.libres.put(ouvrier)
        if isinstance(reponse, OSError):
            raise reponse
        return reponse

    def __exit__(self, *erreur: object) -> None:
        self.fils.shutdown(wait=False, cancel_futures=True)
        for ouvrier in self.ouvriers:
            ouvrier.send_signal(ARRET)
        self.fils.shutdown()
        for ouvrier in self.ouvriers:
            with suppress(OSError), ouvrier:
                pass  # ferme ses tubes, et l'attend
