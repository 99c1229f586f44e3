"""Ce qui a empêché une instruction d'aller à son terme."""

from dataclasses import dataclass

from cartes.affichage.francais import majuscule
from cartes.carnet.erreurs import expliquer
from cartes.carnet.pile import pile_de_l_eleve
from cartes.carnet.syntaxe import completer
from cartes.enseignant.correction.copie import Cellule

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


def decrire(erreur: BaseException, cellule: Cellule, ligne: int) -> Accident:
    explication, cause = expliquer(erreur), f"erreur {type(erreur).__name__}"
    if isinstance(erreur, SyntaxError):
        erreur = completer(erreur)
        explication, cause, ligne = expliquer(erreur), "erreur de syntaxe", erreur.lineno or ligne
    elif isinstance(erreur, EOFError):
        explication, cause = "le code attend une saisie au clavier", "appel à input()"
    elif pile := pile_de_l_eleve(erreur):
        ligne = pile[0][1]
    texte = "".join(cellule.source.split("\n")[ligne - 1 : ligne]).strip()[:90] or "…"
    message = f"{cellule.lieu}, ligne {ligne}, `{texte}` : {explication}."
    return Accident(majuscule(message), cause, ligne)
