"""Appeler la fonction d'un élève : tout accident devient un `Echec`, rédigé en français."""

import re
import reprlib
from collections.abc import Callable
from traceback import walk_tb
from types import MethodType
from typing import Any

from cartes.affichage.francais import majuscule
from cartes.affichage.html import Html
from cartes.verification.erreurs import citer_la_ligne, expliquer
from cartes.verification.garde import Garde
from cartes.verification.memoire import ligne_de_l_eleve

# Pour chaque cause d'arrêt : son nom dans le bilan d'une classe, le constat, le conseil.
ARRETS = {
    "temps": (
        "boucle sans fin ou calcul trop long",
        "s'exécutait encore quand le temps accordé s'est écoulé",
        "Cherchez une boucle sans fin ou un calcul trop long.",
    ),
    "récursion": (
        "récursion sans fin",
        "enchaîne des centaines d'appels les uns dans les autres",
        "Une récursion doit se rapprocher à chaque appel d'un cas de base, qui l'arrête.",
    ),
    "mémoire": (
        "mémoire saturée",
        "remplit la mémoire",
        "Cherchez une liste ou un texte qui grandit sans fin.",
    ),
    "affichage": (
        "déluge d'affichages",
        "s'exécutait encore après des milliers d'affichages",
        "Cherchez un `print` dans une boucle sans fin ou trop longue.",
    ),
    "input": (
        "appel à input()",
        "attend une saisie au clavier",
        "Retirez `input()` : les données arrivent par les paramètres.",
    ),
    "exit": (
        "appel à exit()",
        "demande à quitter Python",
        "Pour sortir d'une fonction, employez `return` plutôt que `exit()`.",
    ),
    "interdit": (
        "solution toute faite",
        "confie le travail à la bibliothèque",
        "Écrivez votre propre version : c'est le but de l'exercice.",
    ),
}


class Echec(Exception):
    """Ce qui ne va pas : un message pour l'élève, un nom pour le bilan, parfois un dessin."""

    def __init__(
        self, message: str, cause: str = "résultat faux", dessin: Html | None = None
    ) -> None:
        super().__init__(message)
        self.message, self.cause, self.dessin = majuscule(message), cause, dessin


def citer(valeur: object) -> str:
    """Une valeur telle que Python l'écrit, raccourcie au besoin."""
    if type(valeur) is int:
        return str(valeur) if abs(valeur) < 10**30 else "un nombre immense"
    abrege = reprlib.Repr()
    abrege.maxstring = abrege.maxother = 70
    abrege.maxlist = 10
    texte = re.sub(r"<(?:\S+\.)?(\w+) object at \w+>", r"<objet \1>", abrege.repr(valeur))
    texte = re.sub(r"<(?:bound method|function) (\S+) .*>", r"<fonction \1>", texte)
    return f"`{texte.replace('`', '')}`"


class Essai(Garde):
    """Une garde qui sait quel cas elle essaie : « avec 5 allumettes »."""

    cas = "pendant la vérification"
    sujet: Any = None  # l'objet à dessiner si cela tourne mal
    globales: dict[str, Any]  # les variables du carnet que la réponse emploie

    def appeler(self, cas: str, fonction: Callable[..., Any], *arguments: object) -> Any:
        """Renvoie ce que renvoie la fonction."""
        self.cas = cas
        self.nouvel_appel()
        try:
            resultat = fonction(*arguments)
        except KeyboardInterrupt:
            raise
        except BaseException as erreur:
            raise self._echec(erreur) from None
        if self.arret:  # le code a rattrapé l'arrêt, puis s'est terminé
            raise self._echec(RuntimeError())
        return resultat

    def demander(self, cas: str, fonction: Callable[..., Any], *arguments: object) -> Any:
        """Comme `appeler`, pour une fonction qui doit renvoyer quelque chose."""
        resultat = self.appeler(cas, fonction, *arguments)
        qui = f"`{fonction.__name__}`" if isinstance(fonction, MethodType) else "votre fonction"
        if resultat is None and self.sortie.lignes:
            raise Echec(
                f"{cas}, {qui} affiche quelque chose, mais renvoie `None`. "
                "`print` montre une valeur à l'écran ; seul `return` la transmet au programme.",
                "print à la place de return",
            )
        if resultat is None:
            raise Echec(
                f"{cas}, {qui} renvoie `None`. "
                "Vérifiez qu'elle atteint, dans ce cas, un `return` suivi d'une valeur.",
                "return manquant",
            )
        return resultat

    def __exit__(self, *sortie: Any) -> None:
        """Le code de l'élève peut aussi tourner hors d'un appel : __eq__, un générateur…"""
        super().__exit__(*sortie)
        erreur = sortie[1]
        if erreur is not None and not isinstance(erreur, (Echec, KeyboardInterrupt)):
            raise self._echec(erreur) from erreur

    def _echec(self, erreur: BaseException) -> Echec:
        genres = {SystemExit: "exit", RecursionError: "récursion", MemoryError: "mémoire"}
        lieu = self.lieu or ligne_de_l_eleve(reversed(list(walk_tb(erreur.__traceback__))))
        ligne = citer_la_ligne(lieu)
        if arret := self.arret or genres.get(type(erreur)):
            cause, constat, conseil = ARRETS[arret]
            if arret in ("temps", "mémoire") and (nom := self._variable_enorme()):
                cause, conseil = "liste qui grandit sans fin", f"`{nom}` grandit sans fin."
            return Echec(f"{self.cas}, {ligne} {constat}. {conseil}", cause)
        if isinstance(erreur, TypeError) and not lieu and "argument" in str(erreur):
            return Echec(
                f"{self.cas}, l'appel échoue avant même la première ligne de votre code. "
                "Comparez ses paramètres à ceux de l'énoncé (dans une méthode, `self` d'abord).",
                "paramètres incorrects",
            )
        genre = type(erreur).__name__
        message = f"{self.cas}, {ligne} provoque une erreur `{genre}` : {expliquer(erreur)}."
        return Echec(message, f"erreur {genre}")

    def _variable_enorme(self) -> str:
        variables = dict(self.lieu[0].f_locals) if self.lieu else {}
        for nom, valeur in variables.items():
            if type(valeur) in (list, dict, set, str) and len(valeur) > 20_000:
                return nom
        return ""
