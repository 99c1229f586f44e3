"""Une partie en train de se jouer : qui tient chaque siège, et tous les coups depuis le début."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from cartes.execution.appel import Echec, Executeur
from cartes.execution.valeurs import citer
from cartes.nim.marienbad import Position
from cartes.nim.partie import Strategie
from cartes.nim.phrases import dire_les_tas
from cartes.nim.strategies import NIVEAUX, coups_gagnants


def reconnaitre(reponse: object, partie: Position) -> Any:
    """Le coup permis que désigne la réponse d'une stratégie, ou None. Une liste vaut un couple."""
    if isinstance(reponse, list):
        reponse = tuple(reponse)
    nombres = reponse if isinstance(reponse, tuple) else (reponse,)
    if any(isinstance(nombre, bool) for nombre in nombres):
        return None
    return next((coup for coup in partie.coups_possibles() if coup == reponse), None)


class Rencontre:
    """Chaque siège reçoit une stratégie, ou None si c'est une personne qui joue."""

    def __init__(self, depart: Position, sieges: Sequence[Strategie | None]) -> None:
        self.positions = [depart]
        self.sieges = dict(zip(depart.joueurs, sieges))
        self.forfait = ""  # la raison, quand une stratégie n'a pas su jouer
        self.bloquee = False  # a-t-il fallu l'arrêter de force ?

    @property
    def partie(self) -> Position:
        """La position actuelle."""
        return self.positions[-1]

    @property
    def strategie(self) -> Strategie | None:
        """La stratégie qui doit jouer, si ce n'est pas à une personne."""
        return self.sieges[self.partie.joueur]

    @property
    def gagnants(self) -> tuple[str, ...]:
        """Après un forfait, tous les autres gagnent."""
        if self.forfait:
            return tuple(nom for nom in self.sieges if nom != self.partie.joueur)
        return self.partie.gagnants

    @property
    def attend_une_personne(self) -> bool:
        """Vrai si la partie dure, et que ce n'est pas à une stratégie de jouer."""
        return not self.gagnants and self.strategie is None

    def coups(self) -> list[tuple[Position, int]]:
        """Pour chaque coup joué, la position d'où il est parti et le nombre d'allumettes prises."""
        couples = zip(self.positions, self.positions[1:])
        return [(avant, avant.allumettes - apres.allumettes) for avant, apres in couples]

    def asseoir(self, sieges: Mapping[str, Strategie | None]) -> None:
        """Change les noms et les stratégies, sans toucher aux coups déjà joués."""
        self.sieges = dict(sieges)
        self.positions = [replace(position, joueurs=tuple(sieges)) for position in self.positions]

    def jouer(self, coup: Any) -> None:
        """Joue un coup."""
        self.positions.append(self.partie.apres(coup))

    def faire_jouer(self) -> None:
        """Demande son coup à la stratégie. Une erreur ou un coup interdit vaut forfait."""
        partie = self.partie
        strategie = self.strategie
        assert strategie is not None
        if strategie in NIVEAUX.values():  # les nôtres n'ont pas besoin d'être surveillées
            self.jouer(strategie(partie))
            return
        cas = f"avec {dire_les_tas(partie)}"
        try:
            with Executeur() as executeur:
                reponse = executeur.demander(cas, strategie, partie)
                coup = reconnaitre(reponse, partie)
                if coup is None:
                    raise Echec(
                        f"{cas}, la stratégie joue {citer(reponse)} : ce coup est interdit."
                    )
            self.jouer(coup)
        except Echec as echec:
            self.forfait = f"Forfait. {echec.message}"
            self.bloquee = bool(executeur.arret)

    def dernier_choix(self) -> int | None:
        """Le numéro du dernier coup joué par une personne."""
        numeros = [i for i, p in enumerate(self.positions[:-1]) if self.sieges[p.joueur] is None]
        return max(numeros, default=None)

    def annuler(self) -> None:
        """Reprend le dernier coup d'une personne, et les réponses de l'ordinateur."""
        numero = self.dernier_choix()
        if numero is not None:
            del self.positions[numero + 1 :]
            self.forfait = ""

    def coup_fatal(self) -> int | None:
        """Le numéro du dernier coup par lequel un perdant a lâché une victoire assurée."""
        if not self.partie.terminee:
            return None
        numeros = [
            i
            for i, (avant, _) in enumerate(self.coups())
            if avant.joueur not in self.gagnants and coups_gagnants(avant)
        ]
        return max(numeros, default=None)
