"""Une ligne d'avancement, qui n'apparaît que si le travail dure."""

import sys
from time import monotonic

from cartes.affichage.francais import majuscule, milliers


class Progression:
    """S'utilise avec `with` ; la ligne s'efface à la fin."""

    def __init__(self, total: int, unite: str, patience: float = 1) -> None:
        self.total = total
        self.unite = unite
        self.echeance = monotonic() + patience
        self.ligne = ""
        # Un carnet montre stderr en rouge, comme une erreur.
        self.sortie = sys.stdout if "ipykernel" in sys.modules else sys.stderr

    def avancer(self, fait: int) -> None:
        """Annonce où l'on en est, cinq fois par seconde au plus."""
        if monotonic() >= self.echeance:
            self.echeance = monotonic() + 0.2
            part = 100 * fait // self.total
            self.ligne = (
                f"{majuscule(self.unite)} : {milliers(fait)} sur {milliers(self.total)} ({part} %)"
            )
            print(f"\r{self.ligne}", end="", file=self.sortie, flush=True)

    def conclure(self, message: str) -> None:
        """Remplace la ligne par un message, qui reste."""
        print("\r" + message.ljust(len(self.ligne)), file=self.sortie)
        self.ligne = ""

    def __enter__(self) -> "Progression":
        return self

    def __exit__(self, *erreur: object) -> None:
        if self.ligne:
            print("\r" + " " * len(self.ligne) + "\r", end="", file=self.sortie, flush=True)
