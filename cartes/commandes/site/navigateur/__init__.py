"""Ce qui s'exécute dans le noyau de JupyterLite."""
