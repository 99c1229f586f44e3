"""Exécuter une leçon : une cellule qui échoue, s'éternise ou tue Python ne coûte qu'elle-même."""

import re
from typing import Any

from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode, v4

from cartes.carnet.code import sans_installation
from cartes.enseignant.commun.reveil import reparer_nbclient

SECONDES_PAR_CELLULE_DE_LECON = 60
# Sans cette ligne, les figures vont déjà dans la page. Avec elle, même suivie de « inline »,
# ipywidgets ne recueille plus celle d'un curseur.
CHOIX_DE_FENETRE = re.compile(r"(?m)^%matplotlib\b.*")


def client_tolerant(carnet: NotebookNode, **options: Any) -> NotebookClient:
    reparer_nbclient()
    return NotebookClient(
        carnet,
        timeout=SECONDES_PAR_CELLULE_DE_LECON,
        interrupt_on_timeout=True,
        error_on_timeout={"ename": "TimeoutError"},
        allow_errors=True,
        coalesce_streams=True,
        skip_cells_with_tag="",
        **options,
    )


async def tenter(client: NotebookClient, rang: int) -> NotebookNode:
    """La cellule, avec ses nouvelles sorties. Montrer une leçon n'installe jamais rien."""
    cellule: NotebookNode = client.nb.cells[rang]
    source = cellule.source
    cellule.source = CHOIX_DE_FENETRE.sub("", sans_installation(source))
    try:
        await client.async_execute_cell(cellule, rang)
    except DeadKernelError:
        panne = v4.new_output("error", ename="DeadKernelError", evalue="", traceback=[])
        cellule.outputs.append(panne)
    cellule.source = source
    return cellule
