"""Le texte d'un fichier, de quelque façon qu'un ordinateur français l'ait enregistré."""

import logging
from unicodedata import normalize

from bs4 import UnicodeDammit

logging.getLogger("bs4.dammit").disabled = True  # il se plaint en anglais d'un fichier vide


def decoder(octets: bytes, sinon: str = "windows-1252") -> str:
    texte = UnicodeDammit(octets, user_encodings=["utf-8", sinon]).unicode_markup
    return normalize("NFC", texte or "")
