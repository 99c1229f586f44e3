"""Dans le navigateur : donner au noyau de JupyterLite ce que sait celui d'un JupyterLab."""

import builtins
import os
import re
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from cartes.carnet.branchement import installer
from cartes.carnet.code import sans_installation
from cartes.carnet.historique import HISTORIQUE

DOSSIER = Path("/home/pyodide/fiche")
AFFICHAGES_MAXI = 4000  # au-delà, la page se figerait, et le bouton ■ avec elle
SIMULE = r"\b(simuler|laboratoire|avec_ou_sans_remise|tableau_de_calculs)\("


class NoyauDuSite:
    """execution.js joint à chaque exécution le plan du carnet et l'adresse de ses annexes."""

    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.affichages = 0  # ceux de la cellule en cours
        self.pyodide = import_module("pyodide_js")
        shell.Completer.use_jedi = False  # il pèse 5 Mo
        shell.kernel.lite_transform_manager.line_transforms.insert(0, self.recevoir)
        shell.events.register("pre_run_cell", self.avant)
        flux = import_module("pyodide_kernel.display").LiteStream
        flux.write = self.endiguer(flux.write)

    async def recevoir(self, lignes: list[str]) -> list[str]:
        """JupyterLite passe par ici avant chaque cellule."""
        envoi = self.shell.kernel.get_parent()["metadata"]
        self.cellule = envoi.get("cellId")
        self.affichages = 0
        Path(HISTORIQUE.chemin).write_text(envoi.get("carnet", ""), encoding="utf-8")
        for nom, adresse in envoi.get("annexes", {}).items():
            if not (DOSSIER / nom).exists():
                reponse = await import_module("pyodide.http").pyfetch(adresse, cache="no-cache")
                reponse.raise_for_status()
                (DOSSIER / nom).parent.mkdir(parents=True, exist_ok=True)
                (DOSSIER / nom).write_bytes(await reponse.bytes())
                if nom.endswith(".py"):
                    await self.charger((DOSSIER / nom).read_text("utf-8", "replace"))
        await self.charger("".join(lignes))
        return list(map(sans_installation, lignes))

    async def charger(self, code: str) -> None:
        """numpy pèse 5 Mo : il ne vient que s'il doit servir."""
        if re.search(rf"{SIMULE}|\b(import|from) numpy", code):
            await self.pyodide.loadPackage("numpy")

    def avant(self, info: Any) -> None:
        info.cell_id = self.cellule
        demander = builtins.input

        def lire(invite: object = "") -> str:
            reponse = demander(str(invite))
            if not isinstance(reponse, str):
                raise ValueError(
                    "Ici, input() ne peut pas lire le clavier. Rechargez la page ; si cela ne "
                    "suffit pas, ouvrez le site en https://, hors navigation privée."
                )
            return reponse

        builtins.input = lire

    def endiguer(self, ecrire: Callable[[object, str], None]) -> Callable[[object, str], None]:
        def write(flux: object, texte: str) -> None:
            self.affichages += 1
            if self.affichages < AFFICHAGES_MAXI:
                ecrire(flux, texte)
            elif self.affichages == AFFICHAGES_MAXI:
                ecrire(flux, "\n… La suite n'est pas affichée. Pour arrêter la cellule : ■.\n")

        return write


def preparer() -> None:
    DOSSIER.mkdir(parents=True, exist_ok=True)
    os.chdir(DOSSIER)
    sys.path.insert(0, str(DOSSIER))
    os.environ["JPY_SESSION_NAME"] = str(DOSSIER.with_suffix(".ipynb"))
    NoyauDuSite(get_ipython())
    installer()
