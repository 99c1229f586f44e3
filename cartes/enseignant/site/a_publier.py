"""Le fichier a-publier.txt : le site ne publie, et n'exécute, que ce qu'il nomme."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from cartes.enseignant.commun.depot import lire_le_registre
from cartes.enseignant.commun.ecriture import ecrire_les_manquants
from cartes.enseignant.commun.heritage import LISTE_DU_SITE
from cartes.enseignant.commun.kit import ACCUEIL, carnets_du_kit, edition_courante
from cartes.enseignant.commun.texte import decoder

LISTE = "a-publier.txt"
OCTETS_MAXI = 1_000_000
RIEN_DE_PUBLIE = "Rien n'a été publié."
EN_TETE = """\
# Ce que « cartes site --depuis » publie : un chemin par ligne, à partir de ce dossier.
# Une ligne qui commence par # est ignorée : retirez ce signe pour publier son carnet.
# Les images d'une page et les modules qu'elle importe la suivent. Nommez ici tout autre fichier.
"""


class Entree(NamedTuple):
    numero: int
    texte: str
    chemin: Path

    def refus(self, raison: object) -> ValueError:
        return ValueError(f"{situer(self.numero, self.texte, raison)}\n{RIEN_DE_PUBLIE}")


def situer(numero: int, texte: str, raison: object) -> str:
    return f"{LISTE}, ligne {numero} (« {texte[:100]} ») : {raison}"


def carnets_de(racine: Path) -> Iterator[Path]:
    """Sans en lire aucun, et sans entrer dans un dossier caché ni dans un site."""
    for lieu, dossiers, fichiers in os.walk(racine):
        dossiers[:] = sorted(d for d in dossiers if d[0] != "." and not est_un_site(Path(lieu, d)))
        noms = (nom for nom in sorted(fichiers) if nom.endswith(".ipynb") and nom != ACCUEIL.name)
        yield from (Path(lieu, nom).relative_to(racine) for nom in noms if nom.isprintable())


def est_un_site(dossier: Path) -> bool:
    return "site" in lire_le_registre(dossier) or (dossier / LISTE_DU_SITE).is_file()


def proposer_une_liste(racine: Path) -> ValueError:
    """Seules les leçons du kit n'y sont pas en commentaire."""
    lecons = {edition_courante(racine) / n for n in carnets_du_kit("notebooks", corriges=False)}
    lignes = [("" if c in lecons else "# ") + f"{c.as_posix()}\n" for c in carnets_de(racine)]
    ecrire_les_manquants(racine, {Path(LISTE): "\n".join([EN_TETE, "".join(lignes)]).encode()})
    return ValueError(
        f"Rien n'a été publié : dites d'abord ce qui doit l'être.\nOuvrez {racine / LISTE}, qui "
        "vient d'être écrit. Retirez le # devant chaque carnet à publier, sans oublier ceux qui "
        "sont déjà en ligne, puis relancez la même commande."
    )


def fichier_designe(racine: Path, texte: str) -> Path:
    """Le fichier que désigne une ligne, telle qu'on la tape ou qu'on la colle."""
    ecrit = texte.strip('"').replace("\\", "/")
    formes = [racine / normalize(forme, ecrit) for forme in ("NFC", "NFD")]
    chemin = next((forme for forme in formes if os.path.lexists(forme)), formes[0])
    if not Path(os.path.realpath(chemin)).is_relative_to(racine.resolve()):
        raise ValueError(f"ce chemin sort de {racine}. Copiez le fichier dans ce dossier.")
    if os.path.isdir(chemin):
        raise ValueError("c'est un dossier. Nommez ses fichiers un à un.")
    if not os.path.isfile(chemin):
        raise ValueError(f"ce fichier n'est pas dans {racine}. Corrigez la ligne, ou retirez-la.")
    return chemin.parent.resolve() / chemin.name


def lire_les_entrees(racine: Path) -> list[Entree]:
    """S'il n'y en a pas, en écrit une, et refuse de publier."""
    if not racine.is_dir():
        raise ValueError(f"{racine} n'est pas un dossier : donnez votre dossier de travail.")
    if not (racine / LISTE).exists():
        raise proposer_une_liste(racine)
    if (racine / LISTE).stat().st_size > OCTETS_MAXI:
        raise ValueError(f"{racine / LISTE} dépasse 1 Mo : n'y laissez qu'un chemin par ligne.")
    entrees: dict[Path, Entree] = {}
    fautes = []
    for numero, ligne in enumerate(decoder((racine / LISTE).read_bytes()).splitlines(), start=1):
        texte = re.sub(r"^\s*#.*|\s#\s.*", "", ligne).strip()
        if not texte:
            continue
        try:
            chemin = fichier_designe(racine, texte)
            entrees.setdefault(chemin, Entree(numero, texte, chemin))
        except ValueError as erreur:
            fautes.append(situer(numero, texte, erreur))
    if fautes:
        raise ValueError("\n".join([*fautes, RIEN_DE_PUBLIE]))
    return list(entrees.values())
