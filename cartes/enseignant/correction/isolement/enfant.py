"""Dans le processus d'une copie : s'enfermer, la rejouer, puis répondre au surveillant."""

import os
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from cartes.enseignant.correction.copie import Consignes, Limites, Travail
from cartes.enseignant.correction.isolement.confinement import confiner
from cartes.enseignant.correction.isolement.messages import (
    DebutDEtape,
    MemoirePleine,
    Message,
    ecrire_le_message,
)
from cartes.enseignant.correction.module import charger_le_module
from cartes.enseignant.correction.rejeu.accidents import Accident, interrompre
from cartes.enseignant.correction.rejeu.noyau import NoyauDeCorrection, demarrer
from cartes.enseignant.correction.rejeu.rejeu import Rejeu
from cartes.exercices import fiches
from cartes.verification.catalogue import Exercice

DESCRIPTEURS = 1024
REFUS_CITES = 3


@cache
def preparer_la_fiche(fiche: str, module: Path | None) -> tuple[NoyauDeCorrection, list[Exercice]]:
    """Tout ce que les copies ont en commun."""
    if module:
        charger_le_module(module)
    for exercice in fiches()[fiche]:
        exercice.verificateur.epreuves()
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


def poser_les_limites(limites: Limites) -> None:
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
class Messager:
    """Parle au surveillant. `a_sauter` donne les étapes où il a déjà dû nous arrêter."""

    tube: Any
    a_sauter: dict[str, str]

    def dire(self, message: Message) -> None:
        self.tube.send_bytes(ecrire_le_message(message))

    def commencer(self, etape: str, suspecte: bool = False) -> Accident | None:
        if etape in self.a_sauter:
            return interrompre(etape, self.a_sauter[etape])
        self.dire(DebutDEtape(etape, suspecte))
        return None

    def saturer(self) -> None:
        self.dire(MemoirePleine())
        os._exit(0)


def corriger_une_copie(
    consignes: Consignes, travail: Travail, dossier: Path, messager: Messager
) -> None:
    noyau, exercices = preparer_la_fiche(consignes.fiche, consignes.module)
    fichier = dossier / travail.chemin
    poser_les_limites(consignes.limites)
    fermer_les_descripteurs(sauf=messager.tube.fileno())
    os.chdir(fichier.parent)
    refus = confiner(dossier, fichiers_du_professeur(consignes.module))
    sys.path.append(str(fichier.parent))
    noyau.user_ns["__file__"] = str(fichier)
    correction = Rejeu(noyau, exercices, travail, messager).corriger()
    for acte in refus[:REFUS_CITES]:
        if not any(acte in remarque for remarque in correction.remarques):
            correction.remarques.append(f"Refusé pendant la correction : {acte}.")
    messager.dire(correction)
    os._exit(0)  # sans attendre les fils d'exécution de l'élève
