"""Les briques d'un dessin.

Jupyter retire <svg> et <style> d'un carnet qu'il n'a pas encore approuvé, mais garde <img> : tous
les dessins d'une sortie passent donc par `image`. Chacun apporte son propre fond, pour se lire
dans le thème clair comme dans le thème sombre.
"""

from cartes.affichage.html import Contenu, Html, adresse_de_donnees, balise

# La palette d'Okabe et Ito, que les personnes daltoniennes distinguent.
BLEU = "#0072b2"
ORANGE = "#e69f00"
VERT = "#009e73"
VERMILLON = "#d55e00"

ENCRE = "#1f2430"
GRIS = "#8b909a"
BLANC = "#fff"
IVOIRE = "#fdf6e3"
FOND_BLANC = balise("rect", width="100%", height="100%", rx=8, fill=BLANC)
LARGEUR_MAXI = 930  # en pixels : un dessin plus large serait réduit, et ses textes avec lui


def document(svg: Contenu, largeur: float, hauteur: float, **attributs: object) -> Html:
    """Un fichier SVG complet."""
    return balise(
        "svg",
        svg,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {largeur:g} {hauteur:g}",
        font_family="Arial,Helvetica,sans-serif",
        text_anchor="middle",
        **attributs,
    )


def adresse(svg: Contenu, largeur: float, hauteur: float) -> str:
    """Une adresse `data:`, qui contient tout le dessin."""
    octets = str(document(svg, largeur, hauteur)).encode()
    return adresse_de_donnees("image/svg+xml", octets)


def image(
    svg: Contenu, largeur: float, hauteur: float, description: str, echelle: float = 1
) -> Html:
    """Emballe des éléments SVG dans une image, avec son texte de remplacement."""
    return balise(
        "img",
        src=adresse(svg, largeur, hauteur),
        alt=description,
        width=round(largeur * echelle),
        height=round(hauteur * echelle),
        style="max-width:100%;height:auto;margin:0",
    )


def inscrire(
    x: float, y: float, texte: object, taille: int = 14, teinte: str = ENCRE, ancre: str = "middle"
) -> Html:
    return balise("text", str(texte), x=x, y=y, font_size=taille, fill=teinte, text_anchor=ancre)


def trait(x1: float, y1: float, x2: float, y2: float, teinte: str = ENCRE, **style: object) -> Html:
    return balise("path", d=f"M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}", stroke=teinte, **style)
