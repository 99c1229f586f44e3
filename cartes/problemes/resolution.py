"""Un élève devant un sujet : ce qu'il a répondu, et si cela compte comme une erreur."""

import secrets
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from cartes.nombres.arrondis import concorde
from cartes.nombres.ecrit import lire
from cartes.problemes.cases import CaseDeReponse
from cartes.problemes.probleme import VERSIONS, Probleme
from cartes.verification.nombres import TROP_APPROCHEE
from cartes.verification.verdict import A_REVOIR, Resultat

TIRAGES_MAXI = 20  # pour trouver d'autres nombres : un problème peut ne pas en avoir
MAL_ECRITE = (
    "réponse illisible",
    "points non effacés",
    "égalité fausse",
    "signe % oublié",
    "signe % en trop",
)
MAL_ARRONDIE = (TROP_APPROCHEE, "mauvais arrondi")


class Reponse(NamedTuple):
    case: CaseDeReponse
    texte: str
    verdict: Resultat

    @property
    def fausse(self) -> bool:
        """Un nombre mal écrit, ou juste mais mal arrondi, est seulement à récrire."""
        if self.verdict.etat != A_REVOIR or self.verdict.cause in MAL_ECRITE:
            return False
        if self.verdict.cause in MAL_ARRONDIE:
            return not concorde(lire(self.texte)[0], self.case.valeur)
        return True

    @property
    def nombre(self) -> Fraction:
        return lire(self.texte)[0].valeur


class Resolution:
    """Sur une version dont la réponse n'est pas celle de la résolution `precedente`."""

    def __init__(self, probleme: Probleme, precedente: "Resolution | None" = None) -> None:
        self.probleme = probleme
        for _ in range(TIRAGES_MAXI):
            self.sujet = probleme.sujet(secrets.randbelow(VERSIONS))
            if precedente is None or self.sujet.valeurs != precedente.sujet.valeurs:
                break
        self.reponses: list[Reponse] = []
        self.indices: list[str] = []  # ceux qui ont été donnés
        self.manquee = False  # elle le reste, même si l'élève se corrige
        self.corrigee = False

    @property
    def juste(self) -> bool:
        return bool(self.reponses) and all(reponse.verdict for reponse in self.reponses)

    @property
    def finie(self) -> bool:
        return self.juste or self.corrigee

    @property
    def erreurs(self) -> list[Reponse]:
        return [reponse for reponse in self.reponses if reponse.fausse]

    def repondre(self, textes: Sequence[str]) -> None:
        """Un texte par case. Une erreur que l'on ne sait pas nommer vaut un indice."""
        cases = zip(self.sujet.cases, textes)
        self.reponses = [Reponse(case, texte, case.juger(texte)) for case, texte in cases]
        if self.erreurs:
            self.manquee = True
        if any(not erreur.verdict.cause for erreur in self.erreurs):
            self.aider()

    def aider(self) -> None:
        self.indices = list(self.probleme.indices[: len(self.indices) + 1])

    def corriger(self) -> None:
        """Voir le corrigé avant d'avoir trouvé, c'est abandonner."""
        self.corrigee = True
        if not self.juste:
            self.manquee = True
