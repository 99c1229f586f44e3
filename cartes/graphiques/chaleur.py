"""Les cartes de chaleur, qui montrent le biais d'un mélange."""

from collections import Counter
from collections.abc import Callable, Mapping
from math import ceil
from textwrap import fill
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from cartes.affichage.figures import Graphique
from cartes.affichage.francais import exiger_entier, pourcent


def comparer_melanges(
    melanges: Mapping[str, Callable[[list[int]], Any]], taille: int = 8, essais: int = 20_000
) -> Axes:
    """Une carte de chaleur par mélange : où arrive l'élément parti de chaque place ?"""
    taille = exiger_entier(taille, "La taille de la liste", 2, 52)
    essais = exiger_entier(essais, "Le nombre d'essais", 1)
    if (
        not isinstance(melanges, Mapping)
        or not melanges
        or not all(map(callable, melanges.values()))
    ):
        raise TypeError('Donnez un dictionnaire de fonctions : {"le mien": melanger}.')
    colonnes, lignes = min(len(melanges), 3), ceil(len(melanges) / 3)
    dimensions = (min(9.2, 2.6 + 3 * colonnes), 0.6 + 3 * lignes)
    figure = Figure(figsize=dimensions, layout="constrained")
    for k, (nom, melanger) in enumerate(melanges.items(), start=1):
        comptes: Counter[tuple[int, int]] = Counter()
        for _ in range(essais):
            liste = list(range(taille))
            comptes.update(enumerate(melanger(liste) or liste))
        parts = [[comptes[j, i] / essais for j in range(taille)] for i in range(taille)]
        ax = figure.add_subplot(lignes, colonnes, k, axes_class=Graphique)
        carte = ax.imshow(parts, cmap="PuOr_r", vmin=0.6 / taille, vmax=1.4 / taille)
        ax.set_title(fill(str(nom), 18), parse_math=False)
        ax.set(xlabel="place d'arrivée", ylabel="place de départ" if k % 3 == 1 else "")
        ax.locator_params(integer=True, nbins=4 if taille > 8 else 8)
    barre = figure.colorbar(carte, ax=figure.axes, extend="both", shrink=0.8)
    peu, juste, trop = 0.7 / taille, 1 / taille, 1.3 / taille
    etiquettes = [pourcent(peu, 1), f"{pourcent(juste, 1)}\néquitable", pourcent(trop, 1)]
    barre.set_ticks([peu, juste, trop], labels=etiquettes)
    return ax
