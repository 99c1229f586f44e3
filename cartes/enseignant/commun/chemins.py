"""Lire un chemin sur la ligne de commande, et dire pourquoi il est inutilisable."""

import argparse
import errno
import os
from pathlib import Path

PAS_UN_DOSSIER = "ce chemin passe par un fichier, là où il faut un dossier. Choisissez-en un autre"
REFUS = "vous n'en avez pas le droit. Choisissez un autre dossier"
if os.name == "nt":  # Windows signale de la même façon un fichier ouvert dans un tableur
    REFUS = "vous n'en avez pas le droit, ou le fichier est ouvert dans un autre programme"
CAUSES = {
    errno.EACCES: REFUS,
    errno.EPERM: REFUS,
    errno.EROFS: "ce disque est en lecture seule. Choisissez un autre dossier",
    errno.ENOSPC: "le disque est plein. Libérez de la place",
    errno.EDQUOT: "votre espace sur ce disque est plein. Libérez de la place",
    errno.ENOTDIR: PAS_UN_DOSSIER,
    errno.EEXIST: PAS_UN_DOSSIER,
    errno.EISDIR: "un dossier porte déjà ce nom. Renommez-le",
    errno.ENOENT: "ce chemin ne mène nulle part. Vérifiez-le",
    errno.ENAMETOOLONG: "ce nom est trop long. Raccourcissez-le",
    errno.EINVAL: "ce disque refuse ce nom. Retirez-en les signes comme ? ou *",
    errno.ELOOP: "ce chemin passe par un lien qui tourne en rond. Choisissez-en un autre",
}


def chemin(texte: str) -> Path:
    """Le chemin tapé, où ~ désigne le dossier personnel."""
    try:
        return Path(texte).expanduser()
    except RuntimeError:
        raise argparse.ArgumentTypeError(
            f"dans {texte}, « {Path(texte).parts[0]} » ne désigne aucun dossier personnel ; "
            "écrivez le chemin en entier"
        ) from None


def expliquer(erreur: OSError) -> str:
    """Nomme le fichier et la cause. Une cause inconnue est citée telle quelle."""
    cause = CAUSES.get(erreur.errno or 0, f"le système répond « {erreur.strerror or erreur} »")
    return f"Impossible d'accéder à {erreur.filename or 'un fichier'} : {cause}."


def reel(lieu: str | bytes | Path) -> Path:
    """Le chemin absolu, une fois ses liens suivis. Un lien qui tourne en rond ne lève rien."""
    return Path(os.path.realpath(os.fsdecode(lieu)))
