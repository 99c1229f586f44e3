"""Ce qui, dans le chemin d'un fichier rendu, peut désigner un élève."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import PurePosixPath

from cartes.affichage.francais import simplifier

MOODLE = re.compile(r"([^/]+?)_(\d+)_assignsubmission_(?:file|onlinetext)?_?/?")
MOODLE_SANS_NUMERO = re.compile(r"[^/]*_assignsubmission_(?:file|onlinetext)?_?")
VERSION = r"(?<![^\W_])Version[ _]?(\d+)"
# Les marques que pose un logiciel sur les fichiers d'une même personne : Jupyter, un ENT, le kit.
MARQUES_PERSONNELLES = rf"(?i)-Cop(?:y|ie)\d+|{VERSION}|^edition-\d+$"
# Celles qui départagent des fichiers de même nom, d'où qu'ils viennent.
MARQUES_DE_DOUBLON = r"(?i) ?\(\d+\)|^(?:Copie de|Copy of) | - Cop(?:ie|y)\b"
DOSSIERS_DU_KIT = ("carnets-cartes", "exercises", "notebooks")
SEPARATEURS = " _-."


def mots_du_nom(nom: str) -> tuple[str, ...]:
    """Dans l'ordre, sans accents ni chiffres.

    >>> mots_du_nom("d'ARC_Jean-Luc 2"), mots_du_nom("LéaRoy")
    (('d', 'arc', 'jean', 'luc'), ('lea', 'roy'))
    """
    espace = re.sub(r"(?<=[a-zß-ÿœ])(?=[A-ZÀ-ÞŒ])", " ", nom)
    return tuple(re.findall(r"[^\W\d_]+", simplifier(espace)))


def version_de(chemin: PurePosixPath) -> tuple[int, ...]:
    return tuple(map(int, re.findall(f"(?i){VERSION}", str(chemin))))


def sans_marque_personnelle(chemin: PurePosixPath) -> tuple[str, ...]:
    """Ce que les versions successives d'un fichier ont en commun."""
    morceaux = (re.sub(MARQUES_PERSONNELLES, "", m) for m in (*chemin.parent.parts, chemin.stem))
    return *filter(None, (morceau.strip(SEPARATEURS) for morceau in morceaux)), chemin.suffix


def sans_le_nom_de(fiche: str, texte: str) -> str:
    """Le nom d'une fiche s'écrit avec ou sans accents, et avec n'importe quel séparateur."""
    nu = "".join(unicodedata.normalize("NFD", signe)[0] for signe in texte)
    motif = "[ _-]?".join(map(re.escape, re.split("[ _-]", simplifier(fiche))))
    trouve = re.search(rf"(?i)(?<![^\W_]){motif}(?![^\W_])", nu)
    if not trouve:
        return texte
    avant = texte[: trouve.start()]
    apres = texte[trouve.end() :]
    return f"{avant}{apres.lstrip(SEPARATEURS)}".strip(SEPARATEURS)


def sans_les_marques(morceau: str, fiches: Iterable[str]) -> str:
    """Un nom de dossier ou de fichier, sans les marques des logiciels ni le nom de la fiche.

    >>> noms = "Copie de Mélange (1)", "Zoé - melange-Copy1"
    >>> [sans_les_marques(nom, ["melange"]) for nom in noms]
    ['', 'Zoé']
    """
    epure = re.sub(MARQUES_PERSONNELLES, "", MOODLE_SANS_NUMERO.sub("", morceau))
    epure = re.sub(MARQUES_DE_DOUBLON, "", epure)
    for fiche in filter(None, fiches):
        epure = sans_le_nom_de(fiche, epure)
    if epure in DOSSIERS_DU_KIT:
        return ""
    return epure if epure == morceau else epure.strip(SEPARATEURS)
