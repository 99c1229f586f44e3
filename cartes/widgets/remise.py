"""Les fréquences sans remise et avec remise, côte à côte."""

from collections.abc import Iterable, Sequence
from typing import Any

from cartes.affichage.francais import milliers
from cartes.affichage.html import Html, Morceaux, balise
from cartes.carte import Carte
from cartes.probabilites import Tirage, Urne, nombre_de
from cartes.probabilites.evenements import Evenement, Question, en_evenement
from cartes.probabilites.tirage import en_urne
from cartes.probabilites.variables import Variable
from cartes.widgets.cote import Cote
from cartes.widgets.courbe import cadrer, cadrer_les_lois
from cartes.widgets.ecran import Ecran, bloc, bouton

QUATRE_CARTES = (Carte(1, 1), Carte(1, 2), Carte(13, 3), Carte(13, 4))


class Comparaison(Ecran):
    """Ce que cet écran partage avec le laboratoire."""

    simule = True

    def poser(
        self,
        contenu: str | int | Urne | Iterable[Carte],
        nombre: int,
        question: Question,
        sachant: Evenement | None,
        remises: Sequence[bool] = (False, True),
    ) -> None:
        urne, self.devoile = en_urne(contenu), False
        self.cotes = [Cote(Tirage(urne, nombre, remise), question, sachant) for remise in remises]

    def ajouter(self, essais: int) -> None:
        for cote in self.cotes:
            cote.ajouter(essais)

    def recommencer(self) -> None:
        for cote in self.cotes:
            cote.vider()

    def devoiler(self) -> None:
        self.devoile = not self.devoile

    def legende(self) -> Html:
        """Ce que la réponse ajoute au graphique. Sa ligne l'attend : rien ne bouge."""
        texte = "Barres pleines : les fréquences. Barres creuses : les probabilités."
        if isinstance(self.cotes[0].question, Evenement):
            texte = (
                "Pointillés : p. Bande : après beaucoup d'essais, "
                "la fréquence s'y trouve environ 95 fois sur 100."
            )
        return bloc("legende petit", texte if self.devoile else None)

    def resultats(self, avec_legende: bool = True) -> Morceaux:
        probas = [float(cote.proba) for cote in self.cotes if cote.proba is not None]
        if isinstance(self.cotes[0].question, Evenement):
            repere = cadrer([cote.simulation.trajectoire() for cote in self.cotes], probas)
        else:
            lois = [cote.loi.approchee() for cote in self.cotes if cote.loi]
            repere = cadrer_les_lois([*lois, *(cote.simulation.frequences for cote in self.cotes)])
        yield bloc("colonnes", (cote.dessiner(repere, self.devoile) for cote in self.cotes))
        yield self.legende() if avec_legende else None
        boutons = (
            bouton(
                f"+ {milliers(n)}",
                self.lier(self.ajouter, n),
                " " if n == 1 else None,
                bool(probas),
                True,
            )
            for n in (1, 100, 10_000, 1_000_000)
        )
        yield bloc(
            "ligne essais",
            balise("span", "Essais :"),
            boutons,
            bouton("Recommencer", self.lier(self.recommencer)),
            bloc("droite", self.bouton_de_reponse(self.devoiler, self.devoile)),
        )


class AvecOuSansRemise(Comparaison):
    def __init__(
        self,
        paquet: str | int | Urne | Iterable[Carte] = QUATRE_CARTES,
        nombre: int = 2,
        evenement: Any = None,
    ) -> None:
        super().__init__()
        question = nombre_de("as") == 2 if evenement is None else evenement
        self.poser(
            paquet,
            nombre,
            question if isinstance(question, Variable) else en_evenement(question),
            None,
        )

    def dessiner(self) -> Morceaux:
        cote = self.cotes[0]
        yield bloc("titre", f"{cote.urne.decrire()} : {cote.question.dire(cote.urne).texte}")
        yield self.resultats()
        yield self.avis()
