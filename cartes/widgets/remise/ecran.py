"""L'écran qui pose une même question à un tirage sans remise et à un tirage avec remise."""

from typing import Any

from cartes.affichage.html import Morceaux, prose
from cartes.probabilites import Urne, nombre_de
from cartes.probabilites.evenements import Evenement, en_evenement
from cartes.probabilites.lois.variable import separer_la_lettre
from cartes.probabilites.variables import Variable
from cartes.widgets.elements import bloc, drapeau
from cartes.widgets.remise.classe import MiseEnCommun
from cartes.widgets.remise.essais import EcranDEssais


class AvecOuSansRemise(EcranDEssais):
    def __init__(
        self, urne: Urne, nombre: int, evenement: Any, classe: MiseEnCommun | None
    ) -> None:
        super().__init__()
        self.classe = classe
        if evenement is None:
            evenement = nombre_de("as") == 2
        if not isinstance(evenement, Variable):
            evenement = en_evenement(evenement)
        elif classe:
            raise TypeError("La classe compte des victoires : donnez un événement à comparer.")
        self.poser(urne, nombre, evenement)

    def _titre(self) -> str:
        urne = self.cotes[0].urne
        question = self.cotes[0].question
        verbe = "tire" if "parmi" in urne.decrire() else "fait"
        debut = f"On {verbe} {urne.decrire()}."
        if isinstance(question, Evenement):
            return f"{debut} Succès : {question.dire(urne).texte}."
        lettre, sens = separer_la_lettre(question)
        return f"{debut} On note {lettre} : {sens.dire(urne).texte}."

    def dessiner(self) -> Morceaux:
        yield bloc("titre", prose(self._titre()), data_dependant=drapeau(self.classe))
        yield self.resultats()
        yield self.avis()
