"""Juger une classe. Chaque cas est un *essai* : une fonction de l'enseignant, qui s'en sert."""
