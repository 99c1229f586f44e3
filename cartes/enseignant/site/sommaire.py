"""Faire de chaque carnet de la liste une page : une leçon, une fiche ou un corrigé."""

from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from cartes.affichage.francais import enumerer
from cartes.carnet.balises import marque_une_reponse
from cartes.carnet.modele import lire_le_carnet
from cartes.carnet.signature import nom_de_l_eleve
from cartes.enseignant.commun.epuration import epurer_le_carnet
from cartes.enseignant.commun.execution import reponses_justes
from cartes.enseignant.commun.ipynb import a_l_etiquette, charger
from cartes.enseignant.commun.kit import ACCUEIL, ORIGINE, carnets_du_kit
from cartes.enseignant.fiches.commande import avis_sur_le_code_donne, deriver, nom_de_la_fiche
from cartes.enseignant.site.a_publier import LISTE, Entree, lire_les_entrees

LECON = "lecons"
FICHE = "fiches"
CORRIGE = "corriges"
GENRES_DU_KIT = {"notebooks": LECON, "exercises": FICHE, "corriges": CORRIGE}  # par dossier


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
        autre = self.pages.get(page.adresse.casefold())
        if autre:
            raise ValueError(
                f"{autre.chemin} a déjà l'adresse {page.adresse}. Renommez l'un d'eux."
            )
        page.carnet = epurer_le_carnet(page.carnet)
        self.pages[page.adresse.casefold()] = page


def est_balise(carnet: NotebookNode) -> bool:
    """Vrai si une balise ou une étiquette y marque une réponse."""
    if any(map(marque_une_reponse, lire_le_carnet(carnet).code.split("\n"))):
        return True
    return any(a_l_etiquette(cellule, "corrige") for cellule in carnet.cells)


def genre_de_page(carnet: NotebookNode) -> str:
    return FICHE if lire_le_carnet(carnet).questions else LECON


def est_une_fiche_du_kit(chemin: Path) -> bool:
    """Intacte, elle n'a pas à être essayée."""
    original = ORIGINE / "exercises" / chemin.name
    return original.is_file() and original.read_bytes() == chemin.read_bytes()


def publier_tel_quel(chemin: Path, carnet: NotebookNode, corriges: bool) -> Page:
    nom = nom_de_l_eleve(lire_le_carnet(carnet).code)
    if nom:
        raise ValueError(
            f'ce carnet porte un nom, « {nom} ». S\'il doit être public, remettez eleve = "...".'
        )
    genre = genre_de_page(carnet)
    if genre == FICHE and not est_une_fiche_du_kit(chemin):
        justes = reponses_justes(carnet, chemin)
        if justes:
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
    page = Page(genre_de_page(fiche), chemin, fiche, nom_de_la_fiche(chemin, fiche))
    if page.adresse.casefold() not in sommaire.pages or page.genre != FICHE:
        sommaire.ajouter(page)
        avis = avis_sur_le_code_donne(corrige, fiche)
        if avis:
            sommaire.remarques.append(f"{page.adresse} est tirée de {chemin.name}. {avis}")


def publier_l_entree(entree: Entree, sommaire: Sommaire, corriges: bool) -> None:
    chemin = entree.chemin
    if chemin.suffix.lower() != ".ipynb":
        pages = [p for p in sommaire.pages.values() if chemin.is_relative_to(p.chemin.parent)]
        if not pages:
            raise ValueError("aucun carnet publié n'est dans son dossier. Placez-le près du sien.")
        for page in pages:
            page.donnees.append(chemin)
        return
    carnet = charger(chemin)
    if est_balise(carnet):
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
        return int(est_balise(charger(entree.chemin)))
    except ValueError as erreur:
        raise entree.refus(erreur) from None


def sommaire_du_kit(corriges: bool) -> Sommaire:
    sommaire = Sommaire(ORIGINE)
    for nom in carnets_du_kit("notebooks", "exercises", corriges=corriges):
        if nom != ACCUEIL:
            carnet = charger(ORIGINE / nom)
            sommaire.ajouter(Page(GENRES_DU_KIT[nom.parent.name], ORIGINE / nom, carnet, nom.stem))
    return sommaire


def faire_le_sommaire(depuis: Path | None, corriges: bool) -> Sommaire:
    """Les carnets du kit, ou ceux que nomme la liste d'un dossier de travail."""
    if depuis is None:
        return sommaire_du_kit(corriges)
    sommaire = Sommaire(depuis.resolve())
    for entree in sorted(lire_les_entrees(depuis), key=tour_de):
        try:
            publier_l_entree(entree, sommaire, corriges)
        except ValueError as erreur:
            raise entree.refus(erreur) from None
    if not sommaire.pages:
        raise ValueError(
            f"{depuis / LISTE} ne nomme aucun carnet : retirez le # devant les vôtres."
        )
    return sommaire
