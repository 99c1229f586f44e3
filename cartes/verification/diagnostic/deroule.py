"""Rejouer l'appel qui échoue, et le montrer comme au tableau : une ligne par tour."""

import ast
from collections.abc import Iterator, Sequence
from types import CodeType, FrameType
from typing import Any, NamedTuple

from cartes.affichage.html import Contenu, Html, balise
from cartes.affichage.page import releve
from cartes.execution.appel import Essai
from cartes.execution.memoire import est_classe_d_eleve
from cartes.execution.sources import CodeSource
from cartes.execution.valeurs import citer_en_bref, est_une_donnee

IMAGES, RANGS, COLONNES = 600, 9, 6
Etat = dict[str, str]


class Image(NamedTuple):
    """Les variables d'un appel, juste avant une ligne ou au moment d'en sortir."""

    cadre: FrameType
    ligne: int
    etat: Etat
    fin: str  # "", ou ce qui a mis fin à l'appel


class Film(Essai):
    """Un essai qui photographie l'un de ses appels, et note les lignes par où ils passent."""

    def __init__(self, appel: int, *options: Any) -> None:
        super().__init__(*options)
        self.appel = appel + 1  # la garde en compte un dès l'entrée
        self.images: list[Image] = []
        self.vues: set[tuple[CodeType, int]] = set()
        self.affichages = ""
        self._en_erreur = False

    def suivre(self, cadre: FrameType, evenement: str, valeur: object) -> Any:
        self.vues.add((cadre.f_code, cadre.f_lineno))
        if self.appels == self.appel and len(self.images) < IMAGES and not self.arret:
            self.affichages = self.sortie.getvalue()[:600]
            if evenement in ("line", "return"):
                fin = "erreur" if self._en_erreur else f"renvoie {citer_en_bref(valeur)}"
                etat = photographier(cadre)
                self.images.append(
                    Image(cadre, cadre.f_lineno, etat, "" if evenement == "line" else fin)
                )
            self._en_erreur = evenement == "exception" or (self._en_erreur and evenement != "line")
        return super().suivre(cadre, evenement, valeur)


def photographier(cadre: FrameType) -> Etat:
    variables = dict(cadre.f_locals)
    if est_classe_d_eleve(type(objet := variables.get("self"))):
        del variables["self"]
        variables |= {f"self.{nom}": v for nom, v in getattr(objet, "__dict__", {}).items()}
    return {
        n: citer_en_bref(v) for n, v in variables.items() if est_une_donnee(v) and n[0] not in "._"
    }


def boucles_exterieures(noeud: ast.AST) -> Iterator[ast.For | ast.While]:
    for enfant in ast.iter_child_nodes(noeud):
        if isinstance(enfant, (ast.For, ast.While)):
            yield enfant
        elif not isinstance(enfant, (ast.FunctionDef, ast.expr)):
            yield from boucles_exterieures(enfant)


def par_tours(images: Sequence[Image], source: CodeSource) -> list[tuple[str, Etat]]:
    """L'état à la fin de chaque tour. Une boucle qui ne tourne qu'une fois cède à la suivante."""
    boucles = list(boucles_exterieures(source.arbre))
    lignes = [image.ligne for image in images if not image.fin]
    for boucle in list(boucles):
        if lignes.count(boucle.lineno) <= 2:
            boucles += [b for b in boucles_exterieures(boucle) if lignes.count(b.lineno) > 2]
    rangs: list[tuple[str, Etat]] = []
    tours = {boucle.lineno: 0 for boucle in boucles}
    for image in images:
        if image.ligne in tours and not image.fin:
            tour = tours[image.ligne]
            tours[image.ligne] += 1
            lieu = f" (ligne {image.ligne})" if len(tours) > 1 else ""
            if tour or not rangs:
                rangs.append((f"après le tour {tour}{lieu}" if tour else "au départ", image.etat))
    return [*rangs, (images[-1].fin or "…", images[-1].etat)] if rangs else []


def par_lignes(images: Sequence[Image]) -> list[tuple[str, Etat]]:
    """L'état après chaque ligne."""
    rangs = [("au départ", images[0].etat)]
    for avant, apres in zip(images, images[1:]):
        suite = f" : {apres.fin}" if apres.fin else ""
        rangs.append((f"ligne {avant.ligne}{suite}", apres.etat))
    return rangs


def par_appels(appels: Sequence[Sequence[Image]]) -> list[tuple[str, Etat]]:
    """Les arguments de chaque appel d'une fonction récursive, et ce qu'il renvoie."""
    return [
        (f"appel {k}", images[0].etat | ({"fin": images[-1].fin} if images[-1].fin else {}))
        for k, images in enumerate(appels, start=1)
    ]


def derouler(film: Film, sources: Sequence[CodeSource]) -> Html:
    """Le tableau des variables, s'il y a quelque chose à y voir."""
    appels: dict[FrameType, list[Image]] = {}
    for image in film.images:
        if not image.cadre.f_code.co_name.startswith("<") or not appels:
            appels.setdefault(image.cadre, []).append(image)
    if not appels:
        return Html()
    premier, images = next(iter(appels.items()))
    coupe = bool(film.arret) or len(film.images) == IMAGES
    memes = [suite for cadre, suite in appels.items() if cadre.f_code is premier.f_code]
    if len(memes) > 1 and list(appels)[1].f_code is premier.f_code:
        return tableau(par_appels(memes), coupe)
    source = next((s for s in sources if s.code is premier.f_code), None)
    return tableau((par_tours(images, source) if source else []) or par_lignes(images), coupe)


def tableau(rangs: Sequence[tuple[str, Etat]], coupe: bool) -> Html:
    """Les variables qui changent passent d'abord ; leur nouvelle valeur est en gras."""
    noms = list(dict.fromkeys(nom for _, etat in rangs for nom in etat))
    mobiles = [n for n in noms if len({etat[n] for _, etat in rangs if n in etat}) > 1]
    neuves = [nom for nom in noms if nom not in rangs[0][1]]
    courtes = [n for n in noms if all(len(etat.get(n, "")) < 25 for _, etat in rangs)]
    utiles = list(dict.fromkeys([*mobiles, *neuves, *courtes]))[:COLONNES]
    if not utiles or len(rangs) < 2:
        return Html()
    noms = [nom for nom in noms if nom in utiles]
    lignes: list[list[Contenu]] = [["Déroulé", *(f"`{nom}`" for nom in noms)]]
    for (titre, etat), (_, avant) in zip(rangs, [rangs[0], *rangs]):
        valeurs = [(etat.get(nom, ""), avant.get(nom, "")) for nom in noms]
        lignes.append([Html(titre), *(Html(v) if v == a else balise("b", v) for v, a in valeurs)])
    if coupe:  # la fin du film n'est pas celle de l'appel
        lignes[min(RANGS - 3, len(lignes) - 1) :] = [["⋮"]]
    elif len(lignes) > RANGS + 1:
        lignes[RANGS - 3 : -3] = [["⋮"]]
    return releve(lignes)
