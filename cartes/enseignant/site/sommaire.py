"""Faire de chaque carnet de la liste une page : une leçon, une fiche ou un corrigé."""

from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from cartes.affichage.francais import enumerer
from cartes.carnet.balises import A_TROUVER, BALISES, DEBUT, lettres
from cartes.enseignant.commun.epuration import epurer
from cartes.enseignant.commun.execution import reponses_justes
from cartes.enseignant.commun.kit import ACCUEIL, ORIGINE, carnets_du_kit
from cartes.enseignant.commun.lecture import lire_le_carnet, nom_de_l_eleve, porte, questions_de
from cartes.enseignant.fiches.commande import avis_sur_le_code_donne, deriver, nom_de_la_fiche
from cartes.enseignant.site.liste import LISTE, Entree, lire_la_liste

LECON, FICHE, CORRIGE = "lecons", "fiches", "corriges"


@dataclass
class Page:
    genre: str
    chemin: Path
    carnet: NotebookNode
    nom: str
    donnees: list[Path] = field(default_factory=list)  # les fichiers de la liste qui vont avec

    @property
    def adresse(self) -> str:
        return f"{self.genre}/{self.nom}/"


@dataclass
class Sommaire:
    """Les pages du site, par adresse, et ce que l'enseignant doit savoir de ce choix."""

    racine: Path
    pages: dict[str, Page] = field(default_factory=dict)
    remarques: list[str] = field(default_factory=list)

    def ajouter(self, page: Page) -> None:
        if autre := self.pages.get(page.adresse.casefold()):
            raise ValueError(
                f"{autre.chemin} a déjà l'adresse {page.adresse}. Renommez l'un d'eux."
            )
        page.carnet = epurer(page.carnet)
        self.pages[page.adresse.casefold()] = page


def lignes_de_code(carnet: NotebookNode) -> list[str]:
    return [ligne for c in carnet.cells if c.cell_type == "code" for ligne in c.source.split("\n")]


def est_balise(carnet: NotebookNode) -> bool:
    """Vrai si une balise y marque une réponse. Derrière des `...`, elle n'en marque aucune."""
    for code, _, commentaire in (ligne.rpartition("#") for ligne in lignes_de_code(carnet)):
        balise = BALISES.get(lettres(commentaire))
        if balise == DEBUT or (balise == A_TROUVER and code.strip() and "..." not in code):
            return True
    return any(porte(cellule, "corrige") for cellule in carnet.cells)


def genre_de(carnet: NotebookNode) -> str:
    return FICHE if any(map(questions_de, carnet.cells)) else LECON


def est_une_fiche_du_kit(chemin: Path) -> bool:
    """Intacte, elle n'a pas à être essayée."""
    original = ORIGINE / "exercises" / chemin.name
    return original.is_file() and original.read_bytes() == chemin.read_bytes()


def publier_tel_quel(chemin: Path, carnet: NotebookNode, corriges: bool) -> Page:
    if nom := nom_de_l_eleve("\n".join(lignes_de_code(carnet))):
        raise ValueError(
            f'ce carnet porte un nom, « {nom} ». S\'il doit être public, remettez eleve = "...".'
        )
    genre = genre_de(carnet)
    if genre == FICHE and not est_une_fiche_du_kit(chemin):
        if justes := reponses_justes(carnet, chemin):
            genre = CORRIGE
        if justes and not corriges:
            raise ValueError(
                f"ce carnet donne la réponse de {enumerer(justes)}. Effacez-la ou balisez-la ; "
                "pour publier un corrigé, ajoutez --corriges."
            )
    return Page(genre, chemin, carnet, chemin.stem)


def publier_le_corrige(chemin: Path, corrige: NotebookNode, sommaire: Sommaire) -> None:
    """Il donne sa fiche, sauf si la liste nomme aussi celle-ci."""
    if f"{FICHE}/{chemin.stem}/".casefold() in sommaire.pages:
        return
    fiche, _ = deriver(corrige, chemin)
    page = Page(genre_de(fiche), chemin, fiche, nom_de_la_fiche(chemin, fiche))
    if page.adresse.casefold() not in sommaire.pages or page.genre != FICHE:
        sommaire.ajouter(page)
        if avis := avis_sur_le_code_donne(corrige, fiche):
            sommaire.remarques.append(f"{page.adresse} est tirée de {chemin.name}. {avis}")


def publier_l_entree(entree: Entree, sommaire: Sommaire, corriges: bool) -> None:
    chemin = entree.chemin
    if chemin.suffix.lower() != ".ipynb":
        pages = [p for p in sommaire.pages.values() if chemin.is_relative_to(p.chemin.parent)]
        if not pages:
            raise ValueError("aucun carnet publié n'est dans son dossier. Placez-le près du sien.")
        for page in pages:
            page.donnees.append(chemin)
    elif est_balise(carnet := lire_le_carnet(chemin)):
        publier_le_corrige(chemin, carnet, sommaire)
        if corriges:
            sommaire.ajouter(Page(CORRIGE, chemin, carnet, chemin.stem))
    elif chemin.name != ACCUEIL.name:  # le site a sa propre page d'accueil
        sommaire.ajouter(publier_tel_quel(chemin, carnet, corriges))


def tour_de(entree: Entree) -> int:
    """Les fiches d'abord, puis leurs corrigés, puis les fichiers qui les suivent."""
    if entree.chemin.suffix.lower() != ".ipynb":
        return 2
    try:
        return int(est_balise(lire_le_carnet(entree.chemin)))
    except ValueError as erreur:
        raise entree.refus(erreur) from None


def sommaire_du_kit(corriges: bool) -> Sommaire:
    genres = {"notebooks": LECON, "exercises": FICHE, "corriges": CORRIGE}
    sommaire = Sommaire(ORIGINE)
    for nom in carnets_du_kit("notebooks", "exercises", corriges=corriges):
        if nom != ACCUEIL:
            carnet = lire_le_carnet(ORIGINE / nom)
            sommaire.ajouter(Page(genres[nom.parent.name], ORIGINE / nom, carnet, nom.stem))
    return sommaire


def choisir(depuis: Path | None, corriges: bool) -> Sommaire:
    """Les carnets du kit, ou ceux que nomme la liste d'un dossier de travail."""
    if depuis is None:
        return sommaire_du_kit(corriges)
    sommaire = Sommaire(depuis.resolve())
    for entree in sorted(lire_la_liste(depuis), key=tour_de):
        try:
            publier_l_entree(entree, sommaire, corriges)
        except ValueError as erreur:
            raise entree.refus(erreur) from None
    if not sommaire.pages:
        raise ValueError(
            f"{depuis / LISTE} ne nomme aucun carnet : retirez le # devant les vôtres."
        )
    return sommaire
