"""Choisir ce qui sera publié : ni la copie d'un élève, ni un corrigé qu'on n'a pas demandé."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from cartes.affichage.francais import simplifier
from cartes.commandes.balises import BALISES, lettres
from cartes.commandes.carnets import ACCUEIL, ORIGINE, edition_courante
from cartes.commandes.cellules import (
    carnet_de,
    decoder,
    instructions,
    lire_le_carnet,
    nom_de_l_eleve,
    porte,
    questions_de,
    reussies,
)
from cartes.commandes.fiche import deriver, nom_de_la_fiche
from cartes.commandes.pages.blocs import titre
from cartes.commandes.site.livraison import REGISTRE
from cartes.exercices import fiches
from cartes.verification.cellules import creations

LECON, FICHE, CORRIGE, COPIE = "lecons", "fiches", "corriges", "copies"
BROUILLON = r"(?i)^(untitled|sans.titre|brouillon)|-cop(y|ie)\d+$"
HABITUELS = ("", "notebooks", "exercises", "exercises/corriges")


@dataclass
class Page:
    genre: str
    chemin: Path
    carnet: NotebookNode
    nom: str

    @property
    def adresse(self) -> str:
        return f"{self.genre}/{self.nom}/"


def code_de(carnet: NotebookNode) -> str:
    return "\n".join(cellule.source for cellule in carnet.cells if cellule.cell_type == "code")


def classer(chemin: Path, carnet: NotebookNode, racine: Path) -> str:
    commentaires = re.findall(r"#([^#\n]*)$", code_de(carnet), re.MULTILINE)
    etiquette = simplifier(f"{chemin.relative_to(racine)} {titre(carnet)}")
    if (
        re.search(r"corrige(?!r)|correction", etiquette)
        or any(lettres(commentaire) in BALISES for commentaire in commentaires)
        or any(porte(cellule, "corrige") for cellule in carnet.cells)
    ):
        return CORRIGE
    if nom_de_l_eleve(code_de(carnet)) or est_commencee(chemin):
        return COPIE
    return FICHE if any(map(questions_de, carnet.cells)) else LECON


def est_commencee(chemin: Path) -> bool:
    """Vrai si une réponse y a réussi ou, dans une fiche du kit, a remplacé ses `...`."""
    carnet = carnet_de(decoder(chemin.read_bytes()))
    du_kit = fiches().get(carnet.metadata.get("cartes", {}).get("fiche"), [])
    return any(
        reussies(cellule)
        or ("..." not in cellule.source and noms_crees(cellule) & {e.nom for e in du_kit})
        for cellule in carnet.cells
    )


def noms_crees(cellule: NotebookNode) -> set[str]:
    definitions = (i for i in instructions(cellule) if not isinstance(i, ast.ImportFrom))
    return {nom for instruction in definitions for nom, _ in creations(instruction)}


@dataclass
class Sommaire:
    """Les pages du site, par adresse, et ce que l'enseignant doit savoir de ce choix."""

    pages: dict[str, Page] = field(default_factory=dict)
    remarques: list[str] = field(default_factory=list)

    def ajouter(self, page: Page) -> None:
        premiere = self.pages.setdefault(page.adresse.casefold(), page)
        if [c.source for c in premiere.carnet.cells] != [c.source for c in page.carnet.cells]:
            self.ecarter(page.chemin, f"{premiere.chemin} a déjà l'adresse {page.adresse}")

    def ecarter(self, chemin: Path, raison: str) -> None:
        self.remarques.append(f"Non publié : {chemin} ({raison}).")

    def a_la_fiche(self, nom: str) -> bool:
        return f"{FICHE}/{nom}/".casefold() in self.pages


def dossiers_de(racine: Path) -> Iterator[tuple[Path, bool]]:
    """Où chercher des carnets, l'édition courante d'abord ; et si c'est un dossier du kit."""
    habituels = [
        edition / nom
        for edition in (racine / edition_courante(racine), racine)
        for nom in HABITUELS
    ]
    for dossier in dict.fromkeys([*habituels, *sorted(racine.iterdir())]):
        cache = dossier != racine and dossier.name.startswith(".")
        if dossier.is_dir() and not cache and not (dossier / REGISTRE).exists():
            yield dossier, dossier in habituels


def pages_de(dossier: Path, racine: Path) -> Iterator[Page]:
    for chemin in sorted(dossier.glob("[!.]*.ipynb")):
        if chemin.name != ACCUEIL.name:
            carnet = lire_le_carnet(chemin)
            if any(cellule.source.strip() for cellule in carnet.cells):
                yield Page(classer(chemin, carnet, racine), chemin, carnet, chemin.stem)


def choisir(depuis: Path | None, corriges: bool) -> Sommaire:
    """Les carnets du kit, ou ceux d'un dossier de travail et de ses sous-dossiers immédiats."""
    sommaire, reponses = Sommaire(), []
    du_kit = [(ORIGINE / nom, True) for nom in HABITUELS[1:]]
    for dossier, habituel in dossiers_de(depuis) if depuis else du_kit:
        pages = list(pages_de(dossier, depuis or ORIGINE))
        if not habituel and any(page.genre == COPIE for page in pages):
            sommaire.ecarter(dossier, "ce dossier contient des copies")
            continue
        for page in pages:
            if re.search(BROUILLON, page.nom):
                sommaire.ecarter(page.chemin, "pour publier ce brouillon, donnez-lui un vrai nom")
            elif page.genre == CORRIGE:
                reponses.append(page)
            elif page.genre == COPIE:
                remplacer_la_copie(page, sommaire)
            else:
                sommaire.ajouter(page)
    for page in reponses:
        publier_le_corrige(page, sommaire, corriges, depuis is not None)
    return sommaire


def remplacer_la_copie(page: Page, sommaire: Sommaire) -> None:
    """Une fiche du kit que l'on a faite soi-même garde son adresse, mais vierge."""
    original = ORIGINE / "exercises" / page.chemin.name
    raison = "cette fiche contient une réponse, ou un nom"
    if original.is_file() and not sommaire.a_la_fiche(page.nom):
        sommaire.ajouter(Page(FICHE, original, lire_le_carnet(original), page.nom))
        raison += " ; celle du kit la remplace"
    sommaire.ecarter(page.chemin, raison)


def publier_le_corrige(page: Page, sommaire: Sommaire, corriges: bool, le_dire: bool) -> None:
    """Un corrigé de l'enseignant donne sa fiche, si celle-ci n'est pas déjà là."""
    posees = {q for p in sommaire.pages.values() for c in p.carnet.cells for q in questions_de(c)}
    siennes = {question for cellule in page.carnet.cells for question in questions_de(cellule)}
    du_kit = (ORIGINE / "exercises" / page.chemin.name).is_file()
    if siennes and not siennes & posees and not du_kit:
        try:
            fiche, _ = deriver(page.carnet, page.chemin)
        except ValueError as erreur:
            raise ValueError(f"{page.chemin} ne donne pas de fiche.\n{erreur}") from None
        sommaire.ajouter(Page(FICHE, page.chemin, fiche, nom_de_la_fiche(page.chemin, fiche)))
    if corriges:
        sommaire.ajouter(page)
    elif le_dire:
        sommaire.ecarter(page.chemin, "c'est un corrigé : pour le publier, ajoutez --corriges")
