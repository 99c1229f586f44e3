# Chaque noyau du JupyterLab du kit exécute ce fichier à son démarrage, grâce à PYTHONSTARTUP.
# Il le fait parmi les variables de l'élève : rien ne doit y rester, pas même une docstring.


def _preparer_le_noyau() -> None:
    import sys
    from contextlib import suppress

    if "IPython" in sys.modules:
        with suppress(Exception):  # mieux vaut des erreurs en anglais qu'un noyau en panne
            from cartes.carnet.branchement import installer

            installer()


_preparer_le_noyau()
del _preparer_le_noyau
