"""Les rubriques de la page d'accueil : celles du kit, puis les carnets de l'enseignant."""

from collections.abc import Iterable

from cartes.enseignant.accueil.activites import RUBRIQUES, Activite
from cartes.enseignant.commun.ipynb import charger
from cartes.enseignant.commun.kit import ORIGINE
from cartes.enseignant.projection.plan import titre_du_carnet
from cartes.enseignant.site.sommaire import CORRIGE, FICHE, GENRES_DU_KIT, LECON, Page

# Les écrans qui ont une page à eux : le nom de leur carnet, qui est celui de leur fonction.
ECRANS = {
    "table_de_tirage": "table/",
    "jeu_de_nim": "nim/",
    "laboratoire": "laboratoire/",
    "entrainement": "entrainement/",
}
NIVEAUX = {LECON: "Leçon", FICHE: "Fiche", CORRIGE: "Corrigé"}
DE_LA_CLASSE, CORRIGES = "Pour notre classe", "Les corrigés"


def a_le_titre_de(page: Page, activite: Activite) -> bool:
    original = charger(ORIGINE / f"{activite.carnet}.ipynb")
    return titre_du_carnet(page.carnet) == titre_du_carnet(original)


def rubriques(pages: Iterable[Page]) -> dict[str, dict[str, Activite]]:
    """Pour chaque rubrique, ses activités par adresse."""
    restantes = {page.adresse: page for page in pages}
    toutes: dict[str, dict[str, Activite]] = {
        nom: {} for nom in (DE_LA_CLASSE, *RUBRIQUES, CORRIGES)
    }
    for rubrique, activites in RUBRIQUES.items():
        for activite in activites:
            dossier, nom = activite.carnet.split("/")
            adresse = f"{GENRES_DU_KIT[dossier]}/{nom}/"
            if adresse in restantes and not a_le_titre_de(restantes[adresse], activite):
                continue  # l'enseignant en a fait autre chose
            if restantes.pop(adresse, None) or nom in ECRANS:
                toutes[rubrique][ECRANS.get(nom, adresse)] = activite
    for adresse, page in restantes.items():
        activite = Activite(
            f"autres_{page.genre}",
            titre_du_carnet(page.carnet) or page.nom,
            NIVEAUX[page.genre],
            "",
        )
        toutes[CORRIGES if page.genre == CORRIGE else DE_LA_CLASSE][adresse] = activite
    return {rubrique: activites for rubrique, activites in toutes.items() if activites}
