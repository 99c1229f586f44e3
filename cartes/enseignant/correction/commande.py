"""La commande `cartes corriger`.

Elle lit les fichiers (ramassage/), dit de qui ils sont (noms/), les exécute (rejeu/) chacun à
l'écart (isolement/), puis écrit ses pages (bilan/).
"""

import os
from pathlib import Path

from cartes.affichage.francais import accorder, enumerer
from cartes.affichage.progression import Progression
from cartes.enseignant.commun.chemins import reel
from cartes.enseignant.correction.bilan.enonces import joindre_les_enonces
from cartes.enseignant.correction.bilan.pages import BILANS, noms_des_retours, rediger
from cartes.enseignant.correction.bilan.sortie import reserver
from cartes.enseignant.correction.bilan.textes import relever_les_textes
from cartes.enseignant.correction.choix import a_corriger, retenir
from cartes.enseignant.correction.copie import Copie, Correction, Piece
from cartes.enseignant.correction.isolement.equipe import Equipe
from cartes.enseignant.correction.module import charger_le_module
from cartes.enseignant.correction.noms.doutes import signaler_les_doutes
from cartes.enseignant.correction.noms.eleves import Classe, copies_de
from cartes.enseignant.correction.noms.graines import (
    reserver_les_graines,
    signaler_les_memes_nombres,
)
from cartes.enseignant.correction.noms.liste import lire_la_liste
from cartes.enseignant.correction.noms.pointage import pointer
from cartes.enseignant.correction.ramassage.annexes import marquer_les_annexes, travail_de
from cartes.enseignant.correction.ramassage.pieces import ramasser
from cartes.enseignant.correction.ramassage.reconnaissance import choisir_la_fiche, reconnaitre


def faire_l_appel(pieces: list[Piece], fiche: str, eleves: list[str]) -> Classe:
    """Les lignes du bilan. `eleves` est la liste de la classe, si on l'a."""
    classe = copies_de(pieces, fiche)
    if not classe.copies:
        raise ValueError("Aucune copie n'a été trouvée : il faut des fichiers .ipynb ou .py.")
    if eleves:
        classe.copies = pointer(classe.copies, eleves)
    signaler_les_doutes(classe.copies)
    return classe


def corriger_les_copies(
    copies: list[Copie], fiche: str, module: Path | None, equipe: Equipe
) -> None:
    """Donne à chaque copie sa correction."""
    reserver_les_graines(copies)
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
    joindre_les_enonces(copies, fiche)
    signaler_les_memes_nombres(copies)


def annoncer_le_bilan(classe: Classe, sortie: Path) -> None:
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


def corriger_la_classe(
    source: Path, sortie: Path, demandee: str | None, liste: Path | None, equipe: Equipe
) -> None:
    """Corrige les copies, puis écrit les bilans et les retours."""
    eleves = lire_la_liste(liste) if liste else []
    module = None
    siennes = []  # les fiches que déclare l'enseignant
    if demandee and demandee.lower().endswith(".py"):
        module = Path(os.path.expanduser(demandee)).absolute()
        siennes = charger_le_module(module)
    pieces = ramasser(source, exclus=[reel(lieu) for lieu in (sortie, liste) if lieu])
    for piece in pieces:
        reconnaitre(piece, siennes)
    marquer_les_annexes(pieces, module)
    fiche = choisir_la_fiche(pieces, demandee, siennes)
    classe = faire_l_appel(pieces, fiche, eleves)
    depot = reserver(sortie, source, pieces, [*BILANS, *noms_des_retours(classe.copies)])
    rendues = sum(bool(copie.pieces) for copie in classe.copies)
    print(f"Fiche « {fiche} » : {accorder(rendues, 'copie')}.", flush=True)
    corriger_les_copies(classe.copies, fiche, module, equipe)
    depot.livrer(rediger(classe, fiche))
    annoncer_le_bilan(classe, sortie)
    if depot.laisses:
        print(f"Anciennes pages gardées, car elles ont été modifiées : {enumerer(depot.laisses)}.")
