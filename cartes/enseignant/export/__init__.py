"""`cartes exporter` : le kit en un seul fichier, pour Capytale et Basthon."""
