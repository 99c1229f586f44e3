"""Un carnet mis en page : pour le vidéoprojecteur, avec Voilà, et pour le papier."""

from pathlib import Path

DOSSIER = Path(__file__).parent  # Jupyter y trouve nos gabarits, grâce à JUPYTER_PATH
SCRIPT_DU_CARNET = DOSSIER / "labextensions/cartes/static/carnet.js"  # et cette extension
FILTRES = {
    nom: f"cartes.commandes.pages.blocs.{nom}" for nom in ("apercus", "bloc", "debuts", "titre")
}
