"""Le plateau du jeu de Nim, commun au jeu et à la machine qui apprend."""

from collections.abc import Collection
from math import ceil

from cartes.affichage.html import Html, Morceaux, balise
from cartes.nim.partie import Nim
from cartes.nim.rencontre import Rencontre
from cartes.widgets.ecran import Ecran, bloc, bouton

UNIQUE = {"data_unique": ""}  # un double clic, ou une touche tenue, ne joue qu'un coup
SIGNES = "●▲■◆★✚▼✖"  # un par joueur : la teinte seule ne suffit pas
PAR_RANG = 25


def siege(position: Nim) -> int:
    """Le numéro, à partir de 0, de qui doit jouer."""
    return position.joueurs.index(position.joueur)


class Plateau(Ecran):
    """Un écran où une personne enlève des allumettes.

    Un premier clic sur une allumette l'allume, avec celles qui la suivent ; un second les prend.
    Qui clique sur trois allumettes, l'une après l'autre, ne joue donc pas trois coups.
    """

    rencontre: Rencontre
    _choix: tuple[Nim | None, int] = None, 0  # une position, et le coup que l'on y prépare

    @property
    def coup_choisi(self) -> int:
        """Le nombre d'allumettes allumées."""
        position, coup = self._choix
        return coup if position is self.rencontre.partie else 0

    def jouer(self, coup: int) -> None:
        raise NotImplementedError

    def enlever(self, coup: int) -> None:
        if self.rencontre.attend_une_personne:
            self._choix = None, 0
            self.jouer(coup)

    def toucher(self, numero: int) -> None:
        partie = self.rencontre.partie
        coup = partie.allumettes - numero + 1
        if coup > partie.maximum:
            raise ValueError(
                f"Cette allumette est trop loin : vous en enlèveriez {coup}, et le maximum est de "
                f"{partie.maximum}. Partez de la dernière."
            )
        if coup == self.coup_choisi:
            self.enlever(coup)
        else:
            self._choix = partie, coup

    def allumettes(self, perdantes: Collection[int] = ()) -> Html:
        """Celles qui restent, puis la place de celles qui sont prises."""
        depart, partie = self.rencontre.positions[0], self.rencontre.partie
        rangs = ceil(depart.allumettes / PAR_RANG)
        colonnes = ceil(depart.allumettes / rangs)
        restantes = (
            self._restante(numero, numero in perdantes, au_bord=-numero % colonnes < 2)
            for numero in range(1, partie.allumettes + 1)
        )
        return bloc(
            f"allumettes joueur{siege(partie)}" + (" serrees" if rangs > 2 else ""),
            restantes,
            self._prises(perdantes),
            role="group",
            style=f"--colonnes:{colonnes}",
        )

    def _restante(self, numero: int, perdante: bool, au_bord: bool) -> Html:
        partie, a_vous = self.rencontre.partie, self.rencontre.attend_une_personne
        coup = partie.allumettes - numero + 1
        classes = {
            "perdante": perdante,
            f"libre prend{coup}": a_vous and coup in partie.coups_possibles(),
            "choisie": coup <= self.coup_choisi,
            "derniere": partie.terminee,
            "au-bord": au_bord,
        }
        bulle = balise("span", f"Enlever {coup}", classe="bulle")
        return balise(
            "button",
            balise("i"),
            balise("span", numero, classe="numero"),
            bulle if coup == self.coup_choisi else None,
            classe=" ".join(classe for classe, utile in classes.items() if utile),
            **(self.lier(self.toucher, numero) if a_vous else {}),
            tabindex=-1,  # au clavier, on emploie les boutons « Enlever »
            aria_label=f"Allumette {numero}",
        )

    def _prises(self, perdantes: Collection[int]) -> Morceaux:
        """Chacune laisse le signe de qui l'a prise."""
        for anciennete, (avant, coup) in enumerate(reversed(self.rencontre.coups())):
            classe = f"prise joueur{siege(avant)}" + ("" if anciennete else " recente")
            for numero in range(avant.allumettes - coup + 1, avant.allumettes + 1):
                yield balise(
                    "button",
                    balise("span", SIGNES[siege(avant)], classe="marque"),
                    balise("span", numero, classe="numero"),
                    classe=f"{classe} perdante" if numero in perdantes else classe,
                    tabindex=-1,
                    aria_label=f"Allumette {numero}, prise par {avant.joueur}",
                )

    def boutons_d_enlevement(self) -> Html:
        """Un bouton, et une touche, par coup de 1 à 9."""
        partie, a_vous = self.rencontre.partie, self.rencontre.attend_une_personne
        permis = partie.coups_possibles()
        un_chiffre = partie.maximum <= 9  # sinon, « 1 » pourrait être le début de « 10 »
        boutons = (
            bouton(
                f"Enlever {coup}" if partie.maximum <= 3 or coup == 1 else str(coup),
                self.lier(self.enlever, coup) | UNIQUE,
                touche=str(coup) if coup in permis and un_chiffre else None,
                actif=a_vous and coup in permis,
            )
            for coup in range(1, min(partie.maximum, 9) + 1)
        )
        # Les autres chiffres sont transmis aussi : leur refus s'explique à l'écran.
        refus = (
            balise("span", **self.lier(self.enlever, coup) | UNIQUE, data_touche=coup)
            for coup in range(10)
            if a_vous and coup not in permis and un_chiffre
        )
        return bloc(f"enlever joueur{siege(partie)}", boutons, balise("span", refus, hidden=""))
