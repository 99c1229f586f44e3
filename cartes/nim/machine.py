"""Une machine qui apprend le jeu avec des gobelets et des billes, sans en connaître le secret."""

from collections.abc import Iterable
from random import Random

from cartes.nim.partie import Nim, Partie
from cartes.nim.strategies import coups_gagnants

BILLES_AU_DEPART = 4  # pour chaque coup
RECOMPENSE = 3  # les billes ajoutées à chaque coup d'une partie gagnée
PUNITION = 1  # celles que l'on retire après une défaite


class Machine:
    """Un gobelet par position ; chaque bille porte un coup. La machine joue toujours en second."""

    depart = Nim(joueurs=("vous", "la machine"))

    def __init__(self, graine: int | None = None) -> None:
        self.hasard = Random(graine)
        self.gobelets = {n: self.gobelet_neuf(n) for n in range(2, self.depart.allumettes)}
        self.resultats: list[bool] = []  # pour chaque partie, vrai si la machine l'a gagnée

    def gobelet_neuf(self, allumettes: int) -> dict[int, int]:
        """Autant de billes pour chaque coup permis."""
        return dict.fromkeys(Nim(allumettes).coups_possibles(), BILLES_AU_DEPART)

    def choisir(self, partie: Partie) -> int:
        """Pioche une bille au hasard dans le gobelet de cette position."""
        gobelet = self.gobelets[partie.allumettes]
        return self.hasard.choices(list(gobelet), list(gobelet.values()))[0]

    def apprendre(self, coups: Iterable[tuple[int, int]], victoire: bool) -> None:
        """Récompense ou punit chaque bille jouée : un couple (allumettes, coup)."""
        self.resultats.append(victoire)
        billes = RECOMPENSE if victoire else -PUNITION
        for allumettes, coup in coups:
            self.gobelets[allumettes][coup] += billes
            if not any(self.gobelets[allumettes].values()):
                self.gobelets[allumettes] = self.gobelet_neuf(allumettes)

    def s_entrainer(self, parties: int) -> None:
        """Joue contre un entraîneur qui profite de toute erreur, et sinon joue au hasard."""
        # Des milliers de parties passent par les mêmes positions : on les prépare une fois.
        positions = {n: Nim(n) for n in range(2, self.depart.allumettes + 1)}
        reponses = {n: coups_gagnants(p) or p.coups_possibles() for n, p in positions.items()}
        for _ in range(parties):
            reste = self.depart.allumettes
            coups = []
            while reste in positions:
                reste -= self.hasard.choice(reponses[reste])
                if reste in positions:
                    coup = self.choisir(positions[reste])
                    coups.append((reste, coup))
                    reste -= coup
                    victoire = reste == 1  # l'entraîneur aura la dernière allumette
            self.apprendre(coups, victoire)

    def coup_prefere(self, allumettes: int) -> int | None:
        """Le coup qui a nettement pris le dessus dans ce gobelet, s'il y en a un."""
        gobelet = self.gobelets[allumettes]
        coup = max(gobelet, key=gobelet.__getitem__)
        if gobelet[coup] > max(3 * BILLES_AU_DEPART, 0.8 * sum(gobelet.values())):
            return coup
        return None
