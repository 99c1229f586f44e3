"""Les rubriques de la page d'accueil : celles du kit, puis les carnets de l'enseignant."""

from collections.abc import Iterable

from cartes.enseignant.accueil import vignettes as v
from cartes.enseignant.accueil.activites import BLEU, RUBRIQUES, VERT, Activite
from cartes.enseignant.projection.blocs import titre
from cartes.enseignant.site.sommaire import CORRIGE, FICHE, LECON, Page

# Les écrans qui ont une page à eux : le nom de leur carnet, qui est celui de leur fonction.
ECRANS = {"table_de_tirage": "table/", "jeu_de_nim": "nim/", "laboratoire": "laboratoire/"}
GENRES = {"notebooks": LECON, "exercises": FICHE}
NOUVELLES = {
    LECON: ("Leçon", v.vignette(BLEU, v.batons(90))),
    FICHE: ("Fiche", v.vignette(VERT, v.mot("def …", 150, 78, 40))),
    CORRIGE: ("Corrigé", v.vignette(VERT, v.trace("M115 68l25 25l48 -56", v.OR, 12))),
}


def rubriques(pages: Iterable[Page]) -> dict[str, dict[str, Activite]]:
    """Pour chaque rubrique, ses activités par adresse."""
    restantes = {page.adresse: page for page in pages}
    du_kit: dict[str, dict[str, Activite]] = {rubrique: {} for rubrique in RUBRIQUES}
    for rubrique, activites in RUBRIQUES.items():
        for activite in activites:
            dossier, nom = activite.carnet.split("/")
            page = restantes.pop(f"{GENRES[dossier]}/{nom}/", None)
            if adresse := ECRANS.get(nom, page and page.adresse):
                du_kit[rubrique][adresse] = activite
    siennes: dict[str, Activite] = {}
    corriges: dict[str, Activite] = {}
    for adresse, page in restantes.items():
        niveau, image = NOUVELLES[page.genre]
        activite = Activite(page.nom, titre(page.carnet) or page.nom, niveau, "", image)
        (corriges if page.genre == CORRIGE else siennes)[adresse] = activite
    toutes = {"Pour notre classe": siennes, **du_kit, "Les corrigés": corriges}
    return {rubrique: activites for rubrique, activites in toutes.items() if activites}
