"""Ce que les gabarits montrent de chaque cellule. Voilà et nbconvert s'en servent pareillement."""

import re
from base64 import b64encode
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from cartes.affichage.page import A_EXECUTER, WIDGET
from cartes.enseignant.commun.lecture import porte
from cartes.enseignant.projection.formules import formule

A_ECRIRE = re.compile(r"\s*\.\.\.\s*(#.*)?$")  # une ligne que l'élève remplace par les siennes
A_COMPLETER = re.compile(r'"\.\.\."|(?<=[=:] )\.\.\.|(?<=return )\.\.\.')
PANNES = {
    "TimeoutError": "Le calcul est trop long, ou Python s'est arrêté.",
    "DeadKernelError": "Python s'est arrêté.",
    "StdinNotImplementedError": "Elle attend une réponse au clavier : input() demande le carnet.",
}


class Prose(IPythonRenderer):
    """Le Markdown de Jupyter, avec ses formules."""

    def text(self, text: str) -> str:
        return super().text(re.sub(r" (?=[?!:;»%])|(?<=«) ", "\u00a0", text))

    def inline_math(self, body: str) -> str:
        return str(formule(body))

    def block_math(self, body: str) -> str:
        return str(formule(body, centree=True))

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")


@dataclass
class Sortie:
    genre: str  # prose, html, image, texte, erreur ou widget
    contenu: Any
    attributs: dict[str, object] = field(default_factory=dict)


@dataclass
class Bloc:
    projete: bool
    code_projete: bool
    lignes: list[tuple[Markup, str]]  # chaque ligne de code, et la place qu'elle laisse à l'élève
    sorties: list[Sortie]

    @property
    def a_remplir(self) -> int:
        """Le nombre de blancs laissés à l'élève."""
        return sum(bool(place) for _, place in self.lignes)


def prose(source: str, pieces_jointes: dict[str, dict[str, str]] | None = None) -> Sortie:
    for nom, formes in (pieces_jointes or {}).items():  # nbconvert oublie celles d'un <img>
        for genre, image in formes.items():
            source = source.replace(f'"attachment:{nom}"', f'"data:{genre};base64,{image}"')
    rendu = Prose(escape=False, exclude_anchor_links=True, attachments=pieces_jointes)
    return Sortie("prose", Markup(MarkdownWithMath(renderer=rendu).render(source)))


def lire_la_sortie(sortie: NotebookNode) -> Sortie | None:
    """La plus riche de ses formes. Les avertissements de Python restent dans le carnet."""
    if sortie["output_type"] == "error":
        # Le noyau du kit met en gras, en tête de l'erreur, sa phrase en français.
        phrase = re.match(r"(?s)\x1b\[1m(.*?)\x1b\[0m$", "".join(sortie["traceback"][:1]))
        return Sortie("erreur", PANNES.get(sortie["ename"], phrase[1] if phrase else ""))
    if sortie["output_type"] == "stream":
        return Sortie("texte", sortie["text"].rstrip()) if sortie["name"] == "stdout" else None
    formes = sortie["data"]
    if WIDGET in formes or formes.get("text/plain") == A_EXECUTER:
        return Sortie("widget", {**sortie, "trusted": True})
    if "text/html" in formes:
        return Sortie("html", Markup(formes["text/html"]))
    if source := formes.get("text/markdown") or formes.get("text/latex"):
        return prose(source)
    for genre in ("image/svg+xml", "image/png", "image/jpeg"):
        if image := formes.get(genre):
            octets = b64encode(image.encode()).decode() if "svg" in genre else image.strip()
            mesures = sortie.get("metadata", {}).get(genre, {})
            attributs = {nom: mesures.get(nom) for nom in ("width", "height")}
            return Sortie("image", f"data:{genre};base64,{octets}", attributs)
    return Sortie("texte", formes["text/plain"]) if "text/plain" in formes else None


def lignes_de_code(source: str) -> list[tuple[Markup, str]]:
    source = source.strip("\n")
    colorees = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)).split("\n")
    lignes = []
    for ligne, coloree in zip(source.split("\n"), colorees):
        place = "a-completer" if A_COMPLETER.search(ligne) else ""
        lignes.append((Markup(coloree), "a-ecrire" if A_ECRIRE.match(ligne) else place))
    return lignes if source else []


def bloc(cellule: NotebookNode) -> Bloc:
    lignes, sorties = [], []
    if cellule.cell_type == "markdown":
        sorties = [prose(cellule.source, cellule.get("attachments"))]
    elif cellule.cell_type == "code":
        repliee = cellule.metadata.get("jupyter", {}).get("source_hidden")
        lignes = [] if repliee else lignes_de_code(cellule.source)
        sorties = [sortie for sortie in map(lire_la_sortie, cellule.outputs) if sortie]
    return Bloc(not porte(cellule, "carnet"), porte(cellule, "code"), lignes, sorties)


def apercus(carnet: NotebookNode) -> list[Markup]:
    """Pour chaque cellule, la sortie enregistrée qui tient lieu de son écran sur le papier."""
    return [
        Markup().join(
            Markup(sortie["data"].get("text/html", ""))
            for sortie in cellule.get("outputs", [])
            if sortie.get("metadata", {}).get("cartes") == "apercu"
        )
        for cellule in carnet.cells
    ]


def etats_des_widgets(carnet: NotebookNode) -> dict[str, Any]:
    """Les attributs de chaque widget d'un carnet que nbclient vient d'exécuter."""
    etats = carnet.metadata.get("widgets", {}).get("application/vnd.jupyter.widget-state+json", {})
    return {modele: etat["state"] for modele, etat in etats.get("state", {}).items()}


def sorties_du_widget(modele: str, etats: dict[str, Any]) -> list[NotebookNode]:
    """Ce que montrent ce widget et ceux qu'il contient : la figure d'un curseur, par exemple."""
    etat = etats.get(modele.removeprefix("IPY_MODEL_"), {})
    enfants = (s for enfant in etat.get("children", []) for s in sorties_du_widget(enfant, etats))
    return [*etat.get("outputs", []), *enfants]


def debuts(carnet: NotebookNode) -> list[int]:
    """Le rang des cellules qui commencent une étape."""
    marquees = [i for i, cellule in enumerate(carnet.cells) if porte(cellule, "etape")]
    return marquees or [i for i, c in enumerate(carnet.cells) if c.cell_type == "markdown"]


def titre(carnet: NotebookNode) -> str:
    """Son premier grand titre, s'il en a un."""
    texte = "\n".join(c.source for c in carnet.cells if c.cell_type == "markdown")
    trouve = re.search(r"(?m)^# +(.+)", texte)
    return trouve[1] if trouve else ""
