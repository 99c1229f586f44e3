"""Corriger chaque copie dans un processus et un dossier à elle. Ce n'est pas un bac à sable.

Le processus annonce chaque étape. S'il meurt ou s'éternise, on sait donc où, et on le relance en
sautant cette étape.
"""

import errno
import gc
import multiprocessing
import os
import pickle
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any

from cartes.commandes.correction.accidents import Accident, interrompre
from cartes.commandes.correction.atelier import Atelier
from cartes.commandes.correction.copie import Cellule, Correction, Limites, Travail
from cartes.commandes.correction.module import charger_le_module
from cartes.commandes.correction.noyau import Noyau, demarrer
from cartes.commandes.correction.ordre import autres_ordres
from cartes.exercices import fiches
from cartes.verification.catalogue import Exercice

# Sous Linux, on copie un processus déjà prêt ; ailleurs, chaque copie recharge IPython.
CONTEXTE: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")


@cache
def preparer(fiche: str, module: Path | None) -> tuple[Noyau, list[Exercice]]:
    """Tout ce que les copies ont en commun."""
    if module:
        charger_le_module(module)
    for exercice in fiches()[fiche]:
        exercice.controle.epreuves()
    return demarrer(), fiches()[fiche]


def limiter(limites: Limites) -> None:
    """Windows n'a pas ces limites, et macOS ignore celle de la mémoire."""
    if sys.platform != "win32":
        import resource

        os.setsid()  # pour finir avec lui les processus que la copie aurait lancés
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        for genre, limite in (
            (resource.RLIMIT_AS, limites.memoire),
            (resource.RLIMIT_FSIZE, limites.fichier),
            (resource.RLIMIT_CPU, limites.copie),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):
                resource.setrlimit(genre, (limite, limite))


@dataclass
class Temoin:
    """Ce que le processus d'une copie dit à son surveillant."""

    tube: Any
    a_sauter: dict[str, str]
    limites: Limites

    def commencer(self, etape: str, suspecte: bool = False) -> Accident | None:
        if etape in self.a_sauter:
            return interrompre(etape, self.a_sauter[etape])
        self.tube.send((etape, self.limites.etape_suspecte if suspecte else self.limites.etape))
        return None

    def saturer(self) -> None:
        self.tube.send("mémoire")
        os._exit(0)


@dataclass
class Surveillant:
    parent: int
    fiche: str
    module: Path | None
    limites: Limites

    def travailler(
        self, cellules: list[Cellule], fichier: Path, a_sauter: dict[str, str], tube: Any
    ) -> None:
        """Dans le processus de la copie."""
        noyau, exercices = preparer(self.fiche, self.module)
        limiter(self.limites)
        os.chdir(fichier.parent)
        sys.path.append(str(fichier.parent))
        noyau.user_ns["__file__"] = str(fichier)
        temoin = Temoin(tube, a_sauter, self.limites)
        tube.send(Atelier(noyau, exercices, cellules, temoin).corriger())
        os._exit(0)  # sans attendre les fils d'exécution de l'élève

    def essayer(
        self, travail: Travail, a_sauter: dict[str, str], echeance: float
    ) -> Correction | tuple[str, str]:
        """La correction ; ou bien l'étape où le processus s'est arrêté, et pourquoi."""
        with TemporaryDirectory(prefix="cartes-", ignore_cleanup_errors=True) as dossier:
            deposer(Path(dossier), travail)
            lecture, ecriture = CONTEXTE.Pipe(duplex=False)
            arguments = travail.cellules, dossier / travail.chemin, a_sauter, ecriture
            processus = CONTEXTE.Process(target=self.travailler, args=arguments)
            processus.start()
            ecriture.close()
            try:
                return self.suivre(lecture, echeance)
            finally:
                if sys.platform != "win32":
                    with suppress(OSError):
                        os.killpg(processus.pid, signal.SIGKILL)
                processus.kill()
                processus.join()
                lecture.close()

    def suivre(self, tube: Any, echeance: float) -> Correction | tuple[str, str]:
        etape, limite = "", echeance
        while monotonic() < min(limite, echeance):
            if os.getppid() != self.parent:  # le terminal a été fermé
                sys.exit()
            try:
                nouvelle = tube.recv() if tube.poll(0.2) else None
            except (EOFError, OSError, pickle.UnpicklingError):
                return etape, "mort"
            if isinstance(nouvelle, Correction):
                return nouvelle
            if isinstance(nouvelle, str):
                return etape, nouvelle
            if nouvelle:
                etape, limite = nouvelle[0], monotonic() + nouvelle[1]
        return etape, "temps"

    def rejouer(self, travail: Travail) -> Correction:
        a_sauter: dict[str, str] = {}
        echeance = monotonic() + self.limites.copie
        while not isinstance(issue := self.essayer(travail, a_sauter, echeance), Correction):
            etape, cause = issue
            if etape in a_sauter or monotonic() > echeance:
                message = interrompre(etape, cause).message
                return Correction(remarques=[f"À corriger à la main. {message}"])
            a_sauter[etape] = cause
        return issue

    def corriger(self, travail: Travail) -> Correction:
        """Si le carnet affiche un succès que l'on ne retrouve pas, on essaie d'autres ordres."""
        correction = self.rejouer(travail)
        for nom, verdict in correction.verdicts.items():
            if verdict.resultat or nom not in verdict.donnee.reussies:
                continue
            for cellules in autres_ordres(travail.cellules, verdict.donnee):
                second = self.rejouer(replace(travail, cellules=cellules)).verdicts.get(nom)
                if second and second.resultat and second.donnee.numero == verdict.donnee.numero:
                    correction.verdicts[nom] = second
                    break
            else:
                correction.remarques.append(
                    f"`{nom}` : le carnet affiche « réussi », mais le code rendu ne réussit pas. "
                    "Il a changé depuis, ou dépend du hasard ou d'une cellule effacée."
                )
        return correction


def deposer(dossier: Path, travail: Travail) -> None:
    """Un nom que ce disque refuse ne coûte que son fichier ; un disque plein arrête tout."""
    for chemin, contenu in (travail.voisins | {travail.chemin: b""}).items():
        try:
            if not PureWindowsPath(chemin).anchor:
                (dossier / chemin).parent.mkdir(parents=True, exist_ok=True)
                (dossier / chemin).write_bytes(contenu or b"\n")
        except OSError as erreur:
            if erreur.errno in (errno.ENOSPC, errno.EDQUOT):
                raise OSError(erreur.errno, erreur.strerror, str(dossier.parent)) from None


def servir() -> None:
    """Lit des travaux sur l'entrée standard, et y répond sur la sortie, que plus rien n'emploie."""
    entree, sortie = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for flux in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), flux)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    parent = os.getppid()
    demarrer()  # se charge pendant que l'on ramasse les copies
    import_module("cartes.verification.enquete")
    surveillant = Surveillant(parent, *pickle.load(entree))
    preparer(surveillant.fiche, surveillant.module)
    gc.freeze()  # les copies de ce processus partageront sa mémoire
    gc.enable()  # l'équipe l'avait coupé, pour démarrer plus vite
    with suppress(EOFError, SystemExit, BrokenPipeError):
        while True:
            travail = pickle.load(entree)
            try:
                pickle.dump(surveillant.corriger(travail), sortie)
            except OSError as erreur:
                pickle.dump(erreur, sortie)
            sortie.flush()
    os._exit(0)  # tout est rangé : inutile de démonter IPython
