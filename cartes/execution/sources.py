"""Retrouver le texte d'une fonction, et lui faire essayer un autre code."""

import ast
import builtins
import copy
import inspect
import linecache
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from textwrap import dedent
from types import CodeType, FrameType, FunctionType
from typing import Any

from cartes.carnet.code import arbre_de
from cartes.carnet.pile import est_de_l_eleve
from cartes.execution.memoire import codes_internes, remplacer

Definition = ast.FunctionDef | ast.Lambda
Lieu = tuple[FrameType, int]  # un appel en cours, et le numéro de sa ligne
APPELS_REMONTES = 5  # à la recherche d'une boucle


def arbre_du_fichier(fichier: str) -> ast.Module:
    return arbre_de("\n".join(ligne.rstrip("\n") for ligne in linecache.getlines(fichier)))


class CodeSource:
    """Une fonction, avec son arbre syntaxique, que l'on peut retoucher."""

    def __init__(self, fonction: FunctionType, arbre: Definition, lignes: list[str]) -> None:
        self.fonction = fonction
        self.arbre = arbre
        self.lignes = lignes
        self.code = fonction.__code__
        # La fonction est recompilée seule, dans un décor qui lui garde les variables de la fonction
        # qui l'entoure et, pour ses attributs `__prives`, le nom de sa classe.
        self._decor = ast.parse(f"def decor({', '.join(self.code.co_freevars)}): pass")
        hote: Any = self._decor.body[0]
        classe = ["", *fonction.__qualname__.split(".")][-2]
        if classe.isidentifier():
            hote.body = ast.parse(f"class _{classe}: pass").body
            hote = hote.body[0]
        self._hote = hote  # le nœud du décor qui reçoit la fonction

    def ligne(self, numero: int) -> str:
        """Le texte d'une ligne, sans son commentaire."""
        return self.lignes[numero - 1].split("  #")[0].strip()

    def compiler(self) -> CodeType:
        """Le code de l'arbre, tel qu'il est maintenant."""
        arbre = copy.copy(self.arbre)
        if isinstance(arbre, ast.Lambda):
            self._hote.body = [ast.copy_location(ast.Expr(arbre), arbre)]
        else:
            arbre.name = "retouchee"
            arbre.decorator_list = []
            self._hote.body = [arbre]
        code: CodeType = compile(self._decor, self.code.co_filename, "exec", dont_inherit=True)
        while code.co_name not in ("retouchee", "<lambda>"):
            code = codes_internes(code)[-1]
        return code.replace(co_name=self.code.co_name)

    def installer(self) -> AbstractContextManager[None]:
        """Le temps d'un bloc `with`, la fonction exécute l'arbre retouché, d'où qu'on l'appelle."""
        return remplacer(self.fonction, "__code__", self.compiler())


def sources_de(fonctions: Iterable[FunctionType]) -> Iterator[CodeSource]:
    """Sauf celles dont le texte est introuvable ou ambigu, comme deux lambdas sur une ligne."""
    for fonction in fonctions:
        code = fonction.__code__
        lignes = linecache.getlines(code.co_filename, fonction.__globals__)
        arbres = [
            noeud
            for noeud in ast.walk(arbre_du_fichier(code.co_filename))
            if isinstance(noeud, Definition)
            and getattr(noeud, "name", "<lambda>") == code.co_name
            and [*getattr(noeud, "decorator_list", []), noeud][0].lineno == code.co_firstlineno
        ]
        if len(arbres) == 1:
            yield CodeSource(fonction, arbres[0], lignes)


def lieux_de_l_eleve(pile: Iterable[Lieu]) -> list[Lieu]:
    return [(cadre, n) for cadre, n in pile if est_de_l_eleve(cadre.f_code, cadre.f_globals)]


