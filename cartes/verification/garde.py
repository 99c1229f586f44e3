"""Arrêter un code qui s'emballe, sans fil d'exécution, sans signal et sans autre processus.

Python prévient la garde avant chaque ligne de l'élève (sys.settrace) : elle regarde l'heure, et
lève `Arret` si le temps est écoulé. Elle ne peut donc rien contre un seul long calcul fait hors
du code de l'élève, comme sum(range(10**12)).
"""

import builtins
import dis
import inspect
import io
import os
import sys
import time
import tracemalloc
import weakref
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any, NoReturn

from cartes.verification.memoire import est_de_l_eleve, ligne_de_l_eleve, remplacer

APPELS_IMBRIQUES = 500
LIGNES_AFFICHEES = 10_000
SECONDES_PAR_APPEL, SECONDES_EN_TOUT = 2, 25
OCTETS = 200_000_000
SORTIES = ("_sitebuiltins", "IPython.core.autocall")  # les modules où vivent exit() et quit()


class Arret(BaseException):
    """Traverse le code de l'élève pour l'interrompre."""


class Corbeille(io.StringIO):
    """Reçoit ce que l'élève affiche, et ne retient que le nombre de lignes."""

    lignes = 0

    def write(self, texte: str) -> int:
        self.lignes = self.lignes + texte.count("\n") or 1
        return len(texte)


def boucle_sur_place(code: CodeType) -> bool:
    """`while True: pass` saute sur lui-même sans changer de ligne : il faut le suivre de près."""
    return any(
        i.opcode in dis.hasjrel + dis.hasjabs and i.argval == i.offset
        for i in dis.get_instructions(code)
    )


class Garde:
    """Surveille un bloc `with`. Après un arrêt, `arret` en donne la cause et `lieu` la ligne."""

    def __init__(self, interdits: Iterable[Callable[..., Any]] = ()) -> None:
        self.interdits = {id(fonction.__code__) for fonction in interdits}
        self.credit = 0.02
        self.arret = ""
        self.lieu: tuple[FrameType, int] | None = None
        self.sortie = Corbeille()
        self.lignes = self.profondeur = 0
        self._codes: list[CodeType] = []
        self._ignores: set[int] = set()
        self._suivis: dict[int, bool] = {}
        self._active = False
        self._pese = 0  # la ligne où la pesée en cours a commencé

    def __enter__(self) -> Any:
        self._retours = retours = ExitStack()
        for objet, nom, valeur in [
            (sys, "stdout", self.sortie),
            (sys, "stderr", self.sortie),
            (sys, "stdin", io.StringIO()),
            (builtins, "display", print),
            (builtins, "input", partial(self._refuser, "input")),
            (builtins, "__import__", partial(self._importer, builtins.__import__)),
            (os, "_exit", partial(self._refuser, "exit")),
            (time, "sleep", lambda duree: None),
        ]:
            retours.enter_context(remplacer(objet, nom, valeur))
        retours.callback(self._ranger_la_balance)
        self._ancienne = sys.gettrace()
        self._active = True
        self._echeance = self._fin = time.monotonic() + SECONDES_EN_TOUT
        self.nouvel_appel()
        sys.settrace(self._entrer)
        return self

    def __exit__(self, *erreur: Any) -> None:
        self._active = False
        sys.settrace(self._ancienne)
        self._retours.close()

    def nouvel_appel(self) -> None:
        """Chaque appel rend un peu de temps : mille appels rapides ne sont pas un emballement."""
        maintenant = time.monotonic()
        self._echeance = min(
            self._echeance + self.credit, maintenant + SECONDES_PAR_APPEL, self._fin
        )
        self._alerte = min(self._echeance, maintenant + 0.05)
        self.lignes = self.sortie.lignes = 0
        if self._pese:
            self._ranger_la_balance()

    def _entrer(self, cadre: FrameType, evenement: str, _: object) -> Any:
        """Python appelle cette méthode à l'entrée de toute fonction."""
        code = cadre.f_code
        if id(code) in self._ignores:
            return None
        if id(code) not in self._suivis:
            if id(code) in self.interdits:
                self._arreter("interdit", cadre)
            if code.co_name == "__call__" and cadre.f_globals.get("__name__") in SORTIES:
                self._arreter("exit", cadre)
            self._codes.append(code)  # tant qu'il vit, son id ne sert à aucun autre
            if not est_de_l_eleve(code, cadre.f_globals):
                self._ignores.add(id(code))
                return None
            self._suivis[id(code)] = boucle_sur_place(code)
        if self._suivis[id(code)]:
            cadre.f_trace, cadre.f_trace_opcodes = self._suivre, True
        self.profondeur += 1
        if self.profondeur > APPELS_IMBRIQUES:
            self._arreter("récursion", cadre)
        return self._suivre

    def _suivre(self, cadre: FrameType, evenement: str, _: object) -> Any:
        """Python appelle cette méthode avant chaque ligne de l'élève."""
        self.lignes += 1
        if evenement == "return":
            self.profondeur -= 1
        elif evenement != "exception" and time.monotonic() > self._alerte:
            self._ausculter(cadre)
        return self._suivre

    def _ausculter(self, cadre: FrameType) -> None:
        """Peser la mémoire ralentit tout : on le fait par moments, et tant qu'elle grossit."""
        maintenant, octets = time.monotonic(), tracemalloc.get_traced_memory()[0]
        if self.sortie.lignes > LIGNES_AFFICHEES:
            self._arreter("affichage", cadre)
        if self._pese and octets > OCTETS:
            self._arreter("mémoire", cadre)
        if self.arret or maintenant > self._echeance:
            self._arreter("temps", cadre)
        if not tracemalloc.is_tracing():
            self._pese = self.lignes
            tracemalloc.start()
        elif self._pese and self.lignes > self._pese + 1000 and octets < 100_000:
            self._ranger_la_balance()
            self._alerte = min(self._echeance, maintenant + 0.05)

    def _ranger_la_balance(self) -> None:
        if self._pese:
            self._pese = 0
            tracemalloc.stop()

    def _importer(self, importer: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
        """Le premier import d'une grosse bibliothèque est long : ce temps n'est pas compté."""
        debut = time.monotonic()
        module = importer(*arguments, **options)
        if (duree := time.monotonic() - debut) > 0.05:
            self._echeance += duree
        return module

    def _refuser(self, cause: str, *arguments: object) -> NoReturn:
        cadre = inspect.currentframe()
        assert cadre and cadre.f_back
        self._arreter(cause, cadre.f_back)

    def _arreter(self, cause: str, cadre: FrameType) -> NoReturn:
        """Lève `Arret`, maintenant et à chaque ligne suivante : un `except:` n'y change rien.

        Quand une fonction de suivi lève une exception, Python coupe le suivi et jette
        `cadre.f_trace`. On y range donc un objet dont la disparition rétablit le suivi.
        """
        if not self.arret:
            pile = walk_stack(cadre.f_back if cause == "récursion" else cadre)
            self.arret, self.lieu = cause, ligne_de_l_eleve(pile)
        self._alerte = float("-inf")
        cadre.f_trace = partial(self._suivre)
        weakref.finalize(cadre.f_trace, self._reprendre, cadre)
        raise Arret

    def _reprendre(self, cadre: FrameType) -> None:
        if self._active:
            sys.settrace(self._entrer)
            if cadre.f_trace is None:
                cadre.f_trace = self._suivre
