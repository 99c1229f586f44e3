"""Des axes matplotlib à la française, qui se lisent du fond de la classe.

Aucune de nos figures ne passe par pyplot, qui les garderait toutes en mémoire.
"""

from io import BytesIO
from textwrap import fill
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.ticker import FuncFormatter, MaxNLocator, ScalarFormatter

from cartes.affichage.francais import decimal, majuscule, milliers, pourcent
from cartes.affichage.html import Html, adresse_de_donnees, balise

FORMAT = (9.2, 4.0)  # en centaines de pixels : avec un titre et une phrase, cela tient à l'écran
CORPS = 14  # en points, soit 19 pixels : le plus petit texte que l'on lise du fond de la classe
PAS_RONDS = [1, 2, 5, 10]  # ceux des graduations


def en_francais(nombre: float, _: object = None) -> str:
    """Une graduation.

    >>> en_francais(0.1 + 0.2), en_francais(25000.0)
    ('0,3', '25 000')
    """
    nombre = round(float(nombre), 9)
    if nombre == int(nombre):
        return milliers(int(nombre))
    return decimal(nombre, 9)


def agrandir(figure: Any) -> None:
    """Grossit les textes trop petits, et écrit les graduations à la française."""
    for ax in figure.axes:
        ax.tick_params(labelsize=CORPS)
        for axe in (ax.xaxis, ax.yaxis):
            if type(axe.get_major_formatter()) is ScalarFormatter:
                axe.set_major_formatter(FuncFormatter(en_francais))
    for texte in figure.findobj(Text):
        texte.set_fontsize(max(texte.get_fontsize(), CORPS))


def decrire(figure: Any) -> str:
    """Le texte qui remplace la figure là où on ne la voit pas."""
    titres = (" ".join(ax.get_title().split()) for ax in figure.axes)
    return "Graphique : " + (", ".join(filter(None, titres)) or "sans titre")


def figer(figure: Any) -> Html:
    """La figure dans une balise <img>, sur fond blanc pour se lire dans les deux thèmes."""
    agrandir(figure)
    tampon = BytesIO()
    figure.savefig(
        tampon, format="png", dpi=120, facecolor="white", pil_kwargs={"compress_level": 3}
    )
    largeur, hauteur = figure.get_size_inches() * 100
    return balise(
        "img",
        src=adresse_de_donnees("image/png", tampon.getvalue()),
        alt=decrire(figure),
        width=round(largeur),
        height=round(hauteur),
        style="max-width:100%;height:auto;border-radius:8px",
    )


class Graphique(Axes):
    """Des axes qui s'affichent d'eux-mêmes dans un carnet."""

    def __repr__(self) -> str:
        return decrire(self.figure)

    def _repr_html_(self) -> str:
        return str(figer(self.figure))


def preparer_les_axes(ax: Axes | None, titre: str) -> Axes:
    if ax is None:
        ax = Figure(figsize=FORMAT, layout="constrained").add_subplot(axes_class=Graphique)
    ax.set_title(fill(majuscule(titre), 70), parse_math=False)
    ax.spines[["top", "right"]].set_visible(False)
    ax.yaxis.set_major_formatter(FuncFormatter(lambda y, _: pourcent(round(y, 12), 4)))
    ax.yaxis.set_major_locator(MaxNLocator(5, steps=PAS_RONDS))
    return ax


def poser_la_legende(ax: Axes) -> None:
    """Sous nos figures, où elle ne cache rien ; sur d'autres axes, là où il reste de la place."""
    if isinstance(ax, Graphique):
        ax.figure.legend(frameon=False, fontsize=CORPS, ncols=3, loc="outside lower center")
    else:
        ax.legend(frameon=False)
