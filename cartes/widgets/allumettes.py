"""Le plateau du jeu de Nim, commun au jeu et à la machine qui apprend."""

from collections.abc import Collection
from math import ceil

from cartes.affichage.html import Html, Morceaux, balise
from cartes.affichage.schemas import ALLUMETTE
from cartes.nim.rencontre import Rencontre
from cartes.widgets.ecran import Ecran, bloc, bouton

DESSIN = balise("svg", ALLUMETTE, viewBox="0 0 20 90")
UNIQUE = {"data_unique": ""}  # un double clic, ou une touche tenue, ne joue qu'un coup


class Plateau(Ecran):
    """Un écran où une personne enlève des allumettes."""

    rencontre: Rencontre

    def jouer(self, coup: int) -> None:
        raise NotImplementedError

    def enlever(self, coup: int) -> None:
        if self.rencontre.attend_une_personne:
            self.jouer(coup)

    def laisser(self, reste: int) -> None:
        partie = self.rencontre.partie
        if (coup := partie.allumettes - reste) > partie.maximum:
            raise ValueError(
                f"Cette allumette est trop loin : vous en enlèveriez {coup}, et le maximum est de "
                f"{partie.maximum}. Partez de la dernière."
            )
        self.enlever(coup)

    def plateau(self, perdantes: Collection[int] = ()) -> Html:
        """Cliquer sur une allumette l'enlève, avec toutes celles qui sont à sa droite."""
        total, reste = self.rencontre.positions[0].allumettes, self.rencontre.partie.allumettes
        nom = "allumettes" if reste > 1 else "allumette"
        compteur = bloc("compteur", "Il reste ", balise("b", reste, classe="vedette"), f" {nom}")
        allumettes = (self._allumette(n, n in perdantes) for n in range(1, total + 1))
        colonnes = ceil(total / ceil(total / 25))
        rangs = bloc("allumettes", allumettes, role="group", style=f"--colonnes:{colonnes}")
        return bloc("tapis grand", compteur, rangs)

    def _allumette(self, n: int, perdante: bool) -> Html:
        rencontre, classes = self.rencontre, ["perdante"] if perdante else []
        coup, a_vous = rencontre.partie.allumettes - n + 1, rencontre.attend_une_personne
        if coup <= 0:
            classes.append("recente" if n <= rencontre.positions[-2:][0].allumettes else "prise")
        elif a_vous and coup in rencontre.partie.coups_possibles():
            classes.append("libre")
        return balise(
            "button",
            DESSIN,
            balise("span", n),
            classe=" ".join(classes),
            **(self.lier(self.laisser, n - 1) | UNIQUE if a_vous and coup > 0 else {}),
            tabindex=-1,  # au clavier, on emploie les boutons « Enlever »
            aria_label=f"Allumette {n}",
        )

    def boutons_d_enlevement(self) -> Morceaux:
        """Un bouton, et une touche, par coup de 1 à 9."""
        partie, a_vous = self.rencontre.partie, self.rencontre.attend_une_personne
        permis = partie.coups_possibles()
        for coup in range(1, min(partie.maximum, 9) + 1):
            yield bouton(
                f"Enlever {coup}" if partie.maximum <= 3 or coup == 1 else str(coup),
                self.lier(self.enlever, coup) | UNIQUE,
                touche=str(coup) if coup in permis else None,
                actif=a_vous and coup in permis,
                fort=True,
            )
        # Les autres chiffres sont transmis aussi : leur refus s'explique à l'écran.
        refus = (
            balise("span", **self.lier(self.enlever, coup) | UNIQUE, data_touche=coup)
            for coup in range(10)
            if a_vous and coup not in permis
        )
        yield balise("span", refus, hidden="")
