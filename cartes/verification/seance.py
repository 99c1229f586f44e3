"""Une réponse face à son exercice : de quoi la mettre à l'épreuve, autant de fois qu'il faut."""

import ast
import random
from functools import cached_property
from types import FunctionType
from typing import TypeVar

from cartes.carnet.code import arbre_de
from cartes.execution.appel import Echec, Essai
from cartes.execution.garde import PAS_PAR_APPEL
from cartes.execution.memoire import Sauvegarde
from cartes.execution.sources import CodeSource, sources_de
from cartes.verification.catalogue import Epreuve, Exercice

E = TypeVar("E", bound=Essai)


class Seance:
    def __init__(self, exercice: Exercice, reponse: object) -> None:
        self.exercice, self.reponse = exercice, reponse
        self.epreuves = exercice.controle.epreuves()
        self.sauvegarde = Sauvegarde(reponse)
        self.fonctions = self.sauvegarde.fonctions
        self.espace = self.sauvegarde.espace

    def preparer(self, essai: E) -> E:
        """Chaque essai repart de l'état où l'élève a laissé son carnet."""
        self.sauvegarde.retablir()
        essai.globales, essai.espace = self.sauvegarde.globales, self.espace
        return essai

    def essai(self, limite: int = PAS_PAR_APPEL, presse: bool = False) -> Essai:
        essai = self.preparer(Essai(self.exercice.interdits, limite))
        essai.presse = presse
        return essai

    def eprouver(self, essai: Essai, *epreuves: Epreuve) -> tuple[Epreuve, Echec, int] | None:
        """La première épreuve manquée, son échec, et le nombre d'appels qu'elle a faits."""
        epreuve, debut = epreuves[0], 0
        try:
            with essai:
                for epreuve in epreuves:
                    debut = essai.appels
                    random.seed(0)
                    epreuve(self.reponse, essai)
        except Echec as echec:
            return epreuve, echec, essai.appels - debut
        return None

    def outil_interdit(self) -> str:
        """Une fonction comme `max` n'a pas de code que la garde verrait : on cherche son nom."""
        cites = self.sauvegarde.noms_cites() - {fonction.__name__ for fonction in self.fonctions}
        for outil in self.exercice.interdits:
            nom = getattr(outil, "__name__", "")
            employe = outil is self.reponse or (
                nom in cites and self.espace.get(nom, outil) is outil
            )
            if employe and not hasattr(outil, "__code__"):
                return nom
        return ""

    @cached_property
    def sources(self) -> list[CodeSource]:
        """Les fonctions de ce carnet qu'emploie la réponse, sauf celles des autres questions."""
        autres = [self.espace.get(nom) for nom in self.exercice.precedents()]
        a_part = {f for autre in autres for f in Sauvegarde(autre).fonctions}
        siennes = (f for f in self.fonctions if f.__globals__ is self.espace and f not in a_part)
        return list(sources_de(siennes))

    @cached_property
    def _modeles(self) -> dict[str, ast.AST]:
        noeuds = ast.walk(arbre_de(self.exercice.solution))
        return {noeud.name: noeud for noeud in noeuds if isinstance(noeud, ast.FunctionDef)}

    def est_principale(self, fonction: FunctionType) -> bool:
        return fonction is getattr(self.reponse, "__wrapped__", self.reponse)

    def modele(self, source: CodeSource) -> ast.AST | None:
        """La fonction du corrigé qui correspond à celle-ci."""
        principale = self.est_principale(source.fonction)
        return self._modeles.get(self.exercice.nom if principale else source.code.co_name)
