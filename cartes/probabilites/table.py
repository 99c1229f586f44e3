"""La table de tirage : un paquet, les cartes qui en sont sorties, les mains distribuées."""

from cartes.carte import ECHELLES, JOKER, Carte
from cartes.paquet import Paquet


class Table:
    """Une demande impossible lève une erreur, et laisse la table comme elle était."""

    def __init__(self, jeu: str | int = "52", graine: int | None = None) -> None:
        self.paquet = Paquet.complet(jeu, graine)
        self.reprendre(jeu, remise=False)

    def reprendre(self, jeu: str | int, remise: bool) -> None:
        """Repart d'un paquet complet et mélangé. Il garde son générateur."""
        self.jeu, self.remise = jeu, remise
        self.paquet.contenu = Paquet.complet(jeu).contenu
        self.paquet.melanger()
        self.tirage = Paquet()
        self.historique: list[Carte] = []  # la plus récente d'abord
        self.mains: list[Paquet] = []

    def tirer(self, nombre: int) -> None:
        """Tire des cartes du talon."""
        self.tirage = self.paquet.tirer_cartes(nombre, self.remise)
        self.historique[:0] = reversed(self.tirage)

    def distribuer(self, joueurs: int, cartes: int) -> None:
        """Une nouvelle donne, à partir du paquet complet ; les mains sont rangées par couleur."""
        Paquet.complet(self.jeu).distribuer(joueurs, cartes)  # échoue avant de rien changer
        self.reprendre(self.jeu, remise=False)
        self.mains = [
            Paquet(sorted(main, key=lambda carte: (carte.couleur, force(carte))))
            for main in self.paquet.distribuer(joueurs, cartes)
        ]

    def plus_forts(self) -> list[int]:
        """Quand chacun a une seule carte : les numéros, à partir de 1, de qui a la plus forte."""
        forces = [force(main[0]) for main in self.mains if len(main) == 1]
        return [numero for numero, f in enumerate(forces, start=1) if f == max(forces)]


def force(carte: Carte) -> int:
    """Pour départager deux cartes : le joker bat l'as, qui bat le roi (sauf aux jeux latins)."""
    return JOKER if carte.hauteur == JOKER else ECHELLES[carte.couleur].index(carte.hauteur)
