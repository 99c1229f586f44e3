"""Où en est l'élève dans sa fiche."""

from cartes.affichage.francais import accorder
from cartes.affichage.html import Html, balise, prose
from cartes.affichage.svg import GRIS
from cartes.carnet.suivi import SUIVI
from cartes.verification.catalogue import Exercice, fiches
from cartes.verification.fraicheur import REPONSES_RECUES
from cartes.verification.verdict import EN_ATTENTE, REUSSI

PASTILLE = "display:inline-block;padding:0 9px;margin:2px 4px 2px 0;border-radius:12px"
GAGNEE = f"{PASTILLE};border:1px solid #00795a;background-color:#00795a;color:#ffffff"
A_GAGNER = f"{PASTILLE};border:1px dashed {GRIS}"


def etat_de(exercice: Exercice) -> str | None:
    """Son dernier verdict depuis le démarrage du noyau ; « en attente » si le code a changé."""
    etat = SUIVI.etats.get(exercice.nom)
    recue = REPONSES_RECUES.get(exercice.nom)
    if recue and not recue.tient_toujours(reussi=etat == REUSSI):
        return EN_ATTENTE
    return etat


def compter_les_reussites(questions: list[Exercice]) -> str:
    reussies = sum(etat_de(question) == REUSSI for question in questions)
    return f"{accorder(reussies, 'question réussie', 'questions réussies')} sur {len(questions)}"


def pastille(question: Exercice) -> Html:
    if etat_de(question) == REUSSI:
        return balise("b", f"✔ {question.numero}", style=GAGNEE)
    return balise("span", question.numero, style=A_GAGNER)


def annoncer_la_suite(reussie: Exercice, questions: list[Exercice]) -> str:
    """La prochaine question à faire ; à la fin de la fiche, la première qui reste."""
    restantes = [question for question in questions if etat_de(question) != REUSSI]
    if not restantes:
        return "La fiche est terminée : enregistrez-la (Ctrl + S)."
    for question in restantes:
        if question.numero > reussie.numero:
            return f"À suivre, plus bas : la question {question.numero}, `{question.nom}`."
    return f"Il reste, plus haut, la question {restantes[0].numero} : `{restantes[0].nom}`."


def montrer_le_parcours(reussie: Exercice) -> Html:
    """Une pastille par question, puis ce qui vient ensuite."""
    questions = fiches()[reussie.fiche]
    phrase = f" {compter_les_reussites(questions)}. {annoncer_la_suite(reussie, questions)}"
    return balise("div", map(pastille, questions), prose(phrase))
