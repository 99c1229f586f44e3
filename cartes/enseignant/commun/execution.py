"""Exécuter un carnet dans son dossier : une leçon, ou un corrigé dont tout doit être juste."""

import copy
import json
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode, v4

from cartes.enseignant.commun.lecture import questions_de, refus
from cartes.enseignant.commun.reveil import reparer_nbclient
from cartes.verification.verdict import REUSSI

SECONDES_PAR_CELLULE = 120
UN_A_LA_FOIS = Lock()  # deux noyaux qui démarrent ensemble peuvent choisir les mêmes ports


@dataclass
class Execution:
    """Ce qu'a produit un corrigé."""

    sorties: dict[str, list[NotebookNode]] = field(default_factory=dict)  # par cellule
    fiche: str = ""
    modules: list[str] = field(default_factory=list)  # les fichiers importés de son dossier


@contextmanager
def noyau(carnet: NotebookNode, dossier: Path) -> Iterator[NotebookClient]:
    """Le Python du kit, quels que soient les autres noyaux installés."""
    reparer_nbclient()
    client = NotebookClient(
        carnet, kernel_name="python3", timeout=SECONDES_PAR_CELLULE, coalesce_streams=True
    )
    client.create_kernel_manager().kernel_spec_manager = KernelSpecManager(kernel_dirs=[])
    with ExitStack() as fin:
        options = {"cwd": str(dossier), "stderr": subprocess.DEVNULL, "cleanup_kc": True}
        try:
            with UN_A_LA_FOIS:
                fin.enter_context(client.setup_kernel(**options))
        except RuntimeError:
            raise ValueError(
                f"Python n'a pas démarré dans {dossier}. Un fichier y porte peut-être le nom d'un "
                "de ses modules, comme random.py : renommez-le, puis relancez."
            ) from None
        yield client


def executer_la_lecon(lecon: NotebookNode, chemin: Path) -> NotebookNode:
    """La leçon avec ses sorties, et l'état de ses widgets. Une erreur est refusée."""
    carnet = copy.deepcopy(lecon)
    with noyau(carnet, chemin.parent) as client:
        for rang, cellule in enumerate(carnet.cells):
            try:
                client.execute_cell(cellule, rang)
            except (CellExecutionError, CellTimeoutError, DeadKernelError) as erreur:
                raise refus(cellule, expliquer(erreur, chemin.parent), f"de {chemin}") from None
        client.set_widgets_metadata()
    return carnet


def sonder(appel: str) -> NotebookNode:
    """Une cellule qui appelle sonde.py, sans rien laisser parmi les variables du carnet."""
    cellule: NotebookNode = v4.new_code_cell(
        f"__import__('importlib').import_module('cartes.enseignant.commun.sonde').{appel}"
    )
    return cellule


def reponse_de(sonde: NotebookNode) -> Any:
    texte = next(sortie.text for sortie in sonde.outputs if sortie.get("name") == "stdout")
    return json.loads(texte.splitlines()[-1])


def reponses_justes(fiche: NotebookNode, chemin: Path) -> list[str]:
    """Les questions que ce carnet réussit. Une cellule inachevée n'empêche pas les suivantes."""
    carnet = copy.deepcopy(fiche)
    questions = [question for cellule in carnet.cells for question in questions_de(cellule)]
    carnet.cells.append(sonde := sonder(f"reussites({questions!r})"))
    with noyau(carnet, chemin.parent) as client:
        for rang, cellule in enumerate(carnet.cells):
            client.allow_errors = cellule is not sonde
            try:
                client.execute_cell(cellule, rang)
            except (CellExecutionError, CellTimeoutError, DeadKernelError) as erreur:
                raison = expliquer(erreur, chemin.parent)
                raise ValueError(
                    f"la cellule n° {rang + 1} n'a pas pu être essayée. {raison}"
                ) from None
    return list(reponse_de(sonde))


def executer(corrige: NotebookNode, dossier: Path) -> Execution:
    """S'arrête à la première cellule en erreur, ou dont un `verifier` n'est pas réussi."""
    carnet, execution = copy.deepcopy(corrige), Execution()
    cellules = list(enumerate(carnet.cells))
    sonde = sonder(f"relever({str(dossier)!r})")
    carnet.cells.append(sonde)
    with noyau(carnet, dossier) as client:
        for rang, cellule in cellules:
            if cellule.cell_type != "code":
                continue
            try:
                client.execute_cell(cellule, rang)
                client.execute_cell(sonde, len(cellules), store_history=False)
            except (CellExecutionError, CellTimeoutError, DeadKernelError) as erreur:
                raise refus(cellule, expliquer(erreur, dossier)) from None
            execution.sorties[cellule.id] = [
                s for s in cellule.outputs if s.get("name") != "stderr"
            ]
            etats, execution.fiche, execution.modules = reponse_de(sonde)
            for nom in (nom for nom, etat in etats.items() if etat != REUSSI):
                vus = (s.get("data", {}).get("text/plain", "") for s in cellule.outputs)
                verdict = next(
                    (v for v in vus if v.startswith(f"{nom} : ")), f"{nom} : {etats[nom]}."
                )
                raise refus(cellule, f"Corrigez cette réponse, ou son exercice.\n{verdict}")
    return execution


def expliquer(erreur: Exception, dossier: Path) -> str:
    if not isinstance(erreur, CellExecutionError):
        return (
            f"Elle arrête le noyau, ou dure plus de {SECONDES_PAR_CELLULE} secondes : "
            "corrigez-la, ou retirez-la."
        )
    conseil = "Corrigez-la dans Jupyter, jusqu'à ce que tout le carnet s'exécute."
    if "cartes.enseignant" in erreur.evalue:
        conseil = f"Le cartes.py de {dossier} est ancien : exportez-le de nouveau, ou retirez-le."
    elif erreur.ename in ("ModuleNotFoundError", "ImportError"):
        conseil = f"Vérifiez le nom importé, et que votre fichier .py est bien dans {dossier}."
    elif erreur.ename == "StdinNotImplementedError":
        return "Elle attend une saisie au clavier : mettez cet appel en commentaire."
    return f"Elle s'arrête sur une erreur. {conseil}\n{erreur.ename} : {erreur.evalue}"
