"""Se brancher sur le carnet, dans Jupyter ou Basthon, pour y expliquer chaque erreur."""

import ast
import inspect
import linecache
import os
import re
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from itertools import takewhile
from textwrap import fill
from types import FrameType
from typing import Any

from cartes.affichage.francais import entre_guillemets, majuscule
from cartes.carnet.erreurs import cellule_oubliee, deja_en_francais, expliquer
from cartes.carnet.historique import CELLULES, Cellule, lire_le_carnet
from cartes.carnet.pile import pile_de_l_eleve
from cartes.carnet.syntaxe import analyser, completer, ligne_fautive

ENTIERE = {"exception_only": False}


def citer(cadre: FrameType, numero: int) -> str:
    """« ligne 3, dans taille : return n »."""
    code, module = cadre.f_code, cadre.f_globals.get("__name__")
    lieu = "" if module == "__main__" else f" de {os.path.basename(code.co_filename)}"
    lieu += f", dans {code.co_name}" if code.co_name.isidentifier() else ""
    ligne = linecache.getline(code.co_filename, numero).strip()
    return f"ligne {numero}{lieu}" + ("" if ligne.startswith("get_ipython()") else f" : {ligne}")


def presenter(erreur: BaseException) -> list[str]:
    """L'explication, la ligne de l'élève, puis le dernier mot de Python."""
    pile, lignes, message = pile_de_l_eleve(erreur), [], str(erreur)
    if isinstance(erreur, SyntaxError):
        erreur = completer(erreur)
        message = str(erreur.msg)
        if texte := ligne_fautive(erreur):
            lignes.append(f"ligne {erreur.lineno} : {texte}")
    elif pile:
        lignes.append(citer(*pile[-1]))
    if pile and citer(*pile[0]) not in lignes:
        lignes.append(f"depuis la {citer(*pile[0])}")
    if deja_en_francais(erreur):
        phrase, message = message, ""
    else:
        phrase = cellule_oubliee(erreur) or f"{majuscule(expliquer(erreur))}."
    genre = type(erreur).__name__
    return [
        entre_guillemets(phrase),
        *(f"    {majuscule(ligne)}" for ligne in lignes),
        f"{genre}: {message}" if message else genre,
    ]


def replier(phrase: str) -> str:
    """Va à la ligne entre deux mots, là où JupyterLab couperait n'importe où."""
    soudee = re.sub(r"(?<=«) | (?=[»:;?!])", "\xa0", phrase)
    return fill(soudee, 70, break_long_words=False, break_on_hyphens=False).replace("\xa0", " ")


class ToutMontrer(ast.NodeTransformer):
    """Un carnet n'affiche que sa dernière ligne : un essai écrit sous `verifier` le cacherait."""

    def visit_Module(self, cellule: ast.Module) -> ast.Module:
        for ligne in cellule.body[:-1]:
            match ligne:
                case ast.Expr(
                    ast.Call(ast.Name("verifier" | "indice" | "solution" | "avancement"))
                ):
                    montrer = ast.copy_location(ast.Name("display", ast.Load()), ligne)
                    ligne.value = ast.copy_location(ast.Call(montrer, [ligne.value], []), ligne)
        return cellule


