"""La commande `cartes sujets`."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cartes.affichage.calcul import Calcul
from cartes.affichage.francais import accorder, exiger_entier, milliers, simplifier
from cartes.affichage.html import prose
from cartes.affichage.progression import Progression
from cartes.enseignant.commun.depot import Depot
from cartes.enseignant.correction.module import charger_le_module
from cartes.enseignant.correction.noms.liste import lire_la_liste
from cartes.exercices import fiches  # noqa: F401 (les devoirs du kit sont aussi des thèmes)
from cartes.problemes.probleme import Probleme, catalogue, themes, trouver_le_probleme

ENONCES_MAXI = 1000
PAGES = ("sujets.html", "corrige.html")
GABARITS = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("gabarits")),
    autoescape=True,
    undefined=StrictUndefined,
)
GABARITS.filters.update(prose=prose)
GABARITS.tests.update(calcul=lambda reponse: isinstance(reponse, Calcul))


def choisir_les_problemes(noms: list[str]) -> list[Probleme]:
    """Un thème vaut tous les siens. Chacun ne vient qu'une fois."""
    par_theme = {simplifier(theme): problemes for theme, problemes in themes().items()}
    choisis = []
    for nom in noms:
        choisis += par_theme.get(simplifier(nom)) or [trouver_le_probleme(nom)]
    return list(dict.fromkeys(choisis))


def ecrire_les_sujets(
    noms: list[str], sortie: Path | None, versions: int, liste: Path | None, module: Path | None
) -> None:
    """La graine d'une page est le nom de son élève, ou le numéro de sa version."""
    if module:
        charger_le_module(module.absolute())
    if not noms:
        print(f"Nommez des thèmes, ou certains de leurs problèmes.\n{catalogue()}")
        return
    problemes = choisir_les_problemes(noms)
    if sortie is None:
        raise ValueError("Dites où écrire les sujets : ajoutez --sortie DOSSIER.")
    exiger_entier(versions, "Le nombre de versions", 1, ENONCES_MAXI)
    graines = lire_la_liste(liste) if liste else range(1, versions + 1)
    if len(graines) * len(problemes) > ENONCES_MAXI:
        raise ValueError(
            f"{len(graines)} sujets de {len(problemes)} problèmes font plus de "
            f"{milliers(ENONCES_MAXI)} énoncés : demandez-en moins à la fois."
        )
    depot = Depot(sortie, "sujets", heritage=lambda dossier: {})
    depot.verifier(PAGES)
    tirages = []
    with Progression(len(graines), "sujets") as progression:
        for graine in graines:
            tirages.append((graine, [probleme.sujet(graine) for probleme in problemes]))
            progression.avancer(len(tirages))
    pages = {page: GABARITS.get_template(page).render(tirages=tirages) for page in PAGES}
    depot.livrer({page: texte.encode() for page, texte in pages.items()})
    print(f"{accorder(len(graines), 'sujet')} de {accorder(len(problemes), 'problème')}.")
    print(f"À imprimer depuis un navigateur : {sortie / 'sujets.html'}, et corrige.html pour vous.")
