"""Arrêter un code qui s'emballe, sans fil d'exécution, sans signal et sans autre processus.

Python prévient la garde avant chaque ligne de l'élève (sys.settrace). Elle compte ces pas, et lève
`Arret` quand il y en a trop : le verdict ne dépend donc ni de la machine, ni de sa charge. Elle ne
peut rien contre un seul long calcul fait hors du code de l'élève, comme sum(range(10**12)).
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
from functools import cache, partial
from itertools import repeat
from time import monotonic, sleep
from traceback import walk_stack
from types import CodeType, FrameType, FunctionType
from typing import Any, NoReturn

from cartes.carnet.pile import est_de_l_eleve, ligne_de_l_eleve
from cartes.execution.memoire import remplacer
from cartes.execution.sources import boucle_en_cours

PAS_PAR_APPEL, PAS_EN_TOUT = 2_000_000, 40_000_000
# Un pas peut être très lourd, comme x = x * x : on borne donc aussi le temps du processeur.
PAS_PAR_SECONDE = 1_000_000
APPELS_IMBRIQUES = 500 if sys.platform == "emscripten" else 900
LIGNES_AFFICHEES, SIGNES_RETENUS = 10_000, 100_000
OCTETS = 200_000_000
SAUTS = {*dis.hasjrel, *dis.hasjabs}
SORTIES = ("_sitebuiltins", "IPython.core.autocall")  # les modules où vivent exit() et quit()


class Arret(BaseException):
    """Traverse le code de l'élève pour l'interrompre."""


class Corbeille(io.StringIO):
    """Reçoit ce que l'élève affiche, et n'en retient que le début."""

    lignes = signes = 0  # les lignes de cet appel, et les signes de tous

    def write(self, texte: str) -> int:
        self.lignes = self.lignes + texte.count("\n") or 1
        self.signes += len(texte)
        return super().write(texte) if self.tell() < SIGNES_RETENUS else len(texte)

    def vider(self) -> None:
        self.lignes = self.seek(0)
        self.truncate()


def boucle_sur_place(code: CodeType) -> bool:
    """`while True: pass` saute sur lui-même sans changer de ligne : il faut le suivre de près."""
    octets = code.co_code
    suspects = (
        instruction in SAUTS and (cible <= 2 or cible == rang % 256)
        for rang, (instruction, cible) in enumerate(zip(octets[::2], octets[1::2]))
    )
    return any(suspects) and any(
        i.opcode in SAUTS and i.argval == i.offset for i in dis.get_instructions(code)
    )


def poids_sur_la_pile(code: CodeType, variables: dict[str, Any]) -> int:
    """Dans un navigateur, la pile déborde bien plus tôt quand les appels passent par du code C."""
    if sys.platform != "emscripten":
        return 1
    direct = isinstance(variables.get(code.co_name), FunctionType)
    return 1 if direct and not code.co_flags & inspect.CO_GENERATOR else 5


@cache
def lenteur() -> float:
    """Combien de fois cette machine est plus lente qu'un ordinateur ordinaire."""
    debut = time.process_time()
    for _ in repeat(None, 1_000_000):  # ne crée aucun objet : une pesée ne le ralentit pas
        pass
    return max(1, (time.process_time() - debut) / 0.011)


