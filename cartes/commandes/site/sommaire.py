"""Choisir ce qui sera publié : ni la copie d'un élève, ni un corrigé qu'on n'a pas demandé."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from cartes.affichage.francais import enumerer, simplifier
from cartes.commandes.balises import BALISES, lettres
from cartes.commandes.carnets import ACCUEIL, ORIGINE, edition_courante
from cartes.commandes.cellules import carnet_de, lire_le_carnet, nom_de_l_eleve, porte, questions_de
from cartes.commandes.fiche import deriver, nom_de_la_fiche
from cartes.commandes.site.livraison import REGISTRE
from cartes.verification.verdict import REUSSI

LECON, FICHE, CORRIGE, COPIE = "lecons", "fiches", "corriges", "copies"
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


def classer(chemin: Path, carnet: NotebookNode) -> str:
    commentaires = re.findall(r"#([^#\n]*)$", code_de(carnet), re.MULTILINE)
    if (
        "corrig" in simplifier(f"{chemin.parent.name} {chemin.stem}")
        or any(lettres(commentaire) in BALISES for commentaire in commentaires)
        or any(porte(cellule, "corrige") for cellule in carnet.cells)
    ):
        return CORRIGE
    if nom_de_l_eleve(carnet):
        return COPIE
    questions = [cellule for cellule in carnet.cells if questions_de(cellule)]
    if not questions:
        return LECON
    if any("..." in cellule.source for cellule in questions):
        return FICHE
    return COPIE if reussies(chemin) or (ORIGINE / "exercises" / chemin.name).exists() else FICHE


def reussies(chemin: Path) -> list[str]:
    """Les questions que le carnet enregistré montre réussies."""
    sorties = (
        s for cellule in carnet_de(chemin.read_bytes()).cells for s in cellule.get("outputs", [])
    )
    textes = "\n".join(sortie.get("data", {}).get("text/plain", "") for sortie in sorties)
    return re.findall(rf"(?m)^(\w+) : {REUSSI}\.", textes)


@dataclass
class Sommaire:
    """Les pages du site, par adresse, et ce que l'enseignant doit savoir de ce choix."""

    pages: dict[str, Page] = field(default_factory=dict)
    remarques: list[str] = field(default_factory=list)

    def ajouter(self, page: Page) -> None:
        premiere = self.pages.setdefault(page.adresse.casefold(), page)
        if code_de(premiere.carnet) != code_de(page.carnet):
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


def pages_de(dossier: Path) -> Iterator[Page]:
    for chemin in sorted(dossier.glob("[!.]*.ipynb")):
        if chemin.name != ACCUEIL.name:
            carnet = lire_le_carnet(chemin)
            if any(cellule.source.strip() for cellule in carnet.cells):
                yield Page(classer(chemin, carnet), chemin, carnet, chemin.stem)


def choisir(depuis: Path | None, corriges: bool) -> Sommaire:
    """Les carnets du kit, ou ceux d'un dossier de travail et de ses sous-dossiers immédiats."""
    sommaire, reponses = Sommaire(), []
    du_kit = [(ORIGINE / nom, True) for nom in HABITUELS[1:]]
    for dossier, habituel in dossiers_de(depuis) if depuis else du_kit:
        pages = list(pages_de(dossier))
        if not habituel and any(page.genre == COPIE for page in pages):
            sommaire.ecarter(dossier, "ce dossier contient des copies")
            continue
        for page in pages:
            if page.genre == CORRIGE:
                reponses.append(page)
            elif page.genre == COPIE:
                remplacer_la_copie(page, sommaire)
            else:
                sommaire.ajouter(page)
                if page.genre == FICHE and (faites := reussies(page.chemin)):
                    sommaire.remarques.append(
                        f"Attention : {page.chemin} montre votre réponse à {enumerer(faites)}."
                    )
    for page in reponses:
        publier_le_corrige(page, sommaire, corriges, depuis is not None)
    return sommaire


def remplacer_la_copie(page: Page, sommaire: Sommaire) -> None:
    """Une fiche du kit que l'on a faite soi-même garde son adresse, mais vierge."""
    original, raison = (
        ORIGINE / "exercises" / page.chemin.name,
        "cette fiche est remplie, ou porte un nom",
    )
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
        sommaire.ecarter(page.chemin, "c'est un corrigé : il faudrait --corriges")
