"""Appeler la fonction d'un élève : tout accident devient un `Echec`, rédigé en français."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from traceback import walk_tb
from types import CodeType, MethodType
from typing import Any

from cartes.affichage.francais import majuscule
from cartes.affichage.html import Html
from cartes.carnet.conseils import lire_la_ligne
from cartes.carnet.erreurs import LIGNE_CITEE, citer_la_ligne, expliquer
from cartes.carnet.oublis import cellule_oubliee
from cartes.execution.garde import Garde
from cartes.execution.sources import Lieu, lieux_de_l_eleve
from cartes.execution.valeurs import valeurs_de_la_ligne

TOUTE_FAITE = "solution toute faite"
CELLULE_OUBLIEE = "cellule non exécutée"
NON_REFUSE = "cas non refusé"
METHODE_A_ECRIRE = "méthode à écrire"
INACHEVE = "il reste des ..."
SANS_RETURN = " Vérifiez qu'elle atteint, dans ce cas, un `return` suivi d'une valeur."
# Pour chaque cause d'arrêt : son nom dans le bilan d'une classe, le constat, le conseil.
ARRETS = {
    "temps": (
        "boucle sans fin ou calcul trop long",
        "s'exécutait encore après un très long calcul",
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
    "saisies": (
        "saisie de trop",
        "demande encore une saisie, alors que tout a été tapé",
        "Cherchez un `input()` de trop, ou une boucle qui refuse une saisie correcte.",
    ),
    "exit": (
        "appel à exit()",
        "demande à quitter Python",
        "Pour sortir d'une fonction, employez `return` plutôt que `exit()`.",
    ),
    "interdit": (
        TOUTE_FAITE,
        "confie le travail à la bibliothèque",
        "Écrivez votre propre version : c'est le but de l'exercice.",
    ),
}
ARRETS_PAR_PYTHON = {SystemExit: "exit", RecursionError: "récursion", MemoryError: "mémoire"}
LONGUEUR_ENORME = 20_000


class Echec(Exception):
    """Ce qui ne va pas : un message pour l'élève et, s'ils sont prouvés, une cause et une ligne."""

    def __init__(self, message: str, cause: str = "", dessin: Html | None = None) -> None:
        super().__init__(message)
        self.message = majuscule(message)
        self.cause = cause
        self.dessin = dessin
        self.ligne: int | None = None
        self.code = ""  # le texte de cette ligne
        self.valeurs = ""  # celles de la ligne qui a provoqué une erreur
        self.essai: Sequence[str] = ()  # pour une classe, les lignes qui s'en servaient
        self.rejouable = True  # faux si aucun appel, pris seul, ne montre le défaut

    def preciser(self, conseil: str, cause: str = "") -> "Echec":
        """Ajoute une phrase, et peut-être le nom de l'erreur."""
        self.message += f" {conseil}"
        self.cause = cause or self.cause
        return self

    def situer(self, ligne: int, code: str) -> None:
        """Désigne la ligne à regarder."""
        self.ligne = ligne
        self.code = code[:LIGNE_CITEE]


def sur_une_serie(message: str, cause: str = "", dessin: Html | None = None) -> Echec:
    """Un échec que seule une série d'appels fait voir."""
    echec = Echec(message, cause, dessin)
    echec.rejouable = False
    return echec


