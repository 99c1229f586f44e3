"""Un verdict ne vaut que pour le code qui l'a reçu."""

from collections.abc import Callable, Mapping
from operator import is_

from cartes.carnet.historique import HISTORIQUE
from cartes.execution.memoire import Sauvegarde


class Rendu:
    """Ce qu'a reçu `verifier`, et tout ce dont cela dépendait alors.

    `espace` contient les variables du carnet. `rejuger` dit si la réponse est juste à présent.
    """

    def __init__(
        self,
        question: str,
        reponse: object,
        espace: Mapping[str, object],
        rejuger: Callable[[], object],
    ) -> None:
        self.reponse, self.espace, self.rejuger = reponse, espace, rejuger
        noms = HISTORIQUE.reponses.get(question), question, getattr(reponse, "__name__", None)
        siens = (nom for nom in noms if isinstance(nom, str) and nom in espace)
        self.variable = next((nom for nom in siens if espace[nom] is reponse), "")
        self.cellule = HISTORIQUE.origines.get(self.variable, "")
        self.passages = HISTORIQUE.passages[self.cellule]
        self.memoire = Sauvegarde(reponse)

    def raison_d_attendre(self) -> str:
        """La phrase qui désigne une cellule à exécuter, si le noyau n'a pas ce qu'elle montre."""
        return HISTORIQUE.perime([self.variable, *self.memoire.globales])

    def a_ete_remplace(self) -> bool:
        """Sa variable a une autre valeur, ou sa cellule a tourné sans atteindre `verifier`."""
        if self.variable and self.espace.get(self.variable) is not self.reponse:
            return True
        return HISTORIQUE.passages[self.cellule] != self.passages

    def tient_toujours(self, reussi: bool) -> bool:
        """Si seul a changé ce dont elle se sert, une réponse juste est essayée de nouveau."""
        if self.a_ete_remplace() or self.raison_d_attendre():
            return False
        avant, maintenant = self.memoire.objets, Sauvegarde(self.reponse)
        if len(avant) == len(maintenant.objets) and all(map(is_, avant, maintenant.objets)):
            return True
        if reussi and self.rejuger():
            self.memoire = maintenant
            return True
        return False


RENDUS: dict[str, Rendu] = {}  # le dernier de chaque question
