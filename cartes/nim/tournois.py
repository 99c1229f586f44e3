"""Le tournoi des stratégies."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import permutations

from cartes.affichage.francais import accorder, exiger_entier
from cartes.affichage.page import Affichage, grille, paragraphe
from cartes.affichage.progression import Progression
from cartes.execution.memoire import hasard_fixe
from cartes.nim.marienbad import Position
from cartes.nim.partie import Nim, Strategie, distinguer
from cartes.nim.rencontre import Rencontre
from cartes.nim.strategies import NIVEAUX

Blocages = dict[tuple[str, tuple[int, ...]], str]  # par (nom, tas), la raison du forfait


def asseoir(strategies: Mapping[str, Strategie]) -> dict[str, Strategie]:
    """Les trois niveaux, suivis des stratégies invitées, sans deux fois le même nom."""
    if not isinstance(strategies, Mapping) or not all(map(callable, strategies.values())):
        raise TypeError(
            'Donnez un dictionnaire de fonctions, sans les appeler : {"Zoé": coup_nim}.'
        )
    invitees = {nom: f for nom, f in strategies.items() if NIVEAUX.get(nom) is not f}
    return dict(zip(distinguer((*NIVEAUX, *invitees)), [*NIVEAUX.values(), *invitees.values()]))


@dataclass(repr=False)
class Classement:
    """Le résultat d'un tournoi : les victoires de chacun, et la raison des forfaits."""

    _noms: list[str]
    _parties: int  # entre deux stratégies
    duels: Counter[tuple[str, str]] = field(default_factory=Counter)
    forfaits: dict[str, str] = field(default_factory=dict)

    @property
    def victoires(self) -> dict[str, int]:
        """Le nombre de parties gagnées par chacun, du meilleur au moins bon."""
        totaux = {nom: sum(self.duels[nom, autre] for autre in self._noms) for nom in self._noms}
        return dict(sorted(totaux.items(), key=lambda ligne: -ligne[1]))

    def _afficher(self) -> Affichage:
        victoires = self.victoires
        maxi = self._parties * (len(victoires) - 1)
        lignes: list[list[object]] = [["gagne contre", *victoires, "total"]]
        for nom, total in victoires.items():
            duels = ["–" if autre == nom else self.duels[nom, autre] for autre in victoires]
            lignes.append([nom, *duels, f"{total}/{maxi}"])
        table = grille(lignes)
        notes = [
            f"Chaque duel compte {accorder(self._parties, 'partie')} ; "
            "chacun commence une fois sur deux."
        ]
        notes += [f"{nom} : {raison}" for nom, raison in self.forfaits.items()]
        return Affichage("\n".join([table, *notes]), table.html, map(paragraphe, notes))

    def __repr__(self) -> str:
        return str(self._afficher())

    def _repr_html_(self) -> str:
        return str(self._afficher().html)


def disputer(rencontre: Rencontre, blocages: Blocages) -> None:
    """Une stratégie arrêtée coûte des secondes : on ne la relance pas sur la même position."""
    while not rencontre.gagnants:
        position = (rencontre.partie.joueur, rencontre.partie.tas)
        if position in blocages:
            rencontre.forfait = blocages[position]
            return
        rencontre.faire_jouer()
        if rencontre.bloquee:
            blocages[position] = rencontre.forfait


def tournoi(
    strategies: Mapping[str, Strategie],
    parties: int = 10,
    depart: Position | None = None,
    graine: int | None = None,
) -> Classement:
    """Fait jouer les stratégies entre elles et contre les trois niveaux.

    Chacune commence `parties` fois contre chaque autre, depuis la position `depart`.

    >>> list(tournoi({"Prudente": lambda partie: 1}, graine=1).victoires)
    ['difficile', 'moyen', 'facile', 'Prudente']
    """
    joueurs = asseoir(strategies)
    if isinstance(parties, Position):
        raise TypeError("Nommez la position de départ : tournoi(strategies, depart=Marienbad()).")
    parties = exiger_entier(parties, "Le nombre de parties", 1)
    depart = depart or Nim()
    if not isinstance(depart, Position):
        raise TypeError("Le départ est une position : écrivez par exemple depart=Nim(30).")
    classement = Classement(list(joueurs), 2 * parties)
    duels = list(permutations(joueurs, 2)) * parties
    blocages: Blocages = {}
    with hasard_fixe(graine), Progression(len(duels), "parties") as progression:
        for numero, noms in enumerate(duels):
            rencontre = Rencontre(replace(depart, joueurs=noms, tour=0), [joueurs[n] for n in noms])
            disputer(rencontre, blocages)
            if rencontre.forfait:
                classement.forfaits.setdefault(rencontre.partie.joueur, rencontre.forfait)
            gagnant, perdant = noms if rencontre.gagnants == noms[:1] else reversed(noms)
            classement.duels[gagnant, perdant] += 1
            progression.avancer(numero + 1)
    return classement
