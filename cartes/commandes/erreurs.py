"""Dire pourquoi le système refuse un chemin."""

import errno
import os

PAS_UN_DOSSIER = "ce chemin passe par un fichier, là où il faut un dossier. Choisissez-en un autre"
SANS_DROIT = "vous n'en avez pas le droit. Choisissez un autre dossier"
if os.name == "nt":  # Windows signale de la même façon un fichier ouvert dans un tableur
    SANS_DROIT = "vous n'en avez pas le droit, ou le fichier est ouvert dans un autre programme"
CAUSES = {
    errno.EACCES: SANS_DROIT,
    errno.EPERM: SANS_DROIT,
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


def expliquer_l_acces(erreur: OSError) -> str:
    """Nomme le fichier et la cause. Une cause inconnue est citée telle quelle."""
    cause = CAUSES.get(erreur.errno or 0, f"le système répond « {erreur.strerror or erreur} »")
    return f"Impossible d'accéder à {erreur.filename or 'un fichier'} : {cause}."
