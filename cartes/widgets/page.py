"""Héberger des écrans dans une page du site, sans Jupyter : ouvrier.js appelle ceci."""

import ast
import json
import linecache
from contextlib import suppress
from dataclasses import asdict
from importlib import import_module
from types import SimpleNamespace
from typing import Any

import cartes.widgets
from cartes.execution.memoire import remplacer
from cartes.widgets.ecran import Ecran


class Page:
    """Les écrans d'une page, créés par le code de ses cellules."""

    def __init__(self, programme: list[str]) -> None:
        self.programme, self.rejouees = list(programme), 0
        self.variables: dict[str, Any] = {"__name__": "__main__", "display": print}
        self.ecrans: dict[int, list[Ecran]] = {}

    def _executer(self, cellule: int, instructions: list[ast.stmt] | None = None) -> list[Ecran]:
        """Renvoie les écrans que cela crée."""
        texte, fichier = self.programme[cellule], f"<cellule {cellule}>"
        linecache.cache[fichier] = len(texte), None, texte.splitlines(True), fichier
        code = compile(ast.Module(instructions or ast.parse(texte).body, []), fichier, "exec")
        ecrans: list[Ecran] = []

        def heberger(ecran: Ecran) -> SimpleNamespace:
            ecrans.append(ecran)
            return SimpleNamespace(ecran=ecran)

        with remplacer(cartes.widgets, "heberger", heberger):
            exec(code, self.variables)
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
            self.ecrans[cellule], self.rejouees = self._tolerer(cellule), cellule + 1

    def montrer(self, cellule: int, rang: int, geste: str = "") -> str:
        """La vue d'un écran, en JSON, après ce geste s'il y en a un."""
        ecran = self.ecrans[cellule][rang]
        return json.dumps(asdict(ecran.recevoir(json.loads(geste)) if geste else ecran.vue()))
