"""Un carnet : ses cellules, ses questions, ses blancs, et ses erreurs expliquées en français.

modele.py lit un carnet, et historique.py suit ce que le noyau en exécute. branchement.py se branche
sur Jupyter ou sur Basthon, pour y expliquer chaque erreur. La bibliothèque standard suffit à tous.
"""
