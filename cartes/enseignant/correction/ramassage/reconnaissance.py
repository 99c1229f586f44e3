"""Sans rien exécuter : de quelle fiche vient un fichier, et s'il est commencé ou annexe."""

import ast
import re
from collections import Counter

from cartes.affichage.francais import choisir, enumerer
from cartes.carnet.historique import Cellule
from cartes.carnet.syntaxe import analyser
from cartes.enseignant.correction.copie import Piece
from cartes.enseignant.correction.ramassage.lecture import PAS_DU_CODE
from cartes.enseignant.correction.rejeu.flux import crees
from cartes.exercices import fiches


def motif(nom: str) -> str:
    """Reconnaît, dans un code, la ligne qui définit ce nom ou qui le vérifie."""
    return rf"""(?m)^ *(?:(?:def|class)\s+{nom}\b|{nom}\s*(?::[^=\n]*)?=|verifier\(["']{nom}["'])"""


def est_un_blanc(noeud: ast.AST) -> bool:
    """Vrai si ce code ne dit rien de plus que celui de la fiche."""
    match noeud:
        case ast.FunctionDef(body=corps) | ast.ClassDef(body=corps):
            return all(map(est_un_blanc, corps))
        case ast.Assign(value=valeur) | ast.Return(ast.expr() as valeur):
            return any(getattr(n, "value", None) in (..., "...") for n in ast.walk(valeur))
    return isinstance(noeud, ast.Pass) or isinstance(getattr(noeud, "value", None), ast.Constant)


def repond(source: str, noms: list[str]) -> bool:
    """Vrai si la cellule donne une réponse à l'une de ces questions."""
    if not any(nom in source for nom in noms):
        return False
    if not isinstance(arbre := analyser(source), ast.Module):
        return True
    for question, variable in Cellule(source).verifications().items():
        if question in noms and variable != question:
            return True
    definitions = (i for i in arbre.body if not isinstance(i, (ast.Import, ast.ImportFrom)))
    return any(not est_un_blanc(i) for i in definitions if crees(i) & {*noms})


def reconnaitre(piece: Piece, siennes: list[str]) -> None:
    """`siennes` : les fiches que déclare le fichier du professeur, s'il en a donné un."""
    toutes, code = fiches(), piece.code
    if piece.fiche not in toutes:
        indices = {  # une classe pèse moins : on peut l'avoir recopiée pour une autre fiche
            fiche: sum(
                1 if e.nature == "classe" else 3 for e in exercices if re.search(motif(e.nom), code)
            )
            for fiche, exercices in toutes.items()
        }
        meilleure = max(indices, key=lambda fiche: (indices[fiche], fiche in siennes))
        piece.fiche = meilleure if indices[meilleure] else ""
    if not piece.fiche and piece.extension == ".txt":  # un compte rendu, des données
        piece.cellules, piece.signature, piece.defaut = [], "", PAS_DU_CODE
    noms = [exercice.nom for exercice in toutes.get(piece.fiche, [])]
    piece.commencee = any(c.reussies or repond(c.source, noms) for c in piece.cellules if noms)


def choisir_la_fiche(pieces: list[Piece], demandee: str | None, siennes: list[str]) -> str:
    """La fiche demandée, ou celle qui a été le plus travaillée."""
    rendues = [piece for piece in pieces if piece.est_une_fiche]
    presentes = Counter(piece.fiche for piece in rendues)
    commencees = Counter(piece.fiche for piece in rendues if piece.commencee)
    if demandee and not siennes:
        return choisir(demandee.removesuffix(".ipynb"), fiches(), "La fiche")
    if siennes or presentes:
        return max(siennes or presentes, key=lambda fiche: (commencees[fiche], presentes[fiche]))
    if not any(piece.est_un_rendu for piece in pieces):
        raise ValueError("Aucune copie n'a été trouvée : il faut des fichiers .ipynb ou .py.")
    raison = pieces[0].defaut or "Ce fichier ne définit aucun des noms attendus."
    raise ValueError(
        f"Aucune fiche n'est reconnue. Voyez par exemple {pieces[0].chemin}. {raison}\n"
        f"Pour corriger quand même, ajoutez --fiche suivi de {enumerer(fiches(), 'ou')}. "
        "Pour vos propres exercices, donnez leur fichier : --fiche ma_fiche.py."
    )
