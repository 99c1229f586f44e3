"""Un essai, et ses lignes telles qu'on les montre à l'élève."""

import ast
import linecache
from traceback import walk_tb
from types import FrameType, FunctionType

from cartes.execution.memoire import codes_internes
from cartes.execution.sources import CodeSource, sources_de

EXPRESSION_LISIBLE = 60  # signes


class Essai:
    def __init__(self, fonction: FunctionType) -> None:
        self.fonction = fonction
        code = fonction.__code__
        self.codes = [code, *codes_internes(code)]
        self.classes = code.co_varnames[: code.co_argcount]  # celle de l'exercice, puis d'autres
        self.titre = fonction.__name__.replace("_", " ")
        self.lignes: list[str] = []
        self.resultat = "son résultat"
        self.conclut = True  # faux s'il n'a ni `assert` ni `return`
        self.comparaison_perdue = ""  # seule sur sa ligne, sans `assert` ni `return`
        for source in sources_de([fonction]):
            self._lire(source)

    def _lire(self, source: CodeSource) -> None:
        definition = source.arbre
        if isinstance(definition, ast.Lambda):
            self.lignes = [ast.unparse(definition.body)]
            return
        for noeud in ast.walk(definition):
            if isinstance(noeud, ast.Expr) and isinstance(noeud.value, ast.Compare):
                self.comparaison_perdue = ast.unparse(noeud)
        self.conclut = any(isinstance(un, (ast.Assert, ast.Return)) for un in ast.walk(definition))
        corps = definition.body
        if ast.get_docstring(definition) and len(corps) > 1:
            corps = corps[1:]
        lignes = source.lignes[corps[0].lineno - 1 : definition.end_lineno]
        self.lignes = [ligne[corps[0].col_offset :].rstrip() for ligne in lignes if ligne.strip()]
        expression = self.lignes[-1].removeprefix("return ")
        if expression != self.lignes[-1] and len(expression) <= EXPRESSION_LISIBLE:
            self.resultat = f"`{expression}`"

    def __deepcopy__(self, _: object) -> "Essai":
        return self

    def a_leve(self, erreur: BaseException) -> bool:
        """Vrai si l'erreur est née dans l'une de ses lignes, et non dans une méthode."""
        *_, (cadre, _) = walk_tb(erreur.__traceback__)
        return cadre.f_code in self.codes

    def lieu_de(self, erreur: BaseException) -> tuple[FrameType, int] | None:
        """Celle de ses lignes par où cette erreur est passée."""
        lieux = walk_tb(erreur.__traceback__)
        return next((lieu for lieu in lieux if lieu[0].f_code is self.codes[0]), None)

    def ligne_de(self, erreur: BaseException) -> str:
        lieu = self.lieu_de(erreur)
        return linecache.getline(self.codes[0].co_filename, lieu[1]).strip() if lieu else ""
