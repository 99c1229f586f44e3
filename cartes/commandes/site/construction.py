"""Assembler le site."""

import json
import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from cartes import widgets
from cartes.affichage.francais import accorder, enumerer
from cartes.commandes import pages
from cartes.commandes.activites import RUBRIQUES
from cartes.commandes.annexes import annexes
from cartes.commandes.carnets import ACCUEIL
from cartes.commandes.pages import blocs
from cartes.commandes.site import lecons
from cartes.commandes.site.accueil import ECRANS, rubriques
from cartes.commandes.site.fiches import chemin_dans_jupyter, construire_jupyter
from cartes.commandes.site.livraison import chantier
from cartes.commandes.site.moteur import fichiers_du_moteur
from cartes.commandes.site.sommaire import LECON, Page, choisir
from cartes.commandes.site.telechargements import telecharger
from cartes.widgets.ecran import feuille_de_style

DOSSIERS = [Path(__file__).with_name("gabarits"), pages.DOSSIER]


class Site:
    """Écrit chaque sorte de page dans un dossier vide."""

    def __init__(self, dossier: Path, publiees: list[Page]) -> None:
        self.dossier, self.pages = dossier, publiees
        self.annexes = {p.adresse: annexes(p.carnet, p.chemin.parent) for p in publiees}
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
        self.ecrire(page.adresse, self.annexes[page.adresse])
        self.page(
            page.adresse,
            "lecon.html.j2",
            nb=lecons.preparer(page, adresses),
            resources={"metadata": {"name": page.nom}},
            programme=lecons.programme(page.carnet),
            annexes=list(self.annexes[page.adresse]),
        )

    def fiches(self, roues: dict[str, Path]) -> None:
        fiches = {chemin_dans_jupyter(p): p for p in self.pages if p.genre != LECON}
        description = {}
        images: dict[str, bytes] = {}
        for chemin, page in fiches.items():
            titre, fichiers = blocs.titre(page.carnet) or page.nom, self.annexes[page.adresse]
            description[chemin] = {"adresse": page.adresse, "annexes": list(fichiers)}
            images |= fichiers
            self.ecrire(page.adresse, fichiers)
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


def publier(dossier: Path, depuis: Path | None, corriges: bool) -> None:
    """Construit le site, et dit ce qu'il contient."""
    if find_spec("jupyterlite_core") is None:
        raise ValueError(
            "Il manque les outils qui construisent le site. Dans le dossier du kit, lancez "
            '« python lancer.py site … », qui les installe, ou bien « pip install ".[site]" ».'
        )
    sommaire = choisir(depuis, corriges)
    if not sommaire.pages:
        conseil = f"{depuis} ne contient aucun carnet à publier : donnez votre dossier de travail."
        raise ValueError("\n".join([*sommaire.remarques, conseil]))
    with chantier(dossier) as brouillon:
        roues, site = telecharger(), Site(brouillon, list(sommaire.pages.values()))
        print(
            f"Construction de {accorder(len(site.pages), 'page')} : une minute environ…", flush=True
        )
        site.construire(roues)
    for page in site.pages if depuis else ():
        joints = site.annexes[page.adresse]
        print(f"  {page.adresse}" + (f", avec {enumerer(joints)}" if joints else ""))
    print(
        *sommaire.remarques,
        f"Le site est dans {dossier}. Pour l'essayer, lancez dans ce dossier",
        "  python -m http.server --bind 127.0.0.1 8000",
        "puis ouvrez http://127.0.0.1:8000/.",
        sep="\n",
    )
