"""Emballer le paquetage dans un seul cartes.py, pour Capytale et Basthon."""

from base64 import encodebytes
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cartes.commandes.carnets import (
    ORIGINE,
    PAQUETAGE,
    SIGNATURE,
    annoncer,
    carnets_du_kit,
    deposer,
    ecrire_en_entier,
)

A_LIRE = "code-a-lire"  # avec ses tirets, ce nom ne peut cacher aucun module
COEUR = ["carte.py", "melange.py", "paquet.py", "belote.py"]
MODELE = '''{signature}
"""Cartes, probabilités et jeu de Nim pour le lycée : toute la bibliothèque, en un seul fichier.

Le code est compressé à la fin de ce fichier. Pour le lire, ouvrez le dossier {a_lire}.
"""

if __name__ == "__main__":
    raise SystemExit(
        "Ce fichier cartes.py est la bibliothèque des fiches : il s'importe, et ne se lance pas.\\n"
        "Placez-le à côté de votre carnet, puis écrivez par exemple : from cartes import Paquet\\n"
        "Pour une commande du kit, comme « corriger », tapez « python lancer.py corriger … » "
        "dans le dossier du kit."
    )


def _deballer(archive):
    """Décompresse le paquetage dans un dossier temporaire, et fait de ce module sa racine."""
    import atexit, base64, io, pathlib, shutil, tempfile, zipfile

    dossier = tempfile.mkdtemp(prefix="cartes-")
    atexit.register(shutil.rmtree, dossier, ignore_errors=True)
    zipfile.ZipFile(io.BytesIO(base64.b64decode(archive))).extractall(dossier)
    racine = pathlib.Path(dossier, "cartes", "__init__.py")
    globals()["__path__"] = [str(racine.parent)]
    exec(compile(racine.read_bytes(), str(racine), "exec"), globals())


_deballer("""
{archive}""")
'''


def est_a_emballer(nom: Path) -> bool:
    """Tout le paquetage, sauf les carnets, les caches et les fichiers cachés."""
    cache = any(partie.startswith(".") or partie == "__pycache__" for partie in nom.parts)
    return not cache and nom.suffix not in (".ipynb", ".pyc") and (PAQUETAGE / nom).is_file()


def emballer() -> bytes:
    """Un zip du paquetage, sans date : les mêmes sources donnent les mêmes octets."""
    noms = (fichier.relative_to(PAQUETAGE) for fichier in PAQUETAGE.rglob("*"))
    tampon = BytesIO()
    with ZipFile(tampon, "w") as archive:
        for nom in sorted(nom.as_posix() for nom in noms if est_a_emballer(nom)):
            archive.writestr(ZipInfo(f"cartes/{nom}"), (PAQUETAGE / nom).read_bytes(), ZIP_DEFLATED)
    return tampon.getvalue()


def exporter(dossier: Path, corriges: bool) -> None:
    """Écrit cartes.py, les fiches et leur mode d'emploi. Seul un ancien export est remplacé."""
    module = dossier / "cartes.py"
    if module.exists() and not module.read_bytes().startswith(SIGNATURE.encode()):
        raise ValueError(
            f"{module} existe, et ne vient pas d'un export : "
            "renommez-le, ou choisissez un autre dossier."
        )
    carnets = carnets_du_kit("exercises", corriges=corriges)
    fichiers = {nom.relative_to("exercises"): (ORIGINE / nom).read_bytes() for nom in carnets}
    fichiers |= {Path(A_LIRE, nom): (PAQUETAGE / nom).read_bytes() for nom in COEUR}
    fichiers[Path("LISEZ-MOI.md")] = Path(__file__).with_name("capytale.md").read_bytes()
    archive = encodebytes(emballer()).decode()
    texte = MODELE.format(signature=SIGNATURE, a_lire=A_LIRE, archive=archive)
    ecrire_en_entier(module, texte.encode())
    annoncer(dossier, len(fichiers) + 1, len(deposer(dossier, fichiers)))
