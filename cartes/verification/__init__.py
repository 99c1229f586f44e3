"""Exécuter le code d'un élève sans risque pour son carnet, et lui dire ce qui s'est passé."""
