"""Répartir les fichiers entre les élèves.

Personne ne disparaît, et deux fichiers ne partagent une ligne que sur preuve : dans le doute,
chacun a la sienne, et le bilan le dit. Il n'y a que quatre preuves :

- un même numéro de Moodle ;
- une marque de version sur un chemin qui porte un nom, « lea.ipynb » et « lea-Copy1.ipynb », si les
  noms tapés dans les fiches ne se contredisent pas ;
- un même chemin à toute marque près, « belote.ipynb » et « belote (2).ipynb », et un seul
  nom tapé ;
- un même élève de la liste de la classe : voyez pointage.py.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from cartes.affichage.francais import simplifier
from cartes.enseignant.correction.copie import DOSSIER_VIDE, Copie, Piece
from cartes.enseignant.correction.noms.adresses import Adresses
from cartes.enseignant.correction.noms.chemins import (
    MOODLE,
    MOODLE_SANS_NUMERO,
    mots_du_nom,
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
    return simplifier(piece.signature) if mots_du_nom(piece.signature) else ""


def noms_ecrits(pieces: Iterable[Piece]) -> set[str]:
    """Sans les annexes : le corrigé d'un devoir porte un nom d'exemple."""
    return {nom_ecrit(piece) for piece in pieces if not piece.annexe} - {""}


def reunir_les_versions(pieces: Iterable[Piece], adresses: Adresses) -> Iterator[list[Piece]]:
    """La deuxième preuve. Tout mot qui distingue un chemin des autres passe pour un nom."""
    par_chemin: defaultdict[Hashable, list[Piece]] = defaultdict(list)
    for piece in pieces:
        par_chemin[sans_marque_personnelle(piece.chemin)].append(piece)
    for versions in par_chemin.values():
        porte_un_nom = mots_du_nom(" ".join(adresses.propre(versions[0])))
        if porte_un_nom and len(noms_ecrits(versions)) <= 1:
            yield versions
        else:
            yield from ([piece] for piece in versions)


def regrouper(pieces: Iterable[Piece], adresses: Adresses) -> list[list[Piece]]:
    """Les fichiers de chaque élève, d'après la deuxième preuve, puis la troisième."""
    groupes: defaultdict[Hashable, list[Piece]] = defaultdict(list)
    for versions in reunir_les_versions(pieces, adresses):
        noms = noms_ecrits(versions)
        if noms:
            adresse = tuple(map(simplifier, adresses.entiere(versions[0])))
            groupes[adresse, noms.pop()] += versions
        else:  # rien ne les rapproche d'un autre fichier
            groupes[versions[0]] = versions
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


class Repartition:
    """Hors de Moodle : d'abord les travaux, puis les autres rendus, puis ce qui les accompagne."""

    def __init__(self, pieces: list[Piece], fiche: str) -> None:
        rendus = [piece for piece in pieces if piece.est_un_rendu]
        travaux = [p for p in rendus if p.fiche == fiche or p.est_un_carnet_abime]
        self.adresses = Adresses(rendus, travaux, fiche)
        self.personnels = dossiers_personnels(regrouper(travaux, self.adresses), self.adresses)
        isoles = [piece for piece in rendus if piece not in travaux and self._est_isole(piece)]
        self.groupes = regrouper([*travaux, *isoles], self.adresses)
        self.presents = occupants(self.groupes)
        self.sans_fiche: dict[PurePosixPath, list[Piece]] = {}  # par dossier d'élève
        self.orphelins: list[Piece] = []
        placees = {*travaux, *isoles}
        for piece in pieces:
            if piece not in placees:
                self._placer(piece)

    def _est_isole(self, rendu: Piece) -> bool:
        """Vrai s'il lui faut une ligne : rien ne le rattache à un élève déjà connu."""
        if rendu.est_un_dossier and not self.adresses.propre(rendu):
            return False
        siens = [self.personnels[d] for d in rendu.chemin.parents if d in self.personnels]
        return not siens or len(noms_ecrits([rendu, *siens[0]])) > 1

    def _placer(self, piece: Piece) -> None:
        """Un fichier quelconque suit son dossier, si un seul élève l'occupe."""
        dossier = next((d for d in piece.chemin.parents if d in self.presents), RACINE)
        voisins = self.presents.get(dossier, [])
        est_la_classe = any(personnel.parent == dossier for personnel in self.personnels)
        if est_la_classe and dossier != piece.chemin.parent and not piece.annexe:
            sien = PurePosixPath(*piece.chemin.parts[: len(dossier.parts) + 1])
            self.sans_fiche.setdefault(sien, [Piece(sien / DOSSIER_VIDE, defaut=SANS_FICHE)])
            self.sans_fiche[sien].append(piece)
        elif len(voisins) == 1 and (dossier != RACINE or dossier in self.personnels):
            voisins[0].append(piece)
        elif not piece.annexe and not piece.est_un_dossier:
            self.orphelins.append(piece)

    def _nommer(self, pieces: list[Piece]) -> Copie:
        """D'après le chemin ; s'il n'en reste rien, d'après le nom tapé dans la fiche."""
        morceaux = self.adresses.propre(pieces[0])
        copie = Copie("", pieces, morceaux=morceaux)
        copie.eleve = " / ".join(morceaux) or copie.signature
        if any(map(mots_du_nom, morceaux)):
            copie.titulaire = copie.eleve
        if not copie.eleve and len(self.groupes) == 1:
            copie.eleve = "".join(self.adresses.entiere(pieces[0])[-1:])
        if not copie.eleve:
            copie.eleve = str(pieces[0].chemin.with_suffix(""))
            copie.doutes.append("Rien ne dit de qui est cette copie : ni son chemin, ni la fiche.")
        return copie

    def classe(self) -> Classe:
        groupes = [*self.groupes, *self.sans_fiche.values()]
        return Classe(list(map(self._nommer, groupes)), self.orphelins)


def copies_de(pieces: list[Piece], fiche: str) -> Classe:
    de_moodle: dict[tuple[str, str], Copie] = {}
    libres = []
    sans_auteur = []
    for piece in pieces:
        trouve = MOODLE.search(str(piece.chemin))
        if trouve:
            nom, numero = trouve.groups()
            de_moodle.setdefault((nom, numero), Copie(nom, [], numero)).pieces.append(piece)
        elif MOODLE_SANS_NUMERO.search(str(piece.chemin)) and not piece.signature:
            sans_auteur.append(piece)  # Moodle y range les élèves qui ne sont d'aucun groupe
        else:
            libres.append(piece)
    classe = Repartition(libres, fiche).classe()
    for copie in de_moodle.values():
        if copie.eleve == ANONYME:
            copie.eleve += f" {copie.identifiant}"
        else:
            copie.titulaire = copie.eleve
        classe.copies.append(copie)
    classe.orphelins += [piece for piece in sans_auteur if not piece.est_un_dossier]
    classe.copies.sort(key=lambda copie: simplifier(copie.eleve))
    return classe
