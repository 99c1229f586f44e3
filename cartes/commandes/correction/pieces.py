"""Ramasser les fichiers d'un dossier ou d'un zip. Tout est lu en mémoire : rien n'est extrait."""

import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PurePosixPath

from cartes.commandes.cellules import decoder
from cartes.commandes.correction.copie import Piece
from cartes.commandes.correction.lecture import lire
from cartes.commandes.export import A_LIRE

MO = 1_000_000
MO_PAR_ZIP, MO_PAR_COPIE, FICHIERS_PAR_ZIP = 200, 20, 5000
PARASITES = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "bilan.csv", "bilan.html"}
PARASITES |= {A_LIRE, "site-packages"}


def ramasser(source: Path) -> list[Piece]:
    """Tous les fichiers rendus, sauf ceux du système et ceux d'une correction précédente."""
    if not source.exists():
        raise ValueError(f"{source} n'existe pas : donnez le dossier ou le zip des copies.")
    if source.suffix.lower() == ".zip" and source.is_file():
        pieces = list(Archive().lire(source, ""))
    else:
        racine = source if source.is_dir() else source.parent
        fichiers = (
            [f for f in sorted(source.rglob("*")) if f.is_file()] if source.is_dir() else [source]
        )
        pieces = [
            piece
            for f in fichiers
            for piece in lire_une_piece(
                f.relative_to(racine).as_posix(), f.stat().st_size, f.read_bytes, Archive()
            )
        ]
    return [
        p for p in pieces if not (p.chemin.parent.name == "retours" and p.chemin.suffix == ".html")
    ]


def lire_une_piece(
    nom: str, taille: int, charger: Callable[[], bytes], archive: "Archive"
) -> Iterator[Piece]:
    """Une pièce, aucune (un fichier du système), ou plusieurs (un zip)."""
    piece = Piece(PurePosixPath(unicodedata.normalize("NFC", nom).lstrip("/")))
    if any(p.lower() in PARASITES or re.match(r"\.[^.]|~\$", p) for p in piece.chemin.parts):
        return
    try:
        if taille > MO_PAR_COPIE * MO:
            raise ValueError(f"Le fichier dépasse {MO_PAR_COPIE} Mo : il faut effacer ses sorties.")
        piece.octets = charger()
        if piece.chemin.suffix.lower() == ".zip" and archive.niveau < 2:
            dedans = list(archive.lire(BytesIO(piece.octets), str(piece.chemin.with_suffix(""))))
            if not dedans:
                raise ValueError("Ce zip est vide : il faut le rendre de nouveau.")
            yield from dedans
            return
        lire(piece)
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
            membres = [membre for membre in archive.infolist() if not membre.is_dir()]
            self.octets += sum(membre.file_size for membre in membres)
            self.fichiers += len(membres)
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
                yield from lire_une_piece(nom, membre.file_size, charger, self)
            self.niveau -= 1


def nom_du_membre(membre: zipfile.ZipInfo) -> str:
    """Un zip qui ne déclare pas son encodage vient de macOS (UTF-8) ou de Windows (cp850)."""
    nom = membre.filename
    if not membre.flag_bits & 0x800:
        with suppress(UnicodeError):
            nom = decoder(nom.encode("cp437"), ["utf_8", "cp850"]) or nom
    return "/".join(part for part in re.split(r"[/\\]", nom) if part.strip("."))
