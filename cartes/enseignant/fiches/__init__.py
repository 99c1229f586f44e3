"""`cartes fiche` : tirer d'un corrigé la fiche de l'élève."""
