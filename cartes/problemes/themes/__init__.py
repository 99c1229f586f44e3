"""Les problèmes du kit. Une graine donne à jamais le même énoncé : on en ajoute, sans y toucher."""
