"""Un carnet mis en page : pour le vidéoprojecteur, avec Voilà, et pour le papier."""

from pathlib import Path

DOSSIER = Path(__file__).parent  # Jupyter y trouve nos gabarits, grâce à JUPYTER_PATH
FILTRES = {nom: f"{__name__}.blocs.{nom}" for nom in ("apercus", "bloc_de", "debuts", "titre")}
