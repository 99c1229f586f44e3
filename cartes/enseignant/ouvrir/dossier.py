"""Remplir le dossier de travail, sans rien y écraser."""

import json
from pathlib import Path

from cartes.affichage.francais import enumerer
from cartes.enseignant.commun.ecriture import annoncer_l_ecriture, ecrire_les_manquants
from cartes.enseignant.commun.kit import (
    ACCUEIL,
    EDITION,
    NUMERO_D_EDITION,
    ORIGINE,
    carnets_du_kit,
    edition_courante,
    premiere_edition,
)


def avec_les_anciens_carnets(accueil: bytes, dossier: Path) -> bytes:
    """Sous le titre, un lien vers l'accueil de chaque autre édition."""
    numeros = {premiere_edition(dossier): Path()}
    numeros |= {
        n: Path(f"edition-{n}") for n in range(EDITION) if (dossier / f"edition-{n}").is_dir()
    }
    liens = [
        f"[édition {n}](../../{(lieu / ACCUEIL).as_posix()})"
        for n, lieu in numeros.items()
        if (dossier / lieu / ACCUEIL).is_file()
    ]
    if not liens:
        return accueil
    carnet = json.loads(accueil)
    carnet["cells"][0]["source"].insert(
        1,
        f"\n> **Vos anciens carnets sont toujours là**, avec votre travail : {enumerer(liens)}.\n",
    )
    return json.dumps(carnet, ensure_ascii=False, indent=1).encode()


def copier_les_carnets(dossier: Path, corriges: bool) -> None:
    """Copie les leçons et les fiches."""
    noms = carnets_du_kit("notebooks", "exercises", corriges=corriges)
    fichiers = {nom: (ORIGINE / nom).read_bytes() for nom in noms}
    edition = edition_courante(dossier)
    ecrire_les_manquants(dossier, {NUMERO_D_EDITION: str(premiere_edition(dossier)).encode()})
    if edition.name:
        print(f"Vos anciens carnets restent dans {dossier} ; les nouveaux sont dans {edition}.")
        for service in ("/voila/render/", "/nbconvert/html/"):  # ces liens partent de la racine
            lien = f"{service}{edition}/".encode()
            fichiers[ACCUEIL] = fichiers[ACCUEIL].replace(service.encode(), lien)
        fichiers[ACCUEIL] = avec_les_anciens_carnets(fichiers[ACCUEIL], dossier)
    presents = ecrire_les_manquants(dossier / edition, fichiers)
    annoncer_l_ecriture(dossier / edition, len(noms), presents)
