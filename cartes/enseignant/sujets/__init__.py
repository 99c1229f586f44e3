"""`cartes sujets` : une version par élève, et son corrigé, à imprimer."""
