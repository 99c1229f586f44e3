"""Quand un élève a rendu plusieurs fichiers : lesquels corriger, et lequel compte."""

import re
from collections.abc import Iterator

from cartes.affichage.francais import enumerer, simplifier
from cartes.carnet.balises import DEBUT
from cartes.enseignant.correction.copie import Copie, Correction, Piece
from cartes.enseignant.correction.noms.chemins import version_de
from cartes.enseignant.correction.ramassage.reconnaissance import parle_de
from cartes.exercices import fiches
from cartes.verification.verdict import REUSSI


def interet(piece: Piece, fiche: str) -> tuple[bool, ...]:
    """Du critère le plus fort au plus faible."""
    sienne = piece.fiche == fiche
    est_un_corrige = DEBUT in piece.code or re.search(r"corriges?/", simplifier(piece.chemin))
    return (
        not piece.annexe,
        sienne and piece.commencee,
        not est_un_corrige,
        piece.commencee,
        piece.est_un_carnet_abime,
        sienne,
        bool(piece.cellules),
    )


def est_une_reponse(piece: Piece, fiche: str) -> bool:
    return piece.est_une_fiche and piece.commencee and piece.fiche == fiche


def a_corriger(copie: Copie, fiche: str) -> list[Piece]:
    """Les fichiers qui peuvent être sa réponse à cette fiche ; à défaut, ce qui s'en rapproche."""
    meilleur = max((interet(piece, fiche) for piece in copie.pieces), default=())
    pieces = [piece for piece in copie.pieces if interet(piece, fiche) == meilleur]
    return [piece for piece in pieces if est_une_reponse(piece, fiche)] or pieces[:1]


def retenir(copie: Copie, corrections: dict[Piece, Correction], fiche: str) -> None:
    """La dernière version si tous ses fichiers en ont une, sinon le meilleur."""
    pieces = a_corriger(copie, fiche)
    if not pieces:
        absence = "Aucune copie n'est sûrement la sienne." if copie.doutes else "Aucune copie."
        copie.correction.remarques.append(absence)
        return
    numerotees = all(version_de(piece.chemin) for piece in pieces)

    def rang(piece: Piece) -> tuple[tuple[int, ...], int]:
        version = version_de(piece.chemin) if numerotees else ()
        return version, corrections.get(piece, Correction()).total

    retenue = copie.retenue = max(pieces, key=rang)
    copie.correction = corrections.get(retenue, Correction())
    autres = [piece.chemin for piece in pieces if piece.code != retenue.code]
    if autres:
        choix = "la dernière version" if numerotees else "le meilleur"
        copie.doutes.append(f"Plusieurs fichiers : on garde {choix}, et non {enumerer(autres)}.")
    copie.doutes += fichiers_ignores([p for p in copie.pieces if p not in pieces], fiche)
    copie.correction.remarques[:0] = defauts_du_fichier(retenue, copie.correction, fiche)


def fichiers_ignores(pieces: list[Piece], fiche: str) -> Iterator[str]:
    corriges = [piece.chemin for piece in pieces if est_une_reponse(piece, fiche)]
    if corriges:
        yield f"Ignoré, car cela ressemble à un corrigé : {enumerer(corriges)}."
    abimes = [piece.chemin for piece in pieces if piece.est_un_carnet_abime]
    if abimes:
        yield f"Illisible, donc ignoré : {enumerer(abimes)}."


def defauts_du_fichier(piece: Piece, correction: Correction, fiche: str) -> Iterator[str]:
    if piece.defaut:
        yield piece.defaut
    if piece.fiche not in ("", fiche):
        yield f"Cette copie ressemble à la fiche « {piece.fiche} »."
    for exercice in fiches()[fiche]:
        if correction.etat(exercice.nom) != REUSSI and parle_de(exercice.nom, piece.texte):
            yield f"`{exercice.nom}` figure dans une cellule de texte, qui ne s'exécute pas."
