"""Les cartes de chaleur, qui montrent le biais d'un mélange."""

from collections import Counter
from collections.abc import Callable, Mapping
from math import ceil
from textwrap import fill
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from cartes.affichage.axes import Graphique
from cartes.affichage.francais import exiger_entier, pourcent

Melange = Callable[[list[int]], Any]  # il mélange sur place, ou renvoie son résultat
COLONNES_MAXI = 3


def parts_des_trajets(melanger: Melange, taille: int, essais: int) -> list[list[float]]:
    """Une ligne par place de départ, et une colonne par place d'arrivée."""
    trajets: Counter[tuple[int, int]] = Counter()
    places = range(taille)
    for _ in range(essais):
        liste = list(places)
        trajets.update(enumerate(melanger(liste) or liste))
    return [[trajets[arrivee, depart] / essais for arrivee in places] for depart in places]


def comparer_melanges(
    melanges: Mapping[str, Melange], taille: int = 8, essais: int = 20_000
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
    colonnes = min(len(melanges), COLONNES_MAXI)
    lignes = ceil(len(melanges) / COLONNES_MAXI)
    dimensions = (min(9.2, 2.6 + 3 * colonnes), 0.6 + 3 * lignes)
    figure = Figure(figsize=dimensions, layout="constrained")
    for numero, (nom, melanger) in enumerate(melanges.items(), start=1):
        parts = parts_des_trajets(melanger, taille, essais)
        ax = figure.add_subplot(lignes, colonnes, numero, axes_class=Graphique)
        carte = ax.imshow(parts, cmap="PuOr_r", vmin=0.6 / taille, vmax=1.4 / taille)
        ax.set_title(fill(str(nom), 18), parse_math=False)
        ax.set_xlabel("place d'arrivée")
        if numero % COLONNES_MAXI == 1:
            ax.set_ylabel("place de départ")
        ax.locator_params(integer=True, nbins=4 if taille > 8 else 8)
    graduations = [0.7 / taille, 1 / taille, 1.3 / taille]
    peu, juste, trop = (pourcent(part, 1) for part in graduations)
    barre = figure.colorbar(carte, ax=figure.axes, extend="both", shrink=0.8)
    barre.set_ticks(graduations, labels=[peu, f"{juste}\néquitable", trop])
    return ax
