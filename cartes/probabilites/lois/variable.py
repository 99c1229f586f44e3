"""D'une variable à sa loi."""

from dataclasses import replace

from cartes.probabilites.evenements import Evenement, conditionner
from cartes.probabilites.experience import Experience
from cartes.probabilites.lois.loi import Loi
from cartes.probabilites.moteur.exact import poids_sachant
from cartes.probabilites.origine import Nature, Origine
from cartes.probabilites.question import Question
from cartes.probabilites.termes import Compte
from cartes.probabilites.variables import FonctionNommee, Variable


def loi_de(experience: Experience, question: Question, sachant: Evenement | None = None) -> Loi:
    poids = poids_sachant(experience, question, sachant)
    lettre, sens = separer_la_lettre(question)
    binomiale = sachant is None and compte_des_succes(experience, sens)
    epreuves = experience.nombre if binomiale else 0
    if poids.keys() == {0, 1}:  # une loi de Bernoulli
        epreuves = 1
    constante = sens.constante if isinstance(sens, Variable) else 0
    condition = conditionner(experience, sens, sachant).removeprefix(sens.dire(experience).texte)
    nom = sens.definir(experience) + condition
    loi = Loi(poids, nom, lettre, experience.virgule, epreuves, constante)
    loi.origine = Origine(Nature.LOI, experience, question, sachant)
    if isinstance(sens, Variable) and sens.affine:
        loi.affine = sens.affine, loi_de(experience, sens.affine.x, sachant)
    return loi


def separer_la_lettre(question: Question) -> tuple[str, Question]:
    """La lettre d'une variable, et ce qu'elle désigne."""
    if isinstance(question, Variable) and question.nom:
        return question.nom, replace(question, nom="")
    if isinstance(question, FonctionNommee):
        return question.nom, question.evenement
    prises = question.noms() if isinstance(question, (Variable, Evenement)) else {}
    return next((lettre for lettre in "XYZ" if lettre not in prises), "T"), question


def compte_des_succes(experience: Experience, question: Question) -> bool:
    """Vrai si la loi est binomiale."""
    match question:
        case Variable(termes=[(1, Compte())], constante=0):
            return experience.remise
    return False
