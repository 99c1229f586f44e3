"""Un carnet mis en page : pour le vidéoprojecteur, pour le papier et pour le site.

Les trois passent par le même chemin. blocs.py réduit chaque cellule exécutée à des valeurs simples,
que les gabarits mettent en page ; MathJax, celui de JupyterLab, compose ensuite les formules dans
le navigateur. serveur.py envoie la page à mesure qu'un noyau la calcule, et le site la garde toute
faite.
"""

from pathlib import Path

GABARITS = Path(__file__).with_name("gabarits")
