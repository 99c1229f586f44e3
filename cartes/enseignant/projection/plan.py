"""Le plan d'un carnet : son titre et ses étapes."""

from itertools import pairwise

from nbformat import NotebookNode

from cartes.enseignant.commun.ipynb import a_l_etiquette
from cartes.enseignant.projection.prose import en_prose, lire_le_html


def titre_du_carnet(carnet: NotebookNode) -> str:
    """Son premier grand titre, s'il en a un."""
    for cellule in carnet.cells:
        if cellule.cell_type == "markdown":
            titre = lire_le_html(en_prose(cellule.source)).h1
            if titre:
                return " ".join(titre.get_text().split())
    return ""


def decouper_en_etapes(carnet: NotebookNode) -> list[range]:
    """Les rangs des cellules de chacune. Sans étiquette, toute cellule de texte en commence une."""
    cellules = list(enumerate(carnet.cells))
    debuts = [rang for rang, cellule in cellules if a_l_etiquette(cellule, "etape")]
    if not debuts:
        debuts = [rang for rang, cellule in cellules if cellule.cell_type == "markdown"]
    return [range(*bornes) for bornes in pairwise(sorted({0, *debuts, len(cellules)}))]
