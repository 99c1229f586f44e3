"""Ce qui, dans le chemin d'un fichier rendu, peut désigner un élève."""

import re
from functools import cache
from pathlib import PurePosixPath

from cartes.affichage.francais import simplifier
from cartes.commandes.carnets import carnets_du_kit
from cartes.exercices import fiches

MOODLE = re.compile(r"([^/]+?)_(\d+)_assignsubmission_(?:file|onlinetext)?_?/?")
GROUPES = r"\d|\b(classe|groupe|seconde|premiere|terminale|nsi|maths?|lycee)\b"
BANALS = (
    r"copie de|copy of|copies?|copy|devoirs?|exercices?|exercises|fiche|rendus?|tp|dm|travail|"
    r"untitled|sans.titre|version|v(?=\d)|finale?|brouillon|essai|notebooks?|corriges|"
    r"carnets.cartes|edition|mélange|probabilités|nouveau.dossier|mon|maison|exos?|corrigés?|bilan|retours|"
    r"rattrapages?|(?:en.)?retard(?:s|ataires)?"
)


@cache
def mots_de(nom: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W\d_]{2,}", simplifier(nom)))


def est_un_nom(nom: str) -> bool:
    """Vrai s'il a la forme d'un prénom et d'un nom.

    >>> [est_un_nom(nom) for nom in ("ROY_Léa", "Noé de Lys", "premier jet", "Groupe Bleu", "TG 1")]
    [True, True, False, False, False]
    """
    majuscules = sum(mot[0].isupper() for mot in re.findall(r"[^\W\d_]{2,}", nom))
    return majuscules > 1 and not re.search(GROUPES, simplifier(nom))


def recoudre(nom: str) -> str:
    """Sans les séparateurs qu'a laissés un mot retiré."""
    return re.sub(r"([ _])\1+", r"\1", nom).strip(" _-.")


@cache
def lecons() -> list[str]:
    return [lecon.stem for lecon in carnets_du_kit("notebooks", corriges=False)]


def epurer(chemin: PurePosixPath) -> list[str]:
    """Le chemin, sans les mots qui ne désignent personne. Le nom du fichier peut rester vide.

    >>> epurer(PurePosixPath("Zoé/Belote/Version 2/Copie de belote (1).ipynb"))
    ['Zoé', '']
    """
    connus = "|".join(map(re.escape, sorted([*fiches(), *lecons()], key=len, reverse=True)))
    banal = rf"(?i)\(\d+\)|(?<![^\W_])(?:{connus}|{BANALS})(?:[ -]?\d+)?(?![^\W_])"
    *dossiers, nom = (
        recoudre(re.sub(banal, "", mot)) if re.search(banal, mot) else mot
        for mot in (*chemin.parent.parts, chemin.stem)
    )
    return [*filter(None, dossiers), nom]


def raccourcir(noms: list[str]) -> dict[str, str]:
    """Retire les mots que portent tous les noms. À deux, ce peut être un prénom : on le garde.

    >>> list(raccourcir(["NSI - Zoé", "NSI - Noé", "NSI - Léa"]).values())
    ['Zoé', 'Noé', 'Léa']
    """
    mots = [set(re.findall(r"[^\W_]+", nom)) for nom in set(noms) if nom]
    communs = set.intersection(*mots) if len(mots) > 2 else set()
    courts = {
        nom: recoudre(re.sub(r"[^\W_]+", lambda mot: "" if mot[0] in communs else mot[0], nom))
        for nom in noms
    }
    return {nom: court if communs and mots_de(court) else nom for nom, court in courts.items()}
