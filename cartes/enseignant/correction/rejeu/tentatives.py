"""Les réponses successives d'un élève à une question, et le choix de celle qui compte."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cartes.carnet.blancs import est_vierge
from cartes.carnet.modele import Cellule
from cartes.enseignant.correction.rejeu.accidents import Accident
from cartes.verification.catalogue import Exercice
from cartes.verification.jugement import Explication, juger
from cartes.verification.verdict import A_REVOIR, NON_FAIT, Resultat


class Lieu(NamedTuple):
    cellule: Cellule
    lignes: range


@dataclass
class Tentative:
    reponse: object  # ou l'accident qui l'a empêchée
    lieu: Lieu  # celui de son code
    donnee: Cellule  # celle qui l'a donnée
    # Fausse pour ce qui n'est sans doute pas une réponse : cela ne peut pas en effacer une.
    ferme: bool = True
    resultat: Resultat | None = None  # tel que les choses étaient alors


class Tentatives:
    """Celles d'une question. `commencer` est celui de la `Surveillance`."""

    def __init__(self, exercice: Exercice, commencer: Callable[[str], Accident | None]) -> None:
        self.exercice = exercice
        self.commencer = commencer
        self.tentatives: list[Tentative] = []

    def proposer(self, tentative: Tentative) -> None:
        reponse = tentative.reponse
        if not isinstance(reponse, Accident):
            if est_vierge(reponse):
                return
            tentative.ferme &= self.exercice.nature == "valeur" or callable(reponse)
        self.tentatives.append(tentative)

    def juger(
        self, tentative: Tentative, explication: Explication = Explication.AUCUNE
    ) -> Resultat:
        nom = self.exercice.nom
        reponse = tentative.reponse
        if not isinstance(reponse, Accident):
            etape = f"pendant la vérification de `{nom}`, {tentative.lieu.cellule.lieu}"
            reponse = self.commencer(etape) or reponse
        if isinstance(reponse, Accident):
            return Resultat(nom, A_REVOIR, reponse.message, reponse.cause, reponse.ligne)
        return juger(self.exercice, reponse, explication)

    def trancher(self) -> Resultat:
        """Juge la dernière tentative dans l'état présent du carnet, si ce n'est déjà fait."""
        if not self.tentatives:
            return Resultat(self.exercice.nom, NON_FAIT, "")
        derniere = self.tentatives[-1]
        if derniere.resultat is None:
            derniere.resultat = self.juger(derniere)
        return derniere.resultat

    def tout_rejuger(self, version: Exercice) -> None:
        self.exercice = version
        for tentative in self.tentatives:
            tentative.resultat = self.juger(tentative)

    def retenue(self, ordre_certain: bool) -> Tentative | None:
        """La dernière vraie réponse, sauf si un essai plus douteux a réussi depuis."""
        rangs = [rang for rang, tentative in enumerate(self.tentatives) if tentative.ferme]
        depuis = max(rangs, default=0) if ordre_certain else 0
        reussies = [tentative for tentative in self.tentatives[depuis:] if tentative.resultat]
        fermes = [tentative for tentative in self.tentatives if tentative.ferme]
        return next(reversed(reussies or fermes or self.tentatives), None)
