"""`cartes ouvrir` : le dossier de travail, et son JupyterLab."""
