"""Reconnaître ce que les versions 1 et 2 du kit ont écrit, d'après les traces qu'elles laissaient.

Faute d'empreinte, un fichier est tenu pour intact s'il n'est pas plus récent que sa trace.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from cartes.enseignant.commun.depot import Empreintes, empreinte, fichiers_de

LISTE_DU_SITE = ".site-cartes"
MARQUE = '<meta name="generator" content="cartes corriger">'
DUREE_D_UN_BILAN = 1  # en secondes : les retours étaient écrits juste après bilan.html


def pas_plus_recents(dossier: Path, noms: Iterable[str], date: float) -> Empreintes:
    """Un fichier modifié depuis reste connu, mais sans empreinte."""
    return {
        nom: [empreinte(dossier / nom)] if (dossier / nom).lstat().st_mtime <= date else []
        for nom in noms
    }


def anciennes_fiches(dossier: Path) -> Empreintes:
    try:
        registre = json.loads((dossier / ".cartes-fiches.json").read_bytes())
        return {nom: [sienne] for nom, sienne in registre.items()}
    except (OSError, ValueError, AttributeError):
        return {}


def ancien_site(dossier: Path) -> Empreintes:
    liste = dossier / LISTE_DU_SITE
    if not liste.is_file():
        return {}
    noms = {LISTE_DU_SITE, *liste.read_text("utf-8-sig", "replace").splitlines()}
    return pas_plus_recents(dossier, noms & fichiers_de(dossier), liste.stat().st_mtime)


def ancien_bilan(dossier: Path) -> Empreintes:
    def est_marquee(page: Path) -> bool:
        return page.is_file() and MARQUE.encode() in page.read_bytes()

    if not est_marquee(dossier / "bilan.html"):
        return {}
    date = (dossier / "bilan.html").stat().st_mtime
    retours = [f"retours/{p.name}" for p in dossier.glob("retours/*.html") if est_marquee(p)]
    bilans = [nom for nom in ("bilan.csv", "bilan.html") if (dossier / nom).is_file()]
    pages = pas_plus_recents(dossier, retours, date + DUREE_D_UN_BILAN)
    return pages | pas_plus_recents(dossier, bilans, date)
