"""Pointer les copies sur la liste de la classe. Une copie douteuse n'est jamais attribuée."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cartes.affichage.francais import enumerer
from cartes.enseignant.correction.copie import Copie
from cartes.enseignant.correction.noms.chemins import mots_du_nom

Mots = tuple[str, ...]
POUR_L_ATTRIBUER = "Pour trancher, mettez dans son chemin et dans sa fiche un seul nom de la liste."


class Candidats(NamedTuple):
    """Les élèves qu'un texte peut désigner, par leur rang dans la liste."""

    rangs: set[int]
    entiere: bool  # vrai s'il contient tout leur nom
    contradictoire: bool = False  # vrai s'il en nomme plusieurs, et non un seul de façon ambiguë


def contient(texte: str, eleve: Mots, apres_un_groupe: bool) -> bool:
    """Tous les mots du nom s'y suivent, dans n'importe quel ordre.

    « Léa Martin-Roux » ne contient pas « Léa Martin » : on ne coupe pas un nom composé, sauf
    dans un texte où tous les mots sont ainsi liés.
    """
    mots = mots_du_nom(texte)
    taille = len(eleve)
    composes = [mots_du_nom(m) for m in re.split(r"[\s_/]+", texte) if mots_du_nom(m)]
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


def noms_entiers(texte: str, eleves: list[Mots], apres_un_groupe: bool) -> list[int]:
    """Entre Jean Martin et Jean-Baptiste Martin, le plus long l'emporte."""
    presents = set(mots_du_nom(texte))
    noms = {
        rang: Counter(eleve)
        for rang, eleve in enumerate(eleves)
        if presents.issuperset(eleve) and contient(texte, eleve, apres_un_groupe)
    }
    return [rang for rang in noms if not any(noms[rang] < autre for autre in noms.values())]


def eleves_nommes(
    morceaux: Sequence[str], eleves: list[Mots], apres_un_groupe: bool = False
) -> Candidats:
    """Ceux sur qui s'accordent tous les noms entiers et tous les morceaux de nom."""
    entiers = noms_entiers("/".join(morceaux), eleves, apres_un_groupe)
    pistes = [{rang} for rang in entiers]
    for mots in map(mots_du_nom, morceaux):
        rangs = {rang for rang, eleve in enumerate(eleves) if est_une_partie(mots, eleve)}
        if rangs:
            pistes.append(rangs)
    if not pistes:
        return Candidats(set(), False)
    communs = set.intersection(*pistes)
    if communs:
        return Candidats(communs, bool(entiers))
    return Candidats(set.union(*pistes), False, contradictoire=True)


def identifier(copie: Copie, eleves: list[Mots]) -> tuple[set[int], bool]:
    """Ses auteurs possibles, dont aucun ne la reçoit s'ils sont plusieurs.

    Le second résultat est vrai si un nom a été lu en entier, et faux s'il n'y a qu'un indice.
    """
    if copie.identifiant:
        piste = eleves_nommes([copie.eleve], eleves, apres_un_groupe=True)
        return piste.rangs, piste.entiere
    chemin = eleves_nommes(copie.morceaux, eleves)
    fiche = eleves_nommes([copie.signature], eleves)
    if chemin.rangs and fiche.rangs:
        communs = set() if chemin.contradictoire else chemin.rangs & fiche.rangs
        return communs or chemin.rangs | fiche.rangs, chemin.entiere or fiche.entiere
    if fiche.rangs:  # le chemin peut nommer un élève d'une autre classe, qui a copié la fiche
        return fiche.rangs, fiche.entiere and not mots_du_nom(" ".join(copie.morceaux))
    if mots_du_nom(copie.signature) and not chemin.entiere:
        return set(), False  # « lea », mais signée d'une Léa qui n'est pas dans la liste
    return chemin.rangs, chemin.entiere


def ligne_de(nom: str, sures: list[Copie], probables: list[Copie]) -> tuple[Copie, list[Copie]]:
    """La ligne d'un élève de la liste, et les copies qui lui sont attribuées."""
    siennes = sures
    if not sures and len(probables) == 1:  # un indice ne réunit jamais deux copies
        siennes = probables
    identifiants = [copie.identifiant for copie in siennes if copie.identifiant]
    if len(identifiants) > 1:  # deux comptes de Moodle
        return Copie(nom, [], dans_la_liste=True, titulaire=nom), []
    pieces = [piece for copie in siennes for piece in copie.pieces]
    ligne = Copie(nom, pieces, "".join(identifiants), dans_la_liste=True, titulaire=nom)
    if siennes and not sures:
        ligne.doutes.append(f"Vérifiez que cette copie est bien la sienne : {siennes[0].lieu}.")
    return ligne, siennes


def laisser_a_part(copie: Copie, possibles: list[Copie]) -> None:
    """Le dit sur sa ligne, et sur celles des élèves de qui elle pourrait être."""
    raison = "ne correspond à personne dans la liste"
    if possibles:
        raison = f"pourrait être de {enumerer((ligne.eleve for ligne in possibles), 'ou')}"
    copie.doutes.insert(0, f"Copie non attribuée : elle {raison}. {POUR_L_ATTRIBUER}")
    for ligne in possibles:
        ligne.doutes.append(f"Voyez la copie non attribuée {copie.lieu}.")


def pointer(copies: list[Copie], liste: list[str]) -> list[Copie]:
    """Une ligne par élève de la liste, puis une par copie qui n'a pu être attribuée."""
    eleves = [mots_du_nom(nom) for nom in liste]
    restantes: dict[Copie, set[int]] = {}
    sures: defaultdict[int, list[Copie]] = defaultdict(list)
    probables: defaultdict[int, list[Copie]] = defaultdict(list)
    for copie in copies:
        rangs, sure = identifier(copie, eleves)
        restantes[copie] = rangs
        if len(rangs) == 1:
            (sures if sure else probables)[min(rangs)].append(copie)
    lignes = []
    for rang, nom in enumerate(liste):
        ligne, siennes = ligne_de(nom, sures[rang], probables[rang])
        lignes.append(ligne)
        for copie in siennes:
            del restantes[copie]
    for copie, rangs in restantes.items():
        laisser_a_part(copie, [lignes[rang] for rang in sorted(rangs)])
        if not copie.identifiant:  # son chemin ne vaut que s'il désigne un élève de la liste
            nommes = eleves_nommes(copie.morceaux, eleves).rangs
            copie.titulaire = liste[min(nommes)] if len(nommes) == 1 else ""
    return [*lignes, *restantes]
