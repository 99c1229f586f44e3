"""Les problèmes d'une copie se jugent à la fin, tous avec les nombres d'un seul nom."""

from dataclasses import replace
from numbers import Real
from typing import NoReturn

from cartes.enseignant.correction.copie import Travail
from cartes.execution.appel import Echec
from cartes.problemes.hasard import lire_la_graine
from cartes.verification.catalogue import Exercice, Verificateur

SANS_ENONCE = "pas d'énoncé"
SANS_NOM = (
    'Aucun nom ne se lit dans `eleve = "..."` : cette copie n\'a donc pas de nombres, et ses '
    "problèmes ne sont pas corrigés. Il faut y écrire son nom, entre guillemets, puis la refaire."
)


def choisir_la_graine(eleve: object, travail: Travail) -> tuple[str, list[str]]:
    """D'après la variable `eleve`. Des remarques disent pourquoi ce n'est pas elle."""
    nom = str(eleve) if isinstance(eleve, (str, Real)) else ""
    if not lire_la_graine(nom):
        return "", [SANS_NOM]
    if lire_la_graine(nom) in travail.graines_d_autrui:
        return travail.titulaire, [
            "Le nom tapé dans `eleve` est celui d'un autre élève : cette copie est corrigée avec "
            f"les nombres de « {travail.titulaire} »."
        ]
    return nom, []


def version_a_juger(probleme: Exercice, graine: str) -> Exercice:
    """Sans nom, ou si le problème est fautif pour celui-ci, aucune réponse ne passe."""
    try:
        return probleme.version(graine)
    except ValueError as erreur:
        raison = str(erreur) if graine else "Sans nom, cette réponse ne peut pas être corrigée."

    def refuser(*arguments: object) -> NoReturn:
        raise Echec(raison, SANS_ENONCE)

    return replace(probleme, verificateur=Verificateur(refuser))
