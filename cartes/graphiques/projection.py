"""Préparer pour la classe une figure tracée avec pyplot."""

from cartes.affichage.axes import FORMAT, decrire, figer
from cartes.affichage.page import Affichage


def en_grand() -> Affichage:
    """Remplace `plt.show()` : la figure en cours, lisible du fond de la classe.

    L'image a toujours la même taille : sous un curseur, elle ne fait pas sauter la page.
    """
    import matplotlib.pyplot as plt

    if not plt.get_fignums():
        raise ValueError("Tracez d'abord une figure, par exemple avec plt.plot ou plt.bar.")
    figure = plt.gcf()
    plt.close(figure)
    figure.set_size_inches(FORMAT)
    figure.set_layout_engine("constrained")
    return Affichage(decrire(figure), figer(figure))
