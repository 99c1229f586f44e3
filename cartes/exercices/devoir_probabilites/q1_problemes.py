"""Six problèmes empruntés à l'entraînement, où le même nom donne d'autres nombres."""

from random import Random

from cartes.problemes.probleme import probleme, sujet

FICHE = "devoir_probabilites"
SECOND_TIRAGE = "Au second tirage, combien y a-t-il d'objets en tout ? Et de chaque couleur ?"
DESSINER = "Dessinez l'arbre pondéré, et repérez tous les chemins qui conviennent."


def emprunter(nom: str, hasard: Random) -> object:
    return sujet(nom, graine=hasard.randrange(10**9))


@probleme(FICHE, [SECOND_TIRAGE, "Les branches d'un même nœud totalisent 1."])
def arbre_a_mon_nom(hasard: Random) -> object:
    """L'arbre de deux tirages."""
    return emprunter("arbre_des_tirages", hasard)


@probleme(FICHE, [DESSINER, SECOND_TIRAGE])
def tirage_a_mon_nom(hasard: Random) -> object:
    """Une seule fois la couleur voulue."""
    return emprunter("une_seule_fois", hasard)


@probleme(FICHE, ["Quel est l'événement contraire ? Un seul chemin le réalise."])
def cartes_a_mon_nom(hasard: Random) -> object:
    """Au moins une carte de la couleur voulue."""
    return emprunter("au_moins_une_carte", hasard)


@probleme(FICHE, [DESSINER, "Divisez par la probabilité de ce que l'on sait."])
def sachant_a_mon_nom(hasard: Random) -> object:
    """Une probabilité conditionnelle."""
    return emprunter("apres_coup", hasard)


@probleme(FICHE, [DESSINER, "Les probabilités d'une loi totalisent 1."])
def loi_a_mon_nom(hasard: Random) -> object:
    """La loi d'un gain."""
    return emprunter("loi_du_gain", hasard)


@probleme(FICHE, ["Dressez la loi du gain, mise déduite.", "Pondérez chaque valeur."])
def gain_a_mon_nom(hasard: Random) -> object:
    """L'espérance d'un gain."""
    return emprunter("gain_moyen", hasard)
