"""Un carnet mis en page : pour le vidéoprojecteur, pour le papier et pour le site.

blocs.py réduit chaque cellule à des valeurs simples. projection.html.j2 les range en étapes,
d'après un noyau vivant sous Voilà, ou d'après des sorties enregistrées sur le site.
papier.html.j2 est ce que JupyterLab imprime. Seuls les widgets passent par l'interface de Voilà.
"""

from pathlib import Path

DOSSIER = Path(__file__).parent  # Jupyter y trouve nos gabarits, grâce à JUPYTER_PATH
FILTRES = {nom: f"{__name__}.blocs.{nom}" for nom in ("apercus", "bloc_de", "debuts", "titre")}
