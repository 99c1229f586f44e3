"""Remplir le dossier de travail, sans rien y écraser."""

from pathlib import Path

from cartes.enseignant.commun.ecriture import annoncer_l_ecriture, ecrire_les_manquants
from cartes.enseignant.commun.kit import (
    ACCUEIL,
    NUMERO_D_EDITION,
    ORIGINE,
    carnets_du_kit,
    edition_courante,
    premiere_edition,
)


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
    presents = ecrire_les_manquants(dossier / edition, fichiers)
    annoncer_l_ecriture(dossier / edition, len(noms), presents)
