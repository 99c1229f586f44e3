"""La classe Carte."""

from functools import partial
from inspect import signature
from types import FunctionType
from typing import Any

import cartes.carte
from cartes.affichage.francais import simplifier
from cartes.carnet.blancs import est_vierge
from cartes.carnet.conseils import faux_constructeur
from cartes.carte import COULEURS, HAUTEURS
from cartes.execution.appel import Echec, Essai
from cartes.execution.valeurs import citer
from cartes.paquet import Paquet
from cartes.verification.declaration import sur_mesure
from cartes.verification.egalite import pareil

MODELES = Paquet.complet("32")[::-1]


def controler_les_methodes(classe: type, noms: list[str]) -> None:
    """Chaque méthode est là, remplie, et reçoit `self`."""
    if nom := faux_constructeur(classe):
        raise Echec(
            f"Votre méthode `{nom}` n'est jamais appelée. "
            "Le constructeur s'écrit `__init__`, avec deux tirets bas de chaque côté.",
            "__init__ mal écrit",
        )
    for nom in noms:
        methode = getattr(classe, nom, None)
        if not callable(methode):
            message = f"Il manque la méthode `{nom}`. Vérifiez son nom, et son indentation."
            raise Echec(message, "méthode manquante")
        if est_vierge(methode):
            raise Echec(f"La méthode `{nom}` reste à écrire.", "méthode à écrire")
        if isinstance(methode, FunctionType) and not signature(methode).parameters:
            message = f"La méthode `{nom}` n'a aucun paramètre. Le premier doit être `self`."
            raise Echec(message, "self oublié")


def appeler_la_methode(essai: Essai, cas: str, objet: object, nom: str, *arguments: object) -> Any:
    """Appelle une méthode, et reconnaît un `self.` oublié à l'erreur qu'il provoque."""
    methode = getattr(objet, nom)
    if not callable(methode):
        raise Echec(
            f"{cas}, un attribut nommé `{nom}` cache la méthode du même nom. Renommez l'attribut.",
            "attribut qui cache une méthode",
        )
    try:
        return (essai.appeler if nom == "ajoute_carte" else essai.demander)(
            cas, methode, *arguments
        )
    except Echec as echec:
        initialisation = getattr(type(objet).__init__, "__code__", None)
        noms = [*getattr(objet, "__dict__", ()), *getattr(initialisation, "co_varnames", ())]
        erreur = echec.__context__
        for oubli in noms:
            absent = isinstance(erreur, AttributeError) and erreur.obj is objet
            if (absent or isinstance(erreur, NameError)) and getattr(erreur, "name", "") == oubli:
                conseil = f"Un attribut s'écrit `self.{oubli}`, dans `__init__` comme ailleurs."
                raise echec.preciser(conseil, "self. oublié") from None
        raise


def creer(classe: Any, modele: cartes.carte.Carte, essai: Essai) -> Any:
    cas, essai.sujet = f"avec `{modele!r}`", modele
    carte = essai.appeler(cas, classe, modele.hauteur, modele.couleur)
    controler_les_attributs(carte, modele, cas)
    return carte


def controler_la_classe(classe: Any, essai: Essai) -> None:
    controler_les_methodes(classe, ["__init__", "hauteur_carte", "couleur_carte"])
    premiere, _ = creer(classe, MODELES[0], essai), creer(classe, MODELES[-1], essai)
    if (premiere.hauteur, premiere.couleur) != (MODELES[0].hauteur, MODELES[0].couleur):
        essai.sujet = None
        raise Echec(
            "Créer une nouvelle carte modifie les précédentes : elles partagent leurs attributs. "
            "Rangez-les dans `self`, et non dans la classe.",
            "attributs partagés",
        )


def controler_les_attributs(carte: Any, modele: cartes.carte.Carte, cas: str) -> None:
    for nom in ("hauteur", "couleur"):
        if not hasattr(carte, nom):
            constat = f"{cas}, l'objet créé n'a pas d'attribut `{nom}`."
            for autre, valeur in getattr(carte, "__dict__", {}).items():
                if autre not in ("hauteur", "couleur") and pareil(valeur, getattr(modele, nom)):
                    raise Echec(
                        f"{constat} Le vôtre s'appelle `{autre}` : renommez-le.",
                        "attribut mal nommé",
                    )
            conseil = "Dans `__init__`, une variable sans `self.` devant disparaît après l'appel."
            raise Echec(f"{constat} {conseil}", "self. oublié")
        if not pareil(obtenu := getattr(carte, nom), attendu := getattr(modele, nom)):
            raise Echec(f"{cas}, l'attribut `{nom}` vaut {citer(obtenu)} au lieu de {attendu}.")


def controler_les_noms(modele: cartes.carte.Carte, classe: Any, essai: Essai) -> None:
    cas, carte = f"avec `{modele!r}`", creer(classe, modele, essai)
    for nom in ("hauteur_carte", "couleur_carte"):
        obtenu, attendu = appeler_la_methode(essai, cas, carte, nom), getattr(modele, nom)()
        if not pareil(obtenu, attendu):
            constat = f"{cas}, `{nom}()` renvoie {citer(obtenu)} au lieu de {citer(attendu)}."
            if isinstance(obtenu, int):
                raise Echec(f"{constat} Il faut le nom, et non le code.", "code au lieu du nom")
            if isinstance(obtenu, str) and simplifier(obtenu) == simplifier(attendu):
                raise Echec(f"{constat} Accents, œ et majuscules comptent.", "nom mal écrit")
            raise Echec(constat)
    controler_les_attributs(carte, modele, f"après l'appel des méthodes de `{modele!r}`")


@sur_mesure(
    fiche="classes",
    epreuves=[controler_la_classe, *(partial(controler_les_noms, modele) for modele in MODELES)],
    interdits=[cartes.carte.Carte.__post_init__],
    indices=[
        "`__init__` reçoit deux codes et les range dans l'objet, que l'on nomme `self`.",
        "`self.hauteur = hauteur` crée un attribut, que les autres méthodes peuvent relire.",
        "`HAUTEURS` et `COULEURS` traduisent un code en nom : essayez `HAUTEURS[12]`.",
    ],
)
class Carte:
    """Une carte : un code de hauteur et un code de couleur."""

    def __init__(self, hauteur: int, couleur: int) -> None:
        """Retient les deux codes."""
        self.hauteur = hauteur
        self.couleur = couleur

    def hauteur_carte(self) -> str:
        """Renvoie le nom de la hauteur, par exemple 'Dame'."""
        return HAUTEURS[self.hauteur]

    def couleur_carte(self) -> str:
        """Renvoie le nom de la couleur, par exemple 'cœur'."""
        return COULEURS[self.couleur]
