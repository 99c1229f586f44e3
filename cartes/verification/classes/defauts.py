"""Les erreurs que l'on fait dans n'importe quelle classe."""

import dis
from collections.abc import Collection, Iterator
from inspect import isfunction, signature
from traceback import walk_tb
from typing import Any

from cartes.affichage.francais import enumerer
from cartes.carnet.blancs import est_vierge
from cartes.carnet.conseils import faux_constructeur
from cartes.execution.appel import METHODE_A_ECRIRE, Echec
from cartes.execution.valeurs import citer

Defaut = tuple[str, str]  # un conseil, et le nom de l'erreur


def controler_les_methodes(classe: type, modele: type, appelees: Collection[str]) -> None:
    """Celles du modèle sont remplies et reçoivent `self` ; celles que l'on appelle existent."""
    if nom := faux_constructeur(classe):
        raise Echec(
            f"Votre méthode `{nom}` n'est jamais appelée. "
            "Le constructeur s'écrit `__init__`, avec deux tirets bas de chaque côté.",
            "__init__ mal écrit",
        )
    for nom, voulue in vars(modele).items():
        methode = getattr(classe, nom, None)
        if isinstance(voulue, property) and isfunction(methode):
            message = (
                f"`{nom}` se lit sans parenthèses : écrivez `@property` au-dessus de son `def`."
            )
            raise Echec(message, "@property oublié")
        if not isfunction(voulue) or est_vierge(voulue):
            continue
        if nom in appelees and not callable(methode):
            raise Echec(
                f"Il manque la méthode `{nom}`. Vérifiez son nom, et son indentation.",
                "méthode manquante",
            )
        if not isfunction(methode):
            continue
        if est_vierge(methode):
            raise Echec(f"La méthode `{nom}` reste à écrire.", METHODE_A_ECRIRE)
        parametres = signature(methode).parameters
        if "self" not in parametres and len(parametres) == voulue.__code__.co_argcount - 1:
            message = f"Il manque un paramètre à la méthode `{nom}`. Le premier doit être `self`."
            raise Echec(message, "self oublié")


def variables_du_constructeur(classe: type) -> Iterator[str]:
    """Celles qu'il affecte, et qui disparaissent avec son appel."""
    constructeur = vars(classe).get("__init__")
    for instruction in dis.get_instructions(constructeur) if isfunction(constructeur) else ():
        if instruction.opname.startswith("STORE_FAST"):
            nom = instruction.argval  # depuis Python 3.13, parfois deux noms à la fois
            yield nom[0] if isinstance(nom, tuple) else nom


def attributs_vus(erreur: BaseException, classe: type) -> list[str]:
    """Ceux des objets de cette classe, dans les appels par où l'erreur est passée."""
    cadres = [cadre for cadre, _ in walk_tb(erreur.__traceback__)]
    objets = [un for cadre in cadres for un in cadre.f_locals.values() if type(un) is classe]
    return list(dict.fromkeys(nom for un in objets for nom in getattr(un, "__dict__", ())))


def defaut_d_attribut(erreur: BaseException, classe: type, dans_l_essai: bool) -> Defaut | None:
    attributs = attributs_vus(erreur, classe)
    nom = getattr(erreur, "name", "")
    absent = isinstance(erreur, AttributeError) and type(erreur.obj) is classe
    sans_self = isinstance(erreur, NameError) and nom in attributs
    if sans_self or (absent and nom in variables_du_constructeur(classe)):
        return f"Un attribut s'écrit `self.{nom}`, dans `__init__` comme ailleurs.", "self. oublié"
    if absent and dans_l_essai and attributs:
        siens = enumerer(f"`{attribut}`" for attribut in attributs)
        return f"L'énoncé demande ce nom-là ; votre objet a {siens}.", "attribut mal nommé"
    for attribut in attributs:
        if isinstance(erreur, TypeError) and isfunction(getattr(classe, attribut, None)):
            conseil = f"L'attribut `{attribut}` cache la méthode du même nom : renommez-le."
            return conseil, "attribut qui cache une méthode"
    return None


def donnees_communes(classe: type) -> dict[str, Any]:
    """Ce qui n'existe qu'une fois pour tous ses objets : ses attributs, ses valeurs par défaut."""
    communes: dict[str, Any] = {}
    for nom, membre in vars(classe).items():
        if isfunction(membre):
            parametres = signature(membre).parameters.values()
            communes |= {p.name: p.default for p in parametres if p.default is not p.empty}
        elif not nom.startswith("__"):
            communes[nom] = membre
    return communes


def etat_commun(classe: type) -> dict[str, str]:
    return {nom: citer(valeur) for nom, valeur in donnees_communes(classe).items()}


def defaut_de_partage(classe: type, avant: dict[str, str], modele: type) -> Defaut | None:
    """Une donnée commune a changé, et ce n'est pas l'un des attributs de classe du modèle."""
    for nom, valeur in donnees_communes(classe).items():
        if citer(valeur) != avant.get(nom) and nom not in vars(modele):
            conseil = (
                f"Tous vos objets partagent `{nom}` : un attribut de classe, comme une valeur par "
                "défaut, n'est créé qu'une fois. Créez-le dans `__init__`, pour chaque `self`."
            )
            return conseil, "liste partagée" if isinstance(valeur, list) else "attributs partagés"
    return None
