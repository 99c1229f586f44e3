"""Répartir les fichiers entre les élèves : une ligne chacun, et personne ne disparaît."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from posixpath import commonpath

from cartes.affichage.francais import enumerer, simplifier
from cartes.commandes.correction.chemins import MOODLE, epurer, est_un_nom, mots_de, raccourcir
from cartes.commandes.correction.copie import Copie, Piece

Dossier = dict[Piece, list[str]]  # pour chaque pièce, ce qui reste de son chemin épuré


def signatures(pieces: Iterable[Piece]) -> set[frozenset[str]]:
    """Les noms différents écrits dans ces carnets. « Zoé » et « Zoé Martin » n'en font qu'un."""
    noms = {mots_de(piece.signature) for piece in pieces if piece.est_une_fiche} - {frozenset()}
    return {nom for nom in noms if not any(nom < autre for autre in noms)}


def enfants_de(dossier: Dossier) -> set[str]:
    """Les noms des fichiers et des sous-dossiers qui mènent à une fiche."""
    return {simplifier(mots[0]) for piece, mots in dossier.items() if piece.est_une_fiche}


def est_personnel(nom: str, dossier: Dossier) -> bool | None:
    """Vrai pour le dossier d'un élève, faux pour celui d'un groupe, None si rien ne le dit."""
    enfants, noms = enfants_de(dossier), signatures(dossier)
    nommes = len(enfants - {""})
    rappels = [*noms, *(map(mots_de, enfants) if est_un_nom(nom) else ())]
    if len(noms) < 2 and any(mots_de(nom) & mots for mots in rappels):  # son nom revient dedans
        return True
    if len(noms) > 1 or nommes > 3 or (nommes > 1 and re.search(r"\d", nom)):  # comme TG1
        return False
    if not enfants:
        return sum(bool(piece.cellules) for piece in dossier) < 4
    if "" in enfants:
        return True
    if any(mots_de(enfant) & signature for enfant in enfants for signature in noms):
        return False
    # À défaut, la forme des noms : « absents/Eva Blanc », ou « Eva Blanc/premier jet ».
    siens = {mots[0] for piece, mots in dossier.items() if piece.est_une_fiche}
    if est_un_nom(nom) != all(map(est_un_nom, siens)):
        return est_un_nom(nom)
    dossiers = {mots[0] for p, mots in dossier.items() if p.est_une_fiche and len(mots) > 1}
    return False if len(dossiers) > 1 or sum(mot[0].isupper() for mot in siens) > 1 else None


def repartir(dossier: Dossier, son_nom: str) -> Iterator[Copie]:
    """Descend dans les dossiers, jusqu'à ceux qui distinguent les élèves."""
    sous: defaultdict[str, Dossier] = defaultdict(dict)
    en_vrac: dict[Piece, str] = {}
    for piece, (premier, *suite) in dossier.items():
        if suite:
            sous[premier][piece] = suite
        else:
            en_vrac[piece] = premier
    avis = {nom: est_personnel(nom, dedans) for nom, dedans in sous.items()}
    # Le même fichier, ou le même sous-dossier, chez plusieurs : c'est le nom du devoir.
    contenus = {nom: frozenset(enfants_de(dedans)) for nom, dedans in sous.items()}
    repetes = Counter(contenu for contenu in contenus.values() if len(contenu) == 1)
    for nom, dedans in sous.items():
        seul = sum(p.est_une_fiche and p.commencee for p in dedans) < 2
        avis[nom] = True if seul and repetes[contenus[nom]] > 1 else avis[nom]
    simples = sum(len(contenus[nom]) == 1 if a is None else a for nom, a in avis.items())
    courts = raccourcir([*sous, *(nom for piece, nom in en_vrac.items() if piece.est_une_fiche)])
    for nom, dedans in sous.items():
        personnel = simples > max(1, len(sous) / 2) if avis[nom] is None else avis[nom]
        if len(sous) == 1 and not en_vrac:  # seul de son espèce, il peut contenir toute la classe
            personnel = personnel and sum(p.est_une_fiche and p.commencee for p in dedans) == 1
        yield from [Copie(courts[nom], [*dedans])] if personnel else repartir(dedans, nom)
    copies = trier_le_vrac(en_vrac)
    for copie in copies:
        copie.eleve = courts.get(copie.eleve, copie.eleve)
    if len(copies) == 1 and not sous and not copies[0].eleve and not signatures(en_vrac):
        copies[0].eleve = son_nom
    yield from copies


