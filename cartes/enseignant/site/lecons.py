"""Exécuter une leçon une fois pour toutes : sa page se lit sans attendre Python."""

import ast
from hashlib import sha256
from pathlib import PurePosixPath
from urllib.parse import quote

from jinja2 import Environment
from jupyter_core.utils import run_sync
from markupsafe import Markup
from nbformat import NotebookNode

from cartes.enseignant.commun.execution import NoyauDuKit
from cartes.enseignant.commun.ipynb import a_l_etiquette, cellule_fautive, instructions
from cartes.enseignant.commun.sorties import widgets_de
from cartes.enseignant.commun.tolerance import client_tolerant, tenter
from cartes.enseignant.projection.blocs import (
    ERREUR_VOULUE,
    PANNES,
    Bloc,
    Sortie,
    bloc_de,
    lire_les_sorties,
)
from cartes.enseignant.projection.prose import lire_le_html
from cartes.enseignant.site.annexes import adresses_locales
from cartes.enseignant.site.curseurs import curseur_de, parcourir
from cartes.enseignant.site.sommaire import Page

FIGE = Markup(
    '<p class="absent">Sur ce site, cette figure reste fixe : '
    "seule bouge celle qui n’a qu’un curseur.</p>"
)


class Lecon:
    """Ses blocs se passent de noyau : un écran attend son hôte, et un curseur a ses figures."""

    def __init__(self, page: Page, gabarits: Environment) -> None:
        self.page = page
        self.gabarits = gabarits
        self.figures: dict[str, bytes] = {}  # par nom de fichier
        self.remarques: list[str] = []
        self.blocs: list[Bloc] = []
        with NoyauDuKit(page.carnet, page.chemin.parent, client_tolerant).demarre() as noyau:
            self.noyau = noyau
            self.etats = noyau.client.widget_state
            for rang in range(len(page.carnet.cells)):
                cellule = run_sync(tenter)(noyau.client, rang)
                self._signaler_une_erreur(cellule)
                self.blocs.append(bloc_de(cellule, self.etats))
            for rang, bloc in enumerate(self.blocs):
                if bloc.projete:
                    self._heberger_les_ecrans(bloc, rang)
                    self._remplacer_les_widgets(bloc)

    def _signaler_une_erreur(self, cellule: NotebookNode) -> None:
        for sortie in cellule.get("outputs", []):
            if sortie.output_type == "error" and not a_l_etiquette(cellule, ERREUR_VOULUE):
                cause = PANNES.get(sortie.ename, f"{sortie.ename} : {sortie.evalue}")
                raison = (
                    f"Elle échoue, et la page le dit à sa place. {cause}\n  Corrigez-la ou, si "
                    f"cette erreur est voulue, donnez-lui l'étiquette {ERREUR_VOULUE}."
                )
                lieu = f"de {self.page.chemin.name}"
                self.remarques.append(f"Attention ! {cellule_fautive(cellule, raison, lieu)}")

    def _rendre(self, gabarit: str, **valeurs: object) -> Markup:
        return Markup(self.gabarits.get_template(gabarit).render(valeurs))

    def _heberger_les_ecrans(self, bloc: Bloc, cellule: int) -> None:
        ecrans = [s for s in bloc.sorties if "reserve" in self.etats.get(s.modele, {})]
        for rang, sortie in enumerate(ecrans):
            image = self.etats[sortie.modele]["html"]
            sortie.genre = "html"
            sortie.contenu = self._rendre(
                "heberge.html", image=image, cellule=cellule, rang=rang, papier=sortie.repli
            )

    def _remplacer_les_widgets(self, bloc: Bloc) -> None:
        """Ceux d'une même cellule vont ensemble : un curseur, et la figure qu'il règle."""
        sorties = [sortie for sortie in bloc.sorties if sortie.genre == "widget"]
        if not sorties:
            return
        widgets = {m: e for s in sorties for m, e in widgets_de(s.modele, self.etats).items()}
        depart = [figure for sortie in sorties for figure in sortie.repli]
        contenu = self._rendre("figure.html", sorties=depart)
        a_un_reglage = any("disabled" in etat for etat in widgets.values())
        if a_un_reglage or not depart:
            contenu += FIGE
        curseur = curseur_de(widgets)
        figures = parcourir(self.noyau, curseur) if curseur else None
        if figures:
            noms = [self._garder(figure) for figure in figures]
            contenu = self._rendre("curseur.html", curseur=curseur, figures=noms, depart=depart)
        bloc.sorties[bloc.sorties.index(sorties[0])] = Sortie("html", contenu)
        bloc.sorties = [sortie for sortie in bloc.sorties if sortie.genre != "widget"]

    def _garder(self, sorties: list[NotebookNode]) -> str:
        """Sous un nom qui change avec son contenu."""
        html = self._rendre("figure.html", sorties=lire_les_sorties(sorties, {})).encode()
        nom = f"figures/{sha256(html).hexdigest()[:10]}.html"
        self.figures[nom] = html
        return nom

    def relier(self, images: dict[str, str], adresses: dict[str, str]) -> None:
        for bloc in self.blocs:
            for sortie in bloc.sorties:
                if sortie.genre in ("prose", "html"):
                    sortie.contenu = relier_au_site(sortie.contenu, images, adresses)

    def programme(self) -> list[str]:
        """Le code de chaque cellule, sans les commandes d'IPython."""
        cellules = self.page.carnet.cells
        return ["\n".join(map(ast.unparse, instructions(cellule))) for cellule in cellules]


def relier_au_site(html: str, images: dict[str, str], adresses: dict[str, str]) -> Markup:
    """Un lien vers un carnet mène à sa page ; s'il n'en a pas, il redevient du texte."""
    page = lire_le_html(html)
    for element, nom in adresses_locales(page):
        if element.name == "img" and nom in images:
            element["src"] = quote(images[nom])
        elif nom.endswith(".ipynb"):
            cible = PurePosixPath(nom)
            adresse = adresses.get(f"{cible.parent.name}/{cible.stem}", adresses.get(cible.stem))
            if adresse is None:
                element.unwrap()
            else:
                element["href"] = f"../../{quote(adresse)}"
    return Markup(page)
