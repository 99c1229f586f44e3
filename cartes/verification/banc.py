"""Une réponse face à son exercice : de quoi la mettre à l'épreuve, autant de fois qu'il faut."""

import ast
import random
from functools import cached_property

from cartes.carnet.code import arbre_de
from cartes.execution.appel import Echec, Executeur
from cartes.execution.garde import PAS_PAR_APPEL
from cartes.execution.memoire import Sauvegarde
from cartes.execution.sources import CodeSource, sources_de
from cartes.verification.catalogue import Epreuve, Exercice


class BancDEssai:
    def __init__(self, exercice: Exercice, reponse: object) -> None:
        self.exercice = exercice
        self.reponse = reponse
        self.epreuves = exercice.verificateur.epreuves()
        self.sauvegarde = Sauvegarde(reponse)
        self.fonctions = self.sauvegarde.fonctions
        self.espace = self.sauvegarde.espace

    def installer(self, executeur: Executeur) -> Executeur:
        """Chaque exécution repart de l'état où l'élève a laissé son carnet."""
        self.sauvegarde.retablir()
        executeur.globales = self.sauvegarde.globales
        executeur.espace = self.espace
        return executeur

    def preparer(self, limite: int = PAS_PAR_APPEL, sans_message: bool = False) -> Executeur:
        executeur = self.installer(Executeur(self.exercice.interdits, limite))
        executeur.sans_message = sans_message
        return executeur

    def eprouver(
        self, executeur: Executeur, *epreuves: Epreuve
    ) -> tuple[Epreuve, Echec, int] | None:
        """La première épreuve manquée, son échec, et le nombre d'appels qu'elle a faits."""
        try:
            with executeur:
                for epreuve in epreuves:
                    debut = executeur.appels
                    random.seed(0)
                    epreuve(self.reponse, executeur)
        except Echec as echec:
            return epreuve, echec, executeur.appels - debut
        return None

    def outil_interdit(self) -> str:
        """Une fonction comme `max` n'a pas de code que la garde verrait : on cherche son nom."""
        cites = self.sauvegarde.noms_cites() - {fonction.__name__ for fonction in self.fonctions}
        for outil in self.exercice.interdits:
            nom = getattr(outil, "__name__", "")
            employe = nom in cites and self.espace.get(nom, outil) is outil
            if (employe or outil is self.reponse) and not hasattr(outil, "__code__"):
                return nom
        return ""

    @cached_property
    def sources(self) -> list[CodeSource]:
        """Les fonctions de ce carnet qu'emploie la réponse, sauf celles des autres questions."""
        a_part = Sauvegarde([self.espace.get(nom) for nom in self.exercice.precedents()]).fonctions
        siennes = (f for f in self.fonctions if f.__globals__ is self.espace and f not in a_part)
        return list(sources_de(siennes))

    def est_principale(self, source: CodeSource) -> bool:
        return source.fonction is getattr(self.reponse, "__wrapped__", self.reponse)

    def corrige_de(self, source: CodeSource) -> ast.AST | None:
        """La fonction du corrigé qui correspond à celle-ci."""
        noeuds = ast.walk(arbre_de(self.exercice.solution))
        fonctions = {noeud.name: noeud for noeud in noeuds if isinstance(noeud, ast.FunctionDef)}
        if self.est_principale(source):
            return fonctions.get(self.exercice.nom)
        return fonctions.get(source.code.co_name)
