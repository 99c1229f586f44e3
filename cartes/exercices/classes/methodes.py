"""Contrôler et appeler les méthodes d'une classe écrite par l'élève."""

from inspect import signature
from types import FunctionType
from typing import Any

from cartes.carnet.blancs import est_vierge
from cartes.carnet.conseils import faux_constructeur
from cartes.execution.appel import Echec, Executeur


def controler_les_methodes(classe: type, noms: list[str]) -> None:
    """Chaque méthode est là, remplie, et reçoit `self`."""
    nom = faux_constructeur(classe)
    if nom:
        raise Echec(
            f"Votre méthode `{nom}` n'est jamais appelée. "
            "Le constructeur s'écrit `__init__`, avec deux tirets bas de chaque côté.",
            "__init__ mal écrit",
        )
    for nom in noms:
        methode = getattr(classe, nom, None)
        if not callable(methode):
            raise Echec(
                f"Il manque la méthode `{nom}`. Vérifiez son nom, et son indentation.",
                "méthode manquante",
            )
        if est_vierge(methode):
            raise Echec(f"La méthode `{nom}` reste à écrire.", "méthode à écrire")
        if isinstance(methode, FunctionType) and not signature(methode).parameters:
            raise Echec(
                f"La méthode `{nom}` n'a aucun paramètre. Le premier doit être `self`.",
                "self oublié",
            )


def appeler_la_methode(
    executeur: Executeur, cas: str, objet: object, nom: str, *arguments: object
) -> Any:
    """Appelle une méthode, et reconnaît un `self.` oublié à l'erreur qu'il provoque."""
    methode = getattr(objet, nom)
    if not callable(methode):
        raise Echec(
            f"{cas}, un attribut nommé `{nom}` cache la méthode du même nom. Renommez l'attribut.",
            "attribut qui cache une méthode",
        )
    try:
        if nom == "ajoute_carte":  # la seule qui ne renvoie rien
            return executeur.appeler(cas, methode, *arguments)
        return executeur.demander(cas, methode, *arguments)
    except Echec as echec:
        constructeur = getattr(type(objet).__init__, "__code__", None)
        connus = [*getattr(objet, "__dict__", ()), *getattr(constructeur, "co_varnames", ())]
        erreur = echec.__context__
        oubli = getattr(erreur, "name", "")
        # `self.` manque ici, et le nom est inconnu ; ou dans `__init__`, et l'attribut est absent.
        absent = isinstance(erreur, AttributeError) and erreur.obj is objet
        if (isinstance(erreur, NameError) or absent) and oubli in connus:
            conseil = f"Un attribut s'écrit `self.{oubli}`, dans `__init__` comme ailleurs."
            raise echec.preciser(conseil, "self. oublié") from None
        raise
