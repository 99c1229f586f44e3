"""Arrêter un code qui s'emballe, sans fil d'exécution, sans signal et sans autre processus.

L'idée. Python prévient la garde avant chaque ligne de l'élève (sys.settrace). Elle compte ces pas,
et lève `Arret` quand il y en a trop : ce compte ne dépend ni de la machine, ni de sa charge. Pour
les rares pas très lourds, elle regarde aussi la mémoire, les affichages et le temps du processeur.

L'invariant. Une fois `arret` rempli, chaque ligne de l'élève lève de nouveau `Arret` : un `except:`
ne le sauve pas, et une garde qui a arrêté un appel ne ressert pas. À la sortie du bloc `with`,
`input`, `sys.stdout` et le reste sont remis en place.

>>> eleve = {}
>>> exec("def compter(n):\\n    while n != 0:\\n        n -= 2", eleve)
>>> with Garde(limite=1000) as garde:
...     try:
...         eleve["compter"](7)
...     except Arret:
...         pass
>>> garde.arret
'temps'

Elle ne peut rien contre un seul long calcul fait hors du code de l'élève, comme sum(range(10**12)).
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
from cartes.execution.sources import Lieu, boucle_en_cours

PAS_PAR_APPEL = 2_000_000
PAS_EN_TOUT = 40_000_000
# Un pas peut être très lourd, comme x = x * x : on borne donc aussi le temps du processeur.
PAS_PAR_SECONDE = 1_000_000
SECONDES_TOUJOURS_PERMISES = 0.06
SECONDES_ENTRE_DEUX_EXAMENS = 0.03
DANS_UN_NAVIGATEUR = sys.platform == "emscripten"
APPELS_IMBRIQUES = 500 if DANS_UN_NAVIGATEUR else 900
LIGNES_SUSPECTES = 10_000  # au-delà, un appel trop long est mis sur le compte de ses `print`
LIGNES_PERMISES = 100_000
SIGNES_RETENUS = 100_000
OCTETS_PERMIS = 200_000_000
PAS_D_UNE_MESURE = 200  # celle de la mémoire dure au moins autant…
OCTETS_PAR_PAS = 1000  # … et continue tant que la mémoire grossit à cette allure
SAUTS = {*dis.hasjrel, *dis.hasjabs}
MODULES_D_EXIT = ("_sitebuiltins", "IPython.core.autocall")  # où vivent exit() et quit()


class Arret(BaseException):
    """Traverse le code de l'élève pour l'interrompre."""


class SortieCaptee(io.StringIO):
    """Reçoit ce que l'élève affiche, et n'en retient que le début."""

    lignes = 0  # celles de cet appel ; une ligne commencée compte
    signes = 0  # ceux de tous les appels

    def write(self, texte: str) -> int:
        self.lignes = max(1, self.lignes + texte.count("\n"))
        self.signes += len(texte)
        if self.tell() < SIGNES_RETENUS:
            super().write(texte)
        return len(texte)

    def vider(self) -> None:
        self.lignes = 0
        self.seek(0)
        self.truncate()


def boucle_sur_place(code: CodeType) -> bool:
    """`while True: pass` saute sur lui-même sans changer de ligne : il faut le suivre de près."""
    # `dis` est lent : on cherche d'abord, dans les octets, un saut qui pourrait être celui-là.
    # Selon la version de Python, sa cible est une distance, ou le dernier octet d'un rang.
    suspects = (
        instruction in SAUTS and (cible <= 2 or cible == rang % 256)
        for rang, (instruction, cible) in enumerate(zip(code.co_code[::2], code.co_code[1::2]))
    )
    return any(suspects) and any(
        i.opcode in SAUTS and i.argval == i.offset for i in dis.get_instructions(code)
    )


def poids_sur_la_pile(code: CodeType, variables: dict[str, Any]) -> int:
    """Dans un navigateur, la pile déborde bien plus tôt quand les appels passent par du code C."""
    decoree = not isinstance(variables.get(code.co_name), FunctionType)
    if DANS_UN_NAVIGATEUR and (decoree or code.co_flags & inspect.CO_GENERATOR):
        return 5
    return 1


def est_trop_long(secondes: float, pas: int) -> bool:
    """Vrai si ce temps de calcul est bien plus que n'en demandent tant de pas ordinaires."""
    permis = max(pas / PAS_PAR_SECONDE, SECONDES_TOUJOURS_PERMISES)
    return secondes > permis and secondes > permis * lenteur()  # mesurée seulement s'il le faut


