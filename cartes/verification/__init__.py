"""Déclarer un exercice, et juger une réponse. Commencez par correcteur.py."""
