"""Des mots de l'énoncé aux objets qu'ils désignent."""
