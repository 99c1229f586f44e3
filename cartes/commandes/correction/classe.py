"""La commande `cartes corriger`."""

import os
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from threading import Event

from cartes.affichage.francais import accorder, choisir, enumerer
from cartes.affichage.progression import Progression
from cartes.commandes.carnets import ecrire_en_entier
from cartes.commandes.correction.atelier import charger_le_module, motif_de_definition
from cartes.commandes.correction.bilan import bilan_csv, bilan_html
from cartes.commandes.correction.copies import Copie, ramasser
from cartes.commandes.correction.lecture import Contenu
from cartes.commandes.correction.processus import corriger_une_copie
from cartes.exercices import fiches


def reconnaitre(contenu: Contenu, siennes: list[str]) -> str:
    """La fiche dont vient une copie, ou "" si rien ne l'indique."""
    if contenu.fiche in fiches():
        return contenu.fiche
    code = "\n".join(contenu.cellules)
    indices = {  # Carte et Paquet pèsent moins : on peut les avoir recopiées pour une autre fiche
        fiche: sum(
            1 if exercice.nature == "classe" else 3
            for exercice in exercices
            if re.search(motif_de_definition(exercice.nom), code)
        )
        for fiche, exercices in fiches().items()
    }
    meilleure = max(indices, key=lambda fiche: (indices[fiche], fiche in siennes))
    return meilleure if indices[meilleure] else ""


def choisir_la_fiche(copies: list[Copie], demandee: str | None, siennes: list[str]) -> str:
    """La fiche demandée, ou celle de la majorité. Les autres copies sont signalées.

    `siennes` : les fiches que déclare le fichier du professeur, s'il en a donné un.
    """
    reconnues = [reconnaitre(copie.contenu, siennes) for copie in copies]
    if siennes:
        fiche = max(siennes, key=reconnues.count)
    elif demandee:
        fiche = choisir(demandee.removesuffix(".ipynb"), fiches(), "La fiche")
    elif any(reconnues):
        fiche = Counter(filter(None, reconnues)).most_common(1)[0][0]
    else:
        raison = "".join(copies[0].remarques[:1]) or "Il ne définit aucun des noms attendus."
        raise ValueError(
            f"Aucune fiche n'est reconnue. Voyez par exemple {copies[0].chemin}. {raison}\n"
            f"Pour corriger quand même, ajoutez --fiche suivi de {enumerer(fiches(), 'ou')}. "
            "Pour vos propres exercices, donnez leur fichier : --fiche ma_fiche.py."
        )
    for copie, reconnue in zip(copies, reconnues):
        if reconnue not in ("", fiche):
            copie.remarques.append(f"Cette copie ressemble à la fiche « {reconnue} ».")
        copie.remarques += [
            f"`{exercice.nom}` figure dans une cellule de texte, qui ne s'exécute pas."
            for exercice in fiches()[fiche]
            if re.search(motif_de_definition(exercice.nom), copie.contenu.texte)
        ]
    return fiche


def corriger(source: Path, sortie: Path, fiche: str | None) -> None:
    """Corrige les copies, puis écrit bilan.csv et bilan.html."""
    module = (
        Path(fiche).expanduser().absolute() if fiche and fiche.lower().endswith(".py") else None
    )
    if module and not module.is_file():
        raise ValueError(f"{module} n'existe pas : donnez le fichier .py de vos exercices.")
    siennes = charger_le_module(module) if module else []
    copies = ramasser(source, module)
    fiche = choisir_la_fiche(copies, fiche, siennes)
    sortie.mkdir(parents=True, exist_ok=True)
    print(f"Fiche « {fiche} » : {accorder(len(copies), 'copie')}.", flush=True)
    lisibles, abandon = [copie for copie in copies if copie.contenu.cellules], Event()
    # Deux processus par cœur ralentiraient chacun, jusqu'à faire passer un code juste pour lent.
    coeurs = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    equipe = ThreadPoolExecutor(min(coeurs or 1, 8))
    try:
        with Progression(len(copies), "copies", patience=0) as progression:
            travaux = [
                equipe.submit(corriger_une_copie, c, fiche, module, abandon) for c in lisibles
            ]
            for faites, travail in enumerate(
                as_completed(travaux), len(copies) - len(lisibles) + 1
            ):
                travail.result()
                progression.avancer(faites)
    finally:
        abandon.set()
        equipe.shutdown(cancel_futures=True)
    noms = [exercice.nom for exercice in fiches()[fiche]]
    for fichier, texte in (
        ("bilan.csv", bilan_csv(copies, noms)),
        ("bilan.html", bilan_html(copies, noms, fiche)),
    ):
        ecrire_en_entier(sortie / fichier, texte.encode("utf-8", "replace"))
    print(f"Bilan : {sortie / 'bilan.html'} (et bilan.csv, pour un tableur).")
