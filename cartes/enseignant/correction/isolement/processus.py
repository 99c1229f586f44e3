"""Corriger chaque copie dans un processus et un dossier à elle, où elle est confinée.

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
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any

from cartes.enseignant.correction.copie import Cellule, Correction, Limites, Travail
from cartes.enseignant.correction.isolement import messages
from cartes.enseignant.correction.isolement.confinement import confiner
from cartes.enseignant.correction.isolement.messages import Etape, MemoirePleine, Message
from cartes.enseignant.correction.module import charger_le_module
from cartes.enseignant.correction.rejeu.accidents import Accident, interrompre
from cartes.enseignant.correction.rejeu.noyau import Noyau, demarrer
from cartes.enseignant.correction.rejeu.ordre import autres_ordres
from cartes.enseignant.correction.rejeu.rejeu import Atelier
from cartes.exercices import fiches
from cartes.verification.catalogue import Exercice

DESCRIPTEURS, REFUS_CITES = 1024, 3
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


def fichiers_du_professeur(module: Path | None) -> list[Path]:
    """Ses modules, déjà chargés, restent lisibles ; le reste de leur dossier ne l'est pas."""
    if module is None:
        return []
    sys.path.remove(str(module.parent))
    fichiers = (getattr(charge, "__file__", None) for charge in list(sys.modules.values()))
    return [Path(f).resolve() for f in fichiers if f and Path(f).is_relative_to(module.parent)]


def fermer_les_descripteurs(sauf: int) -> None:
    """Un processus copié hérite de ceux de son surveillant, et pourrait parler en son nom."""
    if sys.platform == "linux":
        os.closerange(3, sauf)
        os.closerange(sauf + 1, DESCRIPTEURS)


def limiter(limites: Limites) -> None:
    """Windows n'a pas ces limites, et macOS ignore celle de la mémoire."""
    if sys.platform != "win32":
        import resource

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

    def dire(self, message: Message) -> None:
        self.tube.send_bytes(messages.ecrire(message))

    def commencer(self, etape: str, suspecte: bool = False) -> Accident | None:
        if etape in self.a_sauter:
            return interrompre(etape, self.a_sauter[etape])
        self.dire(Etape(etape, suspecte))
        return None

    def saturer(self) -> None:
        self.dire(MemoirePleine())
        os._exit(0)


@dataclass
class Surveillant:
    parent: int
    fiche: str
    module: Path | None
    limites: Limites

    def travailler(
        self,
        cellules: list[Cellule],
        dossier: Path,
        chemin: PurePosixPath,
        a_sauter: dict[str, str],
        tube: Any,
    ) -> None:
        """Dans le processus de la copie."""
        noyau, exercices = preparer(self.fiche, self.module)
        fichier, temoin = dossier / chemin, Temoin(tube, a_sauter)
        limiter(self.limites)
        fermer_les_descripteurs(sauf=tube.fileno())
        os.chdir(fichier.parent)
        refus = confiner(dossier, fichiers_du_professeur(self.module))
        sys.path.append(str(fichier.parent))
        noyau.user_ns["__file__"] = str(fichier)
        correction = Atelier(noyau, exercices, cellules, temoin).corriger()
        for acte in refus[:REFUS_CITES]:
            if not any(acte in remarque for remarque in correction.remarques):
                correction.remarques.append(f"Refusé pendant la correction : {acte}.")
        temoin.dire(correction)
        os._exit(0)  # sans attendre les fils d'exécution de l'élève

    def essayer(
        self, travail: Travail, a_sauter: dict[str, str], echeance: float
    ) -> Correction | tuple[str, str]:
        """La correction ; ou bien l'étape où le processus s'est arrêté, et pourquoi."""
        with TemporaryDirectory(prefix="cartes-", ignore_cleanup_errors=True) as dossier:
            deposer(Path(dossier), travail)
            lecture, ecriture = CONTEXTE.Pipe(duplex=False)
            arguments = (
                travail.cellules,
                Path(dossier).resolve(),
                travail.chemin,
                a_sauter,
                ecriture,
            )
            processus = CONTEXTE.Process(target=self.travailler, args=arguments)
            processus.start()
            ecriture.close()
            try:
                return self.suivre(lecture, echeance)
            finally:
                processus.kill()
                processus.join()
                lecture.close()

    def suivre(self, tube: Any, echeance: float) -> Correction | tuple[str, str]:
        etape, limite = "", echeance
        while monotonic() < min(limite, echeance):
            if os.getppid() != self.parent:  # le terminal a été fermé
                sys.exit()
            try:
                if not tube.poll(0.2):
                    continue
                message = messages.lire(tube.recv_bytes(messages.TAILLE_MAXI))
            except (EOFError, OSError, ValueError):
                return etape, "mort"
            if isinstance(message, Correction):
                return message
            if isinstance(message, MemoirePleine):
                return etape, "mémoire"
            duree = self.limites.etape_suspecte if message.suspecte else self.limites.etape
            etape, limite = message.nom, monotonic() + duree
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
    signal.signal(getattr(signal, "SIGBREAK", signal.SIGTERM), lambda *_: sys.exit())
    parent = os.getppid()
    demarrer()  # se charge pendant que l'on ramasse les copies
    import_module("cartes.verification.diagnostic.enquete")
    if sys.platform == "linux":
        import_module("landlock")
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
