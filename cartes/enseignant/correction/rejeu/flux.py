"""Ce qu'une instruction lit et ce qu'elle modifie, y compris dans les fonctions qu'elle appelle."""

import ast
from collections.abc import Callable, Container
from functools import lru_cache

from cartes.carnet.historique import creations
from cartes.enseignant.correction.rejeu.accidents import Accident

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def locales(noeud: ast.AST) -> set[str]:
    """Les variables qui n'existent que dans une fonction ou dans une compréhension."""
    portees = (
        n for n in ast.walk(noeud) if isinstance(n, (*DEFINITIONS, ast.Lambda, ast.comprehension))
    )
    noms, globales = set(), set()
    for n in (n for portee in portees for n in ast.walk(portee)):
        match n:
            case ast.arg(nom) | ast.Name(nom, ast.Store()):
                noms.add(nom)
            case ast.Global(declarees):
                globales.update(declarees)
    return noms - globales


def crees(noeud: ast.AST) -> set[str]:
    return {nom for nom, _ in creations(noeud)}


@lru_cache(1024)
def lus(noeud: ast.AST) -> set[str]:
    noms = set()
    for n in ast.walk(noeud):
        match n:
            case ast.Name(nom, ast.Load()) | ast.AugAssign(ast.Name(nom)):
                noms.add(nom)
    return noms - locales(noeud)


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
        noms |= {cible.id} if isinstance(cible, ast.Name) else set()
    return noms


def modifies(noeud: ast.AST) -> set[str]:
    """Définir une fonction ne modifie que son nom."""
    return crees(noeud) | (
        set() if isinstance(noeud, DEFINITIONS) else cibles(noeud) - locales(noeud)
    )


class Flux:
    """Connaît les fonctions définies jusqu'ici, et les variables restées à moitié calculées."""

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

    def prealables(self, cellule: ast.Module) -> set[str]:
        """Ce qui doit exister avant cette cellule. De simples définitions ne lisent encore rien."""
        if all(isinstance(instruction, DEFINITIONS) for instruction in cellule.body):
            return set()
        recycles = {
            nom for i in cellule.body for nom in crees(i) & lus(i) if not isinstance(i, DEFINITIONS)
        }
        return self.suivre(lus, cellule) - (crees(cellule) - recycles)

    def _ecrits(self, code: ast.AST) -> set[str]:
        """Une fonction qui modifie l'un de ses paramètres peut modifier ce qu'on lui confie."""
        noms = cibles(code) - locales(code)
        for appel in (n for n in ast.walk(code) if isinstance(n, ast.Call)):
            fonction = self.fonctions.get(ast.unparse(appel.func))
            if isinstance(fonction, ast.FunctionDef):
                paires = zip(appel.args, fonction.args.args)
                noms |= {ast.unparse(a) for a, p in paires if p.arg in cibles(fonction)}
        return noms

    def origine(self, noms: set[str]) -> Accident | None:
        """L'accident dont dépend l'une de ces variables."""
        return next((accident for nom, accident in self.inachevees.items() if nom in noms), None)

    def noter(self, instruction: ast.stmt, accident: Accident | None) -> None:
        """Après un accident, ou d'une variable inachevée, il ne sort que de l'inachevé."""
        if isinstance(instruction, DEFINITIONS):
            self.fonctions[instruction.name] = instruction
        elif self.inachevees:
            accident = accident or self.origine(self.suivre(lus, instruction))
        if accident:
            ecrits = (
                set()
                if isinstance(instruction, DEFINITIONS)
                else self.suivre(self._ecrits, instruction)
            )
            if isinstance(
                instruction, ast.Expr
            ):  # un appel refusé, comme l.ajoute(1), ne change rien
                ecrits -= cibles(instruction)
            self.inachevees |= dict.fromkeys(ecrits | crees(instruction), accident)
        elif self.inachevees:
            for nom in modifies(instruction):
                self.inachevees.pop(nom, None)

    def absoudre(self, accident: Accident | None, sauf: Container[str]) -> None:
        """Tient pour achevé ce que cet accident a laissé."""
        self.inachevees = {
            nom: cause
            for nom, cause in self.inachevees.items()
            if cause is not accident or nom in sauf
        }
