"""Le code d'une réponse, tel qu'on le rend à son auteur ou tel qu'on le projette, sans nom."""

import builtins
import re
from collections.abc import Callable, Iterable
from functools import cache
from keyword import iskeyword
from typing import Any

from pygments.lexers import PythonLexer
from pygments.token import Comment, String

from cartes.affichage.francais import simplifier
from cartes.affichage.html import Html
from cartes.carnet.modele import Cellule
from cartes.enseignant.correction.copie import Verdict

LIGNES_D_UNE_CELLULE = 45  # au-delà, on ne montre que la réponse
MOT = r"[A-ZÀ-ÞŒ]?[a-zß-ÿœ]{2,}|[A-ZÀ-ÞŒ]{2,}(?![a-zß-ÿœ])|[^\W\d_]{2,}"  # strategieHugo en a deux
Extrait = list[tuple[int, str]]  # des lignes numérotées


def extrait(verdict: Verdict, source: str | None = None) -> Extrait:
    """Sa cellule, où peuvent se trouver ses fonctions auxiliaires, sans l'appel à `verifier`."""
    lignes = list(enumerate((source or verdict.cellule.source).split("\n"), start=1))
    if verdict.lignes and (not verdict.cellule.numero or len(lignes) > LIGNES_D_UNE_CELLULE):
        lignes = [(numero, ligne) for numero, ligne in lignes if numero in verdict.lignes]
    return [(numero, ligne) for numero, ligne in lignes if not est_sans_interet(ligne)]


def est_sans_interet(ligne: str) -> bool:
    """Une ligne vide, la signature, ou le `verifier` de la fiche tel qu'il était."""
    if re.match(r"\s*$|eleve\s*=", ligne):
        return True
    return ligne.startswith("verifier") and any(
        question == reponse for question, reponse in Cellule(ligne).verifications
    )


@cache
def mots_a_cacher(texte: str) -> frozenset[str]:
    return frozenset(map(simplifier, re.findall(MOT, texte)))


class Anonymat:
    """Efface les mots de certains noms, sauf ceux des textes `permis`, comme le corrigé."""

    def __init__(self, noms: Iterable[str], *permis: str) -> None:
        self.mots = frozenset().union(*map(mots_a_cacher, noms)) - frozenset().union(
            *map(mots_a_cacher, permis)
        )

    def effacer(self, texte: str) -> str:
        """`max` reste une fonction, même dans la classe de Max."""

        def lisible(mot: str) -> bool:
            return simplifier(mot) not in self.mots or hasattr(builtins, mot) or iskeyword(mot)

        return re.sub(MOT, lambda mot: mot[0] if lisible(mot[0]) else "…", texte)

    def message(self, texte: str) -> str:
        """Seul ce qui est cité vient de l'élève."""
        return re.sub(r"`[^`]*`", lambda citation: self.effacer(citation[0]), texte)

    def noms_propres(self, texte: str) -> str:
        """N'efface que les mots qui ont une majuscule."""
        return re.sub(MOT, lambda m: self.effacer(m[0]) if m[0][0].isupper() else m[0], texte)

    def nommes(self, texte: str) -> str:
        """De même, mais seulement dans ce qui est cité."""
        return re.sub(r"`[^`]*`", lambda citation: self.noms_propres(citation[0]), texte)

    def dessin(self, verdict: Verdict) -> Html:
        """Aucun, s'il peut montrer un texte de l'élève où figure un nom."""
        source = verdict.cellule.source
        cite = (
            self.mots & mots_a_cacher(source)
            and reecrire(verdict, (String,), self.effacer) != source
        )
        return Html() if cite else Html(verdict.resultat.sujet)

    def a_projeter(self, verdict: Verdict) -> Extrait:
        """Sans commentaires ni docstrings : on y signe de bien des façons."""
        source = reecrire(verdict, (Comment, String.Doc), lambda texte: "\n" * texte.count("\n"))
        return extrait(verdict, self.effacer(source))

    def a_rendre(self, verdict: Verdict) -> Extrait:
        """Ses variables restent intactes : `plus_petit` ne désigne pas un camarade."""
        if not self.mots & mots_a_cacher(verdict.cellule.source):
            return extrait(verdict)
        return extrait(verdict, reecrire(verdict, (Comment, String), self.effacer))


def reecrire(verdict: Verdict, genres: tuple[Any, ...], retouche: Callable[[str], str]) -> str:
    """Le code de la cellule, dont les morceaux de ces genres sont retouchés."""
    return "".join(
        retouche(texte) if any(sien in genre for genre in genres) else texte
        for _, sien, texte in PythonLexer().get_tokens_unprocessed(verdict.cellule.source)
    )