class Executeur(Garde):
    """Appelle les fonctions de l'élève, sous la garde. S'emploie dans un bloc `with`."""

    cas = "pendant la vérification"  # le début des messages : « avec 5 allumettes »
    sujet: Any = None  # l'objet à dessiner si cela tourne mal
    globales: Mapping[str, Any] = {}  # les variables du carnet que la réponse emploie
    espace: Mapping[str, Any] = {}  # toutes celles du carnet
    etrangers: Collection[CodeType] = ()  # le code de l'enseignant : on le garde, sans le citer

    @cached_property
    def notes(self) -> set[object]:
        """Ce qu'une épreuve veut transmettre aux suivantes."""
        return set()

    def appeler(self, cas: str, fonction: Callable[..., Any], *arguments: object) -> Any:
        """Renvoie ce que renvoie la fonction."""
        self.cas = cas
        self.nouvel_appel()
        self.dans_la_reponse = True
        try:
            resultat = fonction(*arguments)
        except KeyboardInterrupt:
            raise
        except BaseException as erreur:
            raise self._echec(erreur) from None
        finally:
            self.dans_la_reponse = False
        if self.arret:  # le code a rattrapé l'arrêt, puis s'est terminé
            raise self._echec(RuntimeError())
        return resultat

    def demander(self, cas: str, fonction: Callable[..., Any], *arguments: object) -> Any:
        """Comme `appeler`, pour une fonction qui doit renvoyer quelque chose."""
        resultat = self.appeler(cas, fonction, *arguments)
        if resultat is None:
            raise self.sans_resultat(fonction)
        return resultat

    def sans_resultat(self, fonction: Callable[..., Any]) -> Echec:
        """Le dernier appel a renvoyé None."""
        qui = f"`{fonction.__name__}`" if isinstance(fonction, MethodType) else "votre fonction"
        if self.sortie.lignes:
            return Echec(
                f"{self.cas}, {qui} affiche quelque chose, mais renvoie `None`. "
                "`print` montre une valeur à l'écran ; seul `return` la transmet au programme.",
                "print à la place de return",
            )
        return Echec(f"{self.cas}, {qui} renvoie `None`.{SANS_RETURN}", "return manquant")

    def __exit__(self, *sortie: Any) -> None:
        """Le code de l'élève peut aussi tourner hors d'un appel : __eq__, un générateur…"""
        super().__exit__(*sortie)
        erreur = sortie[1]
        if erreur is not None and not isinstance(erreur, (Echec, KeyboardInterrupt)):
            raise self._echec(erreur) from erreur

    def _situer(self, erreur: BaseException) -> Lieu | None:
        """La dernière ligne du carnet par où l'erreur est passée, ou d'un autre fichier."""
        pile = lieux_de_l_eleve(walk_tb(erreur.__traceback__))
        lieux = [lieu for lieu in reversed(pile) if lieu[0].f_code not in self.etrangers]
        return min(lieux, key=lambda lieu: lieu[0].f_globals is not self.espace, default=None)

    def _echec(self, erreur: BaseException) -> Echec:
        if self.sans_message:
            return Echec("")
        lieu = self.lieu
        if lieu is None or lieu[0].f_code in self.etrangers:
            lieu = self._situer(erreur)
        debut = f"{self.cas}, {citer_la_ligne(lieu)}"
        arret = self.arret or ARRETS_PAR_PYTHON.get(type(erreur))
        if arret:
            echec = self._expliquer_l_arret(arret, debut)
        elif isinstance(erreur, TypeError) and not lieu and "argument" in str(erreur):
            return Echec(
                f"{self.cas}, l'appel échoue avant même la première ligne de votre code. "
                "Comparez ses paramètres à ceux de l'énoncé (dans une méthode, `self` d'abord).",
                "paramètres incorrects",
            )
        elif oubli := cellule_oubliee(erreur):
            return Echec(oubli, CELLULE_OUBLIEE)
        else:
            genre = type(erreur).__name__
            cause = INACHEVE if "'ellipsis'" in str(erreur) else f"erreur {genre}"
            echec = Echec(f"{debut} provoque une erreur `{genre}` : {expliquer(erreur)}.", cause)
            if lieu:
                echec.valeurs = valeurs_de_la_ligne(*lieu)
        if lieu:
            echec.situer(lieu[1], lire_la_ligne(*lieu))
        return echec

    def _expliquer_l_arret(self, arret: str, debut: str) -> Echec:
        cause, constat, conseil = ARRETS[arret]
        if arret in ("temps", "mémoire") and self.lieu:
            for nom, valeur in self.lieu[0].f_locals.items():
                if type(valeur) in (list, dict, set, str) and len(valeur) > LONGUEUR_ENORME:
                    cause = "liste qui grandit sans fin"
                    conseil = f"`{nom}` grandit sans fin."
                    break
        return Echec(f"{debut} {constat}. {conseil}", cause)
