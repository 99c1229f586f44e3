"""L'écran d'entraînement. Ses règles sont dans problemes : revision, tentative et estimation."""
