"""La classe Paquet."""

from typing import Any

from cartes.carte import COULEURS, HAUTEURS, Carte
from cartes.paquet import Paquet as Modele
from cartes.verification.declaration import exercice


def paquet_neuf(Paquet: Any) -> object:
    paquet = Paquet()
    return paquet.taille()


def une_carte(Paquet: Any, Carte: Any) -> object:
    paquet = Paquet()
    paquet.ajoute_carte(Carte(12, 2))
    return paquet.taille()


def deux_paquets(Paquet: Any, Carte: Any) -> object:
    paquet = Paquet()
    voisin = Paquet()
    paquet.ajoute_carte(Carte(12, 2))
    return voisin.taille()


def positions(Paquet: Any, Carte: Any) -> object:
    paquet = Paquet()
    for hauteur in [9, 7, 10]:
        paquet.ajoute_carte(Carte(hauteur, 1))
    return paquet.carte_pos(0).hauteur, paquet.carte_pos(1).hauteur


def lire_sans_retirer(Paquet: Any, Carte: Any) -> object:
    paquet = Paquet()
    paquet.ajoute_carte(Carte(12, 2))
    paquet.carte_pos(0)
    return paquet.taille()


def deux_jeux(Paquet: Any, Carte: Any) -> object:
    paquet = Paquet()
    for couleur in 2 * list(COULEURS):
        for hauteur in HAUTEURS:
            paquet.ajoute_carte(Carte(hauteur, couleur))
    cartes = [paquet.carte_pos(i) for i in range(64)]
    return paquet.taille(), [(carte.hauteur, carte.couleur) for carte in cartes]


class Decale(Modele):
    def carte_pos(self, position: int) -> Carte:
        return self.contenu[position - 1]


class Renverse(Modele):
    def ajoute_carte(self, carte: Carte) -> None:
        self.contenu.insert(0, carte)


class Vide(Modele):
    def carte_pos(self, position: int) -> Carte:
        return self.contenu.pop(position)


@exercice(
    fiche="classes",
    cas=[paquet_neuf, une_carte, deux_paquets, positions, lire_sans_retirer, deux_jeux],
    erreurs={
        "Positions à partir de 1 : la première carte est en position 0.": Decale,
        "Cartes à l'envers : la première ajoutée est en position 0.": Renverse,
        "Carte retirée : `carte_pos` doit seulement la lire.": Vide,
    },
    interdits=[Modele.taille, Modele.carte_pos],
    indices=[
        "Un paquet n'a besoin que d'un attribut : la liste de ses cartes, vide au départ.",
        "Créez cette liste dans `__init__`, pour que chaque paquet ait la sienne.",
        "Chaque méthode tient en une ligne, avec `append`, `len` ou des crochets.",
    ],
)
class Paquet:
    """Des cartes, dans l'ordre où elles ont été ajoutées."""

    def __init__(self) -> None:
        """Crée un paquet vide."""
        self.contenu: list[Carte] = []

    def ajoute_carte(self, carte: Carte) -> None:
        """Ajoute la carte après les autres."""
        self.contenu.append(carte)

    def taille(self) -> int:
        """Renvoie le nombre de cartes."""
        return len(self.contenu)

    def carte_pos(self, position: int) -> Carte:
        """Renvoie cette carte, sans la retirer (0 : la première)."""
        return self.contenu[position]
