"""Sans rien exécuter : de quelle fiche vient un fichier, et s'il est commencé."""

import re
from collections import Counter

from cartes.affichage.francais import choisir, enumerer
from cartes.carnet.blancs import est_un_blanc
from cartes.carnet.code import IMPORTS, creations
from cartes.carnet.modele import Cellule
from cartes.enseignant.correction.copie import Piece
from cartes.enseignant.correction.ramassage.lecture import PAS_DU_CODE
from cartes.exercices import fiches
from cartes.verification.catalogue import Exercice


def parle_de(nom: str, texte: str) -> bool:
    """Vrai si une ligne de ce texte définit ce nom ou le vérifie, même en mauvais Python."""
    if nom not in texte:
        return False
    definition = rf"(?m)^ *(?:(?:def|class)\s+{nom}\b|{nom}\s*(?::[^=\n]*)?=)"
    return bool(re.search(definition, texte)) or nom in Cellule(texte).reponses


def repond(cellule: Cellule, noms: set[str]) -> bool:
    """Vrai si la cellule donne une réponse à l'une de ces questions."""
    if not any(nom in cellule.source for nom in noms):
        return False
    if not cellule.est_lisible:
        return True
    if any(question in noms and reponse != question for question, reponse in cellule.verifications):
        return True
    definitions = (i for i in cellule.instructions if not isinstance(i, IMPORTS))
    return any(not est_un_blanc(i) for i in definitions if noms & creations(i).keys())


def ressemblance(piece: Piece, exercices: list[Exercice]) -> int:
    """Une classe pèse moins : on peut l'avoir recopiée pour une autre fiche."""
    presents = (e for e in exercices if any(parle_de(e.nom, c.source) for c in piece.cellules))
    return sum(1 if exercice.nature == "classe" else 3 for exercice in presents)


def reconnaitre(piece: Piece, siennes: list[str]) -> None:
    """`siennes` : les fiches que déclare le fichier du professeur, s'il en a donné un."""
    toutes = fiches()
    if piece.fiche not in toutes:
        indices = {fiche: ressemblance(piece, toutes[fiche]) for fiche in toutes}
        meilleure = max(indices, key=lambda fiche: (indices[fiche], fiche in siennes))
        piece.fiche = meilleure if indices[meilleure] else ""
    if piece.fiche:
        noms = {exercice.nom for exercice in toutes[piece.fiche]}
        piece.commencee = any(c.reussies or repond(c, noms) for c in piece.cellules)
    elif piece.extension == ".txt":  # un compte rendu, des données
        piece.cellules = []
        piece.signature = ""
        piece.defaut = PAS_DU_CODE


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
