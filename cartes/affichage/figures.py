"""Ce que dessine `tracer`, avec matplotlib : une loi, ou une fréquence qui se stabilise."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt
from numbers import Real
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullLocator

from cartes.affichage.axes import PAS_RONDS, en_francais, poser_la_legende, preparer_les_axes
from cartes.affichage.francais import decimal, ecrire_valeur, milliers
from cartes.affichage.svg import BLEU, ENCRE, ORANGE, VERMILLON

Trajectoire = Sequence[tuple[int, float]]  # des couples (nombre d'essais, fréquence)


def tracer_la_loi(
    loi: Mapping[Any, Any],
    moments: tuple[float, float] | None,
    frequences: Mapping[Any, float],
    titre: str,
    ax: Axes | None,
) -> Axes:
    """Les probabilités en barres, leurs espérance et écart type, et les fréquences observées."""
    ax = preparer_les_axes(ax, titre)
    valeurs = list({**loi, **frequences})
    if len(valeurs) > 20:
        seuil = max(loi.values(), default=0) / 2000  # en dessous, une barre ne se verrait pas
        valeurs = [v for v in valeurs if loi.get(v, 0) > seuil or v in frequences]
    abscisses = dict(zip(valeurs, poser_en_abscisse(ax, valeurs)))
    if loi:
        largeur = 0.8 * min(np.diff(sorted(abscisses.values())), default=1)
        hauteurs = [float(loi.get(v, 0)) for v in valeurs]
        ax.bar(list(abscisses.values()), hauteurs, largeur, color=BLEU, label="probabilité exacte")
    if frequences:
        ax.plot(
            [abscisses[v] for v in frequences],
            list(frequences.values()),
            "o",
            color=ORANGE,
            markeredgecolor=ENCRE,
            markersize=7 if len(valeurs) < 30 else 4,
            label="fréquence observée",
        )
    if moments and se_mesurent(valeurs):
        esperance, ecart_type = moments
        resume = f"espérance {decimal(esperance)}\nécart type {decimal(ecart_type)}"
        ax.axvline(esperance, color=VERMILLON, linestyle="--", label=resume)
    ax.set_ylim(0, 1.12 * ax.dataLim.y1)
    poser_la_legende(ax)
    return ax


def se_mesurent(valeurs: list[Any]) -> bool:
    return all(isinstance(v, Real) and not isinstance(v, bool) for v in valeurs)


def poser_en_abscisse(ax: Axes, valeurs: list[Any]) -> Sequence[float]:
    """Renvoie les abscisses : un nombre va à sa place, et les autres valeurs se suivent."""
    if se_mesurent(valeurs):
        entieres = all(valeur % 1 == 0 for valeur in valeurs)
        ax.xaxis.set_major_locator(MaxNLocator("auto", integer=entieres, steps=PAS_RONDS))
        ax.xaxis.set_major_formatter(FuncFormatter(en_francais))
        return list(map(float, valeurs))
    rangs = range(len(valeurs))
    saut = ceil(len(valeurs) / 16)  # une étiquette sur « saut » barres
    noms = map(ecrire_valeur, valeurs[::saut])
    ax.set_xticks(rangs[::saut], noms, rotation=35, ha="right", parse_math=False)
    return rangs


def tracer_la_convergence(
    points: Trajectoire, proba: float | None, titre: str, ax: Axes | None
) -> Axes:
    """La fréquence au fil des essais, dans son entonnoir si la probabilité est connue."""
    ax = preparer_les_axes(ax, titre)
    ax.set_xscale("log")
    ax.xaxis.set_minor_locator(NullLocator())
    ax.xaxis.set_major_formatter(FuncFormatter(lambda n, _: milliers(round(n))))
    ax.set_xlabel("nombre d'essais n")
    tailles = [taille for taille, _ in points]
    frequences = [frequence for _, frequence in points]
    essais = max([100, *tailles])
    n = np.geomspace(max(1, essais / 1000), 1.2 * essais, 60)
    reperes = frequences[-1:]
    if proba is not None:
        reperes.insert(0, proba)
        ecart = 2 * np.sqrt(proba * (1 - proba) / n)
        bas = proba - ecart
        haut = proba + ecart
        ax.fill_between(n, bas, haut, color=BLEU, alpha=0.18, lw=0, label="p ± 2σ/√n")
        ax.plot(n[[0, -1]], [proba, proba], "--", color=ENCRE, lw=1.2, label="probabilité p")
    dernier = [-1] if points else None
    ax.plot(tailles, frequences, "-o", color=BLEU, lw=2, markevery=dernier, label="fréquence")
    ax.set(xlim=(0.9 * n[0], n[-1]), ylim=bornes_verticales(reperes, essais))
    poser_la_legende(ax)
    return ax


def bornes_verticales(reperes: list[float], essais: int) -> tuple[float, float]:
    """Plus il y a d'essais, plus on regarde de près. Le premier repère sert de probabilité."""
    p = reperes[0]
    marge = 50 * sqrt(p * (1 - p)) / sqrt(essais) or 0.1
    bas = max(min(reperes) - marge, -marge / 30)
    haut = min(max(reperes) + marge, 1 + marge / 30)
    return bas, haut
