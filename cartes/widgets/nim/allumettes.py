"""Le plateau du jeu de Nim, commun au jeu et à la machine qui apprend."""

from collections.abc import Collection
from math import ceil

from cartes.affichage.html import Html, Morceaux, balise
from cartes.nim.partie import Nim
from cartes.nim.rencontre import Rencontre
from cartes.widgets.ecran import Ecran
from cartes.widgets.elements import Action, bloc, bouton, classes, fragment

UNIQUE = {"data_unique": ""}  # un double clic, ou une touche tenue, ne joue qu'un coup
SIGNES = "●▲■◆★✚▼✖"  # un par joueur : la teinte seule ne suffit pas
PAR_RANG = 25
REFLEXION = 900  # le temps que l'ordinateur fait mine de prendre, en millisecondes
UN_CHIFFRE = 9  # le plus grand coup qui ait son bouton et sa touche


def siege(position: Nim) -> int:
    """Le numéro, à partir de 0, de qui doit jouer."""
    return position.joueurs.index(position.joueur)


class Plateau(Ecran):
    """Un écran où une personne enlève des allumettes.

    Un premier clic sur une allumette l'allume, avec celles qui la suivent ; un second les prend.
    Qui clique sur trois allumettes, l'une après l'autre, ne joue donc pas trois coups.
    """

    rencontre: Rencontre
    _coup_prepare = 0
    _position_du_coup: Nim | None = None  # il ne vaut que pour elle

    @property
    def partie(self) -> Nim:
        return self.rencontre.partie

    @property
    def coup_choisi(self) -> int:
        """Le nombre d'allumettes allumées."""
        if self._position_du_coup is not self.partie:
            return 0
        return self._coup_prepare

    def jouer(self, coup: int) -> None:
        raise NotImplementedError

    def enlever(self, coup: int) -> None:
        if self.rencontre.attend_une_personne:
            self._coup_prepare = 0
            self.jouer(coup)

    def toucher(self, numero: int) -> None:
        partie = self.partie
        coup = partie.allumettes - numero + 1
        if coup > partie.maximum:
            raise ValueError(
                f"Cette allumette est trop loin : vous en enlèveriez {coup}, et le maximum est de "
                f"{partie.maximum}. Partez de la dernière."
            )
        if coup == self.coup_choisi:
            self.enlever(coup)
        else:
            self._coup_prepare = coup
            self._position_du_coup = partie

    def reflexion(self, jouer: Action) -> Html | None:
        """Au tour de l'ordinateur, le navigateur attend avant d'agir : le noyau reste libre."""
        if self.rencontre.attend_une_personne or self.rencontre.gagnants:
            return None
        return balise("span", **jouer, data_pause=REFLEXION)

    def allumettes(self, perdantes: Collection[int] = ()) -> Html:
        """Celles qui restent, puis la place de celles qui sont prises."""
        total = self.rencontre.positions[0].allumettes
        rangs = ceil(total / PAR_RANG)
        colonnes = ceil(total / rangs)
        restantes = (
            self._restante(numero, numero in perdantes, au_bord=-numero % colonnes < 2)
            for numero in range(1, self.partie.allumettes + 1)
        )
        return bloc(
            classes(f"allumettes joueur{siege(self.partie)}", serrees=rangs > 2),
            restantes,
            self._prises(perdantes),
            role="group",
            style=f"--colonnes:{colonnes}",
        )

    def _restante(self, numero: int, perdante: bool, au_bord: bool) -> Html:
        partie = self.partie
        coup = partie.allumettes - numero + 1
        a_vous = self.rencontre.attend_une_personne
        etats = {
            "perdante": perdante,
            f"libre prend{coup}": a_vous and coup in partie.coups_possibles(),
            "choisie": coup <= self.coup_choisi,
            "derniere": partie.terminee,
            "au-bord": au_bord,
        }
        dessin = [balise("i"), fragment("numero", numero)]
        if coup == self.coup_choisi:
            dessin.append(fragment("bulle", f"Enlever {coup}"))
        action = self.lier(self.toucher, numero) if a_vous else {}
        return balise(
            "button",
            dessin,
            classe=classes(**etats) or "",
            **action,
            tabindex=-1,  # au clavier, on emploie les boutons « Enlever »
            aria_label=f"Allumette {numero}",
        )

    def _prises(self, perdantes: Collection[int]) -> Morceaux:
        """Chacune laisse le signe de qui l'a prise."""
        for anciennete, (avant, coup) in enumerate(reversed(self.rencontre.coups())):
            prise = f"prise joueur{siege(avant)}"
            for numero in range(avant.allumettes - coup + 1, avant.allumettes + 1):
                yield balise(
                    "button",
                    fragment("marque", SIGNES[siege(avant)]),
                    fragment("numero", numero),
                    classe=classes(prise, recente=anciennete == 0, perdante=numero in perdantes),
                    tabindex=-1,
                    aria_label=f"Allumette {numero}, prise par {avant.joueur}",
                )

    def boutons_d_enlevement(self) -> Html:
        """Un bouton, et une touche, par coup de 1 à 9."""
        maximum = self.partie.maximum
        permis = self.partie.coups_possibles()
        a_vous = self.rencontre.attend_une_personne
        au_clavier = maximum <= UN_CHIFFRE  # sinon, « 1 » pourrait être le début de « 10 »
        boutons = (
            bouton(
                f"Enlever {coup}" if maximum <= 3 or coup == 1 else str(coup),
                self.lier(self.enlever, coup) | UNIQUE,
                touche=str(coup) if coup in permis and au_clavier else None,
                actif=a_vous and coup in permis,
            )
            for coup in range(1, min(maximum, UN_CHIFFRE) + 1)
        )
        # Les autres chiffres sont transmis aussi : leur refus s'explique à l'écran.
        refus = (
            balise("span", **self.lier(self.enlever, coup) | UNIQUE, data_touche=coup)
            for coup in range(10)
            if a_vous and coup not in permis and au_clavier
        )
        classe = f"enlever joueur{siege(self.partie)}"
        return bloc(classe, boutons, balise("span", refus, hidden=""))
