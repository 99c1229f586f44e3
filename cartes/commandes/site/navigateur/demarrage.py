# Le noyau de JupyterLite exécute ce fichier à son démarrage, parmi les variables de l'élève.
__import__("importlib").import_module("cartes.commandes.site.navigateur.noyau").preparer()