class Garde:
    """Surveille un bloc `with`. Après un arrêt, `arret` en donne la cause et `lieu` la ligne."""

    presse = False  # vrai s'il suffit de savoir si le code est juste, sans dire pourquoi

    def __init__(
        self, interdits: Iterable[Callable[..., Any]] = (), limite: int = PAS_PAR_APPEL
    ) -> None:
        self.interdits = {id(f.__code__) for f in interdits if hasattr(f, "__code__")}
        self.limite = limite  # de pas, pour un appel
        self.arret = ""
        self.lieu: tuple[FrameType, int] | None = None
        self.sortie = Corbeille()
        self.pas = 0  # dans l'appel en cours : ses lignes, et les fonctions qu'elles appellent
        self.total = self.appels = self.profondeur = 0
        self.frais = 0  # les fonctions appelées par le contrôle lui-même
        self.fond = 0  # la plus grande profondeur atteinte
        self.dans_la_reponse = False  # ailleurs, le contrôle a le droit aux fonctions interdites
        self._codes: list[CodeType] = []
        self._poids: dict[int, int] = {}  # 0 pour un code qui n'est pas de l'élève
        self._sur_place: set[int] = set()
        self._active = False
        self._pese = 0  # le pas où la pesée en cours a commencé

    def __enter__(self) -> Any:
        self._origine = self._debut = time.process_time()
        self._retours = retours = ExitStack()
        for objet, nom, valeur in [
            (sys, "stdout", self.sortie),
            (sys, "stderr", self.sortie),
            (sys, "stdin", io.StringIO()),
            (builtins, "display", print),
            (builtins, "breakpoint", lambda *_, **__: None),
            (builtins, "input", partial(self._refuser, "input")),
            (builtins, "__import__", partial(self._importer, builtins.__import__)),
            (os, "_exit", partial(self._refuser, "exit")),
            (time, "sleep", lambda duree: None),
        ]:
            retours.enter_context(remplacer(objet, nom, valeur))
        retours.callback(self._ranger_la_balance)
        self._ancienne = sys.gettrace()
        self._active = True
        self.nouvel_appel()
        sys.settrace(self._entrer)
        return self

    def __exit__(self, *erreur: Any) -> None:
        self._active = False
        sys.settrace(self._ancienne)
        self._retours.close()

    def nouvel_appel(self) -> None:
        """Chaque appel a son propre compte de pas."""
        self.total, self.appels, self.pas = self.total + self.pas, self.appels + 1, 0
        self._debut = time.process_time()
        self._plafond = min(self.limite, PAS_EN_TOUT - self.total)
        if self._trop_long(self._debut - self._origine, PAS_EN_TOUT):
            self._plafond = 0
        self._alerte = monotonic() + 0.03
        if self.sortie.lignes:
            self.sortie.vider()
        if self._pese:
            self._ranger_la_balance()

    def _trop_long(self, secondes: float, pas: int) -> bool:
        """Vrai si ce temps de calcul est bien plus que n'en demandent tant de pas ordinaires."""
        permis = max(pas / PAS_PAR_SECONDE, 0.06)
        return secondes > permis and secondes > permis * lenteur()

    def _entrer(self, cadre: FrameType, evenement: str, _: object) -> Any:
        """Python appelle cette méthode à l'entrée de toute fonction."""
        poids = self._poids.get(id(cadre.f_code))
        if poids is None:
            poids = self._classer(cadre)
        if not poids:
            if self.profondeur:
                self.pas += 1
            else:
                self.frais += 1
            return None
        if id(cadre.f_code) in self._sur_place:
            cadre.f_trace, cadre.f_trace_opcodes = self.suivre, True
        self.profondeur += poids
        if self.profondeur > self.fond:
            if self.profondeur > APPELS_IMBRIQUES:
                self._arreter("récursion", cadre)
            self.fond = self.profondeur
        return self.suivre

    def _classer(self, cadre: FrameType) -> int:
        code = cadre.f_code
        if id(code) in self.interdits:
            if self.dans_la_reponse:
                self._arreter("interdit", cadre)
            return 0
        if code.co_name == "__call__" and cadre.f_globals.get("__name__") in SORTIES:
            self._arreter("exit", cadre)
        self._codes.append(code)  # tant qu'il vit, son id ne sert à aucun autre
        self._poids[id(code)] = 0
        if est_de_l_eleve(code, cadre.f_globals):
            self._poids[id(code)] = poids_sur_la_pile(code, cadre.f_globals)
            if boucle_sur_place(code):
                self._sur_place.add(id(code))
            self._supprimer_les_pauses(code, cadre.f_globals)
        return self._poids[id(code)]

    def _supprimer_les_pauses(self, code: CodeType, variables: dict[str, Any]) -> None:
        """`from time import sleep` a copié la vraie fonction dans les variables du carnet."""
        for nom in code.co_names:
            if variables.get(nom) is sleep:
                variables[nom] = time.sleep
                self._retours.callback(variables.update, {nom: sleep})
                self._retours.callback(self._poids.clear)

    def suivre(self, cadre: FrameType, evenement: str, valeur: object) -> Any:
        """Python appelle cette méthode avant chaque ligne de l'élève."""
        self.pas += 1
        if evenement == "return":
            self.profondeur -= self._poids.get(id(cadre.f_code), 0)
        elif (self.pas > self._plafond or monotonic() > self._alerte) and evenement != "exception":
            self._ausculter(cadre)
        return self.suivre

    def _ausculter(self, cadre: FrameType) -> None:
        """Peser la mémoire ralentit tout : on le fait par moments, et tant qu'elle grossit."""
        octets = tracemalloc.get_traced_memory()[0] if self._pese else 0
        if octets > OCTETS:
            self._arreter("mémoire", cadre)
        if self.sortie.lignes > 10 * LIGNES_AFFICHEES:
            self._arreter("affichage", cadre)
        if self.pas > self._plafond or self._trop_long(
            time.process_time() - self._debut, self.limite
        ):
            self._arreter("affichage" if self.sortie.lignes > LIGNES_AFFICHEES else "temps", cadre)
        if not tracemalloc.is_tracing():
            self._pese = self.pas
            tracemalloc.start()
        elif self.pas > self._pese + 200 and octets < 1000 * (self.pas - self._pese):
            self._ranger_la_balance()
            self._alerte = monotonic() + 0.03

    def _ranger_la_balance(self) -> None:
        if self._pese:
            self._pese = 0
            tracemalloc.stop()

    def _importer(self, importer: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
        """Le premier import d'une grosse bibliothèque est long : il n'est pas compté."""
        if sys.gettrace() != self._entrer:  # un autre fil d'exécution, qui n'est pas surveillé
            return importer(*arguments, **options)
        pas, debut = self.pas, time.process_time()
        module = importer(*arguments, **options)
        duree = time.process_time() - debut
        self.pas, self._debut, self._origine = pas, self._debut + duree, self._origine + duree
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
            situer = boucle_en_cours if cause == "temps" and not self.presse else ligne_de_l_eleve
            self.arret, self.lieu = cause, situer(pile)
        self._plafond = -1
        cadre.f_trace = partial(self.suivre)
        weakref.finalize(cadre.f_trace, self._reprendre, cadre)
        raise Arret

    def _reprendre(self, cadre: FrameType) -> None:
        if self._active:
            sys.settrace(self._entrer)
            if cadre.f_trace is None:
                cadre.f_trace = self.suivre
