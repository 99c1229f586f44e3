"""Ce qui a empêché une instruction d'aller à son terme."""

from dataclasses import dataclass

from cartes.affichage.francais import majuscule
from cartes.carnet.erreurs import LIGNE_CITEE, expliquer
from cartes.carnet.modele import Cellule
from cartes.carnet.pile import pile_de_l_eleve
from cartes.carnet.syntaxe import preciser_la_faute

INTERROMPU = "calcul interrompu"
ARRETS = {
    "temps": "le calcul dépasse le temps accordé (est-ce une boucle sans fin ?)",
    "mémoire": "le calcul remplit la mémoire",
    "mort": "Python s'arrête brutalement",
}


@dataclass(frozen=True)
class Accident:
    message: str
    cause: str
    ligne: int | None = None


def interrompre(etape: str, arret: str) -> Accident:
    return Accident(majuscule(f"{etape or 'au démarrage'} : {ARRETS[arret]}."), INTERROMPU)


def decrire_l_accident(erreur: BaseException, cellule: Cellule, ligne: int) -> Accident:
    """`ligne` est celle de l'instruction, faute de mieux."""
    cause = f"erreur {type(erreur).__name__}"
    pile = pile_de_l_eleve(erreur)
    if isinstance(erreur, SyntaxError):
        erreur = preciser_la_faute(erreur)
        cause = "erreur de syntaxe"
        ligne = erreur.lineno or ligne
    elif pile and not isinstance(erreur, EOFError):
        _, ligne = pile[0]
    explication = expliquer(erreur)
    if isinstance(erreur, EOFError):
        cause = "appel à input()"
        explication = "le code attend une saisie au clavier"
    texte = "".join(cellule.source.split("\n")[ligne - 1 : ligne]).strip()[:LIGNE_CITEE] or "…"
    message = f"{cellule.lieu}, ligne {ligne}, `{texte}` : {explication}."
    return Accident(majuscule(message), cause, ligne)
