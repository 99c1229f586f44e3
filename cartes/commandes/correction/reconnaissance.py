"""Sans rien exécuter : de quelle fiche vient un fichier, et s'il est commencé ou annexe."""

import ast
import re
from collections import Counter
from pathlib import Path

from cartes.affichage.francais import choisir, enumerer
from cartes.commandes.annexes import noms_cites
from cartes.commandes.correction.copie import Piece
from cartes.commandes.correction.flux import crees
from cartes.exercices import fiches
from cartes.verification.cellules import Cellule
from cartes.verification.syntaxe import analyser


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
    noms = [exercice.nom for exercice in toutes.get(piece.fiche, [])]
    piece.commencee = any(c.reussies or repond(c.source, noms) for c in piece.cellules if noms)


def est_au_professeur(piece: Piece, module: Path | None) -> bool:
    """Un corrigé du kit, ou le fichier des exercices, qui a pu changer depuis sa distribution."""
    declaration = r"(?m)^(?:@|\w+ = )?(?:cartes\.)?(?:exercice|question)\("
    if module and piece.chemin.match(f"{module.stem}*.py"):
        return bool(re.search(declaration, piece.code))
    return piece.chemin.match("exercises/corriges/*")


def marquer_les_annexes(pieces: list[Piece], module: Path | None) -> None:
    """Ce qu'un fichier importe ou ouvre n'est pas une copie de plus."""
    par_chemin = {piece.chemin: piece for piece in pieces if piece.chemin.suffix != ".ipynb"}
    for piece in sorted(pieces, key=lambda piece: piece.chemin.suffix != ".ipynb"):
        # Sans dossiers, une plateforme met le nom de l'élève devant chacun de ses fichiers.
        debuts = [piece.chemin.name[: m.end()] for m in re.finditer("[ _-]", piece.chemin.name)]
        for nom in noms_cites(piece.code):
            chemins = (piece.chemin.parent / f"{debut}{nom}" for debut in [*debuts[::-1], ""])
            voisine = next((par_chemin[c] for c in chemins if c in par_chemin), piece)
            if voisine is not piece and piece not in voisine.emploie.values():
                piece.emploie[nom], voisine.annexe = voisine, True
        piece.annexe |= est_au_professeur(piece, module)
    for piece in (piece for piece in pieces if piece.annexe):
        piece.defaut = "Ce fichier en accompagne un autre, qui manque : il faut le carnet."


def choisir_la_fiche(pieces: list[Piece], demandee: str | None, siennes: list[str]) -> str:
    """La fiche demandée, ou celle qui a été le plus travaillée."""
    rendues = [piece for piece in pieces if piece.est_une_fiche]
    presentes = Counter(piece.fiche for piece in rendues)
    commencees = Counter(piece.fiche for piece in rendues if piece.commencee)
    if demandee and not siennes:
        return choisir(demandee.removesuffix(".ipynb"), fiches(), "La fiche")
    if siennes or presentes:
        return max(siennes or presentes, key=lambda fiche: (commencees[fiche], presentes[fiche]))
    raison = pieces[0].defaut or "Ce fichier ne définit aucun des noms attendus."
    raise ValueError(
        f"Aucune fiche n'est reconnue. Voyez par exemple {pieces[0].chemin}. {raison}\n"
        f"Pour corriger quand même, ajoutez --fiche suivi de {enumerer(fiches(), 'ou')}. "
        "Pour vos propres exercices, donnez leur fichier : --fiche ma_fiche.py."
    )
