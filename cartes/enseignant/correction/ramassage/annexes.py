"""Les fichiers qui en accompagnent un autre : il les importe, les ouvre ou les montre."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from posixpath import commonpath, normpath
from urllib.parse import unquote

from cartes.carnet.code import fichiers_d_un_module
from cartes.enseignant.correction.copie import DOCUMENTS, Copie, Piece, Travail
from cartes.enseignant.correction.noms.chemins import MOODLE

IMPORTS = r"(?m)^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import[ \t(]+([\w, ]*)|import[ \t]+([\w., ]+))"
CHEMINS = r"""["'(]([^"'()\n]{1,200}\.\w{1,5})["')]"""


def modules_cites(code: str) -> list[str]:
    """Les fichiers que ses imports pourraient désigner, même s'il a une faute de syntaxe.

    >>> modules_cites("import outils as o")
    ['outils.py', 'outils/__init__.py']
    """
    modules: list[str] = []
    for paquet, noms, directs in re.findall(IMPORTS, code):
        for nom in re.sub(r" as \w+| ", "", noms or directs).split(","):
            parties = f"{paquet}.{nom}".strip(".").split(".")
            modules += fichiers_d_un_module(parties)
    return modules


def est_au_professeur(piece: Piece, module: Path | None) -> bool:
    """Un corrigé du kit, ou le fichier des exercices, qui a pu changer depuis sa distribution."""
    declaration = r"(?m)^(?:@|\w+ = )?(?:cartes\.)?(?:exercice|probleme|question)\("
    if module and piece.chemin.match(f"{module.stem}*.py"):
        return bool(re.search(declaration, piece.code))
    return piece.chemin.match("exercises/corriges/*")


def fichier_voisin(piece: Piece, nom: str, pieces: dict[str, Piece]) -> Piece | None:
    """Sans dossiers, une plateforme met le nom de l'élève devant chacun de ses fichiers."""
    debuts = [piece.chemin.name[: m.end()] for m in re.finditer("[ _-]", piece.chemin.name)]
    for debut in [*debuts[::-1], ""]:
        if voisine := pieces.get(normpath(piece.chemin.parent / f"{debut}{nom}")):
            return voisine
    return None


def fichiers_cites(piece: Piece, citables: dict[str, Piece]) -> Iterator[tuple[str, Piece]]:
    """Ceux qu'elle importe, ouvre ou montre, sauf s'ils sont la copie d'un camarade."""
    modules = modules_cites(piece.code)
    ouverts = map(unquote, re.findall(CHEMINS, f"{piece.code}\n{piece.texte}"))
    for nom in [*modules, *ouverts]:
        voisine = fichier_voisin(piece, nom, citables)
        if voisine is None or voisine is piece or piece in voisine.emploie.values():
            continue
        signee_d_un_autre = voisine.signature not in ("", piece.signature)
        if not signee_d_un_autre and (nom in modules or not voisine.fiche):
            yield nom, voisine


def marquer_les_annexes(pieces: list[Piece], module: Path | None) -> None:
    """Un fichier cité n'a pas de ligne, sauf s'il peut être la copie d'un camarade."""
    citables = {str(p.chemin): p for p in pieces if p.extension not in (".ipynb", *DOCUMENTS)}
    travaux = Counter(piece.chemin.parent for piece in pieces if piece.fiche)
    for piece in sorted(pieces, key=lambda piece: piece.extension != ".ipynb"):
        for nom, voisine in fichiers_cites(piece, citables):
            piece.emploie[nom] = voisine
            en_vrac = travaux[voisine.chemin.parent] > 2 and voisine.chemin.name == nom
            voisine.annexe |= not (voisine.fiche and en_vrac)
        piece.annexe |= est_au_professeur(piece, module)
    for piece in pieces:
        if piece.annexe:
            piece.defaut = "Ce fichier en accompagne un autre, qui manque : il faut le carnet."


def employes(piece: Piece) -> dict[str, Piece]:
    """Ce qu'il cite, ce que citent ces fichiers-là, et ainsi de suite."""
    trouves: dict[str, Piece] = {}
    a_voir = [piece]
    while a_voir:
        nouveaux = {nom: p for nom, p in a_voir.pop().emploie.items() if nom not in trouves}
        trouves |= nouveaux
        a_voir += nouveaux.values()
    return trouves


def travail_de(piece: Piece, copie: Copie, copies: list[Copie]) -> Travail:
    """Les fichiers de l'élève, et eux seuls, retrouvent leurs noms et leurs places."""
    etrangers = {p for autre in copies if autre is not copie for p in autre.pieces}

    def place(sienne: Piece) -> PurePosixPath:
        return PurePosixPath(MOODLE.split(str(sienne.chemin))[-1] or sienne.chemin.name)

    voisins = {place(p): p.octets for p in copie.pieces if p.octets and p is not piece}
    for nom, cite in employes(piece).items():
        lieu = PurePosixPath(normpath(place(piece).parent / nom))
        if (cite not in etrangers or cite.fiche) and ".." not in lieu.parts and not lieu.root:
            voisins[lieu] = cite.octets
    racine = commonpath([lieu.parent for lieu in [place(piece), *voisins]])
    dedans = {lieu.relative_to(racine): octets for lieu, octets in voisins.items()}
    chemin = place(piece).relative_to(racine)
    return Travail(piece.cellules, chemin, dedans, copie.titulaire, copie.graines_d_autrui)
