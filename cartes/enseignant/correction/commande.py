"""La commande `cartes corriger`."""

import os
import re
from pathlib import Path

from cartes.affichage.francais import accorder, enumerer, simplifier
from cartes.affichage.progression import Progression
from cartes.carnet.balises import DEBUT
from cartes.enseignant.commun.chemins import reel
from cartes.enseignant.correction.bilan.pages import BILANS, noms_des_retours, rediger
from cartes.enseignant.correction.bilan.sortie import reserver
from cartes.enseignant.correction.bilan.textes import relever_les_textes
from cartes.enseignant.correction.copie import Copie, Correction, Piece
from cartes.enseignant.correction.isolement.equipe import Equipe
from cartes.enseignant.correction.module import charger_le_module
from cartes.enseignant.correction.noms.chemins import version_de
from cartes.enseignant.correction.noms.doutes import distinguer
from cartes.enseignant.correction.noms.eleves import Classe, copies_de
from cartes.enseignant.correction.noms.liste import lire_la_liste
from cartes.enseignant.correction.noms.pointage import pointer
from cartes.enseignant.correction.ramassage.annexes import marquer_les_annexes, travail_de
from cartes.enseignant.correction.ramassage.pieces import ramasser
from cartes.enseignant.correction.ramassage.reconnaissance import (
    choisir_la_fiche,
    motif,
    reconnaitre,
)
from cartes.exercices import fiches
from cartes.verification.verdict import REUSSI


def faire_l_appel(pieces: list[Piece], fiche: str, eleves: list[str]) -> Classe:
    """Les lignes du bilan. `eleves` est la liste de la classe, si on l'a."""
    classe = copies_de(pieces, fiche)
    if not classe.copies:
        raise ValueError("Aucune copie n'a été trouvée : il faut des fichiers .ipynb ou .py.")
    if eleves:
        classe.copies = pointer(classe.copies, eleves)
    distinguer(classe.copies)
    return classe


def a_corriger(copie: Copie, fiche: str) -> list[Piece]:
    """Les fichiers qui peuvent être sa réponse à cette fiche ; à défaut, ce qui s'en rapproche."""

    def interet(piece: Piece) -> tuple[bool, ...]:
        sienne = piece.fiche == fiche
        code = bool(piece.cellules)
        a_lui = DEBUT not in piece.code and not re.search(r"corriges?/", simplifier(piece.chemin))
        faite = piece.commencee
        return (
            not piece.annexe,
            sienne and faite,
            a_lui,
            faite,
            piece.est_un_carnet_abime,
            sienne,
            code,
        )

    meilleur = max(map(interet, copie.pieces), default=())
    pieces = [piece for piece in copie.pieces if interet(piece) == meilleur]
    return pieces if meilleur[:2] == (True, True) else pieces[:1]


def retenir(copie: Copie, corrections: dict[Piece, Correction], fiche: str) -> None:
    """Entre plusieurs fichiers : la dernière version si tous en ont une, sinon le meilleur."""
    pieces = a_corriger(copie, fiche)
    if not pieces:
        absence = "Aucune copie n'est sûrement la sienne." if copie.doutes else "Aucune copie."
        copie.correction.remarques.append(absence)
        return
    numerotees = all(version_de(piece.chemin) for piece in pieces)

    def rang(piece: Piece) -> tuple[tuple[int, ...], int]:
        version = version_de(piece.chemin) if numerotees else ()
        return version, corrections.get(piece, Correction()).total

    piece = copie.retenue = max(pieces, key=rang)
    copie.correction = corrections.get(piece, Correction())
    if autres := [str(p.chemin) for p in pieces if p is not piece and p.code != piece.code]:
        choix = "la dernière version" if numerotees else "le meilleur"
        copie.doutes.append(f"Plusieurs fichiers : on garde {choix}, et non {enumerer(autres)}.")
    ecartees = (p for p in copie.pieces if p.est_une_fiche and p.commencee and p not in pieces)
    if autres := [str(p.chemin) for p in ecartees if p.fiche == fiche]:
        copie.doutes.append(f"Ignoré, car cela ressemble à un corrigé : {enumerer(autres)}.")
    if abimes := [str(p.chemin) for p in copie.pieces if p.est_un_carnet_abime and p is not piece]:
        copie.doutes.append(f"Illisible, donc ignoré : {enumerer(abimes)}.")
    remarques = [piece.defaut] if piece.defaut else []
    if piece.fiche not in ("", fiche):
        remarques.append(f"Cette copie ressemble à la fiche « {piece.fiche} ».")
    remarques += [
        f"`{exercice.nom}` figure dans une cellule de texte, qui ne s'exécute pas."
        for exercice in fiches()[fiche]
        if re.search(motif(exercice.nom), piece.texte)
        and copie.correction.etat(exercice.nom) != REUSSI
    ]
    copie.correction.remarques[:0] = remarques


def noter(copies: list[Copie], fiche: str, module: Path | None, equipe: Equipe) -> None:
    """Donne à chaque copie sa correction."""
    travaux = {
        piece: travail_de(piece, copie, copies)
        for copie in copies
        for piece in a_corriger(copie, fiche)
        if not piece.defaut
    }
    corrections: dict[Piece, Correction] = {}
    with Progression(len(travaux), "copies", patience=0) as progression:
        resultats = equipe.corriger(list(travaux.values()), fiche, module)
        for piece, correction in zip(travaux, resultats):
            corrections[piece] = correction
            progression.avancer(len(corrections))
    for copie in copies:
        retenir(copie, corrections, fiche)
    relever_les_textes(copies, fiche)


def annoncer(classe: Classe, sortie: Path) -> None:
    print(f"Bilan : {sortie / 'bilan.html'} (et bilan.csv, pour un tableur).")
    print(f"À rendre aux élèves : une page chacun, dans {sortie / 'retours'}.")
    absents = [copie for copie in classe.copies if not copie.pieces and not copie.doutes]
    a_signaler = {
        "Sans copie": [copie.eleve for copie in absents],
        "À regarder dans le bilan": [
            c.eleve for c in classe.copies if c.remarques and c not in absents
        ],
        "Fichiers de personne": [str(piece.chemin) for piece in classe.orphelins],
    }
    for titre, noms in a_signaler.items():
        if noms:
            print(f"{titre} : {enumerer(noms)}.")


def corriger(
    source: Path, sortie: Path, demandee: str | None, liste: Path | None, equipe: Equipe
) -> None:
    """Corrige les copies, puis écrit les bilans et les retours."""
    eleves = lire_la_liste(liste) if liste else []
    a_lui = demandee and demandee.lower().endswith(".py")
    module = Path(os.path.expanduser(demandee or "")).absolute() if a_lui else None
    siennes = charger_le_module(module) if module else []
    pieces = ramasser(source, exclus=[reel(lieu) for lieu in (sortie, liste) if lieu])
    for piece in pieces:
        reconnaitre(piece, siennes)
    marquer_les_annexes(pieces, module)
    fiche = choisir_la_fiche(pieces, demandee, siennes)
    classe = faire_l_appel(pieces, fiche, eleves)
    depot = reserver(sortie, source, pieces, [*BILANS, *noms_des_retours(classe.copies)])
    rendues = sum(bool(copie.pieces) for copie in classe.copies)
    print(f"Fiche « {fiche} » : {accorder(rendues, 'copie')}.", flush=True)
    noter(classe.copies, fiche, module, equipe)
    depot.livrer(rediger(classe, fiche))
    annoncer(classe, sortie)
    if depot.laisses:
        print(f"Anciennes pages gardées, car elles ont été modifiées : {enumerer(depot.laisses)}.")
