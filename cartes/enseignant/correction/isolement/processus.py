"""Un ouvrier : il donne à chaque copie un processus et un dossier, puis la surveille.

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
from importlib import import_module
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any, NamedTuple

from cartes.carnet.modele import Cellule
from cartes.enseignant.correction.copie import Consignes, Correction, Travail
from cartes.enseignant.correction.isolement.enfant import (
    Messager,
    corriger_une_copie,
    preparer_la_fiche,
)
from cartes.enseignant.correction.isolement.messages import (
    TAILLE_MAXI,
    MemoirePleine,
    lire_le_message,
)
from cartes.enseignant.correction.rejeu.accidents import interrompre
from cartes.enseignant.correction.rejeu.noyau import demarrer
from cartes.enseignant.correction.rejeu.ordre import autres_ordres

# Sous Linux, on copie un processus déjà prêt ; ailleurs, chaque copie recharge IPython.
CONTEXTE: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
ENTRE_DEUX_REGARDS = 0.2  # en secondes
AUTRE_CODE = "Il a changé depuis, ou dépend du hasard ou d'une cellule effacée."
AUTRES_NOMBRES = "Il a changé depuis, ou répondait aux nombres d'un autre nom."


class Interruption(NamedTuple):
    etape: str
    cause: str  # « temps », « mémoire » ou « mort »


@dataclass
class Surveillant:
    parent: int
    consignes: Consignes

    def essayer(
        self, travail: Travail, a_sauter: dict[str, str], echeance: float
    ) -> Correction | Interruption:
        with TemporaryDirectory(prefix="cartes-", ignore_cleanup_errors=True) as dossier:
            installer_la_copie(Path(dossier), travail)
            lecture, ecriture = CONTEXTE.Pipe(duplex=False)
            messager = Messager(ecriture, a_sauter)
            arguments = (self.consignes, travail, Path(dossier).resolve(), messager)
            processus = CONTEXTE.Process(target=corriger_une_copie, args=arguments)
            processus.start()
            ecriture.close()
            try:
                return self.suivre(lecture, travail.cellules, echeance)
            finally:
                processus.kill()
                processus.join()
                lecture.close()

    def suivre(
        self, tube: Any, cellules: list[Cellule], echeance: float
    ) -> Correction | Interruption:
        limites = self.consignes.limites
        etape = ""
        fin_de_l_etape = echeance
        while monotonic() < min(fin_de_l_etape, echeance):
            if os.getppid() != self.parent:  # le terminal a été fermé
                sys.exit()
            try:
                if not tube.poll(ENTRE_DEUX_REGARDS):
                    continue
                message = lire_le_message(tube.recv_bytes(TAILLE_MAXI), cellules)
            except (EOFError, OSError, ValueError):
                return Interruption(etape, "mort")
            if isinstance(message, Correction):
                return message
            if isinstance(message, MemoirePleine):
                return Interruption(etape, "mémoire")
            etape = message.nom
            duree = limites.etape_suspecte if message.suspecte else limites.etape
            fin_de_l_etape = monotonic() + duree
        return Interruption(etape, "temps")

    def rejouer(self, travail: Travail) -> Correction:
        a_sauter: dict[str, str] = {}
        echeance = monotonic() + self.consignes.limites.copie
        while True:
            issue = self.essayer(travail, a_sauter, echeance)
            if isinstance(issue, Correction):
                return issue
            if issue.etape in a_sauter or monotonic() > echeance:
                message = interrompre(*issue).message
                return Correction(remarques=[f"À corriger à la main. {message}"])
            a_sauter[issue.etape] = issue.cause

    def corriger(self, travail: Travail) -> Correction:
        """Si le carnet affiche un succès que l'on ne retrouve pas, on essaie d'autres ordres."""
        correction = self.rejouer(travail)
        for nom, verdict in correction.verdicts.items():
            if verdict.resultat or nom not in verdict.donnee.reussies:
                continue
            for cellules in autres_ordres(travail.cellules, verdict.donnee):
                autre = self.rejouer(replace(travail, cellules=cellules))
                second = autre.verdicts.get(nom) if autre.graine == correction.graine else None
                if second and second.resultat and second.donnee.numero == verdict.donnee.numero:
                    correction.verdicts[nom] = second
                    break
            else:
                correction.remarques.append(
                    f"`{nom}` : le carnet affiche « réussi », mais le code rendu ne réussit pas. "
                    + (AUTRES_NOMBRES if correction.graine else AUTRE_CODE)
                )
        return correction


def installer_la_copie(dossier: Path, travail: Travail) -> None:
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
    entree = os.fdopen(os.dup(0), "rb")
    sortie = os.fdopen(os.dup(1), "wb")
    for flux in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), flux)
    signal.signal(getattr(signal, "SIGBREAK", signal.SIGTERM), lambda *_: sys.exit())
    parent = os.getppid()
    demarrer()  # se charge pendant que l'on ramasse les copies
    import_module("cartes.verification.diagnostic.diagnostic")
    if sys.platform == "linux":
        import_module("landlock")
    consignes: Consignes = pickle.load(entree)
    surveillant = Surveillant(parent, consignes)
    preparer_la_fiche(consignes.fiche, consignes.module)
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
