"""La loi d'une variable aléatoire : ses nombres, son écriture, et l'objet qui réunit les deux."""
