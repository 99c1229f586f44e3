"""Les figures que les leçons demandent par leur nom."""

from cartes.graphiques.chaleur import comparer_melanges

__all__ = ["comparer_melanges"]
