"""Ce que partagent les outils : lire un carnet, l'exécuter, écrire sans rien écraser."""
