"""Les chemins de l'arbre qui réalisent un événement, aussi peu nombreux et courts que possible.

Les objets que l'événement ne distingue pas suivent la même branche, et un chemin s'arrête dès que
toute sa suite est favorable. « Un as en premier ou en second » tient ainsi en deux chemins :
un as ; une autre carte, puis un as.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cartes.probabilites.experience import DansUneUrne, Loterie
from cartes.probabilites.redaction.demande import Demande

OBJETS_VUS_MAXI = 20_000
NIVEAUX_MAXI = 100


class Pas(NamedTuple):
    """Une branche de l'arbre : les objets qu'elle réunit, et son poids."""

    objets: tuple[int, ...]
    haut: int
    bas: int


Trajet = tuple[Pas, ...]
TOUT: list[Trajet] = [()]  # la suite d'un nœud où la réponse est déjà connue


class TropDeChemins(Exception):
    pass


class Parcours:
    """On ne suit que ces `places` : dans une urne, on peut sauter celles dont on ne parle pas."""

    def __init__(self, demande: Demande, places: Sequence[int]) -> None:
        self.demande = demande
        self.experience = demande.experience
        self.places = places
        self.vus = 0

    def branches(self, debut: Sequence[int]) -> list[Pas]:
        loterie = self.experience.loterie(debut)
        self.vus += len(loterie)
        if self.vus > OBJETS_VUS_MAXI or len(debut) > NIVEAUX_MAXI:
            raise TropDeChemins
        groupes: dict[object, list[int]] = {}
        for objet in loterie:
            groupes.setdefault(self._signature(objet, len(debut)), []).append(objet)
        total = sum(loterie.values())
        return [Pas(tuple(un), sum(map(loterie.__getitem__, un)), total) for un in groupes.values()]

    def _signature(self, objet: int, niveau: int) -> object:
        """Ce qui le distingue, maintenant ou, sans remise, pour les places suivantes."""
        if self.demande.opaque or not isinstance(self.experience, DansUneUrne):
            return objet
        concernees = self.places[niveau:]
        if self.experience.remise:
            concernees = concernees[:1]
        return tuple(m.poids[objet] for m in self.demande.mesures if m.porte_sur(*concernees))

    def est_au_bout(self, debut: Sequence[int]) -> bool:
        return len(debut) == len(self.places) or self.experience.est_fini(debut)

    def en_tirage(self, debut: Sequence[int]) -> list[int]:
        """Chaque objet à sa place. Peu importe ce qui occupe celles que l'on a sautées."""
        objets = dict(zip(self.places, debut))
        return [objets.get(place, 0) for place in range(max(objets) + 1)]

    def trajets(self, voulu: bool, debut: tuple[int, ...] = ()) -> list[Trajet]:
        """Ceux qui partent de ce nœud, et donnent la réponse voulue."""
        if self.est_au_bout(debut):
            return TOUT if self.demande.se_realise(self.en_tirage(debut)) == voulu else []
        suites: dict[object, tuple[Pas, list[Trajet]]] = {}
        for pas in self.branches(debut):
            apres = (*debut, pas.objets[0])
            trajets = self.trajets(voulu, apres)
            meme_suite = (*trajets, *self._attente(apres, trajets).items())
            if meme_suite in suites:
                jumeau, _ = suites[meme_suite]
                pas = Pas(jumeau.objets + pas.objets, jumeau.haut + pas.haut, pas.bas)
            suites[meme_suite] = pas, trajets
        acquis = [trajets for _, trajets in suites.values()] == [TOUT]
        if acquis and not self._est_force(debut):
            return TOUT
        return [(pas, *trajet) for pas, trajets in suites.values() for trajet in trajets]

    def _est_force(self, noeud: Sequence[int]) -> bool:
        """À la place dont on parle, on écrit la branche même si elle est seule."""
        return self.demande.places == [len(noeud)] and len(self.experience.loterie(noeud)) == 1

    def _attente(self, noeud: Sequence[int], trajets: list[Trajet]) -> Loterie:
        """Deux branches ne se réunissent que si le même tirage les attend."""
        if trajets in (TOUT, []):
            return {}
        return self.experience.loterie(noeud)

    def noeuds(self, niveau: int) -> list[tuple[int, ...]]:
        """Tous ceux de ce niveau, et les bouts des chemins plus courts."""
        noeuds: list[tuple[int, ...]] = [()]
        for _ in range(niveau):
            noeuds = [suivant for noeud in noeuds for suivant in self._suivants(noeud)]
        return noeuds

    def _suivants(self, noeud: tuple[int, ...]) -> list[tuple[int, ...]]:
        if self.est_au_bout(noeud):
            return [noeud]
        return [(*noeud, pas.objets[0]) for pas in self.branches(noeud)]
