"""Les réponses exactes."""

from collections import Counter
from fractions import Fraction
from typing import Any

from cartes.probabilites.ecriture import quotient
from cartes.probabilites.evenements import Evenement, Lecture, Question, conditionner
from cartes.probabilites.experience import DansUneUrne, EnEtapes, Experience
from cartes.probabilites.logique import est_opaque
from cartes.probabilites.loi import Loi
from cartes.probabilites.moteur.denombrement import compter_dans_l_urne, compter_en_etapes
from cartes.probabilites.moteur.enumeration import enumerer_les_tirages
from cartes.probabilites.variables import Compte, FonctionNommee, Variable
from cartes.probabilites.vocabulaire.citations import refus_du_texte


def repartir(experience: Experience, *questions: Question) -> Counter[tuple[Any, ...]]:
    """Un poids entier pour chaque combinaison de réponses aux questions."""
    lecture = Lecture(experience)
    formules = tuple(question.traduire(lecture) for question in questions)
    if est_opaque(*formules):
        poids = enumerer_les_tirages(experience, formules, lecture.mesures)
        if texte := lecture.texte_suspect():
            raise refus_du_texte(texte, experience.objets)
        return poids
    if isinstance(experience, DansUneUrne):
        return compter_dans_l_urne(experience, formules, lecture.mesures)
    assert isinstance(experience, EnEtapes)
    return compter_en_etapes(experience, formules, lecture.mesures)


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


def loi_de(experience: Experience, question: Question, sachant: Evenement | None = None) -> Loi:
    poids, lettre = poids_sachant(experience, question, sachant), "X"
    if isinstance(question, Variable) and question.nom:
        lettre, question = question.nom, Variable(question.termes, question.constante)
    if isinstance(question, FonctionNommee):
        lettre, question = question.nom, question.evenement
    nom, epreuves = conditionner(experience, question, sachant), 0
    if sachant is None and compte_des_succes(experience, question):
        epreuves = experience.nombre
    return Loi(poids, nom, lettre, experience.virgule, epreuves)


def compte_des_succes(experience: Experience, question: Question) -> bool:
    """Vrai si la loi est binomiale."""
    match experience, question:
        case DansUneUrne(remise=True), Variable(termes=[(1, Compte())], constante=0):
            return True
    return False


def proba_de(
    experience: Experience, evenement: Evenement, sachant: Evenement | None = None
) -> Fraction:
    poids = poids_sachant(experience, evenement, sachant)
    return quotient(poids.get(True, 0), sum(poids.values()))
