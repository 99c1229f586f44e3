"""Lire la liste d'une classe, telle que l'enregistre Pronote ou un tableur, ou telle qu'on la tape.

Une ligne de titres dit quelles colonnes portent le nom. Sans elle, il faut une ou deux colonnes.
"""

import csv
import re
from pathlib import Path

from cartes.affichage.francais import milliers
from cartes.enseignant.commun.texte import decoder
from cartes.enseignant.correction.noms.chemins import mots_du_nom

OCTETS_MAXI = 1_000_000
ELEVES_MAXI = 1000
SEPARATEURS = "\t;,"
TITRE = r"(?:(?:nom|prenom|eleve)s? ?(?:de famille|d usage|complet|et|de l|des?)? ?)+"
PUCE = r"^(?:\d+ ?[.)-]?|[-*•])\s+"
Ligne = list[str]


def est_un_titre(case: str) -> bool:
    """« Élèves », « Nom de famille », « Nom et prénom »… mais pas « Prénom 2 »."""
    return bool(re.fullmatch(TITRE, " ".join(mots_du_nom(case)))) and not re.search(r"\d", case)


def decouper_en_cases(texte: str) -> list[Ligne]:
    """Selon le séparateur qui figure sur le plus de lignes, hors des guillemets."""
    nues = re.sub(r'"[^"]*"', "", texte).splitlines()
    separateur = max(SEPARATEURS, key=lambda signe: sum(signe in ligne for ligne in nues))
    lignes = [f"{ligne}\n" for ligne in texte.splitlines() if not re.match(r"#|sep=.$", ligne)]
    cases = csv.reader(lignes, delimiter=separateur, skipinitialspace=True)
    return [[re.sub(PUCE, "", " ".join(case.split())) for case in ligne] for ligne in cases]


def colonnes_du_nom(lignes: list[Ligne]) -> tuple[list[int], list[Ligne]]:
    """Leurs rangs, et les lignes des élèves."""
    for numero, ligne in enumerate(lignes):
        titres = [rang for rang, case in enumerate(ligne) if est_un_titre(case)]
        if titres:
            return titres, lignes[numero + 1 :]
    noms = {
        rang
        for ligne in lignes
        for rang, case in enumerate(ligne)
        if mots_du_nom(case) and not re.search(r"[\d@]", case)
    }
    if len(noms) > 2:
        raise ValueError(
            "elle a plus de deux colonnes de texte. Écrivez au-dessus des bonnes « Nom » et "
            "« Prénom », ou « Élèves », ou bien un seul nom par ligne"
        )
    return sorted(noms), lignes


def texte_de_la_liste(chemin: Path) -> str:
    if not chemin.is_file():
        raise ValueError("ce fichier n'existe pas. Vérifiez son chemin")
    if chemin.stat().st_size > OCTETS_MAXI:
        raise ValueError("elle dépasse 1 Mo. N'y laissez que les noms d'une classe")
    texte = decoder(chemin.read_bytes())
    if "\0" in texte or texte.lstrip().startswith(("%PDF", "{", "<")):
        raise ValueError("ce n'est pas un fichier de texte. Enregistrez-la au format CSV")
    if texte.count('"') % 2:
        raise ValueError("un guillemet n'y est jamais refermé. Retirez-le")
    return texte


def lire_les_noms(texte: str) -> list[str]:
    colonnes, lignes = colonnes_du_nom(decouper_en_cases(texte))
    noms = [
        " ".join(case for rang, case in enumerate(ligne) if rang in colonnes) for ligne in lignes
    ]
    noms = [nom.strip() for nom in noms if mots_du_nom(nom) and not est_un_titre(nom)]
    if not noms:
        raise ValueError("elle ne contient aucun nom. Écrivez-en un par ligne")
    if len(noms) > ELEVES_MAXI:
        raise ValueError(f"elle a plus de {milliers(ELEVES_MAXI)} noms. N'y laissez qu'une classe")
    return noms


def lire_la_liste(chemin: Path) -> list[str]:
    """Les noms, dans l'ordre de la liste."""
    try:
        return lire_les_noms(texte_de_la_liste(chemin))
    except csv.Error:
        cause = "une case y est démesurée. N'y laissez que les noms"
    except ValueError as erreur:
        cause = str(erreur)
    raise ValueError(f"La liste {chemin} est illisible : {cause}. Rien n'a été écrit.")
