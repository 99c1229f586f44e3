"""La main d'un joueur est une file."""

from typing import Any

from cartes.verification.declaration import exercice


def vide_ou_non(FileDeCartes: Any) -> object:
    return FileDeCartes([]).est_vide(), FileDeCartes([12]).est_vide()


def jouer_une_carte(FileDeCartes: Any) -> object:
    main = FileDeCartes([12, 14, 11])
    return main.defiler(), main.en_liste()


def ramasser_une_carte(FileDeCartes: Any) -> object:
    main = FileDeCartes([12, 14])
    main.enfiler(11)
    return main.en_liste()


def vider_puis_remplir(FileDeCartes: Any) -> object:
    main = FileDeCartes([12])
    main.enfiler(14)
    sorties = [main.defiler(), main.defiler(), main.est_vide()]
    main.enfiler(11)
    return sorties, main.est_vide(), main.en_liste(), main.defiler()


def listes_independantes(FileDeCartes: Any) -> None:
    cartes = [12, 14]
    main = FileDeCartes(cartes)
    avant = main.en_liste()
    main.enfiler(11)
    main.defiler()
    assert cartes == [12, 14], "__init__ doit copier la liste"
    assert avant == [12, 14], "en_liste doit renvoyer une copie"


def defiler_une_file_vide(FileDeCartes: Any) -> None:
    main = FileDeCartes([])
    main.defiler()


class Liste(list[int]):
    """Une file juste, dont chaque erreur connue change une méthode."""

    enfiler = list.append
    en_liste = list.copy

    def est_vide(self) -> bool:
        return not self

    def defiler(self) -> int:
        return self.pop(0)


class Pile(Liste):
    def defiler(self) -> int:
        return self.pop()


class SansRetrait(Liste):
    def defiler(self) -> int:
        return self[0]


@exercice(
    fiche="bataille",
    cas=[
        vide_ou_non,
        jouer_une_carte,
        ramasser_une_carte,
        vider_puis_remplir,
        listes_independantes,
    ],
    refus=[defiler_une_file_vide],
    erreurs={
        "Pile au lieu de file : `pop()` retire la dernière carte entrée.": Pile,
        "Carte non retirée : `defiler` doit aussi l'enlever de la file.": SansRetrait,
    },
    indices=[
        "Un attribut suffit : la liste des cartes, avec celle du dessus à l'indice 0.",
        "`liste.append(x)` ajoute à la fin ; `liste.pop(0)` retire le premier élément, et le "
        "renvoie. Commencez `defiler` par un `assert`.",
        "`self.cartes = cartes` ne copie rien : c'est la même liste, sous deux noms. "
        "`list(cartes)` en fait une copie. Il en faut une aussi dans `en_liste`.",
    ],
)
class FileDeCartes:
    """La main d'un joueur : première entrée, première sortie."""

    def __init__(self, cartes: list[int]) -> None:
        """Copie la liste `cartes`, qui commence par le dessus."""
        self.cartes = list(cartes)

    def est_vide(self) -> bool:
        """Renvoie True s'il n'y a aucune carte, et False sinon."""
        return self.cartes == []

    def enfiler(self, carte: int) -> None:
        """Glisse la carte sous les autres."""
        self.cartes.append(carte)

    def defiler(self) -> int:
        """Retire la carte du dessus, et la renvoie."""
        assert self.cartes != [], "la file est vide"
        return self.cartes.pop(0)

    def en_liste(self) -> list[int]:
        """Renvoie une nouvelle liste des cartes, dessus d'abord."""
        return list(self.cartes)
