"""Juger une réponse, seule et sans laisser de trace."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from cartes.affichage.html import Html
from cartes.affichage.mains import etaler_en_petit
from cartes.affichage.page import dessin_de
from cartes.carnet.blancs import conditions_vides, est_vierge, trous_de
from cartes.carte import Carte, face
from cartes.execution.appel import CELLULE_OUBLIEE, METHODE_A_ECRIRE, TOUTE_FAITE, Echec
from cartes.execution.memoire import hasard_fixe
from cartes.execution.plafond import memoire_plafonnee
from cartes.execution.valeurs import citer
from cartes.paquet import Paquet
from cartes.verification.banc import BancDEssai
from cartes.verification.catalogue import Epreuve, Exercice
from cartes.verification.verdict import A_REVOIR, NON_FAIT, REUSSI, Resultat

EXEMPLES = "les exemples"
NATURES: dict[str, Any] = {"fonction": Callable, "classe": type, "valeur": object}


class Explication(Enum):
    """Jusqu'où l'on cherche pourquoi une réponse est fausse."""

    AUCUNE = auto()
    BREVE = auto()  # on s'arrête à la première erreur connue
    COMPLETE = auto()


def juger(
    exercice: Exercice, reponse: object, explication: Explication = Explication.COMPLETE
) -> Resultat:
    nom = exercice.nom
    nature = exercice.nature
    if est_vierge(reponse):
        return non_fait(exercice)
    if not isinstance(reponse, NATURES[nature]):
        message = (
            f"`verifier` attend une {nature}, et reçoit {citer(reponse)}. "
            f"Donnez-lui son nom, sans parenthèses : `{nom}`."
        )
        return Resultat(nom, A_REVOIR, message, f"ce n'est pas une {nature}")
    with hasard_fixe(0), memoire_plafonnee():
        banc = BancDEssai(exercice, reponse)
        if outil := banc.outil_interdit():
            message = f"Votre code emploie `{outil}`. Passez-vous-en : c'est le but de l'exercice."
            return a_revoir(exercice, Echec(message, TOUTE_FAITE))
        try:
            return passer_les_epreuves(banc, explication)
        finally:
            banc.sauvegarde.retablir()


def passer_les_epreuves(banc: BancDEssai, explication: Explication) -> Resultat:
    exercice = banc.exercice
    a_fond = explication is Explication.COMPLETE
    executeur = banc.preparer()
    manquee = banc.eprouver(executeur, *banc.epreuves)
    if (trou := premier_trou(banc, conditions_vides)) is not None:  # `...` passe pour vrai
        return trou
    if manquee is None:
        message = exercice.verificateur.feliciter(banc.reponse)
        preuves = {EXEMPLES: tableau_des_exemples(banc)} if a_fond else {}
        return Resultat(exercice.nom, REUSSI, message, preuves=preuves)
    epreuve, echec, appels = manquee
    if echec.cause == METHODE_A_ECRIRE:
        return replace(non_fait(exercice), message=echec.message, cause=echec.cause)
    if (trou := premier_trou(banc, trous_de)) is not None:
        return trou
    if echec.__cause__ and not executeur.arret:
        echec = epreuve_en_panne(exercice, epreuve, echec)
    if explication is Explication.AUCUNE or echec.cause == CELLULE_OUBLIEE:
        return a_revoir(exercice, echec)
    if exercice.versions:  # la réponse à un problème n'a pas de code où chercher
        return a_revoir(exercice, echec)
    from cartes.verification.diagnostic.diagnostic import Diagnostic  # long à charger

    sujet = None if echec.dessin else dessiner_le_sujet(executeur.sujet)
    preuves = {
        "le diagramme": Html(echec.dessin),
        "le déroulé": Diagnostic(banc, executeur, epreuve, echec, appels).etablir(a_fond),
    }
    if not executeur.arret:
        preuves[EXEMPLES] = tableau_des_exemples(banc)
    return replace(a_revoir(exercice, echec), sujet=sujet, preuves=preuves)


def premier_trou(banc: BancDEssai, chercher: Callable[[ast.AST], Iterator[int]]) -> Resultat | None:
    for source in banc.sources:
        for ligne in chercher(source.arbre):
            return replace(non_fait(banc.exercice), ligne=ligne, code=source.ligne(ligne))
    return None


def a_revoir(exercice: Exercice, echec: Echec) -> Resultat:
    message = "\n".join([echec.message, *echec.essai])
    constat = message, echec.cause, echec.ligne, echec.code
    return Resultat(exercice.nom, A_REVOIR, *constat, indices=exercice.indices, essai=echec.essai)


def non_fait(exercice: Exercice) -> Resultat:
    """Avant toute réponse, les exemples disent déjà ce qui est attendu."""
    message = "Remplacez les `...` par votre réponse, puis exécutez de nouveau la cellule."
    preuves = {EXEMPLES: tableau_des_exemples(BancDEssai(exercice, lambda *arguments: ...))}
    return Resultat(exercice.nom, NON_FAIT, message, preuves=preuves, indices=exercice.indices)


def dessiner_le_sujet(sujet: object) -> Html:
    """Les cartes sont réduites, pour tenir à côté de la phrase."""
    if isinstance(sujet, Carte):
        sujet = Paquet([sujet])
    if isinstance(sujet, Paquet):
        return etaler_en_petit([face(carte) for carte in sujet])
    return dessin_de(sujet)


def tableau_des_exemples(banc: BancDEssai) -> Html:
    with suppress(Echec):
        return banc.exercice.verificateur.exemples(banc.reponse, banc.preparer())
    return Html()


def epreuve_en_panne(exercice: Exercice, epreuve: Epreuve, echec: Echec) -> Echec:
    """L'épreuve a planté. Si elle échoue aussi sur le corrigé, l'élève n'y est pour rien."""
    banc = BancDEssai(replace(exercice, interdits=()), exercice.corrige)
    if banc.eprouver(banc.preparer(), epreuve):
        raise ValueError(
            f"Le contrôle de « {exercice.nom} » échoue sur son propre corrigé : "
            f"son auteur doit le reprendre ({echec.__cause__!r})."
        ) from echec.__cause__
    if echec.ligne:
        return echec
    message = "Votre réponse n'a pas la forme que demande l'énoncé : elle n'a pas pu être lue."
    return Echec(message, "réponse illisible")
