"""Le laboratoire : poser une question de probabilités avec des menus."""
