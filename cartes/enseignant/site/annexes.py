"""Les fichiers qui suivent une page : ses images, ses modules, et ceux que nomme la liste."""

import ast
from collections.abc import Iterable, Iterator
from os.path import isfile, normpath
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from nbformat import NotebookNode

from cartes.carnet.code import arbre_de, fichiers_d_un_module
from cartes.enseignant.commun.ipynb import instructions
from cartes.enseignant.commun.texte import decoder
from cartes.enseignant.projection.blocs import bloc_de
from cartes.enseignant.site.a_publier import LISTE
from cartes.enseignant.site.sommaire import LECON, Page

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


def adresses_de(carnet: NotebookNode, projete: bool) -> Iterator[tuple[str, str]]:
    """Chaque adresse locale de la page, et la balise qui la porte."""
    for bloc in map(bloc_de, carnet.cells):
        if projete and not bloc.projete:
            continue
        html = "".join(s.contenu for s in bloc.sorties if s.genre in ("prose", "html"))
        for element in BeautifulSoup(f"<div>{html}</div>", "html.parser").select("[src], [href]"):
            adresse = str(element.get("src") or element.get("href"))
            if adresse[:1] not in "/#?" and ":" not in adresse.partition("/")[0]:
                yield unquote(urlsplit(adresse).path), element.name


class Annexes:
    """`carnet` est celui de la page tel qu'elle le montre. Rien ne vient de hors de la `racine`."""

    def __init__(self, page: Page, carnet: NotebookNode, racine: Path) -> None:
        self.page = page
        self.dossier = page.chemin.parent
        self.racine = racine
        self.fichiers: dict[str, bytes] = {}  # par chemin depuis le carnet
        self.remarques: list[str] = []
        self._joindre_les_modules()
        for nom, balise in dict.fromkeys(adresses_de(carnet, projete=page.genre == LECON)):
            self._suivre_le_lien(nom, balise)

    def _joindre(self, nom: str) -> bool:
        chemin = Path(normpath(self.dossier / nom))
        dedans = chemin.is_relative_to(self.dossier) and isfile(chemin)
        if not dedans or not chemin.resolve().is_relative_to(self.racine):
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

    def _suivre_le_lien(self, nom: str, balise: str) -> None:
        if balise == "img" and nom.lower().endswith(IMAGES) and self._joindre(nom):
            return
        vers_une_page = nom.endswith((".ipynb", "/"))
        if not vers_une_page and Path(normpath(nom)).as_posix() not in self.fichiers:
            self.remarques.append(
                f"{self.page.adresse} renvoie à {nom}, qui n'est pas publié : pour qu'il le soit, "
                f"placez-le dans le dossier du carnet, et ajoutez-le à {LISTE}."
            )
