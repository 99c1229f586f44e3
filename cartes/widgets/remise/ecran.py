"""Les fréquences sans remise et avec remise, sur un même graphique."""

from collections.abc import Iterable, Sequence
from typing import Any

from cartes.affichage.francais import milliers
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.carte import Carte
from cartes.probabilites import Tirage, Urne, nombre_de
from cartes.probabilites.evenements import Evenement, Question, en_evenement
from cartes.probabilites.tirage import en_urne
from cartes.probabilites.variables import Variable
from cartes.widgets.dessins.courbe import Point
from cartes.widgets.ecran import Ecran, a_la_telecommande, bloc, bouton
from cartes.widgets.lecons.classe import MiseEnCommun
from cartes.widgets.remise import batons, frequences
from cartes.widgets.remise.cote import Cote

PALIERS = (10, 100, 1000, 10_000, 100_000, 1_000_000)
ASSEZ = 10_000  # la télécommande va au moins jusque-là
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

    def devoiler(self) -> None:
        self.devoile = not self.devoile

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
        incertitude = sum(2 * frequences.ecart_type(proba, self.essais) for proba in probas)
        ecart = max(probas, default=0) - min(probas, default=0)
        if self.essais >= ASSEZ and not 0 < ecart < incertitude:
            return None
        utiles = [n for n in PALIERS if n * max(probas, default=1) >= 1] or [PALIERS[-1]]
        return next((palier for palier in utiles if palier > self.essais), None)

    def resultat_de_la_classe(self, regle: str) -> Point | None:
        return None

    def graphique(self) -> Html:
        au_ralenti = self.cotes[0].dernier is not None
        if not isinstance(self.cotes[0].question, Evenement):
            series = [
                batons.Serie(c.regle, c.simulation.frequences, c.loi.approchee() if c.loi else {})
                for c in self.cotes
            ]
            return batons.graphique(series, self.devoile, au_ralenti)
        courbes = [
            frequences.Courbe(
                cote.regle,
                f"{cote.regle} remise" if len(self.cotes) > 1 else "",
                cote.simulation.trajectoire(),
                float(cote.proba),
                self.resultat_de_la_classe(cote.regle),
            )
            for cote in self.cotes
            if cote.proba is not None
        ]
        return frequences.graphique(courbes, self.devoile, au_ralenti) if courbes else Html()

    def legende(self) -> Html:
        """Ce que la réponse ajoute au graphique."""
        texte = "Barres pleines : les fréquences. Barres creuses : les probabilités."
        if isinstance(self.cotes[0].question, Evenement):
            texte = "En pointillés, p. La fréquence est dans sa bande environ 95 fois sur 100."
        return bloc("legende petit", prose(texte))

    def resultats(self) -> Morceaux:
        scene = self.cotes[0].scene
        yield bloc(
            "experience",
            bloc("colonnes regles", (cote.dessiner(self.devoile) for cote in self.cotes)),
            self.graphique(),
            style=f"--fin:{scene.duree * scene.nombre:.2f}s",
            data_neuf=self.essais if self.cotes[0].dernier else None,
        )
        yield self.legende() if self.devoile and not self.cotes[0].dernier else None
        yield bloc("ligne essais", self._boutons())

    def _boutons(self) -> Morceaux:
        possible = any(cote.loi for cote in self.cotes)
        prochain = self.prochain_palier() if possible else None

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
        yield bloc("droite", self.bouton_de_reponse(self.devoiler, self.devoile))


class AvecOuSansRemise(Comparaison):
    def __init__(
        self,
        paquet: str | int | Urne | Iterable[Carte] = QUATRE_CARTES,
        nombre: int = 2,
        evenement: Any = None,
        classe: MiseEnCommun | None = None,
    ) -> None:
        super().__init__()
        self.classe = classe
        question = nombre_de("as") == 2 if evenement is None else evenement
        if classe and isinstance(question, Variable):
            raise TypeError("La classe compte des victoires : donnez un événement à comparer.")
        self.poser(
            paquet,
            nombre,
            question if isinstance(question, Variable) else en_evenement(question),
            None,
        )

    def resultat_de_la_classe(self, regle: str) -> Point | None:
        """Les tout premiers essais ont l'axe pour eux seuls."""
        if self.classe is None or 0 < self.essais <= frequences.PEU_D_ESSAIS:
            return None
        return self.classe.resultat(regle)

    def dessiner(self) -> Morceaux:
        cote = self.cotes[0]
        titre = f"{cote.urne.decrire()} : {cote.question.dire(cote.urne).texte}"
        yield bloc("titre", prose(titre), data_dependant="" if self.classe else None)
        yield self.resultats()
        yield self.avis()
