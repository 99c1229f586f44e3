"""Ce que les gabarits montrent de chaque cellule. Voilà et nbconvert s'en servent pareillement."""

import re
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from cartes.affichage.page import A_EXECUTER, WIDGET
from cartes.enseignant.commun.ipynb import a_l_etiquette
from cartes.enseignant.commun.sorties import (
    IMAGES,
    TEXTES_MIS_EN_FORME,
    adresse_de,
    meilleure_forme,
)
from cartes.enseignant.projection.formules import en_mathml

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
        return str(en_mathml(body))

    def block_math(self, body: str) -> str:
        return str(en_mathml(body, centree=True))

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


def en_prose(source: str, pieces_jointes: dict[str, dict[str, str]] | None = None) -> Sortie:
    for nom, formes in (pieces_jointes or {}).items():  # nbconvert oublie celles d'un <img>
        for genre, image in formes.items():
            source = source.replace(f'"attachment:{nom}"', f'"{adresse_de(genre, image)}"')
    rendu = Prose(escape=False, exclude_anchor_links=True, attachments=pieces_jointes)
    return Sortie("prose", Markup(MarkdownWithMath(renderer=rendu).render(source)))


def lire_l_erreur(sortie: NotebookNode) -> Sortie:
    """Le noyau du kit met en gras, en tête de l'erreur, sa phrase en français."""
    phrase = re.match(r"(?s)\x1b\[1m(.*?)\x1b\[0m$", "".join(sortie["traceback"][:1]))
    return Sortie("erreur", PANNES.get(sortie["ename"], phrase[1] if phrase else ""))


def lire_la_sortie(sortie: NotebookNode) -> Sortie | None:
    """Les avertissements de Python restent dans le carnet."""
    if sortie["output_type"] == "error":
        return lire_l_erreur(sortie)
    if sortie.get("name") == "stdout":
        return Sortie("texte", sortie["text"].rstrip())
    formes = sortie.get("data", {})
    if WIDGET in formes or formes.get("text/plain") == A_EXECUTER:
        return Sortie("widget", {**sortie, "trusted": True})
    genre, contenu = meilleure_forme(sortie)
    if genre == "text/html":
        return Sortie("html", Markup(contenu))
    if genre in TEXTES_MIS_EN_FORME:
        return en_prose(contenu)
    if genre in IMAGES:
        mesures = sortie.get("metadata", {}).get(genre, {})
        return Sortie("image", contenu, {nom: mesures.get(nom) for nom in ("width", "height")})
    return Sortie("texte", contenu) if genre else None


def place_a_laisser(ligne: str) -> str:
    if A_ECRIRE.match(ligne):
        return "a-ecrire"
    return "a-completer" if A_COMPLETER.search(ligne) else ""


def colorer(source: str) -> list[tuple[Markup, str]]:
    source = source.strip("\n")
    if not source:
        return []
    colorees = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)).split("\n")
    return list(zip(map(Markup, colorees), map(place_a_laisser, source.split("\n"))))


def bloc_de(cellule: NotebookNode) -> Bloc:
    contenu = Bloc(not a_l_etiquette(cellule, "carnet"), a_l_etiquette(cellule, "code"), [], [])
    if cellule.cell_type == "markdown":
        contenu.sorties = [en_prose(cellule.source, cellule.get("attachments"))]
    elif cellule.cell_type == "code":
        contenu.sorties = list(filter(None, map(lire_la_sortie, cellule.outputs)))
        if not cellule.metadata.get("jupyter", {}).get("source_hidden"):
            contenu.lignes = colorer(cellule.source)
    return contenu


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


def debuts(carnet: NotebookNode) -> list[int]:
    """Le rang des cellules qui commencent une étape."""
    marquees = [i for i, cellule in enumerate(carnet.cells) if a_l_etiquette(cellule, "etape")]
    return marquees or [i for i, c in enumerate(carnet.cells) if c.cell_type == "markdown"]


def titre(carnet: NotebookNode) -> str:
    """Son premier grand titre, s'il en a un."""
    texte = "\n".join(c.source for c in carnet.cells if c.cell_type == "markdown")
    trouve = re.search(r"(?m)^# +(.+)", texte)
    return trouve[1] if trouve else ""
