"""`verifier` : s'assurer que la réponse est bien celle de l'écran, la juger, retenir le verdict."""

import inspect
from contextvars import ContextVar
from dataclasses import replace
from functools import partial

from cartes.carnet.blancs import est_vierge
from cartes.carnet.suivi import SUIVI
from cartes.execution.memoire import ABSENT
from cartes.verification.catalogue import DECLARES, GraineManquante, fiches, trouver
from cartes.verification.fraicheur import REPONSES_RECUES, ReponseRecue
from cartes.verification.jugement import juger
from cartes.verification.parcours import montrer_le_parcours
from cartes.verification.prealables import juger_dans_l_ordre
from cartes.verification.verdict import EN_ATTENTE, NON_FAIT, Resultat

# Qui répond à `verifier`. La correction d'une classe prend cette place, pour noter chaque réponse.
ARBITRE = ContextVar("arbitre", default=juger_dans_l_ordre)


def est_chez_lui(corrige: object, espace: dict[str, object]) -> bool:
    if isinstance(corrige, type):
        return espace.get("__name__") == corrige.__module__
    return espace is getattr(corrige, "__globals__", None)


def verifier(nom: str, reponse: object = ABSENT, *, graine: object = None) -> Resultat:
    """Dit si la réponse à un exercice est juste et, sinon, où chercher.

    Pour un problème, `graine` désigne la version ; par défaut, c'est la dernière montrée.

    >>> from cartes import verifier
    >>> verifier("un_as_sur_32", "12,5 %")
    un_as_sur_32 : réussi. Bravo, c'est juste.
    """
    exercice = trouver(nom)
    if reponse is ABSENT:
        raise TypeError(
            f'Donnez le nom, puis votre réponse : verifier("{exercice.nom}", {exercice.nom}).'
        )
    try:
        exercice = exercice.version(graine)
    except GraineManquante as manque:
        return Resultat(exercice.nom, NON_FAIT if est_vierge(reponse) else EN_ATTENTE, str(manque))
    if exercice.nom not in DECLARES:  # il n'est sur aucune fiche : il n'y a rien à retenir
        return juger(exercice, reponse)
    SUIVI.fiche = exercice.fiche
    cadre = inspect.currentframe()
    espace = cadre.f_back.f_globals if cadre and cadre.f_back else {}
    if reponse is exercice.corrige and est_chez_lui(reponse, espace):
        exercice = replace(exercice, interdits=())  # l'auteur essaie son propre corrigé
    for question in fiches()[exercice.fiche]:
        question.verificateur.ranger()
    SUIVI.etats[exercice.nom] = EN_ATTENTE  # au cas où l'élève interromprait la vérification
    recue = REPONSES_RECUES[exercice.nom] = ReponseRecue(exercice, reponse, espace)
    if raison := recue.raison_d_attendre():
        return Resultat(exercice.nom, EN_ATTENTE, raison)
    resultat = ARBITRE.get()(exercice, reponse)
    SUIVI.etats[exercice.nom] = resultat.etat
    if resultat:
        return replace(resultat, parcours=partial(montrer_le_parcours, exercice))
    return resultat
