"""L'écran d'entraînement. Ses règles sont dans problemes : revision, resolution et estimation."""
