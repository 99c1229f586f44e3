"""Les erreurs habituelles, et le nombre que donne chacune. Personne n'a eu à les déclarer.

L'idée : un élève qui se trompe répond juste, mais à une autre question. « Deux as sans remise »
devient « deux as avec remise », ou « au moins un as » devient « exactement un as ». On pose donc
ces autres questions à la même expérience. Chaque conseil commence par le nom de son erreur.
"""
