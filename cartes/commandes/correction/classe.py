"""La commande `cartes corriger`."""

import os
import re
from pathlib import Path, PurePosixPath

from cartes.affichage.francais import accorder, enumerer, simplifier
from cartes.affichage.progression import Progression
from cartes.commandes.balises import DEBUT
from cartes.commandes.correction.bilan import ecrire_les_bilans, essayer_d_ecrire
from cartes.commandes.correction.chemins import MOODLE
from cartes.commandes.correction.copie import Copie, Correction, Piece, Travail
from cartes.commandes.correction.eleves import copies_de
from cartes.commandes.correction.equipe import Equipe
from cartes.commandes.correction.module import charger_le_module
from cartes.commandes.correction.pieces import ramasser
from cartes.commandes.correction.reconnaissance import (
    choisir_la_fiche,
    marquer_les_annexes,
    motif,
    reconnaitre,
)
from cartes.exercices import fiches
from cartes.verification.verdict import REUSSI


def a_corriger(copie: Copie, fiche: str) -> list[Piece]:
    """Les fichiers qui peuvent être sa réponse à cette fiche ; à défaut, ce qui s'en rapproche."""

    def interet(piece: Piece) -> tuple[bool, ...]:
        sienne = piece.fiche == fiche
        code = bool(piece.cellules)
        abime = piece.chemin.suffix.lower() == ".ipynb" and not code
        a_lui = DEBUT not in piece.code and not re.search(r"corriges?/", simplifier(piece.chemin))
        faite = piece.commencee
        return not piece.annexe, sienne and faite, a_lui, faite, abime, sienne, code

    meilleur = max(map(interet, copie.pieces))
    pieces = [piece for piece in copie.pieces if interet(piece) == meilleur]
    return pieces if meilleur[:2] == (True, True) else pieces[:1]


def travail_de(piece: Piece, copie: Copie) -> Travail:
    """Les fichiers de l'élève retrouvent les noms et les places qu'ils avaient chez lui."""
    places = {
        p: PurePosixPath(MOODLE.split(str(p.chemin))[-1] or p.chemin.name) for p in copie.pieces
    }
    voisins = {place: p.octets for p, place in places.items() if p.octets and p is not piece}
    for autre in (piece, *piece.emploie.values()):
        voisins |= {places[piece].parent / nom: p.octets for nom, p in autre.emploie.items()}
    return Travail(piece.cellules, places[piece], voisins)


def retenir(copie: Copie, corrections: dict[Piece, Correction], fiche: str) -> None:
    """Entre plusieurs fichiers : la dernière version s'ils sont numérotés, sinon le meilleur."""

    def rang(piece: Piece) -> tuple[list[int], int]:
        versions = re.findall(r"(?i)(?<![^\W_])v(?:ersion)?[ _-]?(\d+)", str(piece.chemin))
        return list(map(int, versions)), corrections.get(piece, Correction()).total

    pieces = a_corriger(copie, fiche)
    piece = max(pieces, key=rang)
    copie.fichier, copie.correction = piece.chemin, corrections.get(piece, Correction())
    if autres := [str(p.chemin) for p in pieces if p is not piece and p.code != piece.code]:
        choix = "la dernière version" if rang(piece)[0] else "le meilleur"
        copie.doutes.append(f"Plusieurs fichiers : on garde {choix}, et non {enumerer(autres)}.")
    ecartees = (p for p in copie.pieces if p.est_une_fiche and p.commencee and p not in pieces)
    if autres := [str(p.chemin) for p in ecartees if p.fiche == fiche]:
        copie.doutes.append(f"Ignoré, car cela ressemble à un corrigé : {enumerer(autres)}.")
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


def corriger(source: Path, sortie: Path, demandee: str | None, equipe: Equipe) -> None:
    """Corrige les copies, puis écrit les bilans et les retours."""
    a_lui = demandee and demandee.lower().endswith(".py")
    module = Path(os.path.expanduser(demandee or "")).absolute() if a_lui else None
    siennes = charger_le_module(module) if module else []
    pieces = ramasser(source)
    for piece in pieces:
        reconnaitre(piece, siennes)
    marquer_les_annexes(pieces, module)
    copies = copies_de(pieces, source.resolve().name)
    if not copies:
        raise ValueError(f"Aucune copie dans {source} : il faut des fichiers .ipynb ou .py.")
    fiche = choisir_la_fiche(pieces, demandee, siennes)
    essayer_d_ecrire(sortie)
    print(f"Fiche « {fiche} » : {accorder(len(copies), 'copie')}.", flush=True)
    travaux = {
        piece: travail_de(piece, copie)
        for copie in copies
        for piece in a_corriger(copie, fiche)
        if not piece.defaut
    }
    corrections: dict[Piece, Correction] = {}
    with Progression(len(travaux), "copies", patience=0) as progression:
        for piece, correction in zip(
            travaux, equipe.corriger(list(travaux.values()), fiche, module)
        ):
            corrections[piece] = correction
            progression.avancer(len(corrections))
    for copie in copies:
        retenir(copie, corrections, fiche)
    ecrire_les_bilans(sortie, copies, fiche)
    print(f"Bilan : {sortie / 'bilan.html'} (et bilan.csv, pour un tableur).")
    print(f"À rendre aux élèves : une page chacun, dans {sortie / 'retours'}.")
    if douteuses := [copie.eleve for copie in copies if copie.doutes]:
        print(f"À vérifier dans le bilan : {enumerer(douteuses)}.")
