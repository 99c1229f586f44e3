"""Les probabilités d'une expérience : calculées exactement, simulées et dessinées."""

from cartes.carnet import branchement
from cartes.probabilites.evenements import en_position
from cartes.probabilites.ressemblances import differents, identiques
from cartes.probabilites.tirage import Arbre, Tirage
from cartes.probabilites.urne import Urne
from cartes.probabilites.variables import nombre_de, nommer, points_belote, somme

__all__ = [
    "Arbre",
    "Tirage",
    "Urne",
    "differents",
    "en_position",
    "identiques",
    "nombre_de",
    "nommer",
    "points_belote",
    "somme",
]

branchement.installer()  # dans une leçon aussi, une erreur montre d'abord sa phrase en français
