"""Un problème est une fonction du hasard, qui renvoie un énoncé et sa réponse."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, TypeVar

from cartes.affichage.calcul import Calcul
from cartes.affichage.francais import exiger_entier, simplifier
from cartes.affichage.page import Affichage, encadre, paragraphe
from cartes.affichage.svg import BLEU
from cartes.problemes.cases import VerificateurDeCases
from cartes.problemes.enonce import Sujet
from cartes.problemes.hasard import hasard_de, lire_la_graine
from cartes.verification.catalogue import (
    DECLARES,
    HORS_FICHE,
    Exercice,
    GraineManquante,
    Verificateur,
    declarer,
    mettre_a_jour,
)
from cartes.verification.modeles import affectation, reponse_modele

F = TypeVar("F", bound=Callable[[Random], Any])
VERSIONS = 10**6  # parmi lesquelles on tire, sans graine
SANS_NOM = (
    'Vos nombres dépendent de votre nom. Écrivez-le d\'abord dans la cellule `eleve = "..."`, '
    "exécutez-la, puis exécutez de nouveau celle de l'énoncé."
)
FORME = (
    "il doit renvoyer un énoncé, puis sa réponse : un calcul rédigé, une loi, un arbre ou un nombre"
)


@dataclass(eq=False)
class Probleme:
    nom: str
    theme: str
    fonction: Callable[[Random], Any]
    indices: Sequence[str]
    decimales: int | None
    derniere: object = None  # la graine de la dernière version demandée

    def sujet(self, graine: object) -> Sujet:
        cle = lire_la_graine(graine)
        if not cle:
            raise GraineManquante(SANS_NOM)
        try:
            sujet = self._tirer(cle)
            # Une fois suffit pour voir qu'il emploie un autre hasard que celui qu'il reçoit.
            if self.derniere is None and repr(self._tirer(cle)) != repr(sujet):
                raise ValueError("il change d'une fois à l'autre ; ne tirez qu'avec son `hasard`")
        except Exception as erreur:
            raison = str(erreur) if isinstance(erreur, (ValueError, TypeError)) else repr(erreur)
            raise ValueError(
                f"Avec la graine {graine!r}, le problème « {self.nom} » est à reprendre : "
                f"{raison.rstrip('.')}."
            ) from erreur
        self.derniere = graine
        return sujet

    def _tirer(self, cle: str) -> Sujet:
        match self.fonction(hasard_de(self.nom, cle)):
            case Sujet() as emprunte:
                return Sujet(self.nom, emprunte.enonce, emprunte.reponse, self.decimales)
            case (str(enonce), reponse) if enonce.strip() and not isinstance(enonce, Calcul):
                return Sujet(self.nom, str(enonce).strip(), reponse, self.decimales)
        raise ValueError(FORME)

    def en_exercice(self) -> Exercice:
        """Tant qu'on n'en connaît pas la version."""
        return Exercice(
            self.nom, self.theme, Verificateur(), self.indices, None, "valeur", versions=self
        )

    def __call__(self, graine: object) -> Exercice:
        """L'exercice que juge `verifier`."""
        if graine is None and self.derniere is None:
            raise GraineManquante(f'Affichez d\'abord un énoncé, avec `sujet("{self.nom}")`.')
        sujet = self.sujet(self.derniere if graine is None else graine)
        verificateur: Verificateur = sujet.cases[0].verificateur
        modele = reponse_modele(sujet.reponse, self.decimales)
        if sujet.a_completer:
            verificateur = VerificateurDeCases(sujet.cases)
            modele = [reponse_modele(valeur, self.decimales) for valeur in sujet.valeurs]
        return replace(
            (HORS_FICHE | DECLARES)[self.nom],
            verificateur=verificateur,
            corrige=sujet.valeur,
            source=affectation(self.nom, modele),
            redaction=sujet.corrige,
        )


def probleme(
    fiche: str, indices: Sequence[str] = (), *, decimales: int | None = None
) -> Callable[[F], F]:
    """Fait de la fonction décorée un problème, qui prend son nom.

    Elle reçoit un `random.Random`, et renvoie un énoncé et sa réponse, ou le sujet d'un autre.
    decimales : seul cet arrondi est alors accepté, ou la valeur exacte.
    """
    if callable(fiche):
        raise TypeError('Donnez la fiche, qui sert aussi de thème : @probleme(fiche="urnes").')
    if decimales is not None:
        exiger_entier(decimales, "Le nombre de décimales", 0, 10)

    def decorer(fonction: F) -> F:
        if not callable(fonction) or not hasattr(fonction, "__name__"):
            raise TypeError("@probleme se place juste au-dessus du def d'une fonction.")
        declarer(Probleme(fonction.__name__, fiche, fonction, indices, decimales).en_exercice())
        return fonction

    return decorer


def themes() -> dict[str, list[Probleme]]:
    """Ceux du kit, puis les fiches qui ont des problèmes."""
    mettre_a_jour()
    groupes: dict[str, list[Probleme]] = {}
    for exercice in (HORS_FICHE | DECLARES).values():
        if isinstance(exercice.versions, Probleme):
            groupes.setdefault(exercice.fiche, []).append(exercice.versions)
    return groupes


def catalogue() -> str:
    """Un thème par ligne, avec ses problèmes."""
    lignes = [f"{theme} : {', '.join(un.nom for un in siens)}" for theme, siens in themes().items()]
    return "\n".join(lignes)


def trouver_le_probleme(nom: object) -> Probleme:
    nom = getattr(nom, "__name__", nom)
    for problemes in themes().values():
        for connu in problemes:
            if simplifier(connu.nom) == simplifier(nom):
                return connu
    raise ValueError(
        f"Le problème « {nom} » n'existe pas. Choisissez parmi ceux-ci.\n{catalogue()}"
    )


def sujet(nom: str, graine: object = None) -> Sujet | Affichage:
    """Une version d'un problème : celle d'un nom ou d'un nombre, et sinon une nouvelle."""
    choisi = trouver_le_probleme(nom)
    try:
        return choisi.sujet(secrets.randbelow(VERSIONS) if graine is None else graine)
    except GraineManquante as manque:
        return Affichage(str(manque), encadre("", BLEU, paragraphe(str(manque))))
