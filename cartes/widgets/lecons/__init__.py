"""Les petits écrans des leçons : vote, mise en commun, tableau de calculs, mélange."""
