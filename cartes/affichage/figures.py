"""Les figures matplotlib. Aucune ne passe par pyplot, qui les garderait toutes en mémoire."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from math import ceil
from numbers import Real
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullLocator, ScalarFormatter

from cartes.affichage.francais import decimal, ecrire_valeur, majuscule, milliers, pourcent
from cartes.affichage.html import Html, adresse_de_donnees, balise
from cartes.affichage.svg import BLEU, ENCRE, ORANGE, VERMILLON

Trajectoire = Sequence[tuple[int, float]]  # des couples (nombre d'essais, fréquence)
FORMAT = (9.2, 4.0)  # en centaines de pixels : avec un titre et une phrase, cela tient à l'écran
CORPS = 14  # en points, soit 19 pixels : le plus petit texte que l'on lise du fond de la classe


def en_francais(nombre: float, _: object = None) -> str:
    """Une graduation.

    >>> en_francais(0.1 + 0.2), en_francais(25000.0)
    ('0,3', '25 000')
    """
    nombre = round(nombre, 9)
    return milliers(int(nombre)) if nombre == int(nombre) else decimal(nombre, 9)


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
    """L'image d'une figure, lisible de loin."""
    agrandir(figure)
    return en_png(figure, decrire(figure), 120)


def en_png(figure: Any, description: str, finesse: int = 100) -> Html:
    """La figure dans une balise <img>, sur fond blanc pour se lire dans les deux thèmes."""
    tampon = BytesIO()
    figure.savefig(
        tampon, format="png", dpi=finesse, facecolor="white", pil_kwargs={"compress_level": 3}
    )
    largeur, hauteur = figure.get_size_inches() * 100
    return balise(
        "img",
        src=adresse_de_donnees("image/png", tampon.getvalue()),
        alt=description,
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
    ax.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    return ax


def poser_la_legende(ax: Axes) -> None:
    """Sous nos figures, où elle ne cache rien ; sur d'autres axes, là où il reste de la place."""
    if isinstance(ax, Graphique):
        ax.figure.legend(frameon=False, fontsize=CORPS, ncols=3, loc="outside lower center")
    else:
        ax.legend(frameon=False)


def tracer_la_loi(
    loi: Mapping[Any, Any],
    moments: tuple[float, float] | None,
    frequences: Mapping[Any, float],
    titre: str,
    ax: Axes | None,
) -> Axes:
    """Les probabilités en barres, leurs espérance et écart type, et les fréquences observées."""
    ax = preparer_les_axes(ax, titre)
    seuil = max(loi.values(), default=0) / 2000  # en dessous, une barre ne se verrait pas
    valeurs = list({**loi, **frequences})
    if len(valeurs) > 20:
        valeurs = [v for v in valeurs if loi.get(v, 0) > seuil or v in frequences]
    nombres = all(isinstance(v, Real) and not isinstance(v, bool) for v in valeurs)
    x = {v: float(v) if nombres else i for i, v in enumerate(valeurs)}
    if loi:
        largeur = 0.8 * min(np.diff(sorted(x.values())), default=1)
        hauteurs = [float(loi.get(v, 0)) for v in valeurs]
        ax.bar(list(x.values()), hauteurs, largeur, color=BLEU, label="probabilité exacte")
    if frequences:
        ax.plot(
            [x[v] for v in frequences],
            list(frequences.values()),
            "o",
            color=ORANGE,
            markeredgecolor=ENCRE,
            markersize=7 if len(x) < 30 else 4,
            label="fréquence observée",
        )
    if nombres:
        ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
        ax.xaxis.set_major_formatter(FuncFormatter(en_francais))
        if moments:
            esperance, ecart_type = moments
            resume = f"espérance {decimal(esperance)}\nécart type {decimal(ecart_type)}"
            ax.axvline(esperance, color=VERMILLON, linestyle="--", label=resume)
    else:
        saut = ceil(len(x) / 16)  # une étiquette sur « saut » barres
        noms = map(ecrire_valeur, valeurs[::saut])
        ax.set_xticks(range(0, len(x), saut), noms, rotation=35, ha="right", parse_math=False)
    ax.set_ylim(0, 1.12 * ax.dataLim.y1)
    poser_la_legende(ax)
    return ax


def tracer_la_convergence(
    points: Trajectoire, proba: float | None, titre: str, ax: Axes | None
) -> Axes:
    """La fréquence au fil des essais, dans son entonnoir de fluctuation."""
    courbe = Convergence(preparer_les_axes(ax, titre), BLEU)
    courbe.montrer(points, proba, fenetre([] if proba is None else [proba], [points], 50))
    poser_la_legende(courbe.ax)
    return courbe.ax


def fenetre(
    probas: Sequence[float], courbes: Sequence[Trajectoire], recul: int
) -> tuple[float, ...]:
    """Les bornes des deux axes : plus il y a d'essais, plus on regarde de près."""
    essais = max((points[-1][0] for points in courbes if points), default=0)
    finales = [points[-1][1] for points in courbes if points]
    sigma = max(np.sqrt(p * (1 - p)) for p in probas or finales)
    marge = recul * sigma / np.sqrt(max(essais, 100)) or 0.1
    bas, haut = min([*probas, *finales]) - marge, max([*probas, *finales]) + marge
    droite = max(essais, 100)
    return max(1, droite / 1000), droite, max(bas, -marge / 30), min(haut, 1 + marge / 30)


class Convergence:
    """Une courbe que l'on met à jour sur place, sans refaire ses axes."""

    def __init__(self, ax: Axes, teinte: str) -> None:
        self.ax = ax
        ax.set_xscale("log")
        ax.xaxis.set_minor_locator(NullLocator())
        ax.xaxis.set_major_formatter(FuncFormatter(lambda n, _: milliers(round(n))))
        ax.set_xlabel("nombre d'essais n")
        (self.bande,) = ax.fill([1], [0], color=teinte, alpha=0.18, lw=0, label="p ± 2σ/√n")
        (self.exacte,) = ax.plot([], [], "--", color=ENCRE, lw=1.2, label="probabilité p")
        (self.courbe,) = ax.plot(
            [], [], "-o", color=teinte, lw=2, markevery=[-1], label="fréquence"
        )

    def montrer(self, points: Trajectoire, proba: float | None, bornes: Sequence[float]) -> None:
        n = np.geomspace(bornes[0], 1.2 * bornes[1], 60)
        self.bande.set_visible(proba is not None)
        self.exacte.set_visible(proba is not None)
        if proba is not None:
            ecart = 2 * np.sqrt(proba * (1 - proba) / n)
            self.bande.set_xy(np.c_[np.r_[n, n[::-1]], np.r_[proba + ecart, (proba - ecart)[::-1]]])
            self.exacte.set_data(n[[0, -1]], [proba, proba])
        self.courbe.set_data([x for x, _ in points], [y for _, y in points])
        self.courbe.set_markevery([-1] if points else None)
        self.ax.set(xlim=(0.9 * n[0], n[-1]), ylim=bornes[2:])
