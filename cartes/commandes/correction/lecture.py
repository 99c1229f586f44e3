"""Tirer le code d'un carnet ou d'un fichier .py, quel que soit l'ordinateur qui l'a enregistré."""

import codecs
import json
from contextlib import suppress
from dataclasses import dataclass, field

from cartes.commandes.carnets import SIGNATURE


@dataclass
class Contenu:
    """Les cellules de code, et la fiche dont le carnet se réclame."""

    cellules: list[str] = field(default_factory=list)
    fiche: str = ""
    texte: str = ""  # les autres cellules : une réponse a pu y glisser


def decoder(octets: bytes) -> str:
    if octets.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return octets.decode("utf-16", "replace")
    try:
        return octets.decode("utf-8-sig")
    except UnicodeDecodeError:
        return octets.decode("cp1252", "replace")


def lire_le_contenu(extension: str, octets: bytes) -> Contenu | None:
    """Renvoie None pour le cartes.py exporté, qu'un élève peut rendre avec son carnet."""
    texte = decoder(octets).replace("\r\n", "\n").replace("\r", "\n").strip("\x1a\ufeff")
    if texte.startswith(SIGNATURE):
        return None
    if not texte.strip():
        raise ValueError("Le fichier est vide : demandez-le de nouveau.")
    if texte.startswith("%PDF"):
        raise ValueError("C'est un PDF : demandez le carnet (.ipynb) ou le fichier .py.")
    if extension == ".ipynb" or (texte.lstrip().startswith("{") and '"cells"' in texte):
        return lire_le_carnet(texte)
    if extension != ".py" or "\0" in texte:
        raise ValueError(
            "Ce n'est ni un carnet (.ipynb) ni un fichier .py : demandez l'un des deux."
        )
    return Contenu([texte])


def lire_le_carnet(texte: str) -> Contenu:
    try:
        carnet = json.loads(texte, strict=False)
        lues = [(c.get("cell_type"), "".join(c.get("source") or "")) for c in carnet["cells"]]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise ValueError("Le carnet est tronqué ou abîmé : demandez-le de nouveau.") from None
    contenu = Contenu([source.replace("\r\n", "\n") for genre, source in lues if genre == "code"])
    contenu.texte = "\n".join(source for genre, source in lues if genre != "code")
    with suppress(KeyError, TypeError):
        contenu.fiche = str(carnet["metadata"]["cartes"]["fiche"])
    if not contenu.cellules:
        raise ValueError("Le carnet n'a aucune cellule de code : est-ce le bon fichier ?")
    return contenu