class Jupyter:
    """Suit les cellules qu'exécute IPython, et rédige ses erreurs."""

    def __init__(self, shell: Any) -> None:
        self.shell, self.importe, self.vides = shell, False, 0
        CELLULES.chemin = shell.user_ns.get("__session__") or os.getenv("JPY_SESSION_NAME", "")
        # Toutes les erreurs passent par là, même celles qui échappent à `set_custom_exc`.
        for redacteur in (shell.InteractiveTB, shell.SyntaxTB):
            redacteur.structured_traceback = self.traduire(redacteur.structured_traceback)
        # Sauf une commande magique inconnue et sys.exit(), qu'IPython abrège de lui-même.
        montrer = shell.showtraceback
        shell.showtraceback = lambda *a, **options: montrer(*a, **options | ENTIERE)
        shell.show_usage_error = lambda erreur: print(*presenter(erreur), sep="\n", file=sys.stderr)
        warnings.filterwarnings("ignore", "To exit: use")
        if CELLULES.chemin:  # dans un carnet, exit() tuerait le noyau
            shell.ask_exit = sys.exit
        shell.ast_transformers.append(ToutMontrer())
        shell.events.register("pre_run_cell", self.avant)
        shell.events.register("post_run_cell", self.apres)
        shell.input_transformers_cleanup.insert(0, self.compter_les_vides)
        shell.input_transformers_post.append(self.remettre_les_vides)

    def traduire(self, origine: Callable[..., list[str]]) -> Callable[..., list[str]]:
        def rediger(genre: Any, erreur: Any = None, *suite: Any, **options: Any) -> list[str]:
            if isinstance(erreur, BaseException) and self.shell.InteractiveTB.mode != "Verbose":
                with suppress(Exception):
                    phrase, *lignes = presenter(erreur)
                    return [f"\x1b[1m{replier(phrase)}\x1b[0m", "", *lignes[:-1], "", lignes[-1]]
            return origine(genre, erreur, *suite, **options)

        return rediger

    def compter_les_vides(self, lignes: list[str]) -> list[str]:
        """IPython retire les lignes vides du début : cela décalerait les numéros."""
        self.vides = len(list(takewhile(str.isspace, lignes)))
        return lignes

    def remettre_les_vides(self, lignes: list[str]) -> list[str]:
        return ["\n"] * (self.vides - len(list(takewhile(str.isspace, lignes)))) + lignes

    def cellule(self, info: Any) -> Cellule:
        texte = info.raw_cell
        with suppress(Exception):
            texte = self.shell.transform_cell(texte)
        return Cellule(texte, getattr(info, "cell_id", None) or "")

    def importer(self) -> None:
        """Dans une fiche, fait les imports de la première cellule, au cas où on la sauterait."""
        fiche, cellules = lire_le_carnet(CELLULES.chemin)
        if fiche and cellules and isinstance(arbre := analyser(cellules[0].texte), ast.Module):
            for instruction in arbre.body:
                if isinstance(instruction, (ast.Import, ast.ImportFrom)):
                    with suppress(Exception):  # la cellule elle-même dira ce qui ne va pas
                        exec(ast.unparse(instruction), self.shell.user_ns)

    def avant(self, info: Any) -> None:
        if not self.importe:
            self.importe = True
            self.importer()
        CELLULES.commencer(self.cellule(info), self.shell.user_ns)

    def apres(self, resultat: Any) -> None:
        self.importe = True
        if resultat is None or resultat.info is None:
            return
        if re.search(r"(?s)^\s*(def|class) .*\n +verifier\(.*\)\s*$", resultat.info.raw_cell):
            print("La ligne « verifier » est dans votre fonction : ramenez-la contre la marge.")
        arret = None
        if resultat.error_before_exec is not None:
            arret = getattr(resultat.error_before_exec, "lineno", None) or 0
        elif resultat.error_in_exec is not None:
            arret = next((numero for _, numero in pile_de_l_eleve(resultat.error_in_exec)), 0)
        CELLULES.finir(self.cellule(resultat.info), arret, self.shell.user_ns)


def traduire_pour_basthon(methode: Callable[..., str]) -> Callable[..., str]:
    origine = inspect.unwrap(methode)  # Basthon recharge ce module à chaque redémarrage

    @wraps(origine)
    def rediger(console: object, erreur: BaseException) -> str:
        texte: str = origine(console, erreur)
        with suppress(Exception):
            texte = "\n".join(presenter(erreur)) + "\n"
        return texte

    return rediger


BRANCHES: list[Jupyter] = []


def installer() -> None:
    """Sans effet hors d'un carnet, ou si c'est déjà fait."""
    if "IPython" in sys.modules:
        from IPython.core.getipython import get_ipython

        shell = get_ipython()
        if shell is not None and all(branche.shell is not shell for branche in BRANCHES):
            BRANCHES.append(Jupyter(shell))
    if "pyodide.console" in sys.modules:
        from pyodide.console import Console  # type: ignore[import-not-found]

        Console.formattraceback = traduire_pour_basthon(Console.formattraceback)
        Console.formatsyntaxerror = traduire_pour_basthon(Console.formatsyntaxerror)
