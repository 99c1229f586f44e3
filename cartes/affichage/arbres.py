"""Un arbre pondéré, à autant de branches qu'il faut.

Chaque chemin a sa ligne, et chaque niveau sa colonne. Un nœud est le début commun à des chemins qui
se suivent : il se place à mi-hauteur entre le premier et le dernier. Avec AB, AC et DE sur les
lignes 0, 1 et 2, le nœud A est à la hauteur 0,5, le nœud D à 2, et la racine à 1.
"""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from cartes.affichage.html import MACRON, Contenu, Html, balise
from cartes.affichage.page import Affichage, paragraphe
from cartes.affichage.svg import BLANC, BLEU, FOND_BLANC, document, image, inscrire, trait

TAILLE = 19  # celle des textes
SIGNE = 10.4  # la largeur moyenne d'un de leurs signes
LUMIERE = "#ffe9a8"
A_COMPLETER = "……"  # un poids ou un résultat que l'élève écrira, dans une case
CASE = 62  # son côté : de quoi écrire une fraction à la main

Etapes = tuple[tuple[str, str], ...]  # des couples (nom, poids), depuis la racine


class Noeud(NamedTuple):
    x: float  # à droite de son nom, là d'où partent ses branches
    y: float
    largeur: float


class Chemin(NamedTuple):
    etapes: Etapes
    resultat: str
    eclaire: bool = False


class ArbreDessine(Affichage):
    """Un arbre, que l'on peut aussi mettre dans un polycopié."""

    dessin: Html
    legende: str
    svg: Html
    # Pour chaque branche, d'après les noms qui y mènent : la question dont elle porte la réponse.
    origines: Mapping[tuple[str, ...], object]
    poids: Mapping[tuple[str, ...], str]  # et cette réponse, même s'il est à compléter

    def enregistrer(self, fichier: str | Path) -> None:
        """Écrit le dessin dans un fichier SVG."""
        chemin = Path(fichier).expanduser()
        if chemin.suffix.lower() != ".svg":
            raise ValueError(f'Le nom du fichier doit finir par .svg : "{chemin.stem}.svg".')
        try:
            chemin.write_text(str(self.svg), encoding="utf-8")
        except OSError:
            conseil = "vérifiez que son dossier existe, et que vous pouvez y écrire"
            raise ValueError(f"Impossible d'écrire {chemin} : {conseil}.") from None


def nom_de_noeud(x: float, y: float, nom: str) -> Html:
    """La barre d'un événement contraire est tracée : toutes les polices ne savent pas la poser."""
    lettres = nom.replace(MACRON, "")
    dessin = inscrire(x, y + 7, lettres, TAILLE)
    if MACRON in nom:
        demi = SIGNE * len(lettres) / 2 + 2
        dessin += trait(x - demi, y - 11, x + demi, y - 11, stroke_width=1.5)
    return dessin


def halo(x1: float, y1: float, x2: float, y2: float) -> Html:
    return trait(x1, y1, x2, y2, LUMIERE, stroke_width=27, stroke_linecap="round")


def largeur_de(texte: str) -> float:
    return CASE if texte == A_COMPLETER else SIGNE * len(texte)


def case_vide(x: float, y: float, largeur: float) -> Html:
    """Ce point est le milieu de son côté gauche."""
    bord = {"fill": BLANC, "stroke": BLEU, "stroke_dasharray": "3 3"}
    return balise("rect", x=x, y=y - CASE / 2, width=largeur, height=CASE, rx=8, **bord)


