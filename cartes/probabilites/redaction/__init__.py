"""Écrire le calcul, l'arbre ou le tableau, comme en classe.

Une méthode reçoit une `Demande`, dont le moteur a déjà trouvé la réponse, et rend le `Detail` qui
la justifie, ou None si elle ne s'applique pas. La première qui s'applique l'emporte : voyez
methodes.py, puis formules.py et conditionnelles.py, qui s'appuient sur elles.
"""
