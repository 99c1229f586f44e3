"""Une partie en train de se jouer : qui tient chaque siège, et tous les coups depuis le début."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cartes.affichage.francais import accorder
from cartes.execution.appel import Echec, Executeur
from cartes.execution.valeurs import citer
from cartes.nim.partie import Nim, Strategie
from cartes.nim.strategies import NIVEAUX, coups_gagnants


class Rencontre:
    """Chaque siège reçoit une stratégie, ou None si c'est une personne qui joue."""

    def __init__(self, depart: Nim, sieges: Sequence[Strategie | None]) -> None:
        self.positions = [depart]
        self.sieges = dict(zip(depart.joueurs, sieges))
        self.forfait = ""  # la raison, quand une stratégie n'a pas su jouer
        self.bloquee = False  # a-t-il fallu l'arrêter de force ?

    @property
    def partie(self) -> Nim:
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

    def coups(self) -> list[tuple[Nim, int]]:
        """Chaque coup joué, avec la position d'où il est parti."""
        couples = zip(self.positions, self.positions[1:])
        return [(avant, avant.allumettes - apres.allumettes) for avant, apres in couples]

    def asseoir(self, sieges: Mapping[str, Strategie | None]) -> None:
        """Change les noms et les stratégies, sans toucher aux coups déjà joués."""
        self.sieges = dict(sieges)
        self.positions = [replace(position, joueurs=tuple(sieges)) for position in self.positions]

    def jouer(self, coup: int) -> None:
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
        cas = f"avec {accorder(partie.allumettes, 'allumette')}"
        try:
            with Executeur() as executeur:
                coup = executeur.demander(cas, strategie, partie)
                if isinstance(coup, bool) or coup not in partie.coups_possibles():
                    raise Echec(f"{cas}, la stratégie joue {citer(coup)} : ce coup est interdit.")
            self.jouer(int(coup))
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
