"""Rendre un verdict."""

import inspect
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from cartes.affichage.html import Html
from cartes.affichage.mains import etaler_en_petit
from cartes.affichage.page import dessin_de
from cartes.carnet.blancs import a_un_blanc, est_vierge
from cartes.carnet.historique import HISTORIQUE
from cartes.carnet.suivi import SUIVI
from cartes.carte import Carte, face
from cartes.execution.appel import CELLULE_OUBLIEE, INACHEVE, TOUTE_FAITE, Echec
from cartes.execution.memoire import ABSENT, Sauvegarde, hasard_fixe
from cartes.execution.plafond import memoire_plafonnee
from cartes.execution.valeurs import citer
from cartes.paquet import Paquet
from cartes.verification.catalogue import Epreuve, Exercice, fiches, trouver
from cartes.verification.fraicheur import RENDUS, Rendu
from cartes.verification.parcours import montrer_le_parcours
from cartes.verification.seance import Seance
from cartes.verification.verdict import A_REVOIR, EN_ATTENTE, NON_FAIT, REUSSI, Resultat

EXEMPLES = "les exemples"


class Explication(Enum):
    """Jusqu'où l'on cherche pourquoi une réponse est fausse."""

    AUCUNE = auto()
    BREVE = auto()  # on s'arrête à la première erreur connue
    COMPLETE = auto()


def verifier(nom: str, reponse: object = ABSENT) -> Resultat:
    """Dit si la réponse à un exercice est juste et, sinon, où chercher.

    >>> from cartes import verifier
    >>> verifier("un_as_sur_32", "12,5 %")
    un_as_sur_32 : réussi. Bravo, c'est juste.
    """
    exercice = trouver(nom)
    if reponse is ABSENT:
        raise TypeError(
            f'Donnez le nom, puis votre réponse : verifier("{exercice.nom}", {exercice.nom}).'
        )
    SUIVI.fiche = exercice.fiche
    cadre = inspect.currentframe()
    espace = cadre.f_back.f_globals if cadre and cadre.f_back else {}
    if reponse is exercice.corrige and espace is getattr(exercice.corrige, "__globals__", None):
        exercice = replace(exercice, interdits=())  # l'auteur essaie son propre corrigé
    for question in fiches()[exercice.fiche]:
        question.controle.ranger()
    SUIVI.etats[exercice.nom] = EN_ATTENTE  # au cas où l'élève interromprait la vérification
    rendu = Rendu(
        exercice.nom,
        reponse,
        espace,
        partial(juger, exercice, reponse, explication=Explication.AUCUNE),
    )
    RENDUS[exercice.nom] = rendu
    if raison := rendu.raison_d_attendre():
        return Resultat(exercice.nom, EN_ATTENTE, raison)
    resultat = ARBITRE.get()(exercice, reponse)
    SUIVI.etats[exercice.nom] = resultat.etat
    if resultat:
        return replace(resultat, parcours=partial(montrer_le_parcours, exercice))
    return resultat


def conclure(exercice: Exercice, reponse: object) -> Resultat:
    """Un seul problème à la fois : d'abord les questions précédentes dont la réponse se sert."""
    if exercice.precedents() and not est_vierge(reponse):
        memoire = Sauvegarde(reponse)
        carnet = memoire.fonctions[0].__globals__ if memoire.fonctions else {}
        employees = [nom for nom in exercice.precedents() if nom in memoire.globales]
        requises = [nom for nom in exercice.requiert if not est_vierge(carnet.get(nom))]
        for nom in dict.fromkeys([*requises, *employees]):
            if raison := HISTORIQUE.perime([nom]):
                return Resultat(exercice.nom, EN_ATTENTE, raison)
            avant = juger(
                trouver(nom),
                carnet.get(nom, memoire.globales.get(nom)),
                explication=Explication.AUCUNE,
            )
            if avant or avant.cause == TOUTE_FAITE:
                continue
            if nom not in requises and juger(exercice, reponse, explication=Explication.AUCUNE):
                continue
            if avant.cause == CELLULE_OUBLIEE:
                return Resultat(exercice.nom, EN_ATTENTE, avant.message, avant.cause)
            cause = f" ({avant.cause})" if avant.cause else ""
            message = (
                f"Votre code s'appuie sur `{nom}`, qui n'est pas encore juste{cause} : "
                f"terminez d'abord la question {trouver(nom).numero}, puis revenez ici."
            )
            return Resultat(exercice.nom, EN_ATTENTE, message, "question précédente à revoir")
    resultat = juger(exercice, reponse)
    if resultat.cause == CELLULE_OUBLIEE:
        return Resultat(exercice.nom, EN_ATTENTE, resultat.message, resultat.cause)
    return resultat


