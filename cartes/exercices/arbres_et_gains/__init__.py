"""Les exercices de la fiche « arbres_et_gains »."""
