"""Un paquet de cartes : on le mélange, on y tire, on le distribue."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random, SystemRandom
from typing import overload

from cartes.affichage import refus
from cartes.affichage.francais import choisir, exiger_entier, sans_le_mot_jeu
from cartes.affichage.mains import etaler
from cartes.carte import FRANCAISES, HAUTEURS, JOKER, LATINES, Carte, face
from cartes.melange import fisher_yates

JEU_DE_52 = [Carte(h, c) for c in (1, 2, 3, 4) for h in FRANCAISES]
JEU_LATIN = [Carte(h, c) for c in (5, 6, 7, 8) for h in LATINES]
JEUX = {
    "52": JEU_DE_52,
    "54": [*JEU_DE_52, Carte(JOKER, 9), Carte(JOKER, 10)],
    "32": [carte for carte in JEU_DE_52 if carte.hauteur in HAUTEURS],
    "espagnol": JEU_LATIN,
    "italien": JEU_LATIN,
}


@refus.guider
class Paquet(Sequence[Carte]):
    """Des cartes dans un ordre. Celle du dessus est en position 0.

    >>> paquet = Paquet.complet("32")
    >>> paquet.tirer_cartes(2), paquet.taille()
    (Paquet([Carte(7, 1), Carte(8, 1)]), 30)
    """

    def __init__(self, cartes: Iterable[Carte] = (), graine: int | None = None) -> None:
        if isinstance(cartes, (int, str, Carte)):
            raise refus.pas_des_cartes()
        self.contenu = list(cartes)
        self._generateur = None if graine is None else Random(graine)
        for carte in self.contenu:
            if not isinstance(carte, Carte):
                raise refus.pas_une_carte(carte)

    @classmethod
    def complet(cls, nom: str | int = "52", graine: int | None = None) -> "Paquet":
        """Un jeu neuf, dans l'ordre. Avec une graine, son hasard se répète à l'identique."""
        return cls(JEUX[choisir(sans_le_mot_jeu(nom), JEUX, "Le jeu")], graine)

    def ajoute_carte(self, carte: Carte) -> None:
        """Glisse une carte sous le paquet."""
        self.contenu.extend(Paquet([carte]))

    def taille(self) -> int:
        """Le nombre de cartes."""
        return len(self.contenu)

    def carte_pos(self, position: int) -> Carte:
        """La carte à cette position. Elle reste dans le paquet."""
        try:
            return self.contenu[position]
        except (IndexError, TypeError):
            raise refus.position_inconnue(position, len(self)) from None

    def melanger(self) -> None:
        """Mélange le paquet sur place."""
        fisher_yates(self.contenu, self._generateur)

    def tirer_carte(self, remise: bool = False) -> Carte:
        """Tire une seule carte, comme le fait `tirer_cartes`."""
        return self.tirer_cartes(1, remise)[0]

    def tirer_cartes(self, nombre: int, remise: bool = False) -> "Paquet":
        """Retire les cartes du dessus. Avec remise, en choisit au hasard et n'en retire pas."""
        nombre = exiger_entier(nombre, "Le nombre de cartes", 0, 1_000_000)
        if remise not in (True, False):
            raise refus.remise_illisible(remise)
        if nombre > len(self.contenu) and not (remise and self.contenu):
            raise refus.tirage_impossible(nombre, len(self))
        if remise:
            hasard = self._generateur or SystemRandom()
            return Paquet([hasard.choice(self.contenu) for _ in range(nombre)])
        tirees = Paquet(self.contenu[:nombre])
        del self.contenu[:nombre]
        return tirees

    def distribuer(self, joueurs: int, cartes: int) -> list["Paquet"]:
        """Donne les cartes une à une, à tour de rôle, et renvoie les mains."""
        joueurs = exiger_entier(joueurs, "Le nombre de joueurs", 1)
        cartes = exiger_entier(cartes, "Le nombre de cartes par joueur", 1)
        if joueurs * cartes > len(self):
            raise refus.donne_impossible(joueurs, cartes, len(self))
        donne = self.tirer_cartes(joueurs * cartes)
        return [donne[joueur::joueurs] for joueur in range(joueurs)]

    # Grâce aux méthodes suivantes, un paquet s'utilise comme une liste :
    # len(paquet), paquet[0], paquet[:5], for carte in paquet, random.shuffle(paquet)…

    def __len__(self) -> int:
        return len(self.contenu)

    @overload
    def __getitem__(self, position: int) -> Carte: ...
    @overload
    def __getitem__(self, position: slice) -> "Paquet": ...
    def __getitem__(self, position: int | slice) -> "Carte | Paquet":
        if isinstance(position, slice):
            return Paquet(self.contenu[position])
        return self.carte_pos(position)

    def __setitem__(self, position: int, carte: Carte) -> None:
        self.carte_pos(position)  # la position doit exister
        self.contenu[position] = Paquet([carte])[0]

    def __iter__(self) -> Iterator[Carte]:
        return iter(self.contenu)

    def __eq__(self, autre: object) -> bool:
        return isinstance(autre, Paquet) and self.contenu == autre.contenu

    def __copy__(self, memo: object = None) -> "Paquet":
        return self[:]  # tirer dans la copie ne vide pas l'original

    __deepcopy__ = __copy__  # les cartes ne changent jamais : inutile de les copier

    def __str__(self) -> str:
        return ", ".join(str(carte) for carte in self) or "paquet vide"

    def __repr__(self) -> str:
        return f"Paquet({self.contenu})"

    def _repr_html_(self) -> str:
        """Jupyter appelle cette méthode pour étaler le paquet."""
        return str(etaler([face(carte) for carte in self]))
