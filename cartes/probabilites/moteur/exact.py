"""Les réponses exactes."""

from fractions import Fraction
from typing import Any

from cartes.probabilites.ecriture import fraction_affichable
from cartes.probabilites.evenements import Evenement
from cartes.probabilites.experience import DansUneUrne, EnEtapes, Experience
from cartes.probabilites.logique import compare_des_objets, est_opaque
from cartes.probabilites.moteur.classes import compter_par_classes
from cartes.probabilites.moteur.compteur import Reponses
from cartes.probabilites.moteur.denombrement import compter_dans_l_urne, compter_en_etapes
from cartes.probabilites.moteur.enumeration import enumerer_les_tirages
from cartes.probabilites.question import Question, Traduction
from cartes.probabilites.vocabulaire.citations import refus_du_texte


def repartir(experience: Experience, *questions: Question) -> Reponses:
    """Un poids entier pour chaque combinaison de réponses aux questions."""
    traduction = Traduction(experience)
    expressions = tuple(question.traduire(traduction) for question in questions)
    mesures = traduction.mesures
    if not est_opaque(*expressions):
        if isinstance(experience, DansUneUrne):
            compter = compter_par_classes if compare_des_objets(mesures) else compter_dans_l_urne
            return compter(experience, expressions, mesures)
        if isinstance(experience, EnEtapes) and not compare_des_objets(mesures):
            return compter_en_etapes(experience, expressions, mesures)
    poids = enumerer_les_tirages(experience, expressions, mesures)
    if traduction.texte_suspect():
        raise refus_du_texte(traduction.texte_suspect(), experience.objets)
    return poids


def impossible(experience: Experience, condition: Evenement) -> ValueError:
    return ValueError(
        f"La condition « {condition.dire(experience).texte} » est impossible ici ({experience}) : "
        "on ne peut conditionner que par un événement de probabilité non nulle."
    )


def poids_retenus(
    experience: Experience, question: Question, sachant: Evenement | None
) -> dict[Any, int]:
    """Le poids de chaque réponse quand la condition se réalise : aucun si elle est impossible."""
    if sachant is None:
        return {valeur: n for (valeur,), n in repartir(experience, question).items()}
    return {v: n for (v, vraie), n in repartir(experience, question, sachant).items() if vraie}


def poids_sachant(
    experience: Experience, question: Question, sachant: Evenement | None
) -> dict[Any, int]:
    poids = poids_retenus(experience, question, sachant)
    if sachant is not None and not poids:
        raise impossible(experience, sachant)
    return poids


def proba_de(
    experience: Experience, evenement: Evenement, sachant: Evenement | None = None
) -> Fraction:
    poids = poids_sachant(experience, evenement, sachant)
    return fraction_affichable(poids.get(True, 0), sum(poids.values()))
