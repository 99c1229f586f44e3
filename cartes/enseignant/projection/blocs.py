"""Ce que les gabarits montrent de chaque cellule."""

import re
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup, escape
from nbformat import NotebookNode

from cartes.affichage.page import A_EXECUTER, WIDGET
from cartes.enseignant.commun.ipynb import a_l_etiquette
from cartes.enseignant.commun.sorties import IMAGES, Etats, meilleure_forme, sorties_du_widget
from cartes.enseignant.projection.prose import (
    colorer_le_code,
    definitions_de,
    en_prose,
    lire_le_html,
)

A_ECRIRE = re.compile(r"\s*\.\.\.\s*(#.*)?$")  # une ligne que l'élève remplace par les siennes
A_COMPLETER = re.compile(r'"\.\.\."|(?<=[=:] )\.\.\.|(?<=return )\.\.\.')
COULEUR_DU_TERMINAL = re.compile(r"\x1b\[[\d;]*m")
ERREUR_VOULUE = "raises-exception"  # l'étiquette de Jupyter
PANNES = {
    "KeyboardInterrupt": "Son calcul est trop long : il a été arrêté.",
    "DeadKernelError": "Python s'est arrêté.",
    "StdinNotImplementedError": "Elle attend une réponse au clavier : input() demande le carnet.",
}


@dataclass
class Sortie:
    genre: str  # prose, html, image, texte, erreur, exception ou widget
    contenu: Any
    attributs: dict[str, object] = field(default_factory=dict)
    repli: list["Sortie"] = field(default_factory=list)  # ce qu'un widget laisse sur le papier
    modele: str = ""  # le nom de ce widget dans le noyau


@dataclass
class Bloc:
    projete: bool
    code_projete: bool
    lignes: list[tuple[Markup, str]] = field(default_factory=list)  # chacune, et sa place à remplir
    sorties: list[Sortie] = field(default_factory=list)
    macros: list[str] = field(default_factory=list)

    @property
    def a_remplir(self) -> int:
        """Le nombre de blancs laissés à l'élève."""
        return sum(bool(place) for _, place in self.lignes)


def lire_l_erreur(sortie: NotebookNode, voulue: bool) -> Sortie:
    """Le noyau du kit met en gras, en tête de l'erreur, sa phrase en français."""
    en_gras = re.match(r"(?s)\x1b\[1m(.*?)\x1b\[0m$", "".join(sortie["traceback"][:1]))
    phrase = PANNES.get(sortie["ename"], en_gras[1] if en_gras else "")
    if voulue:
        return Sortie("exception", f"{sortie['ename']}: {sortie['evalue']}\n{phrase}".strip())
    return Sortie("erreur", phrase)


def lire_le_widget(sortie: NotebookNode, etats: Etats) -> Sortie:
    """Un vote laisse sa question, et un curseur sa première figure."""
    formes = sortie["data"]
    modele = formes.get(WIDGET, {}).get("model_id", "")
    repli = sorties_du_widget(modele, etats)
    if "text/html" in formes:
        repli = [NotebookNode(output_type="display_data", data={"text/html": formes["text/html"]})]
    return Sortie("widget", "", repli=lire_les_sorties(repli, etats), modele=modele)


def lire_une_forme(sortie: NotebookNode) -> Sortie:
    genre, contenu = meilleure_forme(sortie)
    if genre == "text/html":
        return Sortie("html", Markup(lire_le_html(contenu)))
    if genre == "text/latex":
        return Sortie("prose", escape(contenu))
    if genre == "text/markdown":
        return Sortie("prose", en_prose(contenu))
    if genre in IMAGES:
        mesures = sortie.get("metadata", {}).get(genre, {})
        return Sortie("image", contenu, {nom: mesures.get(nom) for nom in ("width", "height")})
    return Sortie("texte", contenu)


def lire_les_sorties(
    sorties: list[NotebookNode], etats: Etats, erreur_voulue: bool = False
) -> list[Sortie]:
    """Les avertissements de Python restent dans le carnet."""
    lues = []
    for sortie in sorties:
        formes = sortie.get("data", {})
        if sortie["output_type"] == "error":
            lues.append(lire_l_erreur(sortie, erreur_voulue))
        elif sortie.get("name") == "stdout":
            lues.append(Sortie("texte", COULEUR_DU_TERMINAL.sub("", sortie["text"]).rstrip()))
        elif WIDGET in formes or formes.get("text/plain") == A_EXECUTER:
            lues.append(lire_le_widget(sortie, etats))
        elif formes:
            lues.append(lire_une_forme(sortie))
    return lues


def place_a_laisser(ligne: str) -> str:
    if A_ECRIRE.match(ligne):
        return "a-ecrire"
    return "a-completer" if A_COMPLETER.search(ligne) else ""


def lignes_de_code(source: str) -> list[tuple[Markup, str]]:
    source = source.strip("\n")
    if not source:
        return []
    colorees = colorer_le_code(source, "python").split("\n")
    return list(zip(map(Markup, colorees), map(place_a_laisser, source.split("\n"))))


def bloc_de(cellule: NotebookNode, etats: Etats) -> Bloc:
    bloc = Bloc(not a_l_etiquette(cellule, "carnet"), a_l_etiquette(cellule, "code"))
    if cellule.cell_type == "markdown":
        bloc.sorties = [Sortie("prose", en_prose(cellule.source, cellule.get("attachments")))]
        bloc.macros = definitions_de(cellule.source)
    elif cellule.cell_type == "raw":
        bloc.sorties = [Sortie("texte", cellule.source)]
    else:
        voulue = a_l_etiquette(cellule, ERREUR_VOULUE)
        bloc.sorties = lire_les_sorties(cellule.outputs, etats, voulue)
        if not cellule.metadata.get("jupyter", {}).get("source_hidden"):
            bloc.lignes = lignes_de_code(cellule.source)
    return bloc
