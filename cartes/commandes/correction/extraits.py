"""Le code d'une réponse, tel qu'on le rend à son auteur ou tel qu'on le projette, sans nom."""

import keyword
import re
from collections.abc import Iterable

from pygments.lexers import PythonLexer
from pygments.token import Comment, String

from cartes.affichage.francais import simplifier
from cartes.commandes.correction.copie import Verdict

LIGNES_D_UNE_CELLULE = 45  # au-delà, on ne montre que la réponse
MOT = r"[^\W\d_]{2,}"
Extrait = list[tuple[int, str]]  # des lignes numérotées


def extrait(verdict: Verdict, source: str | None = None) -> Extrait:
    """Sa cellule, où peuvent se trouver ses fonctions auxiliaires, sans l'appel à `verifier`."""
    lignes = list(enumerate((source or verdict.cellule.source).split("\n"), start=1))
    if verdict.lignes and (not verdict.cellule.numero or len(lignes) > LIGNES_D_UNE_CELLULE):
        lignes = [(numero, ligne) for numero, ligne in lignes if numero in verdict.lignes]
    inutile = r"""\s*$|eleve\s*=|verifier\((["'])(\w+)\1, *\2\)"""
    return [(numero, ligne) for numero, ligne in lignes if not re.match(inutile, ligne)]


class Anonymat:
    """Efface les mots des noms de la classe, sauf ceux qu'emploie aussi le corrigé."""

    def __init__(self, noms: Iterable[str], corrige: str) -> None:
        permis = {*re.findall(MOT, simplifier(corrige)), *keyword.kwlist}
        self.mots = {mot for nom in noms for mot in re.findall(MOT, simplifier(nom))} - permis

    def effacer(self, texte: str) -> str:
        return re.sub(MOT, lambda mot: "…" if simplifier(mot[0]) in self.mots else mot[0], texte)

    def message(self, texte: str) -> str:
        """Seul ce qui est cité vient de l'élève."""
        return re.sub(r"`[^`]*`", lambda citation: self.effacer(citation[0]), texte)

    def extrait(self, verdict: Verdict) -> Extrait:
        """Sans commentaires ni docstrings : on y signe de bien des façons."""
        morceaux = PythonLexer().get_tokens_unprocessed(verdict.cellule.source)
        source = "".join(
            "\n" * texte.count("\n") if genre in Comment or genre in String.Doc else texte
            for _, genre, texte in morceaux
        )
        return extrait(verdict, self.effacer(source))
