"""Ce qu'une instruction lit et ce qu'elle modifie, y compris dans les fonctions qu'elle appelle."""

import ast
from collections.abc import Callable, Container
from functools import lru_cache

from cartes.carnet.code import DEFINITIONS, creations
from cartes.enseignant.correction.rejeu.accidents import Accident

PORTEES = (*DEFINITIONS, ast.Lambda, ast.comprehension)


def locales_de(noeud: ast.AST) -> set[str]:
    """Les variables qui n'existent que dans une fonction ou dans une compréhension."""
    noms = set()
    globales = set()
    for portee in (n for n in ast.walk(noeud) if isinstance(n, PORTEES)):
        for element in ast.walk(portee):
            match element:
                case ast.arg(nom) | ast.Name(nom, ast.Store()):
                    noms.add(nom)
                case ast.Global(declarees):
                    globales.update(declarees)
    return noms - globales


@lru_cache(1024)
def lus(noeud: ast.AST) -> set[str]:
    noms = set()
    for element in ast.walk(noeud):
        match element:
            case ast.Name(nom, ast.Load()) | ast.AugAssign(ast.Name(nom)):
                noms.add(nom)
    return noms - locales_de(noeud)


def cibles(noeud: ast.AST) -> set[str]:
    """Les variables, locales ou non, que change une affectation ou un appel comme l.sort()."""
    noms = set()
    for n in ast.walk(noeud):
        match n:
            case ast.Expr(ast.Call(ast.Attribute(cible))):
                pass
            case ast.expr() if isinstance(getattr(n, "ctx", None), ast.Store):
                cible = n
            case _:
                continue
        while isinstance(cible, (ast.Subscript, ast.Attribute)):
            cible = cible.value
        if isinstance(cible, ast.Name):
            noms.add(cible.id)
    return noms


def modifies(noeud: ast.AST) -> set[str]:
    """Définir une fonction ne modifie que son nom."""
    if isinstance(noeud, DEFINITIONS):
        return {noeud.name}
    return creations(noeud).keys() | (cibles(noeud) - locales_de(noeud))


class Variables:
    """Connaît les fonctions définies jusqu'ici, et les variables restées à moitié calculées.

    Celles-ci ne sont jamais jugées. L'analyse suit les noms : elle ne voit pas à travers un alias.
    """

    def __init__(self) -> None:
        self.fonctions: dict[str, ast.AST] = {}
        self.inachevees: dict[str, Accident] = {}

    def suivre(self, analyse: Callable[[ast.AST], set[str]], noeud: ast.AST) -> set[str]:
        """Applique l'analyse au nœud, et à toutes les fonctions qu'il peut atteindre."""
        codes = [noeud]
        for code in codes:
            atteintes = (self.fonctions[nom] for nom in lus(code) & self.fonctions.keys())
            codes += [fonction for fonction in atteintes if fonction not in codes]
        return set().union(*map(analyse, codes))

    def prealables(self, instructions: list[ast.stmt]) -> set[str]:
        """Ce qui doit exister avant cette cellule. De simples définitions ne lisent encore rien."""
        calculs = [i for i in instructions if not isinstance(i, DEFINITIONS)]
        if not calculs:
            return set()
        cellule = ast.Module(instructions, [])
        recycles = {nom for calcul in calculs for nom in creations(calcul).keys() & lus(calcul)}
        return self.suivre(lus, cellule) - (creations(cellule).keys() - recycles)

    def _ecrits(self, code: ast.AST) -> set[str]:
        """Une fonction qui modifie l'un de ses paramètres peut modifier ce qu'on lui confie."""
        noms = cibles(code) - locales_de(code)
        for appel in (n for n in ast.walk(code) if isinstance(n, ast.Call)):
            fonction = self.fonctions.get(ast.unparse(appel.func))
            if isinstance(fonction, ast.FunctionDef):
                paires = zip(appel.args, fonction.args.args)
                noms |= {ast.unparse(a) for a, p in paires if p.arg in cibles(fonction)}
        return noms

    def accident_de(self, noms: set[str]) -> Accident | None:
        """L'accident dont dépend l'une de ces variables."""
        return next((accident for nom, accident in self.inachevees.items() if nom in noms), None)

    def noter(self, instruction: ast.stmt, accident: Accident | None) -> None:
        """Après un accident, ou d'une variable inachevée, il ne sort que de l'inachevé."""
        if isinstance(instruction, DEFINITIONS):
            self.fonctions[instruction.name] = instruction
        elif self.inachevees:
            accident = accident or self.accident_de(self.suivre(lus, instruction))
        if accident:
            self.inachevees |= dict.fromkeys(self._entames(instruction), accident)
        elif self.inachevees:
            for nom in modifies(instruction):
                self.inachevees.pop(nom, None)

    def _entames(self, instruction: ast.stmt) -> set[str]:
        """Ce qu'elle a pu commencer à modifier, avant d'échouer."""
        if isinstance(instruction, DEFINITIONS):
            return {instruction.name}
        noms = self.suivre(self._ecrits, instruction)
        if isinstance(instruction, ast.Expr):
            noms -= cibles(instruction)  # un appel refusé, comme l.ajoute(1), ne change rien
        return noms.union(creations(instruction))

    def tenir_pour_achevees(self, accident: Accident | None, sauf: Container[str]) -> None:
        """Les variables que cet accident a laissées peuvent de nouveau servir."""
        self.inachevees = {
            nom: cause
            for nom, cause in self.inachevees.items()
            if cause is not accident or nom in sauf
        }
