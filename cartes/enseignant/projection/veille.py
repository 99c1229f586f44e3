"""Une extension du serveur, qui arrête les noyaux des projections abandonnées.

Une page qu'on ferme arrête elle-même son noyau, sauf si elle n'avait pas fini de se charger.
"""

import warnings
from collections import Counter
from typing import Any

from tornado.ioloop import PeriodicCallback

from cartes.enseignant.commun.reveil import reparer_nbclient

SECONDES, RONDES = 10, 9  # au total, plus que le temps accordé à une cellule


class Veille:
    def __init__(self, serveur: Any) -> None:
        self.serveur = serveur
        self.absences: Counter[tuple[str, str]] = Counter()

    async def faire_la_ronde(self) -> None:
        """Un noyau de JupyterLab a toujours une session : il n'est jamais arrêté."""
        sessions = await self.serveur.session_manager.list_sessions()
        carnets = {session["kernel"]["id"] for session in sessions}
        seuls = [
            (noyau["id"], noyau["last_activity"])
            for noyau in self.serveur.kernel_manager.list_kernels()
            if noyau["id"] not in carnets and not noyau["connections"]
        ]
        self.absences = Counter({seul: self.absences[seul] + 1 for seul in seuls})
        for (noyau, _), rondes in self.absences.items():
            if rondes == RONDES:
                await self.serveur.kernel_manager.shutdown_kernel(noyau, now=True)


def _link_jupyter_server_extension(_: object) -> None:
    # Voilà rallume ces avertissements, qui s'afficheraient en anglais dans le terminal.
    warnings.filterwarnings("ignore", category=DeprecationWarning)


def _load_jupyter_server_extension(serveur: Any) -> None:
    reparer_nbclient()
    PeriodicCallback(Veille(serveur).faire_la_ronde, 1000 * SECONDES).start()
