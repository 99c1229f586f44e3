"""Ce qui est long à charger, ou absent de Capytale et de Basthon : on attend d'en avoir besoin."""

from importlib.util import find_spec

SANS_MATPLOTLIB = (
    "tracer demande le kit complet, avec matplotlib. "
    "Ici, affichez plutôt le résultat seul, sur la dernière ligne d'une cellule."
)


def exiger(bibliotheque: str, conseil: str) -> None:
    """Remplace l'erreur anglaise d'un import par ce conseil."""
    if find_spec(bibliotheque) is None:
        raise ImportError(conseil)