def placer_les_noeuds(chemins: Sequence[Chemin]) -> dict[Etapes, Noeud]:
    """La place de chaque nœud, que désignent les étapes qui y mènent."""
    boites = [0.0]  # par niveau, la largeur des noms : la racine n'en a pas
    branches = []
    for niveau in zip_longest(*(chemin.etapes for chemin in chemins)):
        noms, poids = zip(*filter(None, niveau))  # un chemin peut s'arrêter avant les autres
        boites.append(16 + SIGNE * max(map(len, noms)))
        branches.append(70 + max(map(largeur_de, poids)))
    interligne = max(30, min(56, 380 // len(chemins)))
    marge = 24
    if chemins[0].resultat == A_COMPLETER:
        interligne = CASE + 44
        marge = CASE // 2 + 8
    premiere_ligne: dict[Etapes, int] = {}
    noeuds = {}
    for ligne, chemin in enumerate(chemins):
        for k, boite in enumerate(boites[: len(chemin.etapes) + 1]):
            debut = chemin.etapes[:k]
            premiere_ligne.setdefault(debut, ligne)
            milieu = (premiere_ligne[debut] + ligne) / 2  # le dernier chemin aura le dernier mot
            x = 14 + sum(boites[: k + 1]) + sum(branches[:k])
            noeuds[debut] = Noeud(x, marge + interligne * milieu, boite)
    return noeuds


def tracer_les_chemins(chemins: Sequence[Chemin]) -> tuple[Contenu, float, float]:
    """Les éléments du dessin, sa largeur et sa hauteur."""
    noeuds = placer_les_noeuds(chemins)
    eclaires = {c.etapes[: k + 1] for c in chemins if c.eclaire for k in range(len(c.etapes))}
    # Trois calques, du dessous au dessus.
    halos = []
    traits = []
    textes = []
    for debut in filter(None, noeuds):  # aucune branche ne mène à la racine
        nom, poids = debut[-1]
        x1, y1, _ = noeuds[debut[:-1]]
        droite, y2, boite = noeuds[debut]
        x2 = droite - boite
        fond = BLANC
        if debut in eclaires:
            fond = LUMIERE
            halos += [halo(x1, y1, x2, y2), halo(x2, y2, droite, y2)]
        # Le poids interrompt sa branche, près du bout, là où elle est loin de ses voisines.
        largeur = largeur_de(poids) + 6
        x = x2 - 14 - largeur / 2
        y = y1 + (y2 - y1) * (x - x1) / (x2 - x1)
        cache = balise("rect", x=x - largeur / 2, y=y - 10, width=largeur, height=20, fill=fond)
        traits += [trait(x1, y1, x2, y2), cache]
        if poids == A_COMPLETER:
            textes.append(case_vide(x - largeur / 2, y, largeur))
        else:
            textes.append(inscrire(x, y + 7, poids, TAILLE, BLEU))
        textes.append(nom_de_noeud(droite - boite / 2, y2, nom))
    bord_droit = 0.0
    for etapes, resultat, eclaire in chemins:
        x, y, _ = noeuds[etapes]
        if resultat == A_COMPLETER:
            largeur = 3 * CASE  # pour tout un produit
            textes.append(case_vide(x + 14, y, largeur))
        else:
            largeur = largeur_de(resultat)
            textes.append(inscrire(x + 14, y + 7, resultat, TAILLE, BLEU, "start"))
        if eclaire:
            halos.append(halo(x, y, x + 6 + largeur, y))
        bord_droit = max(bord_droit, x + 24 + largeur)
    marge = noeuds[chemins[0].etapes].y  # la même en bas qu'en haut
    return [FOND_BLANC, halos, traits, textes], round(bord_droit), y + marge


def dessiner_l_arbre(chemins: Sequence[Chemin], legende: str) -> ArbreDessine:
    texte = "\n".join(
        " → ".join(f"{nom} ({poids})" for nom, poids in etapes) + f" : {resultat}".rstrip(" :")
        for etapes, resultat, _ in chemins
    )
    elements, largeur, hauteur = tracer_les_chemins(chemins)
    dessin = image(elements, largeur, hauteur, f"Arbre pondéré.\n{texte}")
    en_tete = paragraphe(legende) if legende else None
    arbre = ArbreDessine(f"{legende}\n{texte}".strip(), en_tete, dessin)
    arbre.dessin = dessin
    arbre.legende = legende
    arbre.svg = document(elements, largeur, hauteur, width=largeur, height=hauteur)
    return arbre
