"""Tirer le code d'un carnet ou d'un fichier .py."""

from io import StringIO

from cartes.carnet.modele import Cellule, lire_le_carnet
from cartes.carnet.signature import nom_de_l_eleve
from cartes.enseignant.commun.ipynb import convertir
from cartes.enseignant.commun.kit import MARQUE_DE_L_EXPORT
from cartes.enseignant.commun.texte import decoder
from cartes.enseignant.correction.copie import DOCUMENTS, IMAGES, Piece

PAS_DU_CODE = "Ce n'est ni un carnet (.ipynb) ni un fichier .py : il faut l'un des deux."


def remplir_la_piece(piece: Piece) -> None:
    """Lève ValueError si elle ne contient pas de code."""
    extension = piece.extension
    octets = piece.octets
    if octets.startswith(b"%PDF"):
        raise ValueError("C'est un PDF : il faut le carnet (.ipynb) ou le fichier .py.")
    if extension in (*DOCUMENTS, *IMAGES):
        raise ValueError(PAS_DU_CODE)
    texte = StringIO(decoder(octets), newline=None).read().strip("\x1a\ufeff")
    if texte.startswith(MARQUE_DE_L_EXPORT):  # le cartes.py de l'export
        piece.annexe = True
        raise ValueError("C'est la bibliothèque cartes.py : il faut le carnet.")
    if not octets or texte.isspace():
        raise ValueError("Le fichier est vide : il faut le rendre de nouveau.")
    if extension == ".ipynb" or (texte.lstrip().startswith("{") and '"cells"' in texte):
        remplir_d_un_carnet(piece, texte)
    elif extension in (".py", ".txt") and texte and "\0" not in texte:
        piece.cellules = [Cellule(texte)]
    else:
        raise ValueError(PAS_DU_CODE)
    piece.signature = nom_de_l_eleve(piece.code)


def remplir_d_un_carnet(piece: Piece, texte: str) -> None:
    try:
        carnet = lire_le_carnet(convertir(texte))
    except ValueError:
        raise ValueError("Le carnet est tronqué ou abîmé : il faut le rendre de nouveau.") from None
    piece.cellules = list(carnet.cellules)
    piece.texte = carnet.texte
    piece.fiche = carnet.fiche
    if not carnet.cellules:
        raise ValueError("Le carnet n'a aucune cellule de code : est-ce le bon fichier ?")
