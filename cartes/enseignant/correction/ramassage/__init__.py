"""Lire les fichiers rendus, sans rien exécuter."""
