"""Dans quel ordre rejouer les cellules d'un carnet.

Celles que l'élève n'a jamais lancées viennent en dernier, et ne peuvent pas annuler une réponse.
"""

from collections.abc import Iterator
from dataclasses import replace

from cartes.carnet.modele import Cellule


def par_numero(cellules: list[Cellule]) -> list[Cellule]:
    return sorted(cellules, key=lambda cellule: (cellule.compteur is None, cellule.compteur or 0))


def autres_ordres(cellules: list[Cellule], derniere: Cellule) -> Iterator[list[Cellule]]:
    """Deux façons d'arriver à cette cellule : de haut en bas, ou après toutes les autres."""
    autres = [c for c in par_numero(cellules) if c.compteur is not None and c != derniere]
    for ordre in (cellules[: derniere.numero], [*autres, derniere]):
        yield [replace(cellule, compteur=None) for cellule in ordre]


class Ordre:
    """Celui des numéros d'exécution ; puis, de haut en bas, les cellules qui n'en ont pas."""

    def __init__(self, cellules: list[Cellule]) -> None:
        compteurs = [cellule.compteur for cellule in cellules if cellule.compteur is not None]
        self.restantes = par_numero(cellules)
        self.connu = bool(compteurs)
        # Deux cellules de même numéro : le noyau a redémarré, et l'on ne sait plus qui précède qui.
        self.certain = len(set(compteurs)) == len(compteurs)
        self.avancees: list[Cellule] = []

    def est_oubliee(self, cellule: Cellule) -> bool:
        """Vrai si l'élève a exécuté des cellules, mais jamais celle-ci."""
        return self.connu and cellule.compteur is None

    def avancer(self, nom: str, pour: Cellule) -> Cellule | None:
        """La cellule à venir qui crée ce nom : la plus proche, et de préférence au-dessus.

        Relancée, une cellule perd son premier numéro : elle a donc pu servir avant son tour.
        """
        candidates = [
            cellule
            for cellule in self.restantes
            if nom in cellule.noms and cellule.est_lisible and cellule not in self.avancees
        ]
        candidates.sort(key=lambda c: (c.numero > pour.numero, abs(c.numero - pour.numero)))
        self.avancees += candidates[:1]
        return next(iter(candidates), None)
