"""Les lettres d'un calcul : celles de l'enseignant, celles qu'il faut ajouter, et leur sens."""

from collections.abc import Iterator
from itertools import chain, count
from string import ascii_uppercase

from cartes.affichage.formules import Formule, formule, proba_sachant
from cartes.probabilites.evenements import (
    Contraire,
    Evenement,
    Fonction,
    Liaison,
    Nomme,
    conditionner,
)
from cartes.probabilites.experience import Experience
from cartes.probabilites.question import Question
from cartes.probabilites.redaction.demande import Demande


def evenements_simples(evenement: Evenement) -> Iterator[Evenement]:
    """Ceux dont il est fait."""
    if isinstance(evenement, Liaison):
        for terme in evenement.termes:
            yield from evenements_simples(terme)
    elif isinstance(evenement, (Contraire, Nomme)):
        yield from evenements_simples(evenement.evenement)
    else:
        yield evenement


def lettres_libres(experience: Experience, *evenements: Evenement) -> Iterator[str]:
    """Ni un événement, ni une variable, ni un objet ne les porte."""
    prises = {*experience.objets, *chain(*(evenement.noms() for evenement in evenements))}
    lettres = chain(ascii_uppercase, (f"A{numero}" for numero in count(1)))
    return (lettre for lettre in lettres if lettre not in prises)


def avec_des_lettres(experience: Experience, *evenements: Evenement) -> list[Evenement]:
    """Chacun en reçoit une, s'il ne s'écrit pas déjà en lettres."""
    libres = lettres_libres(experience, *evenements)
    return [un if un.est_symbolique() else Nomme(next(libres), un) for un in evenements]


def est_une_lambda(question: Question) -> bool:
    """Vrai pour une fonction écrite avec lambda : on ne sait rien en dire."""
    return isinstance(question, Fonction) and not question.nom


def definir_la_lettre(experience: Experience, lettre: str, sens: Question) -> str:
    if not isinstance(sens, Evenement):
        return f"{lettre} est {sens.definir(experience)}."
    texte, proposition = sens.dire(experience)
    if est_une_lambda(sens):
        return f"{lettre} est l'événement que décrit votre fonction."
    if texte == lettre:
        return ""
    if sens.est_symbolique() and sens.noms() and isinstance(sens, (Liaison, Contraire)):
        return f"{lettre} {'équivaut à' if ' ' in lettre else '='} {texte}."
    if sens.est_symbolique() and not isinstance(sens, Liaison) and "«" not in proposition:
        texte = proposition  # « la carte est un roi » en dit plus que « roi »
    texte = texte.replace("« ", "").replace(" »", "")
    return f"{lettre} : « {texte} »."


def sens_des_lettres(experience: Experience, *evenements: Evenement | None) -> list[str]:
    """Une phrase par lettre : X est le nombre d'as, A : « exactement 2 as »."""
    noms: dict[str, Question] = {}
    for evenement in evenements:
        if evenement is not None:
            noms |= evenement.noms()
    phrases = [definir_la_lettre(experience, lettre, sens) for lettre, sens in noms.items()]
    return [phrase for phrase in phrases if phrase]


def notation(demande: Demande, sachant: Evenement | None = None) -> Formule:
    """P(A), P_A(B), card(A), ou P(exactement 2 as sachant que…)."""
    experience = demande.experience
    texte = demande.evenement.dire(experience).texte
    if demande.compte:
        return formule(f"card({texte})")
    if sachant is not None and sachant.est_symbolique():
        return proba_sachant(texte, sachant.dire(experience).texte)
    return proba_sachant(conditionner(experience, demande.evenement, sachant), "")
