"""Écrire le bilan de la classe, et la page de chaque élève."""
