"""La table de tirage. Ses règles sont dans probabilites/table.py."""

from cartes.widgets.table.ecran import EcranDeTable

__all__ = ["EcranDeTable"]
