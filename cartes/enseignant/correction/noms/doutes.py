"""Deux lignes pourraient n'en faire qu'une : on les distingue, et on le dit."""

from collections import defaultdict

from cartes.affichage.francais import enumerer, simplifier
from cartes.enseignant.correction.copie import Copie
from cartes.enseignant.correction.noms.chemins import mots_du_nom
from cartes.enseignant.correction.noms.eleves import ANONYME, noms_ecrits

NOMS_CITES = 3


def sont_differents(noms: list[str]) -> bool:
    return all(noms) and len({*map(simplifier, noms)}) == len(noms)


def precisions(homonymes: list[Copie]) -> list[str]:
    """La première chose qui les distingue tous."""
    for champ in ("identifiant", "signature", "lieu"):
        valeurs = [getattr(copie, champ) for copie in homonymes]
        if sont_differents(valeurs):
            return valeurs
    return [str(rang + 1) for rang in range(len(homonymes))]


def renommer_les_homonymes(copies: list[Copie]) -> None:
    """Un élève de la liste garde son nom, s'il y est seul à le porter."""
    porteurs = defaultdict(list)
    for copie in copies:
        porteurs[simplifier(copie.eleve)].append(copie)
    for homonymes in (homonymes for homonymes in porteurs.values() if len(homonymes) > 1):
        inscrits = [copie for copie in homonymes if copie.dans_la_liste]
        for copie, precision in zip(homonymes, precisions(homonymes)):
            if inscrits != [copie]:
                copie.eleve += f" ({precision})"


def dossiers_partages(copies: list[Copie]) -> set[tuple[str, ...]]:
    """Ceux qui ont plusieurs lignes là où les autres en ont une, sans noms qui l'expliquent."""
    dossiers = defaultdict(list)
    for copie in copies:
        dossiers[copie.morceaux[:1]].append(copie)
    seules = sum(len(siennes) == 1 for siennes in dossiers.values())
    return {
        dossier
        for dossier, siennes in dossiers.items()
        if dossier and len(siennes) <= seules
        if not sont_differents([copie.signature for copie in siennes])
    }


def porte_un_autre_nom(copie: Copie) -> bool:
    mots = mots_du_nom(copie.signature)
    anonyme = copie.eleve.startswith(ANONYME)
    return bool(mots) and not anonyme and not any(mot in simplifier(copie.eleve) for mot in mots)


def signes_de(copie: Copie, partages: set[tuple[str, ...]]) -> set[object]:
    """Ce que deux lignes d'un même élève auraient en commun, sans que cela le prouve."""
    return {simplifier(copie.eleve), *noms_ecrits(copie.pieces), *partages & {copie.morceaux[:1]}}


def rapprocher(copie: Copie, signes: dict[Copie, set[object]]) -> None:
    autres = [c.eleve for c in signes if c is not copie and signes[c] & signes[copie]]
    if autres:
        copie.doutes.append(f"Est-ce le même élève que {enumerer(autres[:NOMS_CITES], 'ou')} ?")


def signaler_les_doutes(copies: list[Copie]) -> None:
    """Donne à chaque ligne un nom unique, et écrit chaque doute."""
    douteuses = [c for c in copies if c.pieces and not c.identifiant and not c.dans_la_liste]
    partages = dossiers_partages(douteuses)
    signes = {copie: signes_de(copie, partages) for copie in douteuses}
    for copie in filter(porte_un_autre_nom, copies):
        copie.doutes.append(f"La fiche porte un autre nom : {copie.signature}.")
    renommer_les_homonymes(copies)
    importes = {cite for c in copies for piece in c.pieces for cite in piece.emploie.values()}
    for copie in douteuses:
        rapprocher(copie, signes)
        if copie.pieces[0] in importes:
            copie.doutes.append("Une autre copie importe ce fichier : est-il bien à un élève ?")
