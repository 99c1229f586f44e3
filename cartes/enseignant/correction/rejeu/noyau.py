"""Un vrai IPython, qui exécute une cellule instruction par instruction, sans clavier ni écran."""

import ast
import builtins
import sys
import time
from collections.abc import Awaitable, Callable
from functools import cache, partial
from tempfile import TemporaryDirectory
from typing import Any, NoReturn

from IPython.core.interactiveshell import ExecutionResult, InteractiveShell
from traitlets.config import Config

from cartes.carnet.branchement import installer
from cartes.carnet.code import analyser

# Elles installeraient des bibliothèques chez le professeur, ou ne feraient que perdre du temps.
MAGIES_IGNOREES = ("conda", "debug", "mamba", "matplotlib", "micromamba", "pdb", "pip", "uv")
Lancer = Callable[[], Awaitable[BaseException | None]]


def ne_rien_faire(*arguments: object, **options: object) -> None:
    pass


def sans_clavier(*arguments: object) -> NoReturn:
    raise EOFError("input")


class NoyauDeCorrection(InteractiveShell):
    """`encadrer` reçoit chaque instruction, et de quoi la lancer."""

    encadrer: Callable[[ast.stmt, Lancer], Awaitable[object]]
    compteur: int | None = None  # le numéro qu'avait la cellule chez l'élève

    async def run_ast_nodes(
        self, nodelist: list[ast.stmt], cell_name: str, *_: Any, **options: Any
    ) -> bool:
        executer = partial(super().run_ast_nodes, compiler=options["compiler"])

        async def lancer(instruction: ast.stmt) -> BaseException | None:
            resultat = ExecutionResult(None)
            mode = "last_expr" if instruction is nodelist[-1] else "none"
            await executer([instruction], cell_name, mode, result=resultat)
            erreur: BaseException | None = resultat.error_before_exec or resultat.error_in_exec
            return erreur

        for instruction in nodelist:
            await self.encadrer(instruction, partial(lancer, instruction))
        return False

    @cache  # noqa: B019
    def transform_cell(self, raw_cell: str) -> str:
        return str(super().transform_cell(raw_cell))

    def sait_lire(self, cellule: str) -> bool:
        """Faux si elle a une faute de syntaxe, une fois traduites les commandes d'IPython."""
        try:
            return isinstance(analyser(self.transform_cell(cellule)), ast.Module)
        except SyntaxError:
            return False

    def retenir(self, valeur: object) -> None:
        """Rien ne s'affiche, mais `_` et `Out[3]` valent ce qu'ils valaient chez l'élève."""
        if valeur is not None:
            espace = self.user_ns
            numero = self.compteur or self.execution_count
            espace.update(
                {"___": espace["__"], "__": espace["_"], "_": valeur, f"_{numero}": valeur}
            )
            espace["Out"][numero] = valeur

    def ask_exit(self) -> NoReturn:
        sys.exit()


@cache
def demarrer() -> NoyauDeCorrection:
    """Le noyau de ce processus, réglé comme celui d'un élève."""
    config = Config()
    config.HistoryManager.enabled = False
    config.DisplayFormatter.active_types = ["text/plain"]
    with TemporaryDirectory() as profil:  # ni les réglages du professeur, ni une trace chez lui
        noyau = NoyauDeCorrection.instance(config=config, ipython_dir=profil)
    noyau.display_trap.hook = noyau.retenir
    installer()
    for evenement in ("pre_run_cell", "post_run_cell"):  # ici, c'est le rejeu qui suit les cellules
        noyau.events.callbacks[evenement].clear()
    vars(noyau).update(system=ne_rien_faire, showtraceback=ne_rien_faire)
    for nom in MAGIES_IGNOREES:
        noyau.register_magic_function(ne_rien_faire, "line_cell", nom)
    vars(builtins).update(input=sans_clavier, breakpoint=ne_rien_faire)
    vars(time).update(sleep=ne_rien_faire)
    noyau.encadrer = lambda _, lancer: lancer()
    noyau.run_cell("pass")  # une première cellule charge des modules : autant le faire une fois
    return noyau
