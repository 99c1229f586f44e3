"""Un arbre pondéré, à autant de branches qu'il faut."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cartes.affichage.html import Contenu, Html, balise
from cartes.affichage.page import Affichage, paragraphe
from cartes.affichage.svg import BLEU, document, ecrire, image, trait

TAILLE, SIGNE = 19, 10.4  # d'un texte, et la largeur moyenne d'un signe
BARRE = "\u0304"
LUMIERE = "#ffe9a8"


class Chemin(NamedTuple):
    etapes: tuple[tuple[str, str], ...]  # des couples (nom, poids)
    resultat: str
    eclaire: bool = False


class ArbreDessine(Affichage):
    """Un arbre, que l'on peut aussi mettre dans un polycopié."""

    dessin: Html
    legende: str
    svg: Html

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
    lettres = nom.replace(BARRE, "")
    demi = SIGNE * len(lettres) / 2 + 2
    barre = trait(x - demi, y - 11, x + demi, y - 11, stroke_width=1.5) if BARRE in nom else None
    return ecrire(x, y + 7, lettres, TAILLE) + barre


def surligner(x1: float, y1: float, x2: float, y2: float) -> Html:
    return trait(x1, y1, x2, y2, LUMIERE, stroke_width=27, stroke_linecap="round")


def tracer(chemins: Sequence[Chemin]) -> tuple[Contenu, float, float]:
    """Les éléments du dessin, sa largeur et sa hauteur."""
    niveaux = list(zip(*(chemin.etapes for chemin in chemins)))
    boites = [16 + SIGNE * max(len(nom) for nom, _ in niveau) for niveau in niveaux]
    branches = [70 + SIGNE * max(len(poids) for _, poids in niveau) for niveau in niveaux]
    ligne = max(30, min(56, 380 // len(chemins)))
    feuilles: dict[tuple[tuple[str, str], ...], list[int]] = {}
    for rang, chemin in enumerate(chemins):
        for k in range(len(niveaux) + 1):
            feuilles.setdefault(chemin.etapes[:k], []).append(rang)

    def sortie(debut: tuple[tuple[str, str], ...]) -> tuple[float, float]:
        milieu = (feuilles[debut][0] + feuilles[debut][-1]) / 2
        return 14 + sum(boites[: len(debut)]) + sum(branches[: len(debut)]), 24 + ligne * milieu

    eclaires = [c.etapes[: k + 1] for c in chemins if c.eclaire for k in range(len(niveaux))]
    traits, textes, lumiere = [], [], []
    for debut in filter(None, feuilles):
        (nom, poids), boite = debut[-1], boites[len(debut) - 1]
        (x1, y1), (x2, y2) = sortie(debut[:-1]), sortie(debut)
        # Le poids interrompt sa branche, près du bout, là où elle est loin de ses voisines.
        largeur = SIGNE * len(poids) + 6
        x = x2 - boite - 14 - largeur / 2
        y = y1 + (y2 - y1) * (x - x1) / (x2 - boite - x1)
        traits.append(trait(x1, y1, x2 - boite, y2))
        teinte = LUMIERE if debut in eclaires else "#fff"
        cache = balise("rect", x=x - largeur / 2, y=y - 10, width=largeur, height=20, fill=teinte)
        if debut in eclaires:
            lumiere += [surligner(x1, y1, x2 - boite, y2), surligner(x2 - boite, y2, x2, y2)]
        traits.append(cache)
        textes += [ecrire(x, y + 7, poids, TAILLE, BLEU), nom_de_noeud(x2 - boite / 2, y2, nom)]
    for chemin in chemins:
        x, y = sortie(chemin.etapes)
        textes.append(ecrire(x + 14, y + 7, chemin.resultat, TAILLE, BLEU, "start"))
        if chemin.eclaire:
            lumiere.append(surligner(x, y, x + 6 + SIGNE * len(chemin.resultat), y))
    largeur = x + 24 + SIGNE * max(len(chemin.resultat) for chemin in chemins)
    fond = balise("rect", width="100%", height="100%", rx=8, fill="#fff")
    return [fond, lumiere, traits, textes], round(largeur), y + 24


def dessiner_l_arbre(chemins: Sequence[Chemin], legende: str) -> ArbreDessine:
    texte = "\n".join(
        " → ".join(f"{nom} ({poids})" for nom, poids in etapes) + f" : {resultat}"
        for etapes, resultat, _ in chemins
    )
    elements, largeur, hauteur = tracer(chemins)
    dessin = image(elements, largeur, hauteur, f"Arbre pondéré.\n{texte}")
    arbre = ArbreDessine(
        f"{legende}\n{texte}".strip(), paragraphe(legende) if legende else None, dessin
    )
    arbre.dessin, arbre.legende = dessin, legende
    arbre.svg = document(elements, largeur, hauteur, width=largeur, height=hauteur)
    return arbre
