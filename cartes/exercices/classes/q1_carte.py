"""La classe Carte."""

from functools import partial
from typing import Any

import cartes.carte
from cartes.affichage.francais import simplifier
from cartes.carte import COULEURS, HAUTEURS
from cartes.execution.appel import Echec, Executeur
from cartes.execution.valeurs import citer
from cartes.exercices.classes.methodes import appeler_la_methode, controler_les_methodes
from cartes.paquet import JEUX
from cartes.verification.declaration import sur_mesure
from cartes.verification.egalite import pareil

MODELES = JEUX["32"][::-1]
ATTRIBUTS = ("hauteur", "couleur")
METHODES = ("hauteur_carte", "couleur_carte")


def creer_la_carte(classe: Any, modele: cartes.carte.Carte, executeur: Executeur) -> Any:
    cas = f"avec `{modele!r}`"
    executeur.sujet = modele
    carte = executeur.appeler(cas, classe, modele.hauteur, modele.couleur)
    controler_les_attributs(carte, modele, cas)
    return carte


def controler_la_classe(classe: Any, executeur: Executeur) -> None:
    controler_les_methodes(classe, ["__init__", *METHODES])
    modele = MODELES[0]
    premiere = creer_la_carte(classe, modele, executeur)
    creer_la_carte(classe, MODELES[-1], executeur)
    if (premiere.hauteur, premiere.couleur) != (modele.hauteur, modele.couleur):
        executeur.sujet = None
        raise Echec(
            "Créer une nouvelle carte modifie les précédentes : elles partagent leurs attributs. "
            "Rangez-les dans `self`, et non dans la classe.",
            "attributs partagés",
        )


def controler_les_attributs(carte: Any, modele: cartes.carte.Carte, cas: str) -> None:
    for nom in ATTRIBUTS:
        attendu = getattr(modele, nom)
        if not hasattr(carte, nom):
            constat = f"{cas}, l'objet créé n'a pas d'attribut `{nom}`."
            for autre, valeur in getattr(carte, "__dict__", {}).items():
                if autre not in ATTRIBUTS and pareil(valeur, attendu):
                    raise Echec(
                        f"{constat} Le vôtre s'appelle `{autre}` : renommez-le.",
                        "attribut mal nommé",
                    )
            conseil = "Dans `__init__`, une variable sans `self.` devant disparaît après l'appel."
            raise Echec(f"{constat} {conseil}", "self. oublié")
        obtenu = getattr(carte, nom)
        if not pareil(obtenu, attendu):
            raise Echec(f"{cas}, l'attribut `{nom}` vaut {citer(obtenu)} au lieu de {attendu}.")


def controler_les_noms(modele: cartes.carte.Carte, classe: Any, executeur: Executeur) -> None:
    cas = f"avec `{modele!r}`"
    carte = creer_la_carte(classe, modele, executeur)
    for nom in METHODES:
        obtenu = appeler_la_methode(executeur, cas, carte, nom)
        attendu = getattr(modele, nom)()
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
