"""Assembler le site."""

import json
import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from nbformat import NotebookNode

from cartes import widgets
from cartes.enseignant import projection
from cartes.enseignant.accueil.activites import RUBRIQUES
from cartes.enseignant.commun.ecriture import ecrire_au_brouillon
from cartes.enseignant.commun.kit import ACCUEIL
from cartes.enseignant.projection import blocs
from cartes.enseignant.site import lecons
from cartes.enseignant.site.accueil import ECRANS, rubriques
from cartes.enseignant.site.annexes import Annexes
from cartes.enseignant.site.jupyterlite import chemin_dans_jupyter, construire_jupyter
from cartes.enseignant.site.moteur import fichiers_du_moteur
from cartes.enseignant.site.sommaire import LECON, Page, Sommaire
from cartes.widgets.ecran import feuille_de_style

DOSSIERS = [Path(__file__).with_name("gabarits"), projection.DOSSIER]


class Site:
    """Écrit chaque sorte de page dans un dossier vide."""

    def __init__(self, dossier: Path, sommaire: Sommaire) -> None:
        self.dossier = dossier
        self.racine = sommaire.racine
        self.pages = list(sommaire.pages.values())
        self.annexes: dict[str, Annexes] = {}  # par adresse
        # Les gabarits de la projection échappent eux-mêmes ; les nôtres finissent par .html.
        self.gabarits = Environment(
            loader=FileSystemLoader(DOSSIERS), autoescape=lambda nom: str(nom).endswith(".html")
        )
        self.gabarits.filters |= {nom: getattr(blocs, nom) for nom in projection.FILTRES}
        self.gabarits.globals["style_des_ecrans"] = feuille_de_style()

    def ecrire(self, dossier: str, fichiers: Mapping[str, bytes]) -> None:
        ecrire_au_brouillon(self.dossier / dossier, fichiers)

    def page(self, adresse: str, gabarit: str, **valeurs: object) -> None:
        html = self.gabarits.get_template(gabarit).render(valeurs)
        self.ecrire(adresse, {"index.html": html.encode()})

    def joindre(self, page: Page, carnet: NotebookNode) -> dict[str, bytes]:
        """Écrit les annexes de la page."""
        self.annexes[page.adresse] = jointes = Annexes(page, carnet, self.racine)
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
        carnet = lecons.preparer_la_lecon(page, adresses)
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
            titre = blocs.titre(page.carnet) or page.nom
            fichiers = self.joindre(page, page.carnet)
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
