"""Les sorties d'une cellule exécutée : sous quelle forme les montrer, et celles des widgets."""

from base64 import b64decode
from typing import Any

from nbformat import NotebookNode

from cartes.affichage.html import adresse_de_donnees

SVG = "image/svg+xml"
IMAGES = (SVG, "image/png", "image/jpeg", "image/gif")
TEXTES_MIS_EN_FORME = ("text/markdown", "text/latex")
PREFERENCES = ("text/html", *TEXTES_MIS_EN_FORME, *IMAGES, "text/plain")  # celles de JupyterLab
ETAT_DES_WIDGETS = "application/vnd.jupyter.widget-state+json"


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


def etats_des_widgets(carnet: NotebookNode) -> dict[str, Any]:
    """Les attributs de chaque widget d'un carnet que nbclient vient d'exécuter."""
    etats = carnet.metadata.get("widgets", {}).get(ETAT_DES_WIDGETS, {}).get("state", {})
    return {modele: etat["state"] for modele, etat in etats.items()}


def sorties_du_widget(modele: str, etats: dict[str, Any]) -> list[NotebookNode]:
    """Ce que montrent ce widget et ceux qu'il contient : la figure d'un curseur, par exemple."""
    etat = etats.get(modele.removeprefix("IPY_MODEL_"), {})
    sorties = list(etat.get("outputs", []))
    for enfant in etat.get("children", []):
        sorties += sorties_du_widget(enfant, etats)
    return sorties
