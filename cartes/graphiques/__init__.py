"""Les figures que les leçons demandent par leur nom."""

from cartes.graphiques.chaleur import comparer_melanges
from cartes.graphiques.projection import en_grand

__all__ = ["comparer_melanges", "en_grand"]
