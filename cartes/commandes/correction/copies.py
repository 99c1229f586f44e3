"""Ramasser les copies d'un dossier ou d'un zip. Tout est lu en mémoire : rien n'est extrait."""

import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path, PurePosixPath

from cartes.affichage.francais import simplifier
from cartes.commandes.correction.lecture import Contenu, lire_le_contenu
from cartes.commandes.export import A_LIRE
from cartes.exercices import fiches

MO = 1_000_000
MO_PAR_ZIP, MO_PAR_COPIE, FICHIERS_PAR_ZIP = 200, 20, 5000
MOTS_BANALS = "copie|copy|devoir|exercices?|fiche|mélange|probabilités|rendu|tp|travail|untitled"
PARASITES = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "bilan.csv", "bilan.html"}
PARASITES.add(A_LIRE)


@dataclass
class Copie:
    """Un fichier rendu, puis ce qu'en dit la correction."""

    chemin: PurePosixPath
    contenu: Contenu
    eleve: str = ""
    remarques: list[str] = field(default_factory=list)
    verdicts: dict[str, tuple[str, str, str]] = field(default_factory=dict)  # état, message, cause


def ramasser(source: Path, module: Path | None = None) -> list[Copie]:
    """Toutes les copies, par ordre alphabétique. Le `module` du professeur n'en est pas une."""
    if not source.exists():
        raise ValueError(f"{source} n'existe pas : donnez le dossier ou le zip des copies.")
    if source.is_dir():
        fichiers = (f for f in sorted(source.rglob("*")) if f.is_file())
        copies = [c for f in fichiers for c in lire_un_fichier(f, f.relative_to(source).as_posix())]
    elif source.suffix.lower() == ".zip":
        copies = list(Archive().lire(source, PurePosixPath()))
    else:
        copies = list(lire_un_fichier(source, source.name))
    if module:
        original = lire_le_contenu(".py", module.read_bytes())
        copies = [c for c in copies if c.contenu != original and not est_une_version(c, module)]
    if not copies:
        raise ValueError(f"Aucune copie dans {source} : il faut des fichiers .ipynb ou .py.")
    nommer_les_eleves(copies)
    return sorted(ecarter_les_annexes(copies), key=lambda copie: simplifier(copie.eleve))


def est_une_version(copie: Copie, module: Path) -> bool:
    """Le fichier du professeur a pu changer depuis qu'il l'a distribué."""
    declare = re.search(
        r"(?m)^(?:@|\w+ = )?(?:cartes\.)?(?:exercice|question)\(", "\n".join(copie.contenu.cellules)
    )
    return bool(declare and copie.chemin.match(f"{module.stem}*.py"))


def lire_un_fichier(fichier: Path, nom: str) -> Iterator[Copie]:
    return lire_une_piece(PurePosixPath(nom), fichier.stat().st_size, fichier.read_bytes, Archive())


def lire_une_piece(
    chemin: PurePosixPath, taille: int, lire: Callable[[], bytes], archive: "Archive"
) -> Iterator[Copie]:
    """Une copie, aucune (un fichier du système), ou plusieurs (un zip)."""
    if any(p.lower() in PARASITES or re.match(r"\.[^.]|~\$", p) for p in chemin.parts):
        return
    try:
        if taille > MO_PAR_COPIE * MO:
            raise ValueError(f"Le fichier dépasse {MO_PAR_COPIE} Mo : effacez ses sorties.")
        if chemin.suffix.lower() == ".zip" and archive.niveau < 2:
            yield from archive.lire(BytesIO(lire()), chemin.with_suffix(""))
        elif (contenu := lire_le_contenu(chemin.suffix.lower(), lire())) is not None:
            yield Copie(chemin, contenu)
    except ValueError as erreur:
        yield Copie(chemin, Contenu(), remarques=[str(erreur)])
    except Exception:  # zipfile a une erreur par méthode de compression
        remarque = "Le fichier est abîmé ou protégé : demandez-le de nouveau."
        yield Copie(chemin, Contenu(), remarques=[remarque])


class Archive:
    """Un zip, et ceux qu'il contient : ils se partagent les mêmes limites."""

    octets = fichiers = niveau = 0

    def lire(self, source: Path | BytesIO, dossier: PurePosixPath) -> Iterator[Copie]:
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

                def lire(membre: zipfile.ZipInfo = membre) -> bytes:
                    with archive.open(membre) as flux:
                        return flux.read(membre.file_size + 1)

                yield from lire_une_piece(
                    dossier / nom_du_membre(membre), membre.file_size, lire, self
                )
            self.niveau -= 1


def nom_du_membre(membre: zipfile.ZipInfo) -> str:
    """Un zip qui ne déclare pas son encodage vient de macOS (UTF-8) ou de Windows (cp850)."""
    nom = membre.filename
    if not membre.flag_bits & 0x800:
        with suppress(UnicodeError):
            octets = nom.encode("cp437")
            nom = octets.decode("cp850")
            nom = octets.decode("utf-8")
    return "/".join(part for part in re.split(r"[/\\]", nom) if part.strip("."))


def nommer_les_eleves(copies: list[Copie]) -> None:
    """Le nom vient de Moodle, du nom du fichier, ou du dossier quand chaque élève a le sien."""
    dossiers = Counter(copie.chemin.parent for copie in copies if copie.contenu.cellules)
    chacun_le_sien = list(dossiers.values()).count(1) > max(1, len(dossiers) / 2)
    banals = rf"(?i)\(\d+\)|(?<![^\W_])(?:{'|'.join(fiches())}|{MOTS_BANALS})\d*(?![^\W_])"
    for copie in copies:
        chemin = PurePosixPath(unicodedata.normalize("NFC", str(copie.chemin)))
        epure = re.sub(banals, "", chemin.stem)
        nom = chemin.stem if epure == chemin.stem else epure.strip(" _-.")
        if moodle := re.search(r"([^/]+?)_\d+_assignsubmission_", str(chemin)):
            nom = moodle[1]
        elif not nom or (chacun_le_sien and dossiers[copie.chemin.parent] <= 1):
            nom = chemin.parent.name or nom or chemin.stem
        copie.eleve = nom


def ecarter_les_annexes(copies: list[Copie]) -> list[Copie]:
    """Une image ou un PDF rendu à côté d'un carnet n'est pas une seconde copie."""
    lisibles = Counter(copie.eleve for copie in copies if copie.contenu.cellules)
    for copie in copies:
        if lisibles[copie.eleve] > 1:
            copie.remarques.append("Plusieurs fichiers portent ce nom d'élève.")
    return [
        c
        for c in copies
        if c.chemin.suffix.lower() in (".ipynb", ".py")
        or c.contenu.cellules
        or not lisibles[c.eleve]
    ]
