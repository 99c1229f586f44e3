"""Colorier les positions du jeu de Nim, en remontant depuis la fin."""

from cartes.affichage.francais import accorder, enumerer
from cartes.affichage.html import Html, Morceaux, balise
from cartes.nim.graphe import positions_depuis, suites_depuis
from cartes.nim.partie import Nim
from cartes.nim.strategies import coups_gagnants
from cartes.widgets.ecran import Ecran, bloc, bouton, touches


class Coloriage(Ecran):
    def __init__(self, depart: Nim | None = None) -> None:
        super().__init__()
        depart = depart or Nim()
        if not isinstance(depart, Nim) or depart.allumettes > 100 or len(depart.joueurs) > 2:
            raise ValueError(
                "Donnez une position à deux joueurs, d'au plus 100 allumettes : Nim(13)."
            )
        self._positions, self._suites = positions_depuis(depart), suites_depuis(depart)
        self.recommencer()

    def recommencer(self) -> None:
        self._courante = min(self._positions)

    def _couleur(self, n: int) -> str:
        return "gagnante" if coups_gagnants(self._positions[n]) else "perdante"

    def colorier(self, couleur: str) -> None:
        n = self._courante
        if n in self._positions and couleur != self._couleur(n):
            if not self._suites[n]:
                raise ValueError("Pas tout à fait : la partie est finie. Pour qui finit-elle mal ?")
            suites = enumerer(self._suites[n], "ou")
            raise ValueError(
                f"Pas tout à fait : vous pouvez laisser {suites}. Y a-t-il là "
                "une position perdante pour l'adversaire ?"
            )
        if n in self._positions:
            self._courante += 1

    def _raison(self, n: int) -> str:
        if n not in self._positions:
            return (
                "Une position est gagnante si, quand c'est à vous, vous pouvez gagner à coup sûr."
            )
        if bons := coups_gagnants(self._positions[n]):
            return (
                f"Oui, {n} est gagnante : on laisse {n - bons[0]}, qui "
                "est perdante pour l'adversaire."
            )
        raison = (
            "tous les coups laissent une position gagnante"
            if self._suites[n]
            else "la partie est finie"
        )
        return f"Oui, {n} est perdante : {raison}."

    def _case(self, n: int) -> Html:
        if n < self._courante:
            return balise("span", n, classe=self._couleur(n), title=self._couleur(n))
        return balise("span", n, classe="courante" if n == self._courante else None)

    def dessiner(self) -> Morceaux:
        n, reste = self._courante, self._courante in self._positions
        question = f"Il reste {accorder(n, 'allumette')}, et c'est à vous."
        taille = 2 if len(self._positions) <= 27 else 1
        yield bloc("annonce", question if reste else "Que remarquez-vous ?")
        yield bloc("positions", map(self._case, self._positions), style=f"--taille:{taille}em")
        yield self.message(self._raison(n - 1))
        yield bloc(
            "ligne",
            bouton("● Gagnante", self.lier(self.colorier, "gagnante"), "g", reste),
            bouton("■ Perdante", self.lier(self.colorier, "perdante"), "p", reste),
            bouton("Recommencer", self.lier(self.recommencer)),
            touches("G : gagnante ; P : perdante"),
        )
