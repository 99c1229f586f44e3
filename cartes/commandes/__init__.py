"""La commande `cartes`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from cartes.commandes.analyseur import Analyseur
from cartes.enseignant.commun.chemins import chemin, expliquer

DOSSIER_DE_TRAVAIL = "~/carnets-cartes"


def analyseur() -> Analyseur:
    """Les commandes et leurs options."""
    racine = Analyseur(
        prog="cartes", description="Cartes, probabilités et jeu de Nim pour le lycée."
    )
    commandes = racine.add_subparsers(dest="commande", title="commandes", metavar="COMMANDE")

    def commande(nom: str, aide: str) -> argparse.ArgumentParser:
        return commandes.add_parser(nom, help=aide, description=aide)

    ouvrir = commande("ouvrir", "copie les carnets, puis ouvre JupyterLab (par défaut)")
    ouvrir.add_argument(
        "dossier",
        nargs="?",
        type=chemin,
        default=DOSSIER_DE_TRAVAIL,
        metavar="DOSSIER",
        help=f"par défaut, {DOSSIER_DE_TRAVAIL}",
    )
    copier = commande("copier", "copie les carnets, sans jamais rien écraser")
    exporter = commande("exporter", "écrit cartes.py et les fiches, pour Capytale et Basthon")
    site = commande("site", "construit le site web du kit : rien à installer pour les élèves")
    site.add_argument(
        "--depuis", type=chemin, metavar="DOSSIER", help="publie ce que nomme son a-publier.txt"
    )
    for sous_commande in (copier, exporter, site):
        sous_commande.add_argument("dossier", type=chemin, metavar="DOSSIER", help="où écrire")
    for sous_commande in (ouvrir, copier, exporter, site):
        sous_commande.add_argument("--corriges", action="store_true", help="ajoute les corrigés")

    nim = commande("nim", "joue au jeu de Nim dans le terminal")
    nim.add_argument("--allumettes", type=int, default=21, metavar="N", help="de 2 à 10 000 (21)")
    nim.add_argument("--maximum", type=int, default=3, metavar="K", help="par tour (3)")
    nim.add_argument("--joueurs", type=int, default=2, metavar="N", help="de 2 à 8 (2)")
    nim.add_argument(
        "--dernier-gagne", action="store_true", help="la dernière allumette fait gagner"
    )
    nim.add_argument("--niveau", default="moyen", help="facile, moyen ou difficile (moyen)")

    fiche = commande("fiche", "tire de votre corrigé la fiche des élèves, en l'exécutant")
    fiche.add_argument("corrige", type=chemin, metavar="CORRIGE.ipynb", help="votre corrigé")
    fiche.add_argument(
        "--sortie", type=chemin, required=True, metavar="DOSSIER", help="où écrire la fiche"
    )

    corriger = commande("corriger", "corrige les copies d'une classe, en exécutant leur code")
    corriger.add_argument(
        "copies", type=chemin, metavar="DOSSIER_OU_ZIP", help="les carnets et fichiers .py rendus"
    )
    corriger.add_argument(
        "--sortie",
        type=chemin,
        required=True,
        metavar="DOSSIER",
        help="où écrire le bilan et les retours",
    )
    corriger.add_argument(
        "--fiche",
        metavar="NOM",
        help="la fiche, si elle n'est pas reconnue, ou le fichier .py de vos exercices",
    )
    corriger.add_argument(
        "--classe", type=chemin, metavar="LISTE", help="la liste des élèves, en texte ou en CSV"
    )
    return racine


def executer(options: argparse.Namespace) -> int:
    """Chaque commande ne charge que ce dont elle a besoin."""
    if options.commande == "nim":
        from cartes.nim import jouer

        jouer(
            options.allumettes,
            options.maximum,
            options.joueurs,
            not options.dernier_gagne,
            options.niveau,
        )
    elif options.commande == "corriger":
        from cartes.enseignant.correction.isolement.equipe import Equipe

        with suppress(FileNotFoundError, NotADirectoryError):
            os.listdir(options.copies)  # sans cela, un dossier interdit passerait pour vide
        with Equipe() as equipe:
            from cartes.enseignant.correction.commande import corriger

            corriger(options.copies, options.sortie, options.fiche, options.classe, equipe)
    elif options.commande == "fiche":
        from cartes.enseignant.fiches.commande import ecrire_la_fiche

        ecrire_la_fiche(options.corrige, options.sortie)
    elif options.commande == "site":
        from cartes.enseignant.site.commande import publier

        publier(options.dossier, options.depuis, options.corriges)
    elif options.commande == "exporter":
        from cartes.enseignant.export.commande import exporter

        exporter(options.dossier, options.corriges)
    else:
        from cartes.enseignant.commun.kit import copier
        from cartes.enseignant.ouvrir.jupyter import ouvrir

        dossier = options.dossier.absolute()
        copier(dossier, options.corriges)
        if options.commande == "ouvrir":
            return ouvrir(dossier)
    return 0


def passer_en_utf8() -> None:
    """Sur un système réglé en ASCII, Python ne sait pas nommer « Léa.ipynb » : on le relance."""
    if sys.getfilesystemencoding() == "ascii":
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def main(arguments: Sequence[str] | None = None) -> int:
    """Lance la commande, et renvoie son code de sortie."""
    if arguments is None:
        passer_en_utf8()
    for flux in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(flux, io.TextIOWrapper):
            flux.reconfigure(errors="replace")  # certaines consoles n'ont pas tous les caractères
    # nbformat passerait deux secondes à charger ces modules facultatifs, dont il ne fait rien.
    for module in ("rfc3987_syntax", "isoduration", "rfc3986_validator"):
        sys.modules.setdefault(module, None)  # type: ignore[arg-type]
    mots = list(sys.argv[1:] if arguments is None else arguments)
    try:
        return executer(
            analyseur().parse_args(["ouvrir", *mots] if mots in ([], ["--corriges"]) else mots)
        )
    except ValueError as erreur:
        print(erreur, file=sys.stderr)
    except OSError as erreur:
        print(expliquer(erreur), file=sys.stderr)
    except KeyboardInterrupt:
        print("\nInterrompu.", file=sys.stderr)
        return 130
    return 2
