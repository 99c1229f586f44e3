"""Assembler le site."""

import json
import os
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from cartes import widgets
from cartes.enseignant import projection
from cartes.enseignant.accueil.activites import RUBRIQUES
from cartes.enseignant.commun.ecriture import ecrire_au_brouillon
from cartes.enseignant.commun.kit import ACCUEIL
from cartes.enseignant.projection.blocs import Bloc, bloc_de
from cartes.enseignant.projection.plan import decouper_en_etapes, titre_du_carnet
from cartes.enseignant.site.accueil import ECRANS, rubriques
from cartes.enseignant.site.annexes import Annexes
from cartes.enseignant.site.jupyterlite import chemin_dans_jupyter, construire_jupyter
from cartes.enseignant.site.lecons import Lecon
from cartes.enseignant.site.moteur import fichiers_de_mathjax, fichiers_du_moteur
from cartes.enseignant.site.sommaire import LECON, Page, Sommaire
from cartes.widgets.ecran import feuille_de_style

DOSSIERS = [Path(__file__).with_name("gabarits"), projection.GABARITS]
OUVRIERS_MAXI = 4


class Site:
    """Écrit chaque sorte de page dans un dossier vide."""

    def __init__(self, dossier: Path, sommaire: Sommaire) -> None:
        self.dossier = dossier
        self.racine = sommaire.racine
        self.pages = list(sommaire.pages.values())
        self.annexes: dict[str, Annexes] = {}  # par adresse
        self.remarques = sommaire.remarques
        self.gabarits = Environment(loader=FileSystemLoader(DOSSIERS), autoescape=True)
        self.gabarits.globals["style_des_ecrans"] = feuille_de_style()

    def ecrire(self, dossier: str, fichiers: Mapping[str, bytes]) -> None:
        ecrire_au_brouillon(self.dossier / dossier, fichiers)

    def page(self, adresse: str, gabarit: str, **valeurs: object) -> None:
        html = self.gabarits.get_template(gabarit).render(valeurs)
        self.ecrire(adresse, {"index.html": html.encode()})

    def joindre(self, page: Page, blocs: Iterable[Bloc]) -> Annexes:
        """Écrit les annexes de la page."""
        self.annexes[page.adresse] = jointes = Annexes(page, blocs, self.racine)
        self.ecrire(page.adresse, jointes.fichiers)
        self.remarques += jointes.remarques
        return jointes

    def ecrans(self) -> None:
        titres = {Path(a.carnet).name: a.titre for rubrique in RUBRIQUES.values() for a in rubrique}
        for nom, adresse in ECRANS.items():
            self.page(
                adresse,
                "ecran.html",
                titre=titres[nom],
                image=getattr(widgets, nom)().html,
                cellule=0,
                rang=0,
                programme=[f"from cartes.widgets import {nom}\n{nom}()"],
            )

    def lecon(self, page: Page) -> None:
        adresses = {p.nom: p.adresse for p in reversed(self.pages)} | ECRANS | {ACCUEIL.stem: ""}
        adresses |= {f"{p.chemin.parent.name}/{p.nom}": p.adresse for p in self.pages}
        lecon = Lecon(page, self.gabarits)
        jointes = self.joindre(page, [bloc for bloc in lecon.blocs if bloc.projete])
        lecon.relier(jointes.images, adresses)
        self.ecrire(page.adresse, lecon.figures)
        self.remarques += lecon.remarques
        self.page(
            page.adresse,
            "lecon.html",
            titre=titre_du_carnet(page.carnet) or page.nom,
            blocs=lecon.blocs,
            etapes=decouper_en_etapes(page.carnet),
            programme=lecon.programme(),
            annexes=[nom for nom in jointes.fichiers if nom not in jointes.images.values()],
        )

    def fiches(self, roues: dict[str, Path]) -> None:
        fiches = {chemin_dans_jupyter(p): p for p in self.pages if p.genre != LECON}
        description = {}
        for chemin, page in fiches.items():
            jointes = self.joindre(page, [bloc_de(cellule, {}) for cellule in page.carnet.cells])
            description[chemin] = {
                "adresse": page.adresse,
                "annexes": list(jointes.fichiers),
                "images": jointes.images,
            }
            titre = titre_du_carnet(page.carnet) or page.nom
            self.page(page.adresse, "renvoi.html", titre=titre, chemin=chemin)
        self.ecrire("python", {"fiches.json": json.dumps(description).encode()})
        barre = self.gabarits.get_template("barre.html").render()
        construire_jupyter(self.dossier / "jupyter", list(fiches.values()), roues, barre)

    def socle(self, roues: dict[str, Path]) -> None:
        self.ecrire("", {".nojekyll": b""})  # sans lui, GitHub écarte certains noms de fichiers
        self.ecrire("python", fichiers_du_moteur(roues))
        self.ecrire("formules", fichiers_de_mathjax(roues["mathjax"]))
        self.page("", "accueil.html", rubriques=rubriques(self.pages))
        self.ecrans()

    def construire(self, roues: dict[str, Path]) -> None:
        """Annonce chaque partie dès qu'elle est faite."""
        ouvriers = ThreadPoolExecutor(min(1 + (os.cpu_count() or 1), OUVRIERS_MAXI))
        try:
            travaux = {ouvriers.submit(self.socle, roues): "l'accueil et les écrans"}
            travaux[ouvriers.submit(self.fiches, roues)] = "les fiches"
            for page in self.pages:
                if page.genre == LECON:
                    travaux[ouvriers.submit(self.lecon, page)] = page.adresse
            for faits, travail in enumerate(as_completed(travaux), start=1):
                travail.result()
                print(f"  {faits:2} sur {len(travaux)} : {travaux[travail]}", flush=True)
        finally:
            ouvriers.shutdown(cancel_futures=True)
