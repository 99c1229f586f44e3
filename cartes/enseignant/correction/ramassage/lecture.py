"""Tirer le code d'un carnet ou d'un fichier .py."""

from contextlib import suppress
from io import StringIO

from nbformat import NotebookNode

from cartes.enseignant.commun.kit import SIGNATURE
from cartes.enseignant.commun.lecture import carnet_de, decoder, nom_de_l_eleve, reussies
from cartes.enseignant.correction.copie import DOCUMENTS, IMAGES, Cellule, Piece

PAS_DU_CODE = "Ce n'est ni un carnet (.ipynb) ni un fichier .py : il faut l'un des deux."


def lire(piece: Piece) -> None:
    """Remplit la pièce. Lève ValueError si elle ne contient pas de code."""
    extension, octets = piece.extension, piece.octets
    if octets.startswith(b"%PDF"):
        raise ValueError("C'est un PDF : il faut le carnet (.ipynb) ou le fichier .py.")
    if extension in (*DOCUMENTS, *IMAGES):
        raise ValueError(PAS_DU_CODE)
    texte = StringIO(decoder(octets), newline=None).read().strip("\x1a\ufeff")
    if texte.startswith(SIGNATURE):  # le cartes.py de l'export
        piece.annexe = True
        raise ValueError("C'est la bibliothèque cartes.py : il faut le carnet.")
    if not octets or texte.isspace():
        raise ValueError("Le fichier est vide : il faut le rendre de nouveau.")
    if extension == ".ipynb" or (texte.lstrip().startswith("{") and '"cells"' in texte):
        lire_le_carnet(piece, texte)
    elif extension in (".py", ".txt") and texte and "\0" not in texte:
        piece.cellules = [Cellule(texte)]
    else:
        raise ValueError(PAS_DU_CODE)
    piece.signature = nom_de_l_eleve(piece.code)


def lire_le_carnet(piece: Piece, texte: str) -> None:
    try:
        carnet = carnet_de(texte)
        codes = [cellule for cellule in carnet.cells if cellule.get("cell_type") == "code"]
        piece.cellules = [lire_la_cellule(c, numero) for numero, c in enumerate(codes, start=1)]
    except (ValueError, TypeError, AttributeError):
        raise ValueError("Le carnet est tronqué ou abîmé : il faut le rendre de nouveau.") from None
    piece.texte = "\n".join(c.source for c in carnet.cells if c.get("cell_type") != "code")
    with suppress(KeyError, TypeError):
        piece.fiche = str(carnet.metadata["cartes"]["fiche"])
    if not codes:
        raise ValueError("Le carnet n'a aucune cellule de code : est-ce le bon fichier ?")


def est_une_erreur(sortie: NotebookNode) -> bool:
    return sortie.get("output_type") == "error" or "ename" in sortie


def lire_la_cellule(cellule: NotebookNode, numero: int) -> Cellule:
    compteur = cellule.get("execution_count")
    erreurs = [s for s in cellule.get("outputs", []) if est_une_erreur(s)]
    erreur = "".join(str(sortie.get("ename") or sortie) for sortie in erreurs)  # Basthon l'omet
    ordre = compteur if isinstance(compteur, int) else None
    return Cellule(cellule.source, numero, ordre, erreur, tuple(reussies(cellule)))
