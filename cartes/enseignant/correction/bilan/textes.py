"""Ce que les élèves ont écrit dans les cellules de texte : une justification, une question."""

from collections import Counter

from cartes.enseignant.commun.ipynb import charger
from cartes.enseignant.commun.kit import ORIGINE
from cartes.enseignant.correction.copie import Copie

SIGNES_PAR_LIGNE = 1000
LIGNES = 60


def lignes_du_texte(texte: str) -> list[str]:
    """Sans les images, qui ne se lisent pas."""
    lignes = (" ".join(ligne.split()) for ligne in texte.splitlines())
    return [ligne for ligne in lignes if ligne and "base64," not in ligne]


def enonce_du_kit(fiche: str) -> set[str]:
    carnets = (chemin for chemin in ORIGINE.glob("exercises/**/*.ipynb") if chemin.stem == fiche)
    cellules = (cellule for chemin in carnets for cellule in charger(chemin).cells)
    return {ligne for cellule in cellules for ligne in lignes_du_texte(cellule.source)}


def relever_les_textes(copies: list[Copie], fiche: str) -> None:
    """Une ligne est de l'énoncé si la fiche du kit, ou la plupart des copies, la contiennent."""
    textes = {copie: lignes_du_texte(copie.retenue.texte) for copie in copies if copie.retenue}
    comptes = Counter(ligne for lignes in textes.values() for ligne in set(lignes))
    majorite = max(1, sum(map(bool, textes.values())) / 2)
    enonce = enonce_du_kit(fiche) | {ligne for ligne in comptes if comptes[ligne] > majorite}
    for copie, lignes in textes.items():
        siennes = [ligne for ligne in lignes if ligne not in enonce]
        copie.textes = [ligne[:SIGNES_PAR_LIGNE] for ligne in siennes[:LIGNES]]
