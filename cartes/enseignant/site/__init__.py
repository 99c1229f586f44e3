"""`cartes site` : tout le kit derrière un lien. Le même Python y tourne, grâce à Pyodide.

Une leçon est exécutée à la construction (lecons.py) : sa page se lit aussitôt, puis le navigateur
relance la cellule de chaque écran. Une fiche est un carnet de JupyterLite (jupyterlite.py), avec
notre barre. Ce qui s'exécute dans le navigateur est dans scripts/.
"""
