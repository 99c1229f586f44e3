"""Les sorties d'une cellule exécutée : sous quelle forme les montrer, et celles des widgets."""

from base64 import b64decode
from typing import Any

from nbformat import NotebookNode, v4

from cartes.affichage.html import adresse_de_donnees

SVG = "image/svg+xml"
IMAGES = (SVG, "image/png", "image/jpeg", "image/gif")
TEXTES_MIS_EN_FORME = ("text/markdown", "text/latex")
PREFERENCES = ("text/html", *TEXTES_MIS_EN_FORME, *IMAGES, "text/plain")  # celles de JupyterLab
TEXTES_DES_WIDGETS = {
    "HTMLModel": "text/html",
    "HTMLMathModel": "text/html",
    "LabelModel": "text/latex",
}
Etats = dict[str, dict[str, Any]]  # les attributs de chaque widget, tels que nbclient les a notés


def meilleure_forme(sortie: NotebookNode) -> tuple[str, str]:
    """Son type et son contenu. Celui d'une image est une adresse."""
    formes = sortie.get("data", {})
    for genre in PREFERENCES:
        if genre in formes:
            return genre, adresse_de(genre, formes[genre]) if genre in IMAGES else formes[genre]
    return "", ""


def adresse_de(genre: str, image: str) -> str:
    """Un carnet garde un SVG en clair, et les autres images en base 64."""
    return adresse_de_donnees(genre, image.encode() if genre == SVG else b64decode(image))


def widgets_de(modele: str, etats: Etats) -> dict[str, dict[str, Any]]:
    """Ce widget et tous ceux qu'il contient, avec leurs attributs."""
    modele = modele.removeprefix("IPY_MODEL_")
    widgets = {modele: etats.get(modele, {})}
    for enfant in widgets[modele].get("children", []):
        widgets |= widgets_de(enfant, etats)
    return widgets


def sorties_propres(etat: dict[str, Any]) -> list[NotebookNode]:
    """Ce que montre le widget qui a ces attributs, sans ceux qu'il contient."""
    genre = TEXTES_DES_WIDGETS.get(etat.get("_model_name", ""))
    if genre:
        return [v4.new_output("display_data", {genre: etat["value"]})]
    return list(etat.get("outputs", []))


def sorties_du_widget(modele: str, etats: Etats) -> list[NotebookNode]:
    """Ce qu'il montre : la figure d'un curseur, par exemple."""
    attributs = widgets_de(modele, etats).values()
    return [sortie for etat in attributs for sortie in sorties_propres(etat)]
