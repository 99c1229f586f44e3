"""La sortie d'une « figure » devient un texte : rien, dans la fiche, n'a l'air déjà exécuté."""

import ast
import re
from collections.abc import Iterator, Mapping

from nbformat import NotebookNode, from_dict

from cartes.affichage.html import balise
from cartes.affichage.page import WIDGET
from cartes.carnet.code import fonction_appelee
from cartes.carnet.modele import Cellule
from cartes.enseignant.commun.ipynb import a_l_etiquette, instructions
from cartes.enseignant.commun.sorties import IMAGES, TEXTES_MIS_EN_FORME, meilleure_forme


def illustrer(
    cellules: list[NotebookNode], sorties: Mapping[str, list[NotebookNode]]
) -> Iterator[NotebookNode]:
    for cellule in cellules:
        montrees = sorties.get(cellule.id, [])
        if not est_une_figure(cellule, montrees):
            yield cellule
            continue
        code = code_sans_affichage(cellule, montrees)
        if code:
            yield from_dict({**cellule, "source": code, "metadata": {}})
        texte = "\n\n".join(map(en_markdown, montrees))
        figure = {"cell_type": "markdown", "id": f"{cellule.id}-figure", "source": texte}
        # Verrouillée, elle ne s'ouvre pas d'un double clic sur tout un écran de base64.
        yield from_dict({**figure, "metadata": {"editable": False}})


def est_une_figure(cellule: NotebookNode, sorties: list[NotebookNode]) -> bool:
    """Un écran ou un verdict doivent rester vivants."""
    if not a_l_etiquette(cellule, "figure") or Cellule(cellule.source).verifications:
        return False
    return bool(sorties) and not any(WIDGET in sortie.get("data", {}) for sortie in sorties)


def code_sans_affichage(cellule: NotebookNode, sorties: list[NotebookNode]) -> str:
    """Ce qu'il reste de la cellule sans ses dernières instructions, qui montrent la figure."""
    code = instructions(cellule)
    lignes = cellule.source.split("\n")
    a_un_resultat = any(sortie.output_type == "execute_result" for sortie in sorties)
    for instruction in reversed(code):
        est_le_resultat = (
            a_un_resultat and instruction is code[-1] and isinstance(instruction, ast.Expr)
        )
        affiche = est_le_resultat or fonction_appelee(instruction) in ("print", "display", "show")
        if not affiche or instruction.col_offset:  # elle peut partager sa ligne avec une autre
            return "\n".join(lignes).rstrip()
        del lignes[instruction.lineno - 1 :]
    return ""


def en_markdown(sortie: NotebookNode) -> str:
    genre, contenu = meilleure_forme(sortie)
    if genre == "text/html":  # sur une seule ligne, Markdown n'y touche pas
        html = re.sub(r">\s*\n\s*<", "> <", contenu).replace("\n", "&#10;")
        return f"<div>{html}</div>"
    if genre in IMAGES:
        return str(balise("img", alt="Figure", src=contenu))
    if genre in TEXTES_MIS_EN_FORME:
        return contenu
    texte = sortie.get("text") or contenu or sortie.get("evalue", "")
    return f"```text\n{texte.rstrip()}\n```"
