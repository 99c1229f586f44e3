"""Les réglages du jeu de Nim : qui joue, et à quelle variante."""

from collections.abc import Mapping

from cartes.affichage.html import Html, Morceaux
from cartes.nim.partie import Nim, Strategie, distinguer
from cartes.nim.phrases import noms_des_ordinateurs
from cartes.nim.rencontre import Rencontre
from cartes.nim.strategies import NIVEAUX
from cartes.widgets.champs import Entier, Menu, Texte
from cartes.widgets.ecran import Ecran
from cartes.widgets.elements import bloc, drapeau
from cartes.widgets.nim.joueurs import abreger

MODES = {
    "ordinateur": "Contre l'ordinateur",
    "humain": "Contre un humain",
    "libre": "De 2 à 8 joueurs",
}
PERSONNE = ""  # un siège que ne tient aucune stratégie
SIEGES = 8


class ReglagesDeNim:
    """Le formulaire, et la partie qu'il décrit."""

    def __init__(
        self, ecran: Ecran, depart: Nim, strategies: Mapping[str, Strategie], niveau: str
    ) -> None:
        mode = "ordinateur"
        noms = [""] * SIEGES
        if depart.joueurs != Nim().joueurs:
            mode = "libre" if len(depart.joueurs) > 2 else "humain"
            noms = [*depart.joueurs, *noms]
        suivre = ecran.suivre
        self.strategies = strategies
        self.mode = suivre(Menu("mode", mode))
        self.niveau = suivre(Menu("niveau", niveau))
        self.premier = suivre(Menu("premier", 0))
        self.joueurs = suivre(Menu("joueurs", max(len(depart.joueurs), 3)))
        self.allumettes = suivre(
            Entier("allumettes", str(depart.allumettes), "Le nombre d'allumettes", 2, 100)
        )
        self.maximum = suivre(
            Entier("maximum", str(depart.maximum), "Le maximum par tour", 1, 10_000)
        )
        self.derniere = suivre(Menu("derniere", "perd" if depart.dernier_perd else "gagne"))
        self.noms = [suivre(Texte(f"nom{i}", noms[i])) for i in range(SIEGES)]
        self.sieges = [suivre(Menu(f"siege{i}", PERSONNE)) for i in range(SIEGES)]

    def occupants(self) -> list[str]:
        """Pour chaque siège, PERSONNE ou le nom d'une stratégie."""
        if self.mode.valeur == "libre":
            return [siege.valeur for siege in self.sieges[: self.joueurs.valeur]]
        if self.mode.valeur == "ordinateur":
            return [PERSONNE, self.niveau.valeur]
        return [PERSONNE, PERSONNE]

    def nommer(self) -> tuple[str, ...]:
        """Le nom de chaque joueur."""
        occupants = self.occupants()
        ordinateurs = iter(noms_des_ordinateurs(sum(o in NIVEAUX for o in occupants)))
        noms = []
        for occupant, nom in zip(occupants, self.noms):
            if occupant in NIVEAUX:
                noms.append(next(ordinateurs))
            else:
                noms.append(occupant or nom.saisie)
        return distinguer(tuple(noms))

    def preparer(self) -> Rencontre:
        """Une partie neuve, selon les réglages affichés."""
        noms = self.nommer()
        perd = self.derniere.valeur == "perd"
        if self.premier.valeur >= len(noms):
            self.premier.valeur = 0
        depart = Nim(self.allumettes.valeur, self.maximum.valeur, noms, perd, self.premier.valeur)
        return Rencontre(depart, [self.strategies.get(o) for o in self.occupants()])

    def dessiner_le_mode(self) -> Morceaux:
        yield self.mode.dessiner("", MODES, "Mode")
        if self.mode.valeur == "libre":
            yield self.joueurs.dessiner("Nombre de joueurs", range(2, SIEGES + 1))
        elif self.mode.valeur == "ordinateur":
            yield self.niveau.dessiner("Niveau", list(self.strategies))

    def dessiner_les_regles(self) -> Morceaux:
        premiers = {i: abreger(nom) for i, nom in enumerate(self.nommer())}
        yield bloc(
            "ligne",
            self.allumettes.dessiner("Allumettes"),
            self.maximum.dessiner("Maximum par tour"),
            self.derniere.dessiner("La dernière", ("perd", "gagne")),
            self.premier.dessiner("Qui commence ?", premiers),
        )
        if self.mode.valeur == "libre":
            choix = {PERSONNE: "une personne"}
            for nom in self.strategies:
                choix[nom] = f"ordinateur {nom}" if nom in NIVEAUX else nom
            sieges = enumerate(self.sieges[: self.joueurs.valeur], start=1)
            yield bloc("sieges", (siege.dessiner(f"Place {n}", choix) for n, siege in sieges))

    def dessiner_le_nom(self, siege: int, fige: bool) -> Html:
        invite = "Nom du joueur"
        if self.mode.valeur != "ordinateur":
            invite += f" {siege + 1}"
        return self.noms[siege].dessiner(
            "",
            maxlength=24,
            placeholder=invite,
            aria_label=invite,
            readonly=drapeau(fige),
            title="Un nom se change entre deux parties." if fige else None,
        )
