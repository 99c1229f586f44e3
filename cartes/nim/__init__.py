"""Le jeu de Nim : ses règles (partie.py, marienbad.py), et l'ordinateur (strategies.py)."""

from cartes.nim.dialogue import jouer
from cartes.nim.graphe import graphe_du_jeu
from cartes.nim.marienbad import Marienbad
from cartes.nim.partie import Nim
from cartes.nim.strategies import difficile, facile, moyen
from cartes.nim.tournois import tournoi

__all__ = ["Marienbad", "Nim", "difficile", "facile", "graphe_du_jeu", "jouer", "moyen", "tournoi"]
