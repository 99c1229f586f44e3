"""La table de tirage : un paquet, les cartes qui en sont sorties, les mains distribuées."""

from collections import deque
from typing import NamedTuple

from cartes.carte import ECHELLES, JOKER, Carte
from cartes.paquet import Paquet

MEMOIRE = 200  # le nombre de gestes que l'on peut annuler


class Souvenir(NamedTuple):
    jeu: str | int
    remise: bool
    talon: list[Carte]
    tirage: Paquet
    historique: list[Carte]
    mains: list[Paquet]


class Table:
    """Une demande impossible lève une erreur, et laisse la table comme elle était."""

    def __init__(self, jeu: str | int = "52", graine: int | None = None) -> None:
        self.paquet = Paquet.complet(jeu, graine)
        self.souvenirs: deque[Souvenir] = deque(maxlen=MEMOIRE)
        self._ramasser(jeu, remise=False)

    def _ramasser(self, jeu: str | int, remise: bool) -> None:
        self.jeu = jeu
        self.remise = remise
        self.paquet.contenu = Paquet.complet(jeu).contenu  # le paquet garde son générateur
        self.paquet.melanger()
        self.tirage = Paquet()
        self.historique: list[Carte] = []  # la plus récente d'abord
        self.mains: list[Paquet] = []

    def _souvenir(self) -> Souvenir:
        talon = list(self.paquet)
        return Souvenir(self.jeu, self.remise, talon, self.tirage, self.historique, self.mains)

    def reprendre(self, jeu: str | int, remise: bool) -> None:
        """Repart d'un paquet complet et mélangé."""
        if self.historique or self.mains:
            self.souvenirs.append(self._souvenir())
        self._ramasser(jeu, remise)

    def tirer(self, nombre: int) -> None:
        """Tire des cartes du talon."""
        avant = self._souvenir()
        self.tirage = self.paquet.tirer_cartes(nombre, self.remise)
        self.historique = [*reversed(self.tirage), *self.historique]
        self.souvenirs.append(avant)

    def distribuer(self, joueurs: int, cartes: int) -> None:
        """Une nouvelle donne, à partir du paquet complet ; les mains sont rangées par couleur."""
        Paquet.complet(self.jeu).distribuer(joueurs, cartes)  # échoue avant de rien changer
        self.souvenirs.append(self._souvenir())
        self._ramasser(self.jeu, remise=False)
        self.mains = [
            Paquet(sorted(main, key=lambda carte: (carte.couleur, force(carte))))
            for main in self.paquet.distribuer(joueurs, cartes)
        ]

    def annuler(self) -> None:
        """Revient avant le dernier tirage, la dernière donne ou le dernier mélange."""
        if self.souvenirs:
            avant = self.souvenirs.pop()
            self.jeu = avant.jeu
            self.remise = avant.remise
            self.paquet.contenu = avant.talon
            self.tirage = avant.tirage
            self.historique = avant.historique
            self.mains = avant.mains

    def plus_forts(self) -> list[int]:
        """Quand chacun a une seule carte : les numéros, à partir de 1, de qui a la plus forte."""
        forces = [force(main[0]) for main in self.mains if len(main) == 1]
        return [numero for numero, f in enumerate(forces, start=1) if f == max(forces)]


def force(carte: Carte) -> int:
    """Pour départager deux cartes : le joker bat l'as, qui bat le roi (sauf aux jeux latins)."""
    if carte.hauteur == JOKER:
        return JOKER
    return ECHELLES[carte.couleur].index(carte.hauteur)
