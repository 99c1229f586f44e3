"""Se brancher sur le carnet, dans Jupyter ou Basthon, pour y expliquer chaque erreur."""

import ast
import inspect
import os
import re
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from itertools import takewhile
from typing import Any

from cartes.carnet.code import IMPORTS, fonction_appelee
from cartes.carnet.historique import HISTORIQUE
from cartes.carnet.modele import Cellule
from cartes.carnet.pile import pile_de_l_eleve
from cartes.carnet.presentation import couper_entre_les_mots, presenter_l_erreur
from cartes.carnet.signature import est_un_devoir

ENTIERE = {"exception_only": False}
A_MONTRER = ("verifier", "indice", "solution", "avancement", "sujet")
AUTRE_NOM = (
    "Autre nom, autres nombres. Si ce n'est pas fait, mettez vos énoncés à jour :\n"
    "menu Exécution, « Exécuter toutes les cellules »."
)
VERIFIER_TROP_INDENTE = r"(?s)^\s*(def|class) .*\n +verifier\(.*\)\s*$"


class ToutMontrer(ast.NodeTransformer):
    """Un carnet n'affiche que sa dernière ligne : un essai écrit sous `verifier` le cacherait."""

    def visit_Module(self, cellule: ast.Module) -> ast.Module:
        for ligne in cellule.body[:-1]:
            if isinstance(ligne, ast.Expr) and fonction_appelee(ligne) in A_MONTRER:
                montrer = ast.copy_location(ast.Name("display", ast.Load()), ligne)
                ligne.value = ast.copy_location(ast.Call(montrer, [ligne.value], []), ligne)
        return cellule


class Jupyter:
    """Suit les cellules qu'exécute IPython, et rédige ses erreurs."""

    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.importe = False
        self.eleve = ""  # le nom que portait le carnet, à la cellule précédente
        self.vides = 0  # les lignes vides qui commencent la cellule
        HISTORIQUE.chemin = shell.user_ns.get("__session__") or os.getenv("JPY_SESSION_NAME", "")
        # Toutes les erreurs passent par là, même celles qui échappent à `set_custom_exc`.
        for redacteur in (shell.InteractiveTB, shell.SyntaxTB):
            redacteur.structured_traceback = self.traduire(redacteur.structured_traceback)
        # Sauf une commande magique inconnue et sys.exit(), qu'IPython abrège de lui-même.
        montrer = shell.showtraceback
        shell.showtraceback = lambda *a, **options: montrer(*a, **options | ENTIERE)
        shell.show_usage_error = lambda erreur: print(
            *presenter_l_erreur(erreur), sep="\n", file=sys.stderr
        )
        warnings.filterwarnings("ignore", "To exit: use")
        if HISTORIQUE.chemin:  # dans un carnet, exit() tuerait le noyau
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
                    phrase, *lignes = presenter_l_erreur(erreur)
                    return [
                        f"\x1b[1m{couper_entre_les_mots(phrase)}\x1b[0m",
                        "",
                        *lignes[:-1],
                        "",
                        lignes[-1],
                    ]
            return origine(genre, erreur, *suite, **options)

        return rediger

    def compter_les_vides(self, lignes: list[str]) -> list[str]:
        """IPython retire les lignes vides du début : cela décalerait les numéros."""
        self.vides = len(list(takewhile(str.isspace, lignes)))
        return lignes

    def remettre_les_vides(self, lignes: list[str]) -> list[str]:
        return ["\n"] * (self.vides - len(list(takewhile(str.isspace, lignes)))) + lignes

    def importer(self) -> None:
        """Dans une fiche, fait les imports de la première cellule, au cas où on la sauterait."""
        carnet = HISTORIQUE.carnet_enregistre()
        cellules = [cellule for cellule in carnet.cellules if cellule.source.strip()]
        if carnet.fiche and cellules:
            for instruction in cellules[0].instructions:
                if isinstance(instruction, IMPORTS):
                    with suppress(Exception):  # la cellule elle-même dira ce qui ne va pas
                        exec(ast.unparse(instruction), self.shell.user_ns)

    def avant(self, info: Any) -> None:
        if not self.importe:
            self.importe = True
            self.importer()
        HISTORIQUE.commencer(cellule_lancee(info), self.shell.user_ns)

    def apres(self, resultat: Any) -> None:
        self.importe = True
        if resultat is None or resultat.info is None:
            return
        if re.search(VERIFIER_TROP_INDENTE, resultat.info.raw_cell):
            print("La ligne « verifier » est dans votre fonction : ramenez-la contre la marge.")
        HISTORIQUE.finir(cellule_lancee(resultat.info), ligne_d_arret(resultat), self.shell.user_ns)
        self.suivre_le_nom()

    def suivre_le_nom(self) -> None:
        """Dans un devoir, les énoncés déjà affichés sont ceux de l'ancien."""
        eleve = self.shell.user_ns.get("eleve")
        if isinstance(eleve, str) and eleve != self.eleve:
            lancees = (lancement.cellule.source for lancement in HISTORIQUE.derniers.values())
            if self.eleve and any(map(est_un_devoir, lancees)):
                print(AUTRE_NOM)
            self.eleve = eleve


def cellule_lancee(info: Any) -> Cellule:
    return Cellule(info.raw_cell, getattr(info, "cell_id", None) or "")


def ligne_d_arret(resultat: Any) -> int | None:
    """None si la cellule est allée au bout."""
    if resultat.error_before_exec is not None:
        return getattr(resultat.error_before_exec, "lineno", None) or 0
    if resultat.error_in_exec is not None:
        return next((numero for _, numero in pile_de_l_eleve(resultat.error_in_exec)), 0)
    return None


def traduire_pour_basthon(methode: Callable[..., str]) -> Callable[..., str]:
    origine = inspect.unwrap(methode)  # Basthon recharge ce module à chaque redémarrage

    @wraps(origine)
    def rediger(console: object, erreur: BaseException) -> str:
        texte: str = origine(console, erreur)
        with suppress(Exception):
            texte = "\n".join(presenter_l_erreur(erreur)) + "\n"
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
