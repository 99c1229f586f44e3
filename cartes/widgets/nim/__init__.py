"""Les trois écrans de Nim : le jeu, les positions à colorier, la machine qui apprend."""
