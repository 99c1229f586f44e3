"""Exécuter un carnet dans son dossier : une leçon, ou un corrigé dont tout doit être juste."""

import copy
import json
import logging
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode, v4

from cartes.carnet.modele import lire_le_carnet
from cartes.enseignant.commun import sonde
from cartes.enseignant.commun.ipynb import cellule_fautive
from cartes.enseignant.commun.reveil import reparer_nbclient
from cartes.verification.verdict import REUSSI

SECONDES_PAR_CELLULE = 120
UN_A_LA_FOIS = Lock()  # deux noyaux qui démarrent ensemble peuvent choisir les mêmes ports
PANNES = (CellExecutionError, CellTimeoutError, DeadKernelError)
# Le dossier peut contenir un cartes.py exporté, plus ancien que le kit : on charge le nôtre avant.
CHARGER_LE_KIT = """
import sys
chemins = sys.path[:]
sys.path[:] = [chemin for chemin in chemins if chemin]
import cartes
sys.path[:] = chemins
"""


def client_exigeant(carnet: NotebookNode) -> NotebookClient:
    reparer_nbclient()
    return NotebookClient(carnet, timeout=SECONDES_PAR_CELLULE, coalesce_streams=True)


class NoyauDuKit:
    """Exécute une copie du carnet, dans le Python du kit, quels que soient les autres installés."""

    def __init__(
        self,
        original: NotebookNode,
        dossier: Path,
        creer_le_client: Callable[[NotebookNode], NotebookClient] = client_exigeant,
    ) -> None:
        self.carnet = copy.deepcopy(original)
        self.dossier = dossier
        self.client = creer_le_client(self.carnet)
        self.client.kernel_name = "python3"
        self.client.create_kernel_manager().kernel_spec_manager = KernelSpecManager(kernel_dirs=[])

    @contextmanager
    def demarre(self) -> Iterator["NoyauDuKit"]:
        options = {"cwd": str(self.dossier), "stderr": subprocess.DEVNULL, "cleanup_kc": True}
        with ExitStack() as fin:
            try:
                with UN_A_LA_FOIS:
                    fin.enter_context(self.client.setup_kernel(**options))
            except RuntimeError:
                raise ValueError(
                    f"Python n'a pas démarré dans {self.dossier}. Un fichier y porte peut-être le "
                    "nom d'un de ses modules, comme random.py : renommez-le, puis relancez."
                ) from None
            self.en_marge(CHARGER_LE_KIT)
            try:
                yield self
            except KeyboardInterrupt:
                # La cellule en cours va échouer à son tour : asyncio le raconterait en anglais.
                logging.getLogger("asyncio").disabled = True
                raise

    def executer(self, rang: int, lieu: str) -> NotebookNode:
        """La cellule, avec ses sorties. `lieu` nomme le carnet, pour un refus."""
        cellule: NotebookNode = self.carnet.cells[rang]
        try:
            self.client.execute_cell(cellule, rang)
        except PANNES as panne:
            raise cellule_fautive(cellule, expliquer_la_panne(panne, self.dossier), lieu) from None
        return cellule

    def en_marge(self, code: str) -> str:
        """Ce qu'affiche ce code. Il ne laisse ni cellule ni variable."""
        cellule = v4.new_code_cell(f"exec({code!r}, {{}})")
        self.carnet.cells.append(cellule)
        try:
            self.client.execute_cell(cellule, len(self.carnet.cells) - 1, store_history=False)
        except PANNES as panne:
            raise ValueError(f"Python ne répond plus dans {self.dossier} ({panne}).") from None
        self.carnet.cells.pop()
        return "".join(sortie.text for sortie in cellule.outputs if sortie.get("name") == "stdout")

    def sonder(self, appel: str) -> Any:
        """Le résultat d'une fonction de sonde.py."""
        code = f"import json, {sonde.__name__} as sonde; print(json.dumps(sonde.{appel}))"
        return json.loads(self.en_marge(code).splitlines()[-1])


def expliquer_la_panne(panne: Exception, dossier: Path) -> str:
    if not isinstance(panne, CellExecutionError):
        return (
            f"Elle arrête le noyau, ou dure plus de {SECONDES_PAR_CELLULE} secondes : "
            "corrigez-la, ou retirez-la."
        )
    if panne.ename == "StdinNotImplementedError":
        return "Elle attend une saisie au clavier : mettez cet appel en commentaire."
    conseil = "Corrigez-la dans Jupyter, jusqu'à ce que tout le carnet s'exécute."
    if panne.ename in ("ModuleNotFoundError", "ImportError"):
        conseil = f"Vérifiez le nom importé, et que votre fichier .py est bien dans {dossier}."
    return f"Elle s'arrête sur une erreur. {conseil}\n{panne.ename} : {panne.evalue}"


def reponses_justes(fiche: NotebookNode, chemin: Path) -> list[str]:
    """Les questions que ce carnet réussit. Une cellule inachevée n'empêche pas les suivantes."""
    with NoyauDuKit(fiche, chemin.parent).demarre() as noyau:
        noyau.client.allow_errors = True
        for rang in range(len(fiche.cells)):
            noyau.executer(rang, "de ce carnet")
        noyau.client.allow_errors = False
        return list(noyau.sonder(f"reussites({lire_le_carnet(fiche).questions!r})"))


@dataclass
class Execution:
    """Ce qu'a produit un corrigé."""

    sorties: dict[str, list[NotebookNode]] = field(default_factory=dict)  # par cellule
    fiche: str = ""
    modules: list[str] = field(default_factory=list)  # les fichiers importés de son dossier


def exiger_la_reussite(cellule: NotebookNode, etats: dict[str, str]) -> None:
    for nom, etat in etats.items():
        if etat != REUSSI:
            textes = (sortie.get("data", {}).get("text/plain", "") for sortie in cellule.outputs)
            verdict = next((t for t in textes if t.startswith(f"{nom} : ")), f"{nom} : {etat}.")
            raise cellule_fautive(cellule, f"Corrigez cette réponse, ou son exercice.\n{verdict}")


def executer_le_corrige(corrige: NotebookNode, dossier: Path) -> Execution:
    """S'arrête à la première cellule en erreur, ou dont un `verifier` n'est pas réussi."""
    execution = Execution()
    with NoyauDuKit(corrige, dossier).demarre() as noyau:
        for rang in range(len(corrige.cells)):
            cellule = noyau.executer(rang, "du corrigé")
            if cellule.cell_type == "code":
                etats, execution.fiche = noyau.sonder("derniers_verdicts()")
                exiger_la_reussite(cellule, etats)
                sorties = [sortie for sortie in cellule.outputs if sortie.get("name") != "stderr"]
                execution.sorties[cellule.id] = sorties
        execution.modules = noyau.sonder(f"modules_du_dossier({str(dossier)!r})")
    return execution
