"""Les fichiers qui suivent une page : ses images, ses modules, et ceux que nomme la liste."""

import ast
from collections.abc import Iterable, Iterator
from hashlib import sha256
from os.path import isfile, normpath
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag

from cartes.carnet.code import arbre_de, fichiers_d_un_module
from cartes.enseignant.commun.ipynb import instructions
from cartes.enseignant.commun.texte import decoder
from cartes.enseignant.projection.blocs import Bloc
from cartes.enseignant.projection.prose import lire_le_html
from cartes.enseignant.site.a_publier import LISTE
from cartes.enseignant.site.sommaire import Page

IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp")


def noms_importes(noeud: ast.AST, paquet: tuple[str, ...]) -> list[list[str]]:
    """Chacun est découpé aux points."""
    if isinstance(noeud, ast.Import):
        return [alias.name.split(".") for alias in noeud.names]
    if not isinstance(noeud, ast.ImportFrom):
        return []
    depart = paquet[: len(paquet) + 1 - noeud.level] if noeud.level else ()
    module = [*depart, *filter(None, (noeud.module or "").split("."))]
    return [[*module, alias.name] for alias in noeud.names]


def modules_importes(code: Iterable[ast.AST], paquet: tuple[str, ...] = ()) -> Iterator[str]:
    """Les fichiers que ces instructions peuvent importer, depuis un module de ce paquet."""
    for instruction in code:
        for noeud in ast.walk(instruction):
            for parties in noms_importes(noeud, paquet):
                if parties[0] != "cartes":
                    yield from fichiers_d_un_module(parties)


def adresses_locales(page: BeautifulSoup) -> Iterator[tuple[Tag, str]]:
    """Chaque balise qui désigne un fichier, et le chemin de celui-ci depuis le carnet."""
    for element in page.select("[src], [href]"):
        adresse = str(element.get("src") or element.get("href"))
        if adresse[:1] not in "/#?" and ":" not in adresse.partition("/")[0]:
            yield element, unquote(urlsplit(adresse).path)


class Annexes:
    """Les `blocs` sont ceux que la page montre. Rien ne vient de hors de la `racine`."""

    def __init__(self, page: Page, blocs: Iterable[Bloc], racine: Path) -> None:
        self.page = page
        self.dossier = page.chemin.parent
        self.racine = racine
        self.fichiers: dict[str, bytes] = {}  # par chemin depuis la page
        self.images: dict[str, str] = {}  # ce chemin, pour chacune de celles que le carnet nomme
        self.remarques: list[str] = []
        self._joindre_les_modules()
        sorties = [sortie for bloc in blocs for sortie in bloc.sorties]
        html = "".join(sortie.contenu for sortie in sorties if sortie.genre in ("prose", "html"))
        liens = [(nom, element.name) for element, nom in adresses_locales(lire_le_html(html))]
        for nom, balise in dict.fromkeys(liens):
            if balise == "img":
                self._joindre_l_image(nom)
            else:
                self._suivre_le_lien(nom)

    def _est_publiable(self, chemin: Path) -> bool:
        return isfile(chemin) and chemin.resolve().is_relative_to(self.racine)

    def _joindre_l_image(self, nom: str) -> None:
        """Celle d'un dossier voisin est rangée près de la page, sous un autre nom."""
        chemin = Path(normpath(self.dossier / nom))
        if not nom.lower().endswith(IMAGES) or not self._est_publiable(chemin):
            self.remarques.append(
                f"{self.page.adresse} montre {nom}, qui n'est pas une image de {self.racine} : "
                "corrigez son nom, ou copiez-la dans ce dossier."
            )
            return
        contenu = chemin.read_bytes()
        self.images[nom] = f"figures/{sha256(contenu).hexdigest()[:10]}{chemin.suffix}"
        if chemin.is_relative_to(self.dossier):
            self.images[nom] = chemin.relative_to(self.dossier).as_posix()
        self.fichiers[self.images[nom]] = contenu

    def _joindre(self, nom: str) -> bool:
        chemin = Path(normpath(self.dossier / nom))
        if not chemin.is_relative_to(self.dossier) or not self._est_publiable(chemin):
            return False
        self.fichiers[chemin.relative_to(self.dossier).as_posix()] = chemin.read_bytes()
        return True

    def _joindre_les_modules(self) -> None:
        """Avec les fichiers de la liste, et ce que tous importent à leur tour."""
        a_voir = [donnee.relative_to(self.dossier).as_posix() for donnee in self.page.donnees]
        for cellule in self.page.carnet.cells:
            a_voir += modules_importes(instructions(cellule))
        while a_voir:
            nom = a_voir.pop()
            if nom not in self.fichiers and self._joindre(nom) and nom.endswith(".py"):
                code = arbre_de(decoder(self.fichiers[nom]))
                a_voir += modules_importes([code], Path(nom).parent.parts)

    def _suivre_le_lien(self, nom: str) -> None:
        vers_une_page = nom.endswith((".ipynb", "/"))
        if not vers_une_page and Path(normpath(nom)).as_posix() not in self.fichiers:
            self.remarques.append(
                f"{self.page.adresse} renvoie à {nom}, qui n'est pas publié : pour qu'il le soit, "
                f"placez-le dans le dossier du carnet, et ajoutez-le à {LISTE}."
            )
