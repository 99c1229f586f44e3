"""Ce que partagent le laboratoire et « avec ou sans remise » : des essais, et leur graphique."""

from collections.abc import Iterable

from cartes.affichage.francais import milliers
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.probabilites import Tirage, Urne
from cartes.probabilites.evenements import Evenement, Question
from cartes.widgets.dessins.courbe import Point
from cartes.widgets.ecran import EcranAReponse
from cartes.widgets.elements import a_la_telecommande, bloc, bouton
from cartes.widgets.remise.batons import graphique_en_batons
from cartes.widgets.remise.classe import MiseEnCommun
from cartes.widgets.remise.cote import Cote
from cartes.widgets.remise.frequences import (
    PEU_D_ESSAIS,
    Courbe,
    ecart_type,
    graphique_des_frequences,
)

PALIERS = (10, 100, 1000, 10_000, 100_000, 1_000_000)
ASSEZ = 10_000  # la télécommande va au moins jusque-là


class EcranDEssais(EcranAReponse):
    simule = True
    classe: MiseEnCommun | None = None  # ses résultats s'ajoutent au graphique

    def poser(
        self,
        urne: Urne,
        nombre: int,
        question: Question,
        sachant: Evenement | None = None,
        remises: Iterable[bool] = (False, True),
    ) -> None:
        """Chaque façon de tirer a son côté de l'écran."""
        self.devoile = False
        self.cotes = [Cote(Tirage(urne, nombre, remise), question, sachant) for remise in remises]

    def tirer_au_ralenti(self) -> None:
        for cote in self.cotes:
            cote.tirer_au_ralenti()

    def atteindre(self, essais: int) -> None:
        for cote in self.cotes:
            cote.atteindre(essais)

    def recommencer(self) -> None:
        self.devoile = False
        for cote in self.cotes:
            cote.vider()

    @property
    def essais(self) -> int:
        return self.cotes[0].simulation.essais

    def prochain_palier(self) -> int | None:
        """Où mène la télécommande : à un essai, puis à de plus en plus, puis à la réponse (None).

        Elle saute les séries trop courtes pour un seul succès, et s'arrête quand les deux
        fréquences ne peuvent plus guère se croiser.
        """
        if self.devoile:
            return None
        if not self.essais:
            return 1
        probas = [float(cote.proba) for cote in self.cotes if cote.proba]
        incertitude = sum(2 * ecart_type(proba, self.essais) for proba in probas)
        ecart = max(probas, default=0) - min(probas, default=0)
        if self.essais >= ASSEZ and not 0 < ecart < incertitude:
            return None
        utiles = [n for n in PALIERS if n * max(probas, default=1) >= 1] or [PALIERS[-1]]
        return next((palier for palier in utiles if palier > self.essais), None)

    def resultat_de_la_classe(self, regle: str) -> Point | None:
        """Les tout premiers essais ont l'axe pour eux seuls."""
        if self.classe is None or 0 < self.essais <= PEU_D_ESSAIS:
            return None
        return self.classe.resultat(regle)

    def _graphique(self) -> Html:
        premier = self.cotes[0]
        if not isinstance(premier.question, Evenement):
            return graphique_en_batons(self.cotes, self.devoile)
        courbes = [
            Courbe(
                cote.regle,
                f"{cote.regle} remise" if len(self.cotes) > 1 else "",
                cote.simulation.trajectoire(),
                float(cote.proba),
                self.resultat_de_la_classe(cote.regle),
            )
            for cote in self.cotes
            if cote.proba is not None
        ]
        return graphique_des_frequences(courbes, self.devoile, bool(premier.dernier))

    def resultats(self) -> Morceaux:
        premier = self.cotes[0]
        yield bloc(
            "experience",
            bloc("colonnes regles", (cote.dessiner(self.devoile) for cote in self.cotes)),
            self._graphique(),
            style=f"--fin:{premier.scene.duree * premier.scene.nombre:.2f}s",
            data_neuf=self.essais if premier.dernier else None,  # relance l'animation
        )
        if self.devoile and not premier.dernier:
            legende = "Barres pleines : les fréquences. Barres creuses : les probabilités."
            if isinstance(premier.question, Evenement):
                legende = (
                    "En pointillés, p. La fréquence est dans sa bande environ 95 fois sur 100."
                )
            yield bloc("legende petit", prose(legende))
        yield bloc("ligne essais", self._boutons())

    def _boutons(self) -> Morceaux:
        possible = any(cote.loi for cote in self.cotes)
        prochain = None
        if possible:
            prochain = self.prochain_palier()

        def vers(palier: int) -> Html:
            action = self.lier(self.atteindre, palier)
            if palier == prochain:
                action |= a_la_telecommande(f"{milliers(palier)} essais")
            return bouton(milliers(palier), action, actif=possible, fort=palier == prochain)

        un_de_plus = self.lier(self.tirer_au_ralenti)
        if prochain == 1:
            un_de_plus |= a_la_telecommande("Un essai")
        yield balise("span", "Essais :")
        yield bouton("+ 1", un_de_plus, " ", possible, fort=prochain == 1)
        yield balise("span", "jusqu'à")
        yield bloc("paliers", map(vers, PALIERS))
        yield bouton("Recommencer", self.lier(self.recommencer))
        yield bloc("droite", self.bouton_de_reponse())