# Qui répond à `verifier`. La correction d'une classe prend cette place, pour noter chaque réponse.
ARBITRE = ContextVar("arbitre", default=conclure)


def juger(
    exercice: Exercice, reponse: object, explication: Explication = Explication.COMPLETE
) -> Resultat:
    """Met une réponse à l'épreuve, sans laisser de trace."""
    a_fond = explication is Explication.COMPLETE
    nom, nature, indices = exercice.nom, exercice.nature, exercice.indices
    if est_vierge(reponse):
        return non_fait(exercice)
    if not {"fonction": callable(reponse), "classe": isinstance(reponse, type)}.get(nature, True):
        message = (
            f"`verifier` attend une {nature}, et reçoit {citer(reponse)}. "
            f"Donnez-lui son nom, sans parenthèses : `{nom}`."
        )
        return Resultat(nom, A_REVOIR, message, f"ce n'est pas une {nature}")
    with hasard_fixe(0), memoire_plafonnee():
        seance = Seance(exercice, reponse)
        if outil := seance.outil_interdit():
            message = f"Votre code emploie `{outil}`. Passez-vous-en : c'est le but de l'exercice."
            return Resultat(nom, A_REVOIR, message, TOUTE_FAITE, indices=indices)
        try:
            essai = seance.essai()
            echoue = seance.eprouver(essai, *seance.epreuves)
            if echoue is None:
                preuves = {EXEMPLES: exemples(seance)} if a_fond else {}
                return Resultat(nom, REUSSI, exercice.controle.feliciter(reponse), preuves=preuves)
            epreuve, echec, appels = echoue
            if echec.cause == INACHEVE and a_un_blanc(reponse):
                return non_fait(exercice)
            if echec.__cause__ and not essai.arret:
                echec = controle_en_panne(exercice, epreuve, echec)
            sujet, preuves = None, {}
            if explication is not Explication.AUCUNE and echec.cause != CELLULE_OUBLIEE:
                from cartes.verification.diagnostic.enquete import Enquete  # longue à charger

                sujet = None if echec.dessin else dessiner_le_sujet(essai.sujet)
                preuves = {
                    "le diagramme": Html(echec.dessin),
                    "le déroulé": Enquete(seance, essai, epreuve, echec, appels).mener(a_fond),
                    EXEMPLES: Html() if essai.arret else exemples(seance),
                }
            return Resultat(
                nom,
                A_REVOIR,
                echec.message,
                echec.cause,
                echec.ligne,
                echec.code,
                sujet,
                preuves,
                indices,
            )
        finally:
            seance.sauvegarde.retablir()


def non_fait(exercice: Exercice) -> Resultat:
    message = "Remplacez les `...` par votre réponse, puis exécutez de nouveau la cellule."
    preuves = {EXEMPLES: exemples_a_vide(exercice)}
    return Resultat(exercice.nom, NON_FAIT, message, preuves=preuves, indices=exercice.indices)


def dessiner_le_sujet(sujet: object) -> Html:
    """Les cartes sont réduites, pour tenir à côté de la phrase."""
    cartes = Paquet([sujet]) if isinstance(sujet, Carte) else sujet
    if isinstance(cartes, Paquet):
        return etaler_en_petit([face(carte) for carte in cartes])
    return dessin_de(sujet)


def exemples(seance: Seance) -> Html:
    with suppress(Echec):
        return seance.exercice.controle.exemples(seance.reponse, seance.essai())
    return Html()


def exemples_a_vide(exercice: Exercice) -> Html:
    """Avant toute réponse, les exemples disent déjà ce qui est attendu."""
    return exemples(Seance(exercice, lambda *arguments: ...))


def controle_en_panne(exercice: Exercice, epreuve: Epreuve, echec: Echec) -> Echec:
    """Le contrôle a planté. S'il échoue aussi sur le corrigé, l'élève n'y est pour rien."""
    seance = Seance(replace(exercice, interdits=()), exercice.corrige)
    if seance.eprouver(seance.essai(), epreuve):
        raise ValueError(
            f"Le contrôle de « {exercice.nom} » échoue sur son propre corrigé : "
            f"son auteur doit le reprendre ({echec.__cause__!r})."
        ) from echec.__cause__
    message = "Votre réponse n'a pas la forme que demande l'énoncé : elle n'a pas pu être lue."
    return echec if echec.ligne else Echec(message, "réponse illisible")
