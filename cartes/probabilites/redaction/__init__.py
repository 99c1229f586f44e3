"""Écrire le calcul, l'arbre ou le tableau, comme en classe."""
