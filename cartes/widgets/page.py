"""Héberger des écrans dans une page du site, sans Jupyter : ouvrier.js appelle ceci.

La page ne contient que la première image de chaque écran. Pour l'animer, on exécute de nouveau sa
cellule : seule si cela suffit, et sinon après les précédentes.
"""

import ast
import json
import linecache
from contextlib import suppress
from dataclasses import asdict
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from cartes.widgets.ecran import Ecran
from cartes.widgets.hebergement import executer_avec


class EcransDeLaPage:
    """Les écrans d'une page, créés par le code de ses cellules."""

    def __init__(self, programme: list[str]) -> None:
        self.programme = list(programme)
        self.rejouees = 0  # le nombre de cellules déjà reprises depuis le début
        self.variables: dict[str, Any] = {"__name__": "__main__", "display": print}
        self.ecrans: dict[int, list[Ecran]] = {}

    def _executer(self, cellule: int, instructions: list[ast.stmt] | None = None) -> list[Ecran]:
        """Renvoie les écrans que cela crée."""
        texte = self.programme[cellule]
        fichier = f"<cellule {cellule}>"
        # Python retrouve ainsi la source des fonctions que la cellule définit.
        linecache.cache[fichier] = len(texte), None, texte.splitlines(True), fichier
        code = compile(ast.Module(instructions or ast.parse(texte).body, []), fichier, "exec")
        ecrans: list[Ecran] = []

        def recueillir(ecran: Ecran) -> Any:
            ecrans.append(ecran)
            return SimpleNamespace(ecran=ecran)  # un écran peut en consulter un autre

        executer_avec(recueillir, code, self.variables)
        return ecrans

    def _tolerer(self, cellule: int) -> list[Ecran]:
        """Exécute de la cellule tout ce qui peut l'être ici, où matplotlib manque."""
        ecrans = []
        for instruction in ast.parse(self.programme[cellule]).body:
            with suppress(Exception):
                ecrans += self._executer(cellule, [instruction])
        return ecrans

    def est_leger(self, cellule: int) -> bool:
        """Crée ses écrans, si la cellule se suffit à elle-même et qu'ils se passent de numpy."""
        with suppress(Exception):
            ecrans = self.ecrans.get(cellule) or self._executer(cellule)
            if not any(ecran.simule for ecran in ecrans):
                self.ecrans[cellule] = ecrans
        return cellule in self.ecrans

    def achever(self, cellule: int) -> None:
        """Crée les autres, une fois numpy chargé ; s'il le faut, après les cellules précédentes."""
        import_module("numpy")
        try:
            self.ecrans[cellule] = self.ecrans.get(cellule) or self._executer(cellule)
        except Exception:
            for rang in range(self.rejouees, cellule):
                if rang not in self.ecrans:  # un écran déjà montré peut servir aux suivants
                    self._tolerer(rang)
            self.ecrans[cellule] = self._tolerer(cellule)
            self.rejouees = cellule + 1

    def montrer(self, cellule: int, rang: int, geste: str = "") -> str:
        """La vue d'un écran, en JSON, après ce geste s'il y en a un."""
        ecran = self.ecrans[cellule][rang]
        vue = ecran.recevoir(json.loads(geste)) if geste else ecran.vue()
        return json.dumps(asdict(vue))
