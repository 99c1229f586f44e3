"""Assembler le site."""

import json
import os
import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from nbformat import NotebookNode

from cartes import widgets
from cartes.affichage.francais import accorder, enumerer
from cartes.enseignant import projection as pages
from cartes.enseignant.accueil.activites import RUBRIQUES
from cartes.enseignant.commun import heritage
from cartes.enseignant.commun.depot import Depot
from cartes.enseignant.commun.kit import ACCUEIL
from cartes.enseignant.projection import blocs
from cartes.enseignant.site import lecons
from cartes.enseignant.site.accueil import ECRANS, rubriques
from cartes.enseignant.site.annexes import Annexes, annexes
from cartes.enseignant.site.fiches import chemin_dans_jupyter, construire_jupyter
from cartes.enseignant.site.liste import est_un_site
from cartes.enseignant.site.moteur import fichiers_du_moteur
from cartes.enseignant.site.sommaire import LECON, Page, Sommaire, choisir
from cartes.enseignant.site.telechargements import telecharger
from cartes.widgets.ecran import feuille_de_style

DOSSIERS = [Path(__file__).with_name("gabarits"), pages.DOSSIER]


class Site:
    """Écrit chaque sorte de page dans un dossier vide."""

    def __init__(self, dossier: Path, sommaire: Sommaire) -> None:
        self.dossier, self.racine = dossier, sommaire.racine
        self.pages = list(sommaire.pages.values())
        self.annexes: dict[str, Annexes] = {}  # par adresse
        # Les gabarits de la projection échappent eux-mêmes ; les nôtres finissent par .html.
        self.gabarits = Environment(
            loader=FileSystemLoader(DOSSIERS), autoescape=lambda nom: str(nom).endswith(".html")
        )
        self.gabarits.filters |= {nom: getattr(blocs, nom) for nom in pages.FILTRES}
        self.gabarits.globals["style_des_ecrans"] = feuille_de_style()

    def ecrire(self, dossier: str, fichiers: Mapping[str, bytes]) -> None:
        for nom, contenu in fichiers.items():
            (self.dossier / dossier / nom).parent.mkdir(parents=True, exist_ok=True)
            (self.dossier / dossier / nom).write_bytes(contenu)

    def page(self, adresse: str, gabarit: str, **valeurs: object) -> None:
        html = self.gabarits.get_template(gabarit).render(valeurs)
        self.ecrire(adresse, {"index.html": html.encode()})

    def joindre(self, page: Page, carnet: NotebookNode) -> dict[str, bytes]:
        """Écrit les annexes de la page."""
        self.annexes[page.adresse] = jointes = annexes(page, carnet, self.racine)
        self.ecrire(page.adresse, jointes.fichiers)
        return jointes.fichiers

    def ecrans(self) -> None:
        titres = {Path(a.carnet).name: a.titre for rubrique in RUBRIQUES.values() for a in rubrique}
        for nom, adresse in ECRANS.items():
            self.page(
                adresse,
                "ecran.html",
                titre=titres[nom],
                ecran=lecons.ecran_en_attente(getattr(widgets, nom)().html),
                programme=[f"from cartes.widgets import {nom}\n{nom}()"],
            )

    def lecon(self, page: Page) -> None:
        adresses = {p.nom: p.adresse for p in reversed(self.pages)} | ECRANS | {ACCUEIL.stem: ""}
        adresses |= {f"{p.chemin.parent.name}/{p.nom}": p.adresse for p in self.pages}
        carnet = lecons.preparer(page, adresses)
        fichiers = self.joindre(page, carnet)
        self.page(
            page.adresse,
            "lecon.html.j2",
            nb=carnet,
            resources={"metadata": {"name": page.nom}},
            programme=lecons.programme(page.carnet),
            annexes=list(fichiers),
        )

    def fiches(self, roues: dict[str, Path]) -> None:
        fiches = {chemin_dans_jupyter(p): p for p in self.pages if p.genre != LECON}
        description = {}
        images: dict[str, bytes] = {}
        for chemin, page in fiches.items():
            titre, fichiers = blocs.titre(page.carnet) or page.nom, self.joindre(page, page.carnet)
            description[chemin] = {"adresse": page.adresse, "annexes": list(fichiers)}
            images |= fichiers
            self.page(page.adresse, "renvoi.html", titre=titre, chemin=chemin)
        self.ecrire("python", {"fiches.json": json.dumps(description).encode()})
        barre = self.gabarits.get_template("barre.html").render()
        construire_jupyter(self.dossier / "jupyter", list(fiches.values()), images, roues, barre)

    def construire(self, roues: dict[str, Path]) -> None:
        self.ecrire("", {".nojekyll": b""})  # sans lui, GitHub écarte certains noms de fichiers
        self.ecrire("python", fichiers_du_moteur(roues))
        self.page("", "accueil.html", rubriques=rubriques(self.pages))
        self.ecrans()
        ouvriers = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))
        try:
            travaux = [ouvriers.submit(self.lecon, p) for p in self.pages if p.genre == LECON]
            for travail in [*travaux, ouvriers.submit(self.fiches, roues)]:
                travail.result()
        finally:
            ouvriers.shutdown(cancel_futures=True)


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
    sommaire = choisir(depuis, corriges)
    depot = Depot(dossier, "site", heritage.site, complet=True)
    with depot.chantier() as brouillon:
        roues, site = telecharger(), Site(brouillon, sommaire)
        print(
            f"Construction de {accorder(len(site.pages), 'page')} : une minute environ…", flush=True
        )
        site.construire(roues)
    for page in site.pages if depuis else ():
        jointes = site.annexes[page.adresse]
        avec = f", avec {enumerer(jointes.fichiers)}" if jointes.fichiers else ""
        print(f"  {page.adresse}{avec}")
        sommaire.remarques += jointes.remarques
    disparues = [nom for nom in depot.retires if re.fullmatch(r"[^/]+/[^/]+/index.html", nom)]
    if disparues:
        adresses = enumerer(nom.removesuffix("index.html") for nom in disparues)
        print(f"Ces adresses ne sont plus sur le site : {adresses}.")
    if depot.laisses:
        print(f"Modifiés, donc laissés sur le site : {enumerer(depot.laisses)}.")
    print(
        *sommaire.remarques,
        f"Le site est dans {dossier}. Pour l'essayer, lancez dans ce dossier",
        "  python -m http.server --bind 127.0.0.1 8000",
        "puis ouvrez http://127.0.0.1:8000/.",
        sep="\n",
    )
