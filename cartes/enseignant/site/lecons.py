"""Exécuter une leçon une fois pour toutes : la page se lit sans attendre Python."""

import ast
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from markupsafe import Markup
from nbformat import NotebookNode

from cartes.affichage.page import WIDGET
from cartes.enseignant.commun.execution import executer_la_lecon
from cartes.enseignant.commun.ipynb import instructions
from cartes.enseignant.commun.sorties import etats_des_widgets, sorties_du_widget
from cartes.enseignant.site.sommaire import Page

FIGE = Markup(
    '<p class="absent">Figure fixe : sur ce site, les curseurs ne bougent pas. '
    "Ils fonctionnent dans le kit installé.</p>"
)


def ecran_en_attente(html: str, cellule: int = 0, rang: int = 0) -> Markup:
    """Sa première image. ecrans.js l'animera, en exécutant la cellule qui le crée."""
    return Markup(
        '<div class="heberge" data-cellule="{}" data-rang="{}">'
        '<div class="cartes" inert>{}</div></div>'
    ).format(cellule, rang, Markup(html))


def en_sortie(html: str) -> NotebookNode:
    return NotebookNode(output_type="display_data", data={"text/html": str(html)})


def sans_noyau(
    sorties: list[NotebookNode], cellule: int, etats: dict[str, Any]
) -> list[NotebookNode]:
    """Un widget a besoin d'un noyau : un écran attend son hôte, un curseur laisse sa figure."""
    figees = []
    rang = 0
    for sortie in sorties:
        modele = sortie.get("data", {}).get(WIDGET, {}).get("model_id")
        if modele is None:
            figees.append(sortie)
        elif "reserve" in etats.get(modele, {}):
            papier = Markup('<div class="papier">{}</div>').format(
                Markup(sortie.data.get("text/html", ""))
            )
            figees.append(
                en_sortie(ecran_en_attente(etats[modele]["html"], cellule, rang) + papier)
            )
            rang += 1
        else:
            figees += [*sorties_du_widget(modele, etats), en_sortie(FIGE)]
    return figees


def relier_les_carnets(texte: str, adresses: dict[str, str]) -> str:
    """Un lien vers un carnet mène à sa page ; s'il n'en a pas, il redevient du texte."""

    def lien(trouve: re.Match[str]) -> str:
        cible = Path(unquote(trouve[2]))
        adresse = adresses.get(f"{cible.parent.name}/{cible.stem}", adresses.get(cible.stem))
        return trouve[1] if adresse is None else f"[{trouve[1]}](../../{quote(adresse)})"

    return re.sub(r"\[([^\]]*)\]\(([^):]*\.ipynb)\)", lien, texte)


def preparer_la_lecon(page: Page, adresses: dict[str, str]) -> NotebookNode:
    """Le carnet, avec des sorties qui se passent de noyau."""
    carnet = executer_la_lecon(page.carnet, page.chemin)
    etats = etats_des_widgets(carnet)
    for rang, cellule in enumerate(carnet.cells):
        if cellule.cell_type == "code":
            cellule.outputs = sans_noyau(cellule.outputs, rang, etats)
        else:
            cellule.source = relier_les_carnets(cellule.source, adresses)
    return carnet


def programme(carnet: NotebookNode) -> list[str]:
    """Le code de chaque cellule, sans les commandes d'IPython."""
    return ["\n".join(map(ast.unparse, instructions(cellule))) for cellule in carnet.cells]