def complete(piece: Piece, nom: str, copie: Copie) -> bool:
    """Vrai si ce fichier vient sûrement du même élève que cette copie, posée à côté de lui."""
    if not piece.est_une_fiche:  # « Zoé - photo.png » accompagne « Zoé.ipynb »
        if mots_de(copie.eleve):
            return mots_de(copie.eleve) <= mots_de(nom)
        return nom == copie.eleve and bool(nom or piece.cellules)
    if simplifier(nom) != simplifier(copie.eleve) or len(signatures([piece, *copie.pieces])) > 1:
        return False
    autre_fiche = all(p.fiche != piece.fiche for p in copie.pieces) and (nom or not piece.commencee)
    return bool(autre_fiche or (piece.signature and signatures(copie.pieces)))


def trier_le_vrac(noms: dict[Piece, str]) -> list[Copie]:
    copies: list[Copie] = []
    for piece in sorted(noms, key=lambda piece: (not piece.est_une_fiche, not piece.commencee)):
        if sienne := next((c for c in copies if complete(piece, noms[piece], c)), None):
            sienne.pieces.append(piece)
        elif not piece.annexe:
            copies.append(Copie(noms[piece], [piece]))
    return copies


def nommer(copie: Copie) -> None:
    """Le nom écrit dans la fiche sert quand le chemin n'en donne pas."""
    ecrits = [*dict.fromkeys(p.signature for p in copie.pieces if p.signature and not p.annexe)]
    # « poste01 » ou « jeu des allumettes » ne valent pas un prénom et un nom.
    vague = copie.eleve.islower() and re.search(r"[\d ]", copie.eleve)
    quelconque = vague and ecrits and est_un_nom(ecrits[0])
    if quelconque and not any(mot in simplifier(copie.eleve) for mot in mots_de(ecrits[0])):
        copie.doutes.append(f"Ce nom est celui de la fiche ; le chemin dit « {copie.eleve} ».")
        copie.eleve = ecrits[0]
    elif ecrits and not mots_de(copie.eleve):
        copie.eleve = ecrits[0]
    elif not copie.eleve:
        copie.eleve = str(copie.pieces[0].chemin.with_suffix(""))
        copie.doutes.append("Rien ne dit de qui est cette copie : ni son chemin, ni la fiche.")
    elif autres := [n for n in ecrits if not any(m in simplifier(copie.eleve) for m in mots_de(n))]:
        copie.doutes.append(f"La fiche porte un autre nom : {enumerer(autres)}.")


def lieu_de(copie: Copie) -> str:
    """Son dossier, ou son seul fichier."""
    return commonpath([str(piece.chemin) for piece in copie.pieces]) or str(copie.pieces[0].chemin)


def distinguer(copies: list[Copie]) -> None:
    """Les homonymes, et les copies anonymes de Moodle."""
    porteurs = Counter(simplifier(copie.eleve) for copie in copies)
    for copie in copies:  # deux « lea », dont les fiches portent le nom entier
        ecrit = next((piece.signature for piece in copie.pieces if piece.signature), "")
        ambigu = porteurs[simplifier(copie.eleve)] > 1 and not copie.identifiant
        copie.eleve = ecrit if ambigu and mots_de(copie.eleve) < mots_de(ecrit) else copie.eleve
    porteurs = Counter(simplifier(copie.eleve) for copie in copies)
    for copie in copies:
        if copie.identifiant and copie.eleve == "Participant":
            copie.eleve += f" {copie.identifiant}"
        elif porteurs[simplifier(copie.eleve)] > 1:
            copie.eleve += f" ({copie.identifiant or lieu_de(copie)})"
            if not copie.identifiant:
                copie.doutes.append("Plusieurs copies portent ce nom : est-ce le même élève ?")


def copies_de(pieces: list[Piece], source: str) -> list[Copie]:
    """Une copie par élève, par ordre alphabétique. `source` nomme le dossier ou le zip."""
    employees = {annexe for piece in pieces for annexe in piece.emploie.values()}
    de_moodle: dict[tuple[str, str], Copie] = {}
    dossier: Dossier = {}
    for piece in pieces:
        if trouve := MOODLE.search(str(piece.chemin)):
            nom, numero = trouve.groups()
            de_moodle.setdefault((nom, numero), Copie(nom, [], numero)).pieces.append(piece)
        elif piece not in employees:
            dossier[piece] = epurer(piece.chemin)
    copies = list(repartir(dossier, epurer(PurePosixPath(source))[-1]))
    for copie in copies:
        nommer(copie)
        for piece in copie.pieces:
            copie.pieces += [
                annexe for annexe in piece.emploie.values() if annexe not in copie.pieces
            ]
    copies += de_moodle.values()
    distinguer(copies)
    return sorted(copies, key=lambda copie: simplifier(copie.eleve))
