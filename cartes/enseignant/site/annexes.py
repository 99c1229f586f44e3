"""Les fichiers qui suivent une page : ses images, ses modules, et ceux que nomme la liste."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from os.path import isfile, normpath
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from nbformat import NotebookNode

from cartes.enseignant.commun.lecture import decoder, instructions
from cartes.enseignant.projection.blocs import bloc
from cartes.enseignant.site.liste import LISTE
from cartes.enseignant.site.sommaire import LECON, Page
from cartes.execution.sources import lire_le_code

IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp")


@dataclass
class Annexes:
    fichiers: dict[str, bytes] = field(default_factory=dict)  # par chemin depuis le carnet
    remarques: list[str] = field(default_factory=list)


def modules_importes(code: Iterable[ast.AST], paquet: tuple[str, ...] = ()) -> Iterator[str]:
    """Les fichiers que ces instructions peuvent importer, depuis un module de ce paquet."""
    for noeud in (noeud for instruction in code for noeud in ast.walk(instruction)):
        if isinstance(noeud, ast.Import):
            noms = [alias.name.split(".") for alias in noeud.names]
        elif isinstance(noeud, ast.ImportFrom):
            depart = paquet[: len(paquet) + 1 - noeud.level] if noeud.level else ()
            module = [*depart, *filter(None, (noeud.module or "").split("."))]
            noms = [[*module, alias.name] for alias in noeud.names]
        else:
            continue
        for parties in (nom for nom in noms if nom[0] != "cartes"):
            for longueur in range(1, len(parties) + 1):
                chemin = "/".join(parties[:longueur])
                yield from (f"{chemin}.py", f"{chemin}/__init__.py")


def adresses_de(carnet: NotebookNode, projete: bool) -> Iterator[tuple[str, str]]:
    """Chaque adresse locale de la page, et la balise qui la porte."""
    for contenu in map(bloc, carnet.cells):
        visibles = contenu.sorties if contenu.projete or not projete else []
        html = "".join(s.contenu for s in visibles if s.genre in ("prose", "html"))
        for element in BeautifulSoup(f"<div>{html}</div>", "html.parser").select("[src], [href]"):
            adresse = str(element.get("src") or element.get("href"))
            if adresse[:1] not in "/#?" and ":" not in adresse.partition("/")[0]:
                yield unquote(urlsplit(adresse).path), element.name


def annexes(page: Page, carnet: NotebookNode, racine: Path) -> Annexes:
    """`carnet` est celui de la page tel qu'elle le montre. Rien ne vient de hors de la `racine`."""
    dossier, trouvees = page.chemin.parent, Annexes()

    def joindre(nom: str) -> bool:
        chemin = Path(normpath(dossier / nom))
        dedans = chemin.is_relative_to(dossier) and isfile(chemin)
        if not dedans or not chemin.resolve().is_relative_to(racine):
            return False
        trouvees.fichiers[chemin.relative_to(dossier).as_posix()] = chemin.read_bytes()
        return True

    a_voir = [donnee.relative_to(dossier).as_posix() for donnee in page.donnees]
    a_voir += modules_importes(i for cellule in page.carnet.cells for i in instructions(cellule))
    while a_voir:
        nom = a_voir.pop()
        if nom not in trouvees.fichiers and joindre(nom) and nom.endswith(".py"):
            code = lire_le_code(decoder(trouvees.fichiers[nom]))
            a_voir += modules_importes([code], Path(nom).parent.parts)
    for nom, balise in dict.fromkeys(adresses_de(carnet, projete=page.genre == LECON)):
        if balise == "img" and nom.lower().endswith(IMAGES) and joindre(nom):
            continue
        vers_une_page = nom.endswith((".ipynb", "/"))
        if not vers_une_page and Path(normpath(nom)).as_posix() not in trouvees.fichiers:
            trouvees.remarques.append(
                f"{page.adresse} renvoie à {nom}, qui n'est pas publié : pour qu'il le soit, "
                f"placez-le dans le dossier du carnet, et ajoutez-le à {LISTE}."
            )
    return trouvees
