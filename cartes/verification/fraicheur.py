"""Un verdict ne vaut que pour le code qui l'a reçu."""

from collections.abc import Mapping
from operator import is_

from cartes.carnet.historique import HISTORIQUE
from cartes.execution.memoire import ABSENT, Sauvegarde
from cartes.verification.catalogue import Exercice
from cartes.verification.jugement import Explication, juger


class ReponseRecue:
    """Ce qu'a reçu `verifier`, et tout ce dont cela dépendait alors."""

    def __init__(self, exercice: Exercice, reponse: object, espace: Mapping[str, object]) -> None:
        """`espace` contient les variables du carnet."""
        self.exercice = exercice
        self.reponse = reponse
        self.espace = espace
        self.variable = ""  # celle qui contient la réponse, s'il y en a une
        question = exercice.nom
        for nom in HISTORIQUE.reponses.get(question), question, getattr(reponse, "__name__", None):
            if isinstance(nom, str) and espace.get(nom, ABSENT) is reponse:
                self.variable = nom
                break
        self.cellule = HISTORIQUE.origines.get(self.variable, "")
        self.passages = HISTORIQUE.passages[self.cellule]
        self.sauvegarde = Sauvegarde(reponse)
        self.eleve = espace.get("eleve")

    def raison_d_attendre(self) -> str:
        """La phrase qui désigne une cellule à exécuter, si le noyau n'a pas ce qu'elle montre."""
        nom = ["eleve"] if self.exercice.versions else []
        return HISTORIQUE.perime([*nom, self.variable, *self.sauvegarde.globales])

    def a_ete_remplace(self) -> bool:
        """Sa variable a une autre valeur, ou sa cellule a tourné sans atteindre `verifier`."""
        if self.exercice.versions and self.espace.get("eleve") != self.eleve:
            return True  # un autre nom donne d'autres nombres
        if self.variable and self.espace.get(self.variable) is not self.reponse:
            return True
        return HISTORIQUE.passages[self.cellule] != self.passages

    def tient_toujours(self, reussi: bool) -> bool:
        """Si seul a changé ce dont elle se sert, une réponse juste est essayée de nouveau."""
        if self.a_ete_remplace() or self.raison_d_attendre():
            return False
        avant = self.sauvegarde.objets
        maintenant = Sauvegarde(self.reponse)
        if len(avant) == len(maintenant.objets) and all(map(is_, avant, maintenant.objets)):
            return True
        if reussi and juger(self.exercice, self.reponse, Explication.AUCUNE):
            self.sauvegarde = maintenant
            return True
        return False


REPONSES_RECUES: dict[str, ReponseRecue] = {}  # la dernière de chaque question
