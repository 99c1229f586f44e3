"""L'écran qui pose une même question à un tirage sans remise et à un tirage avec remise."""

from typing import Any

from cartes.affichage.html import Morceaux, prose
from cartes.probabilites import Urne, nombre_de
from cartes.probabilites.evenements import en_evenement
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

    def dessiner(self) -> Morceaux:
        cote = self.cotes[0]
        titre = f"{cote.urne.decrire()} : {cote.question.dire(cote.urne).texte}"
        yield bloc("titre", prose(titre), data_dependant=drapeau(self.classe))
        yield self.resultats()
        yield self.avis()
