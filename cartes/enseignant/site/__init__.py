"""La commande `cartes site` : tout le kit, en fichiers que n'importe quel hébergeur sait servir."""
