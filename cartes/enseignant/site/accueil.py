"""Les rubriques de la page d'accueil : celles du kit, puis les carnets de l'enseignant."""

from collections.abc import Iterable

from cartes.enseignant.accueil.activites import RUBRIQUES, Activite
from cartes.enseignant.projection.blocs import titre
from cartes.enseignant.site.sommaire import CORRIGE, FICHE, GENRES_DU_KIT, LECON, Page

# Les écrans qui ont une page à eux : le nom de leur carnet, qui est celui de leur fonction.
ECRANS = {"table_de_tirage": "table/", "jeu_de_nim": "nim/", "laboratoire": "laboratoire/"}
NIVEAUX = {LECON: "Leçon", FICHE: "Fiche", CORRIGE: "Corrigé"}
DE_LA_CLASSE, CORRIGES = "Pour notre classe", "Les corrigés"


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
            if restantes.pop(adresse, None) or nom in ECRANS:
                toutes[rubrique][ECRANS.get(nom, adresse)] = activite
    for adresse, page in restantes.items():
        activite = Activite(
            f"autres_{page.genre}", titre(page.carnet) or page.nom, NIVEAUX[page.genre], ""
        )
        toutes[CORRIGES if page.genre == CORRIGE else DE_LA_CLASSE][adresse] = activite
    return {rubrique: activites for rubrique, activites in toutes.items() if activites}
