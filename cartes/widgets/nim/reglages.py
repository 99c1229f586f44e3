"""Les réglages du jeu de Nim : qui joue, et à quelle variante."""

from collections.abc import Mapping

from cartes.affichage.francais import exiger_entier, lire_entier
from cartes.affichage.html import Html, Morceaux
from cartes.nim.marienbad import Marienbad, Position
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
JEUX = {"nim": "Un tas", "marienbad": "Plusieurs tas (Marienbad)"}
RANGEES_MAXI = 6
PAR_RANGEE_MAXI = 15


def lire_les_tas(saisie: str) -> tuple[int, ...]:
    """Des nombres séparés par des espaces ou des virgules, et qui tiennent à l'écran."""
    mots = saisie.replace(",", " ").split()
    tas = tuple(lire_entier(mot, "À l'écran, un tas", 0, PAR_RANGEE_MAXI) for mot in mots)
    if not 2 <= len(tas) <= RANGEES_MAXI:
        raise ValueError(f"À l'écran, il faut de 2 à {RANGEES_MAXI} tas, comme 1 3 5 7.")
    exiger_entier(sum(tas), "Le nombre total d'allumettes", 2)
    return tas


class ReglagesDeNim:
    """Le formulaire, et la partie qu'il décrit."""

    def __init__(
        self, ecran: Ecran, depart: Position, strategies: Mapping[str, Strategie], niveau: str
    ) -> None:
        mode = "ordinateur"
        noms = [""] * SIEGES
        if depart.joueurs != Nim().joueurs:
            mode = "libre" if len(depart.joueurs) > 2 else "humain"
            noms = [*depart.joueurs, *noms]
        suivre = ecran.suivre
        self.strategies = strategies
        nim = depart if isinstance(depart, Nim) else Nim()
        marienbad = depart if isinstance(depart, Marienbad) else Marienbad()
        self.jeu = suivre(Menu("jeu", "nim" if depart is nim else "marienbad"))
        self.tas = suivre(Texte("tas", " ".join(map(str, marienbad.tas))))
        self.mode = suivre(Menu("mode", mode))
        self.niveau = suivre(Menu("niveau", niveau))
        self.premier = suivre(Menu("premier", 0))
        self.joueurs = suivre(Menu("joueurs", max(len(depart.joueurs), 3)))
        self.allumettes = suivre(
            Entier("allumettes", str(nim.allumettes), "Le nombre d'allumettes", 2, 100)
        )
        self.maximum = suivre(Entier("maximum", str(nim.maximum), "Le maximum par tour", 1, 10_000))
        self.derniere = suivre(Menu("derniere", "perd" if depart.dernier_perd else "gagne"))
        self.noms = [suivre(Texte(f"nom{i}", noms[i])) for i in range(SIEGES)]
        self.sieges = [suivre(Menu(f"siege{i}", PERSONNE)) for i in range(SIEGES)]

    @property
    def un_seul_tas(self) -> bool:
        return self.jeu.valeur == "nim"

    def _sieges_libres(self) -> list[Menu[str]]:
        """Marienbad ne se joue qu'à deux."""
        return self.sieges[: self.joueurs.valeur if self.un_seul_tas else 2]

    def occupants(self) -> list[str]:
        """Pour chaque siège, PERSONNE ou le nom d'une stratégie."""
        if self.mode.valeur == "libre":
            return [siege.valeur for siege in self._sieges_libres()]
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
        premier = self.premier.valeur
        depart: Position
        if self.un_seul_tas:
            depart = Nim(self.allumettes.valeur, self.maximum.valeur, noms, perd, premier)
        else:
            depart = Marienbad(lire_les_tas(self.tas.saisie), noms, perd, premier)
        return Rencontre(depart, [self.strategies.get(o) for o in self.occupants()])

    def dessiner_le_mode(self) -> Morceaux:
        modes = MODES if self.un_seul_tas else MODES | {"libre": "Joueurs au choix"}
        yield self.mode.dessiner("", modes, "Mode")
        if self.mode.valeur == "libre" and self.un_seul_tas:
            yield self.joueurs.dessiner("Nombre de joueurs", range(2, SIEGES + 1))
        elif self.mode.valeur == "ordinateur":
            yield self.niveau.dessiner("Niveau", list(self.strategies))

    def dessiner_les_regles(self) -> Morceaux:
        premiers = {i: abreger(nom) for i, nom in enumerate(self.nommer())}
        tailles = [self.tas.dessiner("Tas")]
        if self.un_seul_tas:
            tailles = [
                self.allumettes.dessiner("Allumettes"),
                self.maximum.dessiner("Maximum par tour"),
            ]
        yield bloc("ligne", self.jeu.dessiner("Jeu", JEUX), tailles)
        yield bloc(
            "ligne",
            self.derniere.dessiner("La dernière", ("perd", "gagne")),
            self.premier.dessiner("Qui commence ?", premiers),
        )
        if self.mode.valeur == "libre":
            choix = {PERSONNE: "une personne"}
            for nom in self.strategies:
                choix[nom] = f"ordinateur {nom}" if nom in NIVEAUX else nom
            sieges = enumerate(self._sieges_libres(), start=1)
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
