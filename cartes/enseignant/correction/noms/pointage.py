"""Pointer les copies sur la liste de la classe. Une copie douteuse n'est jamais attribuée."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cartes.affichage.francais import enumerer
from cartes.enseignant.correction.copie import Copie
from cartes.enseignant.correction.noms.chemins import mots_de

Mots = tuple[str, ...]
POUR_L_ATTRIBUER = "Pour trancher, mettez dans son chemin et dans sa fiche un seul nom de la liste."


class Piste(NamedTuple):
    """Les élèves qu'un texte peut désigner, par leur rang dans la liste."""

    rangs: set[int]
    entiere: bool  # vrai s'il contient tout leur nom
    contradictoire: bool = False  # vrai s'il en nomme plusieurs, et non un seul de façon ambiguë


def contient(texte: str, eleve: Mots, apres_un_groupe: bool) -> bool:
    """Tous les mots du nom s'y suivent, dans n'importe quel ordre.

    « Léa Martin-Roux » ne contient pas « Léa Martin » : on ne coupe pas un nom composé, sauf
    dans un texte où tous les mots sont ainsi liés.
    """
    mots, taille = mots_de(texte), len(eleve)
    composes = [mots_de(m) for m in re.split(r"[\s_/]+", texte) if mots_de(m)]
    limites = {sum(map(len, composes[:rang])) for rang in range(len(composes) + 1)}
    for debut in range(len(mots) - taille + 1):
        fin = debut + taille
        if sorted(mots[debut:fin]) != sorted(eleve):
            continue
        bien_commence = debut in limites or apres_un_groupe or len(mots[debut - 1]) == 1
        if len(composes) == 1 or (bien_commence and fin in limites):
            return True
    return False


def est_une_partie(mots: Mots, eleve: Mots) -> bool:
    """« Léa », ou « Léa M. », pour Léa Martin."""
    entiers = Counter(mot for mot in mots if len(mot) > 1)
    initiales = Counter(mot for mot in mots if len(mot) == 1)
    autres = Counter(mot[0] for mot in (Counter(eleve) - entiers).elements())
    return bool(entiers) and entiers <= Counter(eleve) and initiales <= autres


def chercher(morceaux: Sequence[str], eleves: list[Mots], apres_un_groupe: bool = False) -> Piste:
    """Un nom entier l'emporte ; entre Jean Martin et Jean-Baptiste Martin, le plus long."""
    texte = "/".join(morceaux)
    presents = {*mots_de(texte)}
    entiers = {
        rang
        for rang, eleve in enumerate(eleves)
        if presents.issuperset(eleve) and contient(texte, eleve, apres_un_groupe)
    }
    noms = {rang: Counter(eleves[rang]) for rang in entiers}
    pistes = [{rang} for rang in entiers if not any(noms[rang] < nom for nom in noms.values())]
    for mots in map(mots_de, morceaux):
        if rangs := {rang for rang, eleve in enumerate(eleves) if est_une_partie(mots, eleve)}:
            pistes.append(rangs)
    if not pistes:
        return Piste(set(), False)
    if communs := set.intersection(*pistes):
        return Piste(communs, bool(entiers))
    return Piste(set.union(*pistes), False, contradictoire=True)


def identifier(copie: Copie, eleves: list[Mots]) -> tuple[set[int], bool]:
    """Ses auteurs possibles ; et vrai si c'est sûr, faux si cela reste un indice."""
    if copie.identifiant:
        piste = chercher([copie.eleve], eleves, apres_un_groupe=True)
        return piste.rangs, piste.entiere
    chemin, fiche = chercher(copie.morceaux, eleves), chercher([copie.signature], eleves)
    if chemin.rangs and fiche.rangs:
        communs = set() if chemin.contradictoire else chemin.rangs & fiche.rangs
        return communs or chemin.rangs | fiche.rangs, chemin.entiere or fiche.entiere
    if fiche.rangs:  # le chemin peut nommer un élève d'une autre classe, qui a copié la fiche
        return fiche.rangs, fiche.entiere and not mots_de(" ".join(copie.morceaux))
    if mots_de(copie.signature) and not chemin.entiere:
        return set(), False  # « lea », mais signée d'une Léa qui n'est pas dans la liste
    return chemin.rangs, chemin.entiere


def reunir(nom: str, copies: list[Copie], certaine: bool) -> Copie:
    """La ligne d'un élève de la liste."""
    pieces = [piece for copie in copies for piece in copie.pieces]
    identifiant = "".join(copie.identifiant for copie in copies)
    ligne = Copie(nom, pieces, identifiant, dans_la_liste=True)
    if copies and not certaine:
        ligne.doutes.append(f"Vérifiez que cette copie est bien la sienne : {copies[0].lieu}.")
    return ligne


def pointer(copies: list[Copie], liste: list[str]) -> list[Copie]:
    """Une ligne par élève de la liste, puis une par copie qui n'a pu être attribuée."""
    eleves = [mots_de(nom) for nom in liste]
    auteurs = {copie: identifier(copie, eleves) for copie in copies}
    pretendantes: defaultdict[int, list[Copie]] = defaultdict(list)
    for copie, (rangs, _) in auteurs.items():
        if len(rangs) == 1:
            pretendantes[min(rangs)].append(copie)
    lignes, attribuees = [], set()
    for rang, nom in enumerate(liste):
        siennes = [copie for copie in pretendantes[rang] if auteurs[copie][1]]
        certaine = bool(siennes)
        if not certaine and len(pretendantes[rang]) == 1:  # un indice ne réunit jamais deux copies
            siennes = pretendantes[rang]
        if sum(bool(copie.identifiant) for copie in siennes) > 1:  # deux comptes de Moodle
            siennes = []
        lignes.append(reunir(nom, siennes, certaine))
        attribuees.update(siennes)
    restantes = [copie for copie in copies if copie not in attribuees]
    for copie in restantes:
        possibles = sorted(auteurs[copie][0])
        raison = "ne correspond à personne dans la liste"
        if possibles:
            raison = f"pourrait être de {enumerer((liste[rang] for rang in possibles), 'ou')}"
        copie.doutes.insert(0, f"Copie non attribuée : elle {raison}. {POUR_L_ATTRIBUER}")
        for rang in possibles:
            lignes[rang].doutes.append(f"Voyez la copie non attribuée {copie.lieu}.")
    return [*lignes, *restantes]
