"""Exécuter le code de quelqu'un, l'arrêter s'il s'emballe, puis tout remettre en place."""
