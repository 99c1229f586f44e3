"""Les dessins de la page d'accueil : chacun tient dans 300 × 130, sur un tapis."""

import re
from base64 import b64encode
from math import comb, sin

from cartes.affichage.page import dessin_de
from cartes.carte import Carte

OR, CRAIE, ROUGE = "#ffd166", "#ffffff", "#ff7a68"


def vignette(tapis: str, dessin: str) -> str:
    """L'adresse `data:` de l'image."""
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 130" width="300" height="130" '
        f'font-family="Arial,sans-serif"><rect width="300" height="130" fill="{tapis}"/>'
        f"{dessin}</svg>"
    )
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


def carte(hauteur: int, couleur: int, x: int, y: int = 22, angle: float = 0) -> str:
    source = re.findall(r'src="([^"]+)"', str(dessin_de(Carte(hauteur, couleur))))[0]
    return (
        f'<image href="{source}" x="{x - 30}" y="{y}" width="60" height="86" '
        f'transform="rotate({angle} {x} {y + 170})"/>'
    )


def eventail(*cartes: tuple[int, int], x: int = 150) -> str:
    milieu = (len(cartes) - 1) / 2
    return "".join(carte(*c, x, 17, 11 * (i - milieu)) for i, c in enumerate(cartes))


def mot(texte: object, x: int, y: int, taille: int = 26, teinte: str = OR) -> str:
    return (
        f'<text x="{x}" y="{y}" font-size="{taille}" font-weight="bold" fill="{teinte}" '
        f'text-anchor="middle">{texte}</text>'
    )


def trace(chemin: str, teinte: str = CRAIE, epaisseur: int = 3) -> str:
    return (
        f'<path d="{chemin}" fill="none" stroke="{teinte}" stroke-width="{epaisseur}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def allumettes(nombre: int, x: int) -> str:
    return "".join(
        trace(f"M{x + 26 * i} 34v72", "#ecd9b0", 7)
        + f'<ellipse cx="{x + 26 * i}" cy="31" rx="7" ry="10" fill="{ROUGE}"/>'
        for i in range(nombre)
    )


def positions() -> str:
    """Les positions du Nim : seule la première est coloriée, pour garder le secret."""
    return "".join(
        f'<circle cx="{46 + 52 * (n % 5)}" cy="{39 + 52 * (n // 5)}" r="21" '
        f'fill="{CRAIE if n else ROUGE}"/>'
        + mot(n + 1, 46 + 52 * (n % 5), 47 + 52 * (n // 5), 22, "#1b2420")
        for n in range(10)
    )


def arbre(x: int) -> str:
    branches = "M0 65L55 35L115 18M55 35L115 50M0 65L55 95L115 80M55 95L115 112"
    chemin = trace("M0 65L55 35L115 18", OR, 6)
    return f'<g transform="translate({x})">{trace(branches)}{chemin}</g>'


def batons(x: int) -> str:
    return "".join(
        trace(f"M{x + 20 * k} 108v-{1.2 * comb(8, k + 1)}", OR if k == 3 else CRAIE, 13)
        for k in range(7)
    )


def boules(x: int, *teintes: str) -> str:
    """Une urne ouverte, et ses boules par rangées de trois."""
    return trace(f"M{x} 26v82h104v-82") + "".join(
        f'<circle cx="{x + 20 + 32 * (i % 3)}" cy="{89 - 31 * (i // 3)}" r="14" fill="{teinte}"/>'
        for i, teinte in enumerate(teintes)
    )


def de(x: int, y: int, *points: int) -> str:
    """Les points sont numérotés de 0 à 8, ligne par ligne."""
    return f'<rect x="{x}" y="{y}" width="54" height="54" rx="9" fill="{CRAIE}"/>' + "".join(
        f'<circle cx="{x + 13 + 14 * (i % 3)}" cy="{y + 13 + 14 * (i // 3)}" r="5"/>'
        for i in points
    )


def frequence() -> str:
    points = (f"{22 + 4 * n} {65 - 150 * sin(1 + n * n / 7) / (n + 3):.0f}" for n in range(65))
    return trace("M22 65h256", OR) + trace("M" + "L".join(points))


def echange(*cartes: tuple[int, int]) -> str:
    """Des cartes en ligne, dont la première et la dernière s'échangent."""
    fleche = trace("M48 28Q150 -10 252 28m-8 -12l8 12l-14 2M56 16l-8 12l14 2", OR)
    return fleche + "".join(carte(*c, 48 + 68 * i, 37) for i, c in enumerate(cartes))
