"""Le dossier du bilan : il ne sert qu'à une classe, et rien ne s'y perd."""

import csv
import os
from contextlib import suppress
from pathlib import Path

from cartes.enseignant.commun import heritage
from cartes.enseignant.commun.chemins import reel
from cartes.enseignant.commun.depot import Depot
from cartes.enseignant.commun.ecriture import ecrire_en_entier
from cartes.enseignant.correction.copie import Piece


def lieu_de(source: Path, sortie: Path) -> str:
    """Vu de la sortie, pour que l'on puisse déplacer les deux ensemble."""
    with suppress(ValueError):  # sous Windows, d'un disque à l'autre
        return Path(os.path.relpath(reel(source), reel(sortie))).as_posix()
    return str(reel(source))


def origine_d_un_ancien_bilan(sortie: Path, lieu: str) -> dict[str, object]:
    """Il ne notait pas sa source, mais sa colonne « fichier » nomme les copies."""
    with suppress(OSError, ValueError, KeyError, csv.Error):
        lignes = (sortie / "bilan.csv").read_text("utf-8-sig").splitlines()
        copies = [ligne["fichier"] for ligne in csv.DictReader(lignes, delimiter=";")]
        return {"source": lieu, "copies": [str(copie).removeprefix("'") for copie in copies]}
    return {}


def meme_classe(avant: object, lieu: str, fichiers: set[str]) -> bool:
    """Deux classes se téléchargent parfois sous le même nom : il faut aussi les mêmes copies."""
    match avant:
        case {"source": str(source), "copies": list(copies)} if source == lieu:
            return 2 * len(fichiers.intersection(copies)) > len(copies)
    return False


def essayer_d_ecrire(dossier: Path) -> None:
    try:
        ecrire_en_entier(dossier / f".essai-{os.getpid()}", b" " * 4096)
    except OSError as erreur:
        raise OSError(erreur.errno, erreur.strerror, str(dossier)) from None
    (dossier / f".essai-{os.getpid()}").unlink()


def reserver(sortie: Path, source: Path, pieces: list[Piece], noms: list[str]) -> Depot:
    """Vérifie que l'on pourra écrire ces fichiers : mieux vaut l'apprendre avant de corriger."""
    depot = Depot(sortie, "corriger", heritage.ancien_bilan, complet=True)
    lieu = lieu_de(source, sortie)
    fichiers = {str(piece.chemin) for piece in pieces if not piece.est_un_dossier}
    depot.verifier(noms)
    avant = depot.origine or origine_d_un_ancien_bilan(sortie, lieu)
    if depot.intacts() and not meme_classe(avant, lieu, fichiers):
        raise ValueError(
            f"{sortie} contient le bilan d'autres copies, ou de copies rangées autrement : "
            "donnez un autre dossier après --sortie. Rien n'a été modifié."
        )
    for dossier in (sortie, *sortie.glob("retours")):
        essayer_d_ecrire(dossier)
    depot.origine = {"source": lieu, "copies": sorted(fichiers)}
    return depot
