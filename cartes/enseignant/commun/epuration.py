"""Retirer d'un carnet ce que son auteur n'y voit pas, et ne songe donc pas à effacer."""

import copy
import re
from urllib.parse import quote

from nbformat import NotebookNode, from_dict

# Un bloc de code, un mot de code, ou un commentaire HTML : dans du code, il est visible.
CODE_OU_COMMENTAIRE = r"(?sm)(^ *(```+|~~~+).*?^ *\2|(`+)[^\n]*?\3)|<!--.*?(?:-->|\Z)"


def epurer_le_carnet(carnet: NotebookNode) -> NotebookNode:
    """Sans ses métadonnées, ses commentaires HTML, ni les pièces jointes qu'il ne montre plus."""
    epure = copy.deepcopy(carnet)
    notes = carnet.metadata.get("cartes")
    epure.metadata = from_dict({"language_info": {"name": "python"}})
    if isinstance(notes, dict):
        epure.metadata.cartes = {nom: notes[nom] for nom in ("format", "fiche") if nom in notes}
    for cellule in epure.cells:
        if cellule.cell_type == "markdown":
            cellule.source = re.sub(CODE_OU_COMMENTAIRE, r"\1", cellule.source)
        for nom in list(cellule.get("attachments", {})):
            if not any(f"attachment:{forme}" in cellule.source for forme in (nom, quote(nom))):
                del cellule.attachments[nom]
    return epure
