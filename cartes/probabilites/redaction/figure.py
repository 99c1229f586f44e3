"""L'arbre qui accompagne un calcul, dans un corrigé."""

from contextlib import suppress

from cartes.affichage.arbres import ArbreDessine
from cartes.affichage.calcul import Calcul, composer
from cartes.affichage.page import Affichage
from cartes.probabilites.ecriture import FRACTION_MOYENNE, Ecriture
from cartes.probabilites.evenements import Evenement, Position
from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.origine import Nature, Origine, origine_de
from cartes.probabilites.redaction.arbres import Presentation, arbre_des_tirages
from cartes.probabilites.redaction.lettres import evenements_simples
from cartes.probabilites.termes import Compte
from cartes.probabilites.variables import Relation
from cartes.probabilites.vocabulaire.sortes import Mot

CHEMINS_MAXI = 9


def mots_cites(evenement: Evenement) -> list[Mot]:
    """Aucun, si l'événement regarde autre chose que des mots."""
    mots = []
    for simple in evenements_simples(evenement):
        if isinstance(simple, Position):
            mots.append(simple.mot)
        elif isinstance(simple, Relation):
            termes = [terme for _, terme in simple.gauche.termes + simple.droite.termes]
            mots += [terme.mot if isinstance(terme, Compte) else None for terme in termes]
        else:
            mots.append(None)
    return [] if None in mots else mots


def arbre_du_calcul(experience: Experience, evenement: Evenement) -> ArbreDessine | None:
    """Celui des mots dont parle l'événement, s'il est assez petit pour aider."""
    if experience.nombre == 1 or not experience.ordre:
        return None
    mots = None
    if isinstance(experience, DansUneUrne) and len(experience.objets) > 2:
        mots = mots_cites(evenement) or None
    ecriture = Ecriture(experience.virgule, lisible=FRACTION_MOYENNE)
    with suppress(ValueError):
        arbre = arbre_des_tirages(experience, mots, ecriture, Presentation(False, None))
        if arbre.count(" : ") <= CHEMINS_MAXI:
            return arbre
    return None


def corrige_de(calcul: Calcul) -> Affichage:
    """Le calcul d'une probabilité vient sous son arbre."""
    match origine_de(calcul):
        case Origine(Nature.PROBABILITE, experience, Evenement() as evenement, sachant):
            concernes = evenement if sachant is None else sachant & evenement
            return composer([arbre_du_calcul(experience, concernes) or "", calcul])
    return calcul
