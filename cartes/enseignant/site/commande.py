"""La commande `cartes site`."""

import os
import re
from importlib.util import find_spec
from pathlib import Path

from cartes.affichage.francais import accorder, enumerer
from cartes.enseignant.commun import heritage
from cartes.enseignant.commun.depot import Depot
from cartes.enseignant.site.a_publier import est_un_site
from cartes.enseignant.site.assemblage import Site
from cartes.enseignant.site.sommaire import faire_le_sommaire
from cartes.enseignant.site.telechargements import telecharger


def exiger_un_dossier_libre(dossier: Path) -> None:
    """Tout ce qu'il contient ira en ligne avec le site."""
    visibles = [nom for nom in os.listdir(dossier) if nom[0] != "."] if dossier.exists() else []
    if visibles and not est_un_site(dossier):
        raise ValueError(
            f"{dossier} contient déjà des fichiers, comme {min(visibles)}, et ne vient pas de "
            "« cartes site » : donnez un dossier neuf ou vide. Rien n'a été modifié."
        )


def publier(dossier: Path, depuis: Path | None, corriges: bool) -> None:
    """Construit le site, et dit ce qu'il contient."""
    if find_spec("jupyterlite_core") is None:
        raise ValueError(
            "Il manque les outils qui construisent le site. Dans le dossier du kit, lancez "
            '« python lancer.py site … », qui les installe, ou bien « pip install ".[site]" ».'
        )
    exiger_un_dossier_libre(dossier)
    sommaire = faire_le_sommaire(depuis, corriges)
    depot = Depot(dossier, "site", heritage.ancien_site, complet=True)
    with depot.chantier() as brouillon:
        roues = telecharger()
        site = Site(brouillon, sommaire)
        print(
            f"Construction de {accorder(len(site.pages), 'page')} : une minute environ…", flush=True
        )
        site.construire(roues)
    if depuis:
        for page in site.pages:
            annexes = site.annexes[page.adresse]
            avec = f", avec {enumerer(annexes.fichiers)}" if annexes.fichiers else ""
            print(f"  {page.adresse}{avec}")
    annoncer_le_site(depot, sommaire.remarques)


def annoncer_le_site(depot: Depot, remarques: list[str]) -> None:
    disparues = [nom for nom in depot.retires if re.fullmatch(r"[^/]+/[^/]+/index.html", nom)]
    if disparues:
        adresses = enumerer(nom.removesuffix("index.html") for nom in disparues)
        print(f"Ces adresses ne sont plus sur le site : {adresses}.")
    if depot.laisses:
        print(f"Modifiés, donc laissés sur le site : {enumerer(depot.laisses)}.")
    print(
        *remarques,
        f"Le site est dans {depot.dossier}. Pour l'essayer :",
        f'  python lancer.py servir "{depot.dossier}"',
        sep="\n",
    )
