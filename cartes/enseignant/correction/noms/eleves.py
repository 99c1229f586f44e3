"""Répartir les fichiers entre les élèves.

Personne ne disparaît, et deux fichiers ne partagent une ligne que sur preuve : dans le doute,
chacun a la sienne, et le bilan le dit.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from cartes.affichage.francais import simplifier
from cartes.enseignant.correction.copie import DOSSIER_VIDE, Copie, Piece
from cartes.enseignant.correction.noms.adresses import Adresses
from cartes.enseignant.correction.noms.chemins import (
    MOODLE,
    MOODLE_SANS_NUMERO,
    mots_de,
    sans_marque_personnelle,
)

RACINE = PurePosixPath()
ANONYME = "Participant"  # le nom que donne Moodle, dans une correction anonyme
SANS_FICHE = "Ce dossier ne contient ni carnet ni fichier .py : il faut l'un des deux."


@dataclass
class Classe:
    copies: list[Copie]
    orphelins: list[Piece] = field(default_factory=list)  # les fichiers de personne


def nom_ecrit(piece: Piece) -> str:
    """Pour comparer deux noms tapés. Un blanc ou un simple numéro ne prouve rien."""
    return simplifier(piece.signature) if mots_de(piece.signature) else ""


def noms_ecrits(pieces: Iterable[Piece]) -> set[str]:
    return {nom_ecrit(piece) for piece in pieces} - {""}


def regrouper(pieces: Iterable[Piece], adresses: Adresses) -> list[list[Piece]]:
    """Réunit les versions d'un fichier nommé, puis les doublons qui portent le même nom tapé."""
    versions: defaultdict[Hashable, list[Piece]] = defaultdict(list)
    for piece in pieces:
        versions[sans_marque_personnelle(piece.chemin)].append(piece)
    lots = []
    for lot in versions.values():
        nomme = mots_de(" ".join(adresses.propre(lot[0])))
        lots += [lot] if nomme and len(noms_ecrits(lot)) <= 1 else [[piece] for piece in lot]
    groupes: defaultdict[Hashable, list[Piece]] = defaultdict(list)
    for lot in lots:
        adresse = tuple(map(simplifier, adresses.entiere(lot[0])))
        groupes[(adresse, *noms_ecrits(lot)) if noms_ecrits(lot) else lot[0]] += lot
    return list(groupes.values())


def occupants(groupes: list[list[Piece]]) -> dict[PurePosixPath, list[list[Piece]]]:
    """Pour chaque dossier, les groupes qui y ont un fichier."""
    dossiers = defaultdict(list)
    for groupe in groupes:
        for dossier in {dossier for piece in groupe for dossier in piece.chemin.parents}:
            dossiers[dossier].append(groupe)
    return dict(dossiers)


def dossiers_personnels(
    groupes: list[list[Piece]], adresses: Adresses
) -> dict[PurePosixPath, list[Piece]]:
    """Ceux où un seul élève a des fichiers, et qui lui donnent son nom."""
    presents = occupants(groupes)
    return {
        dossier: groupe
        for groupe in groupes
        for dossier in map(adresses.dossier_personnel, groupe)
        if dossier is not None and len(presents[dossier]) == 1
    }


def repartir(pieces: list[Piece], fiche: str) -> Classe:
    """Hors de Moodle : d'abord les travaux, puis les autres rendus, puis ce qui les accompagne."""
    rendus = [piece for piece in pieces if piece.est_un_rendu]
    travaux = [p for p in rendus if p.fiche == fiche or p.est_un_carnet_abime]
    adresses = Adresses(rendus, travaux, fiche)
    personnels = dossiers_personnels(regrouper(travaux, adresses), adresses)

    def est_chez_un_eleve(piece: Piece) -> bool:
        siens = [personnels[dossier] for dossier in piece.chemin.parents if dossier in personnels]
        return bool(siens) and len(noms_ecrits([piece, *siens[0]])) <= 1

    isoles = [p for p in rendus if p not in travaux and not est_chez_un_eleve(p)]
    isoles = [p for p in isoles if adresses.propre(p) or not p.est_un_dossier]
    groupes = regrouper([*travaux, *isoles], adresses)
    presents, places = occupants(groupes), {piece for groupe in groupes for piece in groupe}
    classes = {dossier.parent for dossier in personnels}
    classe = Classe([])
    sans_fiche: dict[PurePosixPath, list[Piece]] = {}
    for piece in (piece for piece in pieces if piece not in places):
        dossier = next((d for d in piece.chemin.parents if d in presents), RACINE)
        voisins = presents.get(dossier, [])
        if dossier in classes and dossier != piece.chemin.parent and not piece.annexe:
            sien = PurePosixPath(*piece.chemin.parts[: len(dossier.parts) + 1])
            sans_fiche.setdefault(sien, [Piece(sien / DOSSIER_VIDE, defaut=SANS_FICHE)])
            sans_fiche[sien].append(piece)
        elif len(voisins) == 1 and (dossier != RACINE or dossier in personnels):
            voisins[0].append(piece)
        elif not piece.annexe and not piece.est_un_dossier:
            classe.orphelins.append(piece)
    for groupe in [*groupes, *sans_fiche.values()]:
        classe.copies.append(nommer(groupe, adresses, seule=len(groupes) == 1))
    return classe


def nommer(pieces: list[Piece], adresses: Adresses, seule: bool) -> Copie:
    """D'après le chemin ; s'il n'en reste rien, d'après le nom tapé dans la fiche."""
    morceaux = adresses.propre(pieces[0])
    copie = Copie(" / ".join(morceaux), pieces, morceaux=morceaux)
    if not copie.eleve:
        copie.eleve = copie.signature
    if not copie.eleve and seule:
        copie.eleve = "".join(adresses.entiere(pieces[0])[-1:])
    if not copie.eleve:
        copie.eleve = str(pieces[0].chemin.with_suffix(""))
        copie.doutes.append("Rien ne dit de qui est cette copie : ni son chemin, ni la fiche.")
    return copie


def copies_de(pieces: list[Piece], fiche: str) -> Classe:
    de_moodle: dict[tuple[str, str], Copie] = {}
    libres, sans_auteur = [], []
    for piece in pieces:
        if trouve := MOODLE.search(str(piece.chemin)):
            nom, numero = trouve.groups()
            de_moodle.setdefault((nom, numero), Copie(nom, [], numero)).pieces.append(piece)
        elif MOODLE_SANS_NUMERO.search(str(piece.chemin)) and not piece.signature:
            sans_auteur.append(piece)  # Moodle y range les élèves qui ne sont d'aucun groupe
        else:
            libres.append(piece)
    classe = repartir(libres, fiche)
    for copie in de_moodle.values():
        if copie.eleve == ANONYME:
            copie.eleve += f" {copie.identifiant}"
        classe.copies.append(copie)
    classe.orphelins += [piece for piece in sans_auteur if not piece.est_un_dossier]
    classe.copies.sort(key=lambda copie: simplifier(copie.eleve))
    return classe
