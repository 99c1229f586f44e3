"""Un seul problème à la fois : d'abord les questions précédentes dont la réponse se sert."""

from cartes.carnet.blancs import est_vierge
from cartes.carnet.historique import HISTORIQUE
from cartes.execution.appel import CELLULE_OUBLIEE, TOUTE_FAITE
from cartes.execution.memoire import Sauvegarde
from cartes.verification.catalogue import Exercice, trouver
from cartes.verification.jugement import Explication, juger
from cartes.verification.verdict import EN_ATTENTE, Resultat


def juger_dans_l_ordre(exercice: Exercice, reponse: object) -> Resultat:
    attente = None
    if exercice.precedents() and not est_vierge(reponse):
        attente = prealable_a_revoir(exercice, reponse)
    if attente:
        return Resultat(exercice.nom, EN_ATTENTE, *attente)
    resultat = juger(exercice, reponse)
    if resultat.cause == CELLULE_OUBLIEE:
        return Resultat(exercice.nom, EN_ATTENTE, resultat.message, resultat.cause)
    return resultat


def prealable_a_revoir(exercice: Exercice, reponse: object) -> tuple[str, str] | None:
    """S'il faut d'abord reprendre une autre question : un message, et une cause."""
    sauvegarde = Sauvegarde(reponse)
    employees = [nom for nom in exercice.precedents() if nom in sauvegarde.globales]
    requises = [nom for nom in exercice.requiert if not est_vierge(sauvegarde.espace.get(nom))]
    for nom in dict.fromkeys(requises + employees):
        if raison := HISTORIQUE.perime([nom]):
            return raison, ""
        prealable = trouver(nom)
        sa_reponse = sauvegarde.espace.get(nom, sauvegarde.globales.get(nom))
        verdict = juger(prealable, sa_reponse, Explication.AUCUNE)
        if verdict.reussi or verdict.cause == TOUTE_FAITE:
            continue
        if nom not in requises and juger(exercice, reponse, Explication.AUCUNE):
            continue  # cette erreur-là ne l'empêche pas d'être juste
        if verdict.cause == CELLULE_OUBLIEE:
            return verdict.message, verdict.cause
        cause = f" ({verdict.cause})" if verdict.cause else ""
        message = (
            f"Votre code s'appuie sur `{nom}`, qui n'est pas encore juste{cause} : "
            f"terminez d'abord la question {prealable.numero}, puis revenez ici."
        )
        return message, "question précédente à revoir"
    return None
