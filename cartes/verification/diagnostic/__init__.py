"""Chercher pourquoi une réponse est fausse : sa cause, son déroulé, sa ligne."""
