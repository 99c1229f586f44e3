"""Le plateau du jeu de Nim, commun au jeu et à la machine qui apprend."""

from collections.abc import Collection
from itertools import pairwise
from math import ceil
from typing import Any

from cartes.affichage.html import Html, Morceaux, balise
from cartes.nim.marienbad import Position
from cartes.nim.rencontre import Rencontre
from cartes.widgets.ecran import Ecran
from cartes.widgets.elements import Action, bloc, bouton, classes, fragment

UNIQUE = {"data_unique": ""}  # un double clic, ou une touche tenue, ne joue qu'un coup
SIGNES = "●▲■◆★✚▼✖"  # un par joueur : la teinte seule ne suffit pas
PAR_RANG = 25
REFLEXION = 900  # le temps que l'ordinateur fait mine de prendre, en millisecondes
UN_CHIFFRE = 9  # le plus grand coup qui ait son bouton et sa touche


def siege(position: Position) -> int:
    """Le numéro, à partir de 0, de qui doit jouer."""
    return position.joueurs.index(position.joueur)


class Plateau(Ecran):
    """Un écran où une personne enlève des allumettes.

    Un premier clic sur une allumette l'allume, avec celles qui la suivent ; un second les prend.
    Qui clique sur trois allumettes, l'une après l'autre, ne joue donc pas trois coups.
    """

    rencontre: Rencontre
    _choix = (0, 0)  # l'indice d'un tas, et le nombre d'allumettes qui y sont allumées
    _position_du_choix: Position | None = None  # il ne vaut que pour elle

    @property
    def partie(self) -> Position:
        return self.rencontre.partie

    @property
    def tas_choisi(self) -> int | None:
        """L'indice du tas où l'on va jouer. S'il est seul, il n'y a pas à le choisir."""
        if self._position_du_choix is self.partie:
            return self._choix[0]
        return 0 if len(self.partie.tas) == 1 else None

    @property
    def coup_choisi(self) -> int:
        """Le nombre d'allumettes allumées."""
        if self._position_du_choix is not self.partie:
            return 0
        return self._choix[1]

    @property
    def maximum(self) -> int:
        """Le plus grand coup à proposer : celui de la règle, ou bien tout le tas choisi."""
        if self.tas_choisi is None:
            return 0
        if len(self.partie.tas) == 1:
            return self.partie.maximum
        return self.partie.tas[self.tas_choisi]

    def jouer(self, coup: Any) -> None:
        raise NotImplementedError

    def choisir(self, indice: int, nombre: int = 0) -> None:
        self._choix = (indice, nombre)
        self._position_du_choix = self.partie

    def enlever(self, nombre: int) -> None:
        indice = self.tas_choisi
        if self.rencontre.attend_une_personne and indice is not None:
            self.choisir(indice)
            self.jouer(self.partie.coup_dans(indice, nombre))
            self._position_du_choix = None

    def toucher(self, numero: int, indice: int = 0) -> None:
        partie = self.partie
        coup = partie.tas[indice] - numero + 1
        if coup > partie.maximum:
            raise ValueError(
                f"Cette allumette est trop loin : vous en enlèveriez {coup}, et le maximum est de "
                f"{partie.maximum}. Partez de la dernière."
            )
        if (indice, coup) == (self.tas_choisi, self.coup_choisi):
            self.enlever(coup)
        else:
            self.choisir(indice, coup)

    def reflexion(self, jouer: Action) -> Html | None:
        """Au tour de l'ordinateur, le navigateur attend avant d'agir : le noyau reste libre."""
        if self.rencontre.attend_une_personne or self.rencontre.gagnants:
            return None
        return balise("span", **jouer, data_pause=REFLEXION)

    def allumettes(self, en_jaune: Collection[int] = (), indice: int = 0) -> Html:
        """Celles qui restent dans un tas, puis la place de celles qui sont prises."""
        total = max(self.rencontre.positions[0].tas)
        rangs = ceil(total / PAR_RANG)
        colonnes = ceil(total / rangs)
        restantes = (
            self._restante(indice, numero, numero in en_jaune, au_bord=-numero % colonnes < 2)
            for numero in range(1, self.partie.tas[indice] + 1)
        )
        return bloc(
            classes(f"allumettes joueur{siege(self.partie)}", serrees=rangs > 2),
            restantes,
            self._prises(indice, en_jaune),
            role="group",
            style=f"--colonnes:{colonnes}",
        )

    def _restante(self, indice: int, numero: int, en_jaune: bool, au_bord: bool) -> Html:
        partie = self.partie
        coup = partie.tas[indice] - numero + 1
        a_vous = self.rencontre.attend_une_personne
        allumees = self.coup_choisi if indice == self.tas_choisi else 0
        etats = {
            "perdante": en_jaune,
            "libre": a_vous and coup <= partie.maximum,
            f"prend{coup}": a_vous and coup <= self.maximum and indice == self.tas_choisi,
            "choisie": coup <= allumees,
            "derniere": partie.terminee,
            "au-bord": au_bord,
        }
        dessin = [balise("i"), fragment("numero", numero)]
        if coup == allumees:
            dessin.append(fragment("bulle", f"Enlever {coup}"))
        place = (numero, indice) if indice else (numero,)
        action = self.lier(self.toucher, *place) if a_vous else {}
        return balise(
            "button",
            dessin,
            classe=classes(**etats) or "",
            **action,
            tabindex=-1,  # au clavier, on emploie les boutons « Enlever »
            aria_label=f"Allumette {numero}",
        )

    def _prises(self, indice: int, en_jaune: Collection[int]) -> Morceaux:
        """Chacune laisse le signe de qui l'a prise."""
        coups = list(pairwise(self.rencontre.positions))
        for anciennete, (avant, apres) in enumerate(reversed(coups)):
            prise = f"prise joueur{siege(avant)}"
            for numero in range(apres.tas[indice] + 1, avant.tas[indice] + 1):
                yield balise(
                    "button",
                    fragment("marque", SIGNES[siege(avant)]),
                    fragment("numero", numero),
                    classe=classes(prise, recente=anciennete == 0, perdante=numero in en_jaune),
                    tabindex=-1,
                    aria_label=f"Allumette {numero}, prise par {avant.joueur}",
                )

    def boutons_d_enlevement(self) -> Html:
        """Un bouton, et une touche, par coup de 1 à 9."""
        maximum = self.maximum
        permis = range(1, min(maximum, self.partie.allumettes) + 1)
        a_vous = self.rencontre.attend_une_personne
        au_clavier = 0 < maximum <= UN_CHIFFRE  # au-delà, « 1 » serait aussi le début de « 10 »
        boutons = (
            bouton(
                f"Enlever {coup}" if maximum <= 3 or coup == 1 else str(coup),
                self.lier(self.enlever, coup) | UNIQUE,
                touche=str(coup) if coup in permis and au_clavier else None,
                actif=a_vous and coup in permis,
                fort=coup == self.coup_choisi,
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
