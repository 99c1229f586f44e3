"""Les petits écrans des leçons : vote, tableau de calculs, mélange."""
