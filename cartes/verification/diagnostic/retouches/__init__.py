"""Les petites retouches que l'on essaie dans une fonction fausse. Commencez par retouche.py."""
