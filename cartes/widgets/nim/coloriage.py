"""Colorier les positions du jeu de Nim, en remontant depuis la fin."""

from cartes.affichage.francais import accorder, enumerer
from cartes.affichage.html import Html, Morceaux
from cartes.nim.graphe import exiger_un_seul_tas, positions_depuis, suites_depuis
from cartes.nim.partie import Nim
from cartes.nim.strategies import coups_gagnants
from cartes.widgets.ecran import Ecran
from cartes.widgets.elements import bloc, bouton, classes, fragment, touches

GRANDES_CASES = 27  # s'il y a plus de positions, leurs cases rapetissent


class Coloriage(Ecran):
    def __init__(self, depart: Nim | None) -> None:
        super().__init__()
        depart = depart or Nim()
        exiger_un_seul_tas(depart)
        if not isinstance(depart, Nim) or depart.allumettes > 100 or len(depart.joueurs) > 2:
            raise ValueError(
                "Donnez une position à deux joueurs, d'au plus 100 allumettes : Nim(13)."
            )
        self._positions = positions_depuis(depart)
        self._suites = suites_depuis(depart)
        self.recommencer()

    def recommencer(self) -> None:
        self._courante = min(self._positions)

    def _couleur(self, n: int) -> str:
        return "gagnante" if coups_gagnants(self._positions[n]) else "perdante"

    def colorier(self, couleur: str) -> None:
        n = self._courante
        if n not in self._positions:
            return
        if couleur == self._couleur(n):
            self._courante += 1
        elif self._suites[n]:
            raise ValueError(
                f"Pas tout à fait : vous pouvez laisser {enumerer(self._suites[n], 'ou')}. "
                "Y a-t-il là une position perdante pour l'adversaire ?"
            )
        else:
            raise ValueError("Pas tout à fait : la partie est finie. Pour qui finit-elle mal ?")

    def _raison(self, n: int) -> str:
        if n not in self._positions:
            return (
                "Une position est gagnante si, quand c'est à vous, vous pouvez gagner à coup sûr."
            )
        bons = coups_gagnants(self._positions[n])
        if bons:
            return (
                f"Oui, {n} est gagnante : on laisse {n - bons[0]}, qui "
                "est perdante pour l'adversaire."
            )
        if self._suites[n]:
            return f"Oui, {n} est perdante : tous les coups laissent une position gagnante."
        return f"Oui, {n} est perdante : la partie est finie."

    def _case(self, n: int) -> Html:
        if n < self._courante:
            couleur = self._couleur(n)
            return fragment(couleur, n, title=couleur)
        return fragment(classes(courante=n == self._courante), n)

    def dessiner(self) -> Morceaux:
        n = self._courante
        reste = n in self._positions
        if reste:
            yield bloc("annonce", f"Il reste {accorder(n, 'allumette')}, et c'est à vous.")
        else:
            yield bloc("annonce", "Que remarquez-vous ?")
        taille = 2 if len(self._positions) <= GRANDES_CASES else 1
        yield bloc("positions", map(self._case, self._positions), style=f"--taille:{taille}em")
        yield self.message(self._raison(n - 1))
        yield bloc(
            "ligne",
            bouton("● Gagnante", self.lier(self.colorier, "gagnante"), "g", reste),
            bouton("■ Perdante", self.lier(self.colorier, "perdante"), "p", reste),
            bouton("Recommencer", self.lier(self.recommencer)),
            touches("G : gagnante ; P : perdante"),
        )
