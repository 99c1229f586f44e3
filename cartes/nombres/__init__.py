"""Lire un nombre ou un calcul tel qu'on l'écrit en France, sans jamais passer par un flottant."""
