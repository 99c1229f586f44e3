"""Pour déclarer un exercice dont on écrit soi-même tout le contrôle."""

from cartes.verification.catalogue import Exercice, declarer

__all__ = ["Exercice", "declarer"]
