"""Écrit la page d'accueil, d'après cartes/enseignant/accueil/activites.py.

python -m outils.accueil
"""

from pathlib import Path

import nbformat
from jinja2 import Environment, FileSystemLoader

from cartes.enseignant.accueil.activites import RUBRIQUES
from cartes.enseignant.commun.ipynb import NOYAU_DU_KIT
from cartes.enseignant.commun.kit import ACCUEIL, EDITION, ORIGINE


def accueil():
    gabarits = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
    page = gabarits.get_template("accueil.md.j2").render(rubriques=RUBRIQUES)
    # Sans « kernelspec », JupyterLab demanderait de choisir un noyau.
    return nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_markdown_cell(page, id="c00", metadata={"editable": False})],
        metadata={
            "cartes": {"edition": EDITION},
            "kernelspec": NOYAU_DU_KIT,
            "language_info": {"name": "python"},
        },
    )


if __name__ == "__main__":
    nbformat.write(accueil(), ORIGINE / ACCUEIL)
