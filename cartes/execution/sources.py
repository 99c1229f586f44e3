"""Retrouver le texte d'une fonction, et lui faire essayer un autre code."""

import ast
import builtins
import copy
import inspect
import linecache
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from textwrap import dedent
from types import CodeType, FrameType, FunctionType
from typing import Any

from cartes.carnet.code import arbre_de
from cartes.carnet.pile import est_de_l_eleve
from cartes.execution.memoire import remplacer

Definition = ast.FunctionDef | ast.Lambda


def arbre_du_fichier(fichier: str) -> ast.Module:
    return arbre_de("\n".join(ligne.rstrip("\n") for ligne in linecache.getlines(fichier)))


class Source:
    """Une fonction, avec son arbre syntaxique, que l'on peut retoucher."""

    def __init__(self, fonction: FunctionType, arbre: Definition, lignes: list[str]) -> None:
        self.fonction, self.arbre, self.lignes = fonction, arbre, lignes
        self.code = fonction.__code__
        # La fonction est recompilée seule, dans un décor qui lui garde ses variables et sa classe.
        classe = ["", *fonction.__qualname__.split(".")][-2]
        decor = f"def decor({', '.join(self.code.co_freevars)}):\n"
        decor += f" class _{classe}: pass" if classe.isidentifier() else " pass"
        self._decor = ast.parse(decor)
        hotes = [n for n in ast.walk(self._decor) if isinstance(n, (ast.FunctionDef, ast.ClassDef))]
        self._hote = hotes[-1]

    def ligne(self, numero: int) -> str:
        """Le texte d'une ligne, sans son commentaire."""
        return self.lignes[numero - 1].split("  #")[0].strip()

    def compiler(self) -> CodeType:
        """Le code de l'arbre, tel qu'il est maintenant."""
        arbre = copy.copy(self.arbre)
        if isinstance(arbre, ast.Lambda):
            self._hote.body = [ast.copy_location(ast.Expr(arbre), arbre)]
        else:
            arbre.name, arbre.decorator_list = "retouchee", []
            self._hote.body = [arbre]
        code: CodeType = compile(self._decor, self.code.co_filename, "exec", dont_inherit=True)
        while code.co_name not in ("retouchee", "<lambda>"):
            code = [c for c in code.co_consts if isinstance(c, CodeType)][-1]
        return code.replace(co_name=self.code.co_name)

    def installer(self) -> AbstractContextManager[None]:
        """Le temps d'un bloc `with`, la fonction exécute l'arbre retouché, d'où qu'on l'appelle."""
        return remplacer(self.fonction, "__code__", self.compiler())


def source_de(fonction: FunctionType) -> Source | None:
    """None si le texte de la fonction est introuvable."""
    code = fonction.__code__
    lignes = linecache.getlines(code.co_filename, fonction.__globals__)
    sources = [
        Source(fonction, noeud, lignes)
        for noeud in ast.walk(arbre_du_fichier(code.co_filename))
        if isinstance(noeud, (ast.FunctionDef, ast.Lambda))
        and getattr(noeud, "name", "<lambda>") == code.co_name
        and [*getattr(noeud, "decorator_list", []), noeud][0].lineno == code.co_firstlineno
    ]
    return sources[0] if len(sources) == 1 else None


def boucle_en_cours(pile: Iterable[tuple[FrameType, int]]) -> tuple[FrameType, int] | None:
    """Dans une pile d'appels, le `while` le plus proche, et à défaut la ligne en cours."""
    siennes = [(c, n) for c, n in pile if est_de_l_eleve(c.f_code, c.f_globals)]
    for cadre, numero in siennes[:5]:
        boucles = [
            noeud.lineno
            for noeud in ast.walk(arbre_du_fichier(cadre.f_code.co_filename))
            if isinstance(noeud, ast.While) and noeud.lineno <= numero <= (noeud.end_lineno or 0)
        ]
        if boucles:
            return cadre, max(boucles)
    return siennes[0] if siennes else None


def source_lisible(corrige: Any) -> str:
    """Le code d'un corrigé, sans son premier décorateur ni ses annotations de types."""
    try:
        texte = dedent(inspect.getsource(corrige))
    except (OSError, TypeError):
        return "# Le code de cette solution est introuvable : demandez-le à votre professeur."
    lignes = texte.encode().splitlines(keepends=True)
    definition: Any = ast.parse(texte).body[0]
    types = (getattr(n, c, None) for n in ast.walk(definition) for c in ("annotation", "returns"))
    for annotation in sorted(filter(None, types), key=lambda a: (-a.lineno, -a.col_offset)):
        if annotation.lineno == annotation.end_lineno:
            ligne = lignes[annotation.lineno - 1]
            avant = ligne[: annotation.col_offset].rstrip(b" :->")
            lignes[annotation.lineno - 1] = avant + ligne[annotation.end_col_offset :]
    debut = definition.decorator_list[0].end_lineno if definition.decorator_list else 0
    return b"".join(lignes[debut:]).decode().strip()


def numeroter(noeud: ast.AST, ligne: int) -> None:
    """Python veut un numéro de ligne sur chaque nœud que l'on crée."""
    for nouveau in ast.walk(noeud):
        if isinstance(nouveau, (ast.expr, ast.stmt, ast.keyword)) and not hasattr(
            nouveau, "lineno"
        ):
            nouveau.lineno = nouveau.end_lineno = ligne
            nouveau.col_offset = nouveau.end_col_offset = 0


def offrir(fonction: Callable[..., Any]) -> AbstractContextManager[None]:
    """Le temps d'un bloc `with`, un code où cette fonction est intercalée peut l'appeler."""
    return remplacer(builtins, f"cartes_{fonction.__name__}", fonction)


def intercaler(
    fonction: Callable[..., Any], noeud: Any, champ: str, *marques: int
) -> AbstractContextManager[None]:
    """Le temps d'un bloc `with`, la valeur de ce champ passe par `fonction(*marques, valeur)`."""
    nom, valeur = ast.Name(f"cartes_{fonction.__name__}", ast.Load()), getattr(noeud, champ)
    *debut, expression = valeur if isinstance(valeur, list) else [valeur]
    appel = ast.Call(nom, [*map(ast.Constant, marques), expression], [])
    numeroter(appel, expression.lineno)
    return remplacer(noeud, champ, [*debut, appel] if isinstance(valeur, list) else appel)