@cache
def lenteur() -> float:
    """Combien de fois cette machine est plus lente qu'un ordinateur ordinaire."""
    debut = time.process_time()
    for _ in repeat(None, 1_000_000):  # ne crée aucun objet : tracemalloc ne le ralentit pas
        pass
    return max(1, (time.process_time() - debut) / 0.011)  # sa durée ordinaire, en secondes


class Garde:
    """Surveille un bloc `with`. Après un arrêt, `arret` en donne la cause et `lieu` la ligne."""

    sans_message = False  # vrai s'il suffit de savoir si le code est juste, sans dire pourquoi

    saisies: list[str] | None = None  # ce que renverront les prochains `input`, s'ils sont permis

    def __init__(
        self, interdits: Iterable[Callable[..., Any]] = (), limite: int = PAS_PAR_APPEL
    ) -> None:
        self.interdits = {id(f.__code__) for f in interdits if hasattr(f, "__code__")}
        self.limite = limite  # de pas, pour un appel
        self.arret = ""
        self.lieu: Lieu | None = None
        self.sortie = SortieCaptee()
        self.questions: list[str] = []  # celles qu'a posées `input`
        self.pas = 0  # dans l'appel en cours : ses lignes, et les fonctions qu'elles appellent
        self.total = 0  # les pas des appels précédents
        self.appels = 0
        self.appels_du_kit = 0  # les fonctions que le kit appelle lui-même, entre deux appels
        self.profondeur = 0  # les appels de l'élève en cours, les uns dans les autres
        self.profondeur_atteinte = 0  # la plus grande profondeur atteinte
        self.dans_la_reponse = False  # ailleurs, le kit a le droit aux fonctions interdites
        self._codes: list[CodeType] = []
        self._poids: dict[int, int] = {}  # par id de code ; 0 s'il n'est pas de l'élève
        self._entrees: dict[int, int] = {}  # par id de cadre : le pas où son appel a commencé
        self._sur_place: set[int] = set()
        self._active = False
        self._mesure_depuis = 0  # le pas où a commencé la mesure de la mémoire, s'il y en a une

    def __enter__(self) -> Any:
        self._origine = self._debut = time.process_time()
        self._retours = ExitStack()
        for objet, nom, valeur in [
            (sys, "stdout", self.sortie),
            (sys, "stderr", self.sortie),
            (sys, "stdin", io.StringIO()),
            (builtins, "display", print),
            (builtins, "breakpoint", lambda *_, **__: None),
            (builtins, "input", self._saisir),
            (builtins, "__import__", partial(self._importer, builtins.__import__)),
            (os, "_exit", partial(self._refuser, "exit")),
            (time, "sleep", lambda duree: None),
        ]:
            self._retours.enter_context(remplacer(objet, nom, valeur))
        self._retours.callback(self._cesser_de_mesurer)
        self._ancien_suivi = sys.gettrace()
        self._active = True
        self.nouvel_appel()
        sys.settrace(self._entrer)
        return self

    def __exit__(self, *erreur: Any) -> None:
        self._active = False
        sys.settrace(self._ancien_suivi)
        self._retours.close()

    def nouvel_appel(self) -> None:
        """Chaque appel a son propre compte de pas."""
        self.total += self.pas
        self.appels += 1
        self.pas = 0
        self._debut = time.process_time()
        self._plafond = min(self.limite, PAS_EN_TOUT - self.total)
        if est_trop_long(self._debut - self._origine, PAS_EN_TOUT):
            self._plafond = 0
        self._alerte = monotonic() + SECONDES_ENTRE_DEUX_EXAMENS  # l'heure du prochain
        if self.sortie.lignes:
            self.sortie.vider()
        if self._mesure_depuis:
            self._cesser_de_mesurer()

    def _entrer(self, cadre: FrameType, evenement: str, _: object) -> Any:
        """Python appelle cette méthode à l'entrée de toute fonction."""
        poids = self._poids.get(id(cadre.f_code))
        if poids is None:
            poids = self._classer(cadre)
        if not poids:  # ce n'est pas le code de l'élève
            if self.profondeur:
                self.pas += 1
            else:
                self.appels_du_kit += 1
            return None
        if id(cadre.f_code) in self._sur_place:
            cadre.f_trace = self.suivre
            cadre.f_trace_opcodes = True
        self._entrees[id(cadre)] = self.pas
        self.profondeur += poids
        if self.profondeur > self.profondeur_atteinte:
            if self.profondeur > APPELS_IMBRIQUES:
                self._arreter("récursion", cadre)
            self.profondeur_atteinte = self.profondeur
        return self.suivre

    def _classer(self, cadre: FrameType) -> int:
        """À la première rencontre d'un code : son poids sur la pile, ou 0 s'il n'est pas suivi."""
        code = cadre.f_code
        if id(code) in self.interdits:
            if self.dans_la_reponse:
                self._arreter("interdit", cadre)
            return 0
        if code.co_name == "__call__" and cadre.f_globals.get("__name__") in MODULES_D_EXIT:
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
            self._examiner(cadre)
        return self.suivre

    def _examiner(self, cadre: FrameType) -> None:
        """Ce qui coûterait trop cher à vérifier avant chaque ligne."""
        octets = tracemalloc.get_traced_memory()[0] if self._mesure_depuis else 0
        if octets > OCTETS_PERMIS:
            self._arreter("mémoire", cadre)
        if self.sortie.lignes > LIGNES_PERMISES:
            self._arreter("affichage", cadre)
        secondes = time.process_time() - self._debut
        if self.pas > self._plafond or est_trop_long(secondes, self.limite):
            if self.sortie.lignes > LIGNES_SUSPECTES:
                self._arreter("affichage", cadre)
            self._arreter("temps", cadre)
        # Mesurer la mémoire ralentit tout : on le fait par moments, et tant qu'elle grossit.
        pas_mesures = self.pas - self._mesure_depuis
        if not tracemalloc.is_tracing():
            self._mesure_depuis = self.pas
            tracemalloc.start()
        elif pas_mesures > PAS_D_UNE_MESURE and octets < OCTETS_PAR_PAS * pas_mesures:
            self._cesser_de_mesurer()
            self._alerte = monotonic() + SECONDES_ENTRE_DEUX_EXAMENS

    def _cesser_de_mesurer(self) -> None:
        if self._mesure_depuis:
            self._mesure_depuis = 0
            tracemalloc.stop()

    def _importer(self, importer: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
        """Le premier import d'une grosse bibliothèque est long : il n'est pas compté."""
        if sys.gettrace() != self._entrer:  # un autre fil d'exécution, qui n'est pas surveillé
            return importer(*arguments, **options)
        pas = self.pas
        debut = time.process_time()
        module = importer(*arguments, **options)
        duree = time.process_time() - debut
        self.pas = pas
        self._debut += duree
        self._origine += duree
        return module

    def _saisir(self, question: object = "") -> Any:
        """La question posée ne compte pas parmi les affichages."""
        self.questions.append(str(question).strip())
        if self.saisies:
            return self.saisies.pop(0)
        return self._refuser("input" if self.saisies is None else "saisies")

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
            self.arret = cause
            self.lieu = self._lieu_de_l_arret(cadre)
        self._plafond = -1
        # Python va jeter cet objet, créé tout exprès : sa disparition nous prévient.
        cadre.f_trace = partial(self.suivre)
        weakref.finalize(cadre.f_trace, self._retablir_le_suivi, cadre)
        raise Arret

    def _lieu_de_l_arret(self, cadre: FrameType) -> Lieu | None:
        if self.arret == "récursion":  # l'appel de trop, et non la fonction où il entre
            return ligne_de_l_eleve(walk_stack(cadre.f_back))
        if self.arret == "temps" and not self.sans_message:
            return boucle_en_cours(filter(self._dure_depuis_longtemps, walk_stack(cadre)))
        return ligne_de_l_eleve(walk_stack(cadre))

    def _dure_depuis_longtemps(self, lieu: Lieu) -> bool:
        """Après trop de pas, un appel qui vient de commencer n'y est pour rien."""
        return self.pas <= self._plafond or self._entrees.get(id(lieu[0]), 0) <= self.pas / 2

    def _retablir_le_suivi(self, cadre: FrameType) -> None:
        if self._active:
            sys.settrace(self._entrer)
            if cadre.f_trace is None:
                cadre.f_trace = self.suivre
