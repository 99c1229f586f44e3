"""Ramasser les fichiers d'un dossier ou d'un zip. Tout est lu en mémoire : rien n'est extrait."""

import re
import unicodedata
import zipfile
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from io import BytesIO
from itertools import takewhile
from pathlib import Path, PurePosixPath

from cartes.enseignant.commun.chemins import reel
from cartes.enseignant.commun.texte import decoder
from cartes.enseignant.correction.copie import DOSSIER_VIDE, Piece
from cartes.enseignant.correction.ramassage.lecture import remplir_la_piece
from cartes.enseignant.export.commande import A_LIRE

MO = 1_000_000
MO_PAR_ZIP = 200
MO_PAR_COPIE = 20
FICHIERS_PAR_ZIP = 5000
PARASITE = rf"(?i)\.[^.]|~\$|(__macosx|__pycache__|thumbs.db|desktop.ini|site-packages|{A_LIRE})$"
VIDE = "Ce dossier est vide, ou n'a que des fichiers cachés : rien n'a été rendu."


def ramasser(source: Path, exclus: Collection[Path] = ()) -> list[Piece]:
    """Tous les fichiers rendus, sauf ceux du système, d'un précédent bilan, et les `exclus`."""
    pieces = list(lire_la_source(source, exclus))
    # Seul compte un dossier où il n'y a rien du tout : c'est peut-être celui d'un élève.
    pleins = {dossier for piece in pieces for dossier in piece.chemin.parents}
    vides = {p.chemin for p in pieces if p.defaut == VIDE and p.chemin.name} - pleins
    rendues = [p for p in pieces if p.defaut != VIDE and not est_un_bilan(p.chemin)]
    return rendues + [Piece(dossier / DOSSIER_VIDE, defaut=VIDE) for dossier in sorted(vides)]


def lire_la_source(source: Path, exclus: Collection[Path]) -> Iterator[Piece]:
    if not source.exists():
        raise ValueError(f"{source} n'existe pas : donnez le dossier ou le zip des copies.")
    if source.is_dir():
        for fichier in sorted(source.rglob("*")):
            if (fichier.is_file() or fichier.is_dir()) and reel(fichier) not in exclus:
                yield from lire_un_fichier(fichier, fichier.relative_to(source).as_posix())
    elif source.suffix.lower() == ".zip":
        yield from Archive().lire(source, "")
    else:
        yield from lire_un_fichier(source, source.name)


def est_un_bilan(chemin: PurePosixPath) -> bool:
    return chemin.match("retours/*.html") or chemin.name in ("bilan.csv", "bilan.html")


def lire_un_fichier(fichier: Path, nom: str) -> Iterator[Piece]:
    taille = None if fichier.is_dir() else fichier.stat().st_size
    return lire_une_piece(nom, taille, fichier.read_bytes, Archive())


def lire_une_piece(
    nom: str, taille: int | None, charger: Callable[[], bytes], archive: "Archive"
) -> Iterator[Piece]:
    """Une pièce, ou celles d'un zip. D'un dossier ou d'un fichier du système, juste l'endroit."""
    piece = Piece(PurePosixPath(unicodedata.normalize("NFC", nom).lstrip("/")))
    visibles = [*takewhile(lambda p: not re.match(PARASITE, p), piece.chemin.parts)]
    if taille is None or len(visibles) < len(piece.chemin.parts):
        yield Piece(PurePosixPath(*visibles), defaut=VIDE)
        return
    try:
        if taille > MO_PAR_COPIE * MO:
            raise ValueError(f"Le fichier dépasse {MO_PAR_COPIE} Mo : il faut effacer ses sorties.")
        piece.octets = charger()
        if piece.chemin.suffix.lower() == ".zip" and archive.niveau < 2:
            dedans = list(archive.lire(BytesIO(piece.octets), str(piece.chemin.with_suffix(""))))
            if all(contenue.defaut == VIDE for contenue in dedans):
                raise ValueError("Ce zip est vide : il faut le rendre de nouveau.")
            yield from dedans
            return
        remplir_la_piece(piece)
    except ValueError as erreur:
        piece.defaut = str(erreur)
    except Exception:  # zipfile a une erreur par méthode de compression
        piece.defaut = "Le fichier est abîmé ou protégé : il faut le rendre de nouveau."
    yield piece


class Archive:
    """Un zip, et ceux qu'il contient : ils se partagent les mêmes limites."""

    octets = fichiers = niveau = 0

    def lire(self, source: Path | BytesIO, dossier: str) -> Iterator[Piece]:
        try:
            archive = zipfile.ZipFile(source)
        except (zipfile.BadZipFile, UnicodeError, NotImplementedError):
            raise ValueError("Ce zip est abîmé ou incomplet : téléchargez-le de nouveau.") from None
        with archive:
            membres = archive.infolist()
            self.octets += sum(membre.file_size for membre in membres)
            self.fichiers += sum(not membre.is_dir() for membre in membres)
            if self.octets > MO_PAR_ZIP * MO or self.fichiers > FICHIERS_PAR_ZIP:
                raise ValueError(
                    f"Ce zip dépasse {MO_PAR_ZIP} Mo une fois décompressé, ou {FICHIERS_PAR_ZIP} "
                    "fichiers : n'y laissez que les copies."
                )
            self.niveau += 1
            for membre in membres:

                def charger(membre: zipfile.ZipInfo = membre) -> bytes:
                    with archive.open(membre) as flux:
                        return flux.read(membre.file_size + 1)

                nom = f"{dossier}/{nom_du_membre(membre)}"
                taille = None if membre.filename.endswith(("/", "\\")) else membre.file_size
                yield from lire_une_piece(nom, taille, charger, self)
            self.niveau -= 1


def nom_du_membre(membre: zipfile.ZipInfo) -> str:
    """Un zip qui ne déclare pas son encodage vient de macOS (UTF-8) ou de Windows (cp850)."""
    nom = membre.filename
    if not membre.flag_bits & 0x800:
        with suppress(UnicodeError):
            nom = decoder(nom.encode("cp437"), sinon="cp850")
    return "/".join(part for part in re.split(r"[/\\]", nom) if part.strip("."))
