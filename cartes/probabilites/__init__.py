"""Les probabilités d'un tirage : calculées exactement, simulées et dessinées."""

from cartes.probabilites.evenements import en_position, nombre_de, points_belote
from cartes.probabilites.tirage import Tirage

__all__ = ["Tirage", "en_position", "nombre_de", "points_belote"]
