"""Les fichiers voisins dont un carnet a besoin. Ceux qu'il ne nomme pas ne sont jamais publiés."""

import re
from os.path import isfile
from pathlib import Path
from urllib.parse import unquote

from nbformat import NotebookNode

IMPORTS = r"(?m)^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import[ \t(]+([\w, ]*)|import[ \t]+([\w., ]+))"
CHEMINS = r"""["'(]([^"'()\n]{1,200}\.\w{1,5})["')]"""


def noms_cites(texte: str) -> list[str]:
    """Les fichiers que ce texte pourrait désigner.

    >>> sorted(noms_cites("import outils as o\\nopen('notes.csv')"))
    ['notes.csv', 'outils.py', 'outils/__init__.py']
    """
    modules = []
    for paquet, noms, directs in re.findall(IMPORTS, texte):
        for nom in re.sub(r" as \w+| ", "", noms or directs).split(","):
            parties = f"{paquet}.{nom}".strip(".").split(".")
            modules += ["/".join(parties[: k + 1]) for k in range(len(parties))]
    fichiers = [module + fin for module in modules for fin in (".py", "/__init__.py")]
    return fichiers + [unquote(nom) for nom in re.findall(CHEMINS, texte)]


def annexes(carnet: NotebookNode, dossier: Path) -> dict[str, bytes]:
    """Les modules importés, les données et les images, par leur chemin depuis le carnet."""
    trouvees: dict[str, bytes] = {}
    a_voir = [nom for cellule in carnet.cells for nom in noms_cites(cellule.source)]
    while a_voir:
        nom = Path(a_voir.pop())
        ailleurs = nom.anchor or any(partie.startswith(".") for partie in nom.parts)
        exclu = nom.suffix == ".ipynb" or nom.parts[0] in ("cartes", "cartes.py")
        if not (ailleurs or exclu or nom.as_posix() in trouvees) and isfile(dossier / nom):
            trouvees[nom.as_posix()] = contenu = (dossier / nom).read_bytes()
            a_voir += noms_cites(contenu.decode(errors="replace")) if nom.suffix == ".py" else []
    return trouvees