def boucle_en_cours(pile: Iterable[Lieu]) -> Lieu | None:
    """Dans une pile d'appels, le `while` le plus proche, et à défaut la ligne en cours."""
    lieux = lieux_de_l_eleve(pile)
    for cadre, numero in lieux[:APPELS_REMONTES]:
        boucles = [
            noeud.lineno
            for noeud in ast.walk(arbre_du_fichier(cadre.f_code.co_filename))
            if isinstance(noeud, ast.While) and numero in lignes_de(noeud)
        ]
        if boucles:
            return cadre, max(boucles)
    return lieux[0] if lieux else None


def lignes_de(noeud: Any) -> range:
    return range(noeud.lineno, noeud.end_lineno + 1)


def texte_de(objet: Any) -> str:
    """Python ne retrouve pas celui d'une classe écrite dans un carnet : on part d'une méthode."""
    methodes = vars(objet).values() if isinstance(objet, type) else ()
    for source in sources_de(m for m in methodes if isinstance(m, FunctionType)):
        for noeud in ast.walk(arbre_du_fichier(source.code.co_filename)):
            if isinstance(noeud, ast.ClassDef) and source.arbre.lineno in lignes_de(noeud):
                debut = min([noeud.lineno, *(un.lineno for un in noeud.decorator_list)])
                return "".join(source.lignes[debut - 1 : noeud.end_lineno])
    return inspect.getsource(objet)


def source_lisible(corrige: Any) -> str:
    """Le code d'un corrigé, sans son premier décorateur ni ses annotations de types."""
    try:
        texte = dedent(texte_de(corrige))
    except (OSError, TypeError):
        return "# Le code de cette solution est introuvable : demandez-le à votre professeur."
    lignes = texte.encode().splitlines(keepends=True)  # `ast` compte les colonnes en octets
    definition: Any = ast.parse(texte).body[0]
    types = (getattr(n, c, None) for n in ast.walk(definition) for c in ("annotation", "returns"))
    # De droite à gauche, pour que les colonnes de celles qui restent ne changent pas.
    for annotation in sorted(filter(None, types), key=lambda type_: -type_.col_offset):
        if annotation.lineno == annotation.end_lineno:
            ligne = lignes[annotation.lineno - 1]
            avant = ligne[: annotation.col_offset].rstrip(b" :->")
            lignes[annotation.lineno - 1] = avant + ligne[annotation.end_col_offset :]
    if definition.decorator_list:
        del lignes[: definition.decorator_list[0].end_lineno]
    return b"".join(lignes).decode().strip()


def numeroter(racine: ast.AST, ligne: int) -> None:
    """Python veut un numéro de ligne sur chaque nœud que l'on crée."""
    for noeud in ast.walk(racine):
        if isinstance(noeud, (ast.expr, ast.stmt, ast.keyword)) and not hasattr(noeud, "lineno"):
            noeud.lineno = noeud.end_lineno = ligne
            noeud.col_offset = noeud.end_col_offset = 0


def rendre_appelable(fonction: Callable[..., Any]) -> AbstractContextManager[None]:
    """Le temps d'un bloc `with`, un code où cette fonction est intercalée peut l'appeler."""
    return remplacer(builtins, f"cartes_{fonction.__name__}", fonction)


def intercaler(
    fonction: Callable[..., Any], noeud: Any, champ: str, *marques: int
) -> AbstractContextManager[None]:
    """Le temps d'un bloc `with`, la valeur de ce champ passe par `fonction(*marques, valeur)`.

    Si le champ est une liste, il s'agit de son dernier élément.
    """

    def envelopper(expression: ast.expr) -> ast.Call:
        nom = ast.Name(f"cartes_{fonction.__name__}", ast.Load())
        appel = ast.Call(nom, [*map(ast.Constant, marques), expression], [])
        numeroter(appel, expression.lineno)
        return appel

    valeur = getattr(noeud, champ)
    if isinstance(valeur, list):
        return remplacer(noeud, champ, [*valeur[:-1], envelopper(valeur[-1])])
    return remplacer(noeud, champ, envelopper(valeur))
