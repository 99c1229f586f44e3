"""Les réglages du jeu de Nim : qui joue, et à quelle variante."""

from collections.abc import Mapping

from cartes.affichage.html import Html, Morceaux
from cartes.nim.partie import Nim, Strategie, distinguer
from cartes.nim.phrases import noms_des_ordinateurs
from cartes.nim.rencontre import Rencontre
from cartes.nim.strategies import NIVEAUX
from cartes.widgets.champs import Entier, Menu, Texte
from cartes.widgets.ecran import Ecran, bloc

MODES = {
    "ordinateur": "Contre l'ordinateur",
    "humain": "Contre un humain",
    "libre": "De 2 à 8 joueurs",
}
PERSONNE = ""  # un siège que ne tient aucune stratégie


class ReglagesDeNim:
    """Le formulaire, et la partie qu'il décrit."""

    def __init__(
        self, ecran: Ecran, depart: Nim, strategies: Mapping[str, Strategie], niveau: str
    ) -> None:
        nommes = depart.joueurs != Nim().joueurs
        noms = [*(depart.joueurs if nommes else ()), *[""] * 8]
        mode = "humain" if nommes else "ordinateur"
        suivre, self.strategies = ecran.suivre, strategies
        self.mode = suivre(Menu("mode", "libre" if len(depart.joueurs) > 2 else mode))
        self.niveau = suivre(Menu("niveau", niveau))
        self.premier = suivre(Menu("premier", 0))
        self.joueurs = suivre(Menu("joueurs", max(len(depart.joueurs), 3)))
        self.allumettes = suivre(
            Entier("allumettes", depart.allumettes, "Le nombre d'allumettes", 2, 100)
        )
        self.maximum = suivre(Entier("maximum", depart.maximum, "Le maximum par tour", 1, 10_000))
        self.derniere = suivre(Menu("derniere", "perd" if depart.dernier_perd else "gagne"))
        self.noms = [suivre(Texte(f"nom{i}", noms[i])) for i in range(8)]
        self.sieges = [suivre(Menu(f"siege{i}", PERSONNE)) for i in range(8)]

    def occupants(self) -> list[str]:
        """Pour chaque siège, PERSONNE ou le nom d'une stratégie."""
        if self.mode.valeur == "libre":
            return [siege.valeur for siege in self.sieges[: self.joueurs.valeur]]
        return [PERSONNE, self.niveau.valeur if self.mode.valeur == "ordinateur" else PERSONNE]

    def nommer(self) -> tuple[str, ...]:
        """Le nom de chaque joueur."""
        occupants = self.occupants()
        ordinateurs = iter(noms_des_ordinateurs(sum(o in NIVEAUX for o in occupants)))
        noms = [
            next(ordinateurs) if occupant in NIVEAUX else occupant or nom.valeur
            for occupant, nom in zip(occupants, self.noms)
        ]
        return distinguer(tuple(noms))

    def preparer(self) -> Rencontre:
        """Une partie neuve, selon les réglages affichés."""
        noms, perd = self.nommer(), self.derniere.valeur == "perd"
        if self.premier.valeur >= len(noms):
            self.premier.valeur = 0
        depart = Nim(self.allumettes.valeur, self.maximum.valeur, noms, perd, self.premier.valeur)
        return Rencontre(depart, [self.strategies.get(o) for o in self.occupants()])

    def dessiner_le_mode(self) -> Morceaux:
        yield self.mode.dessiner("", MODES, "Mode")
        if self.mode.valeur == "libre":
            yield self.joueurs.dessiner("Nombre de joueurs", range(2, 9))
        elif self.mode.valeur == "ordinateur":
            yield self.niveau.dessiner("Niveau", list(self.strategies))

    def dessiner_les_regles(self) -> Morceaux:
        premiers = {i: abreger(nom) for i, nom in enumerate(self.nommer())}
        yield bloc(
            "ligne",
            self.allumettes.dessiner("Allumettes"),
            self.maximum.dessiner("Maximum par tour"),
            self.derniere.dessiner("La dernière", {"perd": "perd", "gagne": "gagne"}),
            self.premier.dessiner("Qui commence ?", premiers),
        )
        if self.mode.valeur == "libre":
            choix = {PERSONNE: "une personne"} | {
                nom: f"ordinateur {nom}" if nom in NIVEAUX else nom for nom in self.strategies
            }
            sieges = enumerate(self.sieges[: self.joueurs.valeur], start=1)
            yield bloc("sieges", (siege.dessiner(f"Place {n}", choix) for n, siege in sieges))

    def dessiner_le_nom(self, siege: int, fige: bool) -> Html:
        numero = "" if self.mode.valeur == "ordinateur" else f" {siege + 1}"
        return self.noms[siege].dessiner(
            "",
            maxlength=24,
            placeholder=f"Nom du joueur{numero}",
            aria_label=f"Nom du joueur{numero}",
            readonly="" if fige else None,
            title="Un nom se change entre deux parties." if fige else None,
        )


def abreger(nom: str) -> str:
    return nom if len(nom) <= 14 else f"{nom[:9]}…{nom[-3:]}"
