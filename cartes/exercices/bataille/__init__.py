"""Les exercices de la fiche « bataille ». Une carte y est un entier : sa force."""
