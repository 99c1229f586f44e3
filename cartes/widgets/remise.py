"""Les fréquences sans remise et avec remise, côte à côte."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from cartes.affichage.francais import accorder, majuscule, milliers, pourcent
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.carte import Carte
from cartes.probabilites.calcul import detail_du_calcul
from cartes.probabilites.essais import Simulation
from cartes.probabilites.evenements import Evenement, Question, en_evenement, nombre_de
from cartes.probabilites.tirage import Tirage
from cartes.widgets.ecran import Ecran, bloc, bouton

if TYPE_CHECKING:
    from cartes.affichage.figures import CoteACote

QUATRE_CARTES = (Carte(1, 1), Carte(1, 2), Carte(13, 3), Carte(13, 4))


class Cote:
    """Une question, d'un côté de l'écran. Une condition peut n'être possible qu'avec remise."""

    def __init__(self, tirage: Tirage, evenement: Evenement, sachant: Evenement | None) -> None:
        self.tirage, self.evenement, self.sachant = tirage, evenement, sachant
        self.proba: float | None = None
        if sachant is not None and not any(
            b for _, b in tirage.experience.compter(evenement, sachant)
        ):
            self.calcul = prose(f"La condition « {sachant} » est impossible : changez-la.")
        else:
            proba = tirage.proba(evenement, sachant=sachant)
            detail, _ = detail_du_calcul(tirage.experience, evenement, sachant, proba)
            self.proba, self.calcul = float(proba), Html("p ", detail.html)
        self.vider()

    def vider(self) -> None:
        self.simulation = Simulation(self.tirage.experience, self.evenement, self.sachant, None)

    def dessiner_le_calcul(self) -> Html:
        mode = "avec" if self.tirage.experience.remise else "sans"
        return bloc("calcul", bloc("titre", majuscule(f"{mode} remise")), self.calcul)

    def dessiner_la_frequence(self) -> Html:
        simulation = self.simulation
        frequence = balise("b", pourcent(simulation.frequence) if simulation.retenus else "–")
        detail = f"{milliers(simulation.succes)} sur {accorder(simulation.retenus, 'essai')}"
        if self.sachant is not None:
            detail += " sous la condition"
        contenu = Html("Fréquence : ", frequence, bloc("discret", detail))
        return balise("div", contenu, style="text-align:center")


class Comparaison(Ecran):
    """Ce que cet écran partage avec le laboratoire."""

    def poser(
        self,
        paquet: str | int | Iterable[Carte],
        nombre: int,
        evenement: Evenement,
        sachant: Evenement | None,
    ) -> None:
        tirages = [Tirage(paquet, nombre, remise) for remise in (False, True)]
        self.cotes = [Cote(tirage, evenement, sachant) for tirage in tirages]
        self.image = Html()

    @cached_property
    def figure(self) -> "CoteACote":
        from cartes.affichage.figures import CoteACote

        return CoteACote()

    def tracer(self) -> None:
        courbes = [cote.simulation.trajectoire() for cote in self.cotes]
        self.image = self.figure.dessiner(courbes, [cote.proba for cote in self.cotes])

    def ajouter(self, essais: int) -> None:
        for cote in self.cotes:
            cote.simulation.prolonger(essais, patience=float("inf"))
        self.tracer()

    def recommencer(self) -> None:
        for cote in self.cotes:
            cote.vider()
        self.tracer()

    def resultats(self) -> Morceaux:
        possible = any(cote.proba is not None for cote in self.cotes)
        boutons = (
            bouton(f"+ {milliers(n)}", self.lier(self.ajouter, n), actif=possible, fort=True)
            for n in (1, 100, 10_000, 1_000_000)
        )
        recommencer = bouton("Recommencer", self.lier(self.recommencer), actif=possible)
        invitation = "Ajoutez des essais pour voir les fréquences se stabiliser."
        yield bloc("colonnes", map(Cote.dessiner_le_calcul, self.cotes))
        yield bloc("ligne", "Essais :", boutons, recommencer)
        yield bloc("figure", self.image or invitation)
        yield bloc("colonnes", map(Cote.dessiner_la_frequence, self.cotes), role="status")


class AvecOuSansRemise(Comparaison):
    def __init__(
        self,
        paquet: str | int | Iterable[Carte] = QUATRE_CARTES,
        nombre: int = 2,
        evenement: Question | None = None,
    ) -> None:
        super().__init__()
        evenement = nombre_de("as") == 2 if evenement is None else evenement
        self.poser(paquet, nombre, en_evenement(evenement), None)
        self.tracer()

    def dessiner(self) -> Morceaux:
        cote = self.cotes[0]
        yield bloc("titre", f"{str(cote.tirage).split(',')[0]} : {cote.evenement}")
        yield self.resultats()
        if self.erreur:
            yield self.message()
