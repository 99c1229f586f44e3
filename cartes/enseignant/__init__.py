"""Les outils de l'enseignant, un par dossier. Aucun ne va dans le navigateur d'un élève."""
