"""Emballer le paquetage dans un seul cartes.py, pour Capytale et Basthon.

C'est le vrai paquetage, dans une archive : l'export n'impose donc rien à la façon de l'écrire,
sinon de se contenter de la bibliothèque standard.
"""

import os
import re
from base64 import encodebytes
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cartes.enseignant.commun.depot import Depot, Empreintes, empreinte
from cartes.enseignant.commun.ecriture import annoncer_l_ecriture, ecrire_les_manquants
from cartes.enseignant.commun.kit import MARQUE_DE_L_EXPORT, ORIGINE, PAQUETAGE, carnets_du_kit

A_LIRE = "code-a-lire"  # avec ses tirets, ce nom ne peut cacher aucun module
POUR_L_ENSEIGNANT = ("__main__.py", "carnets", "commandes", "enseignant")
COEUR = ["carte.py", "melange.py", "paquet.py", "belote.py"]
MODELE = '''{signature}.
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
    """Ce qui s'exécute chez un élève, sans les caches ni les fichiers cachés."""
    if nom.parts[0] in POUR_L_ENSEIGNANT:
        return False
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


def code_de(module: str) -> str:
    """Sans sa signature ni son archive, qui changent d'une version à l'autre."""
    return re.sub(r"(?m)^[A-Za-z0-9+/=]+\n", "", module.partition("\n")[2])


def ancien_export(dossier: Path) -> Empreintes:
    """Sans registre, un cartes.py intact se reconnaît à son texte."""
    module = dossier / "cartes.py"
    texte = module.read_text("utf-8", "replace") if module.is_file() else ""
    if not texte.startswith(MARQUE_DE_L_EXPORT):
        return {}
    if "_deballer" not in texte:  # celui de la version 1, dont on ne peut pas savoir s'il a changé
        ecrire_les_manquants(
            dossier, {Path(f"cartes-{empreinte(module)[:8]}.py.ancien"): module.read_bytes()}
        )
    elif code_de(texte) != code_de(module_pour("")):
        return {"cartes.py": []}
    return {"cartes.py": [empreinte(module)]}


def module_pour(archive: str) -> str:
    return MODELE.format(signature=MARQUE_DE_L_EXPORT, a_lire=A_LIRE, archive=archive)


def ecrire_l_export(dossier: Path, corriges: bool) -> None:
    """Écrit cartes.py, les fiches et leur mode d'emploi. Une fiche modifiée reste telle quelle."""
    carnets = carnets_du_kit("exercises", corriges=corriges)
    sources = {nom.relative_to("exercises").as_posix(): ORIGINE / nom for nom in carnets}
    sources |= {f"{A_LIRE}/{nom}": PAQUETAGE / nom for nom in COEUR}
    sources["LISEZ-MOI.md"] = Path(__file__).with_name("capytale.md")
    depot = Depot(dossier, "exporter", ancien_export)
    gardes = {nom for nom in sources if os.path.lexists(dossier / nom)} - depot.intacts()
    fichiers = {nom: sources[nom].read_bytes() for nom in sources.keys() - gardes}
    fichiers["cartes.py"] = module_pour(encodebytes(emballer()).decode()).encode()
    depot.livrer(fichiers)
    annoncer_l_ecriture(dossier, len(sources) + 1, len(gardes))
