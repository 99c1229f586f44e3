"""Les problèmes de la fiche « devoir_probabilites »."""
