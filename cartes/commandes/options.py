"""Les commandes et leurs options. Chacune ne charge son outil que si elle est demandée."""

import argparse
import os
from contextlib import suppress
from pathlib import Path

from cartes.commandes.analyseur import Analyseur

DOSSIER_DE_TRAVAIL = "~/carnets-cartes"


def ouvrir(dossier: Path, corriges: bool) -> int:
    """copie les carnets, puis ouvre JupyterLab (par défaut)"""
    from cartes.enseignant.ouvrir.jupyter import lancer_jupyterlab

    copier(dossier, corriges)
    return lancer_jupyterlab(dossier.absolute())


def copier(dossier: Path, corriges: bool) -> None:
    """copie les carnets, sans jamais rien écraser"""
    from cartes.enseignant.ouvrir.dossier import copier_les_carnets

    copier_les_carnets(dossier.absolute(), corriges)


def exporter(dossier: Path, corriges: bool) -> None:
    """écrit cartes.py et les fiches, pour Capytale et Basthon"""
    from cartes.enseignant.export.commande import ecrire_l_export

    ecrire_l_export(dossier, corriges)


def site(dossier: Path, depuis: Path | None, corriges: bool) -> None:
    """construit le site web du kit : rien à installer pour les élèves"""
    from cartes.enseignant.site.commande import publier

    publier(dossier, depuis, corriges)


def servir(dossier: Path) -> None:
    """montre ce site sur cet ordinateur, pour l'essayer"""
    from cartes.enseignant.site.apercu import servir_le_site

    servir_le_site(dossier)


def nim(
    allumettes: int,
    maximum: int,
    joueurs: int,
    dernier_gagne: bool,
    niveau: str,
    tas: list[int] | None,
) -> None:
    """joue au jeu de Nim dans le terminal"""
    from cartes.nim import jouer

    jouer(allumettes, maximum, joueurs, not dernier_gagne, niveau, tas=tuple(tas) if tas else None)


def fiche(corrige: Path, sortie: Path) -> None:
    """tire de votre corrigé la fiche des élèves, en l'exécutant"""
    from cartes.enseignant.fiches.commande import ecrire_la_fiche

    ecrire_la_fiche(corrige, sortie)


def corriger(copies: Path, sortie: Path, fiche: str | None, classe: Path | None) -> None:
    """corrige les copies d'une classe, en exécutant leur code"""
    from cartes.enseignant.correction.isolement.equipe import Equipe

    with suppress(FileNotFoundError, NotADirectoryError):
        os.listdir(copies)  # sans cela, un dossier interdit passerait pour vide
    with Equipe() as equipe:  # elle se prépare pendant que le reste se charge
        from cartes.enseignant.correction.commande import corriger_la_classe

        corriger_la_classe(copies, sortie, fiche, classe, equipe)


def sujets(
    noms: list[str],
    sortie: Path | None,
    versions: int | None,
    classe: Path | None,
    fiche: Path | None,
) -> None:
    """écrit un sujet par élève et son corrigé, à imprimer"""
    from cartes.enseignant.sujets.commande import ecrire_les_sujets

    ecrire_les_sujets(noms, sortie, 1 if versions is None else versions, classe, fiche)


def chemin(texte: str) -> Path:
    """Le chemin tapé, où ~ désigne le dossier personnel."""
    try:
        return Path(texte).expanduser()
    except RuntimeError:
        raise argparse.ArgumentTypeError(
            f"dans {texte}, « {Path(texte).parts[0]} » ne désigne aucun dossier personnel ; "
            "écrivez le chemin en entier"
        ) from None


def analyseur() -> Analyseur:
    """La docstring de chaque outil lui sert d'aide, et ses paramètres reçoivent les options."""
    racine = Analyseur(
        prog="cartes", description="Cartes, probabilités et jeu de Nim pour le lycée."
    )
    commandes = racine.add_subparsers(title="commandes", metavar="COMMANDE", required=True)
    option = {}
    for outil in (ouvrir, copier, exporter, site, servir, nim, fiche, corriger, sujets):
        commande = commandes.add_parser(
            outil.__name__, help=outil.__doc__, description=outil.__doc__
        )
        commande.set_defaults(outil=outil)
        option[outil] = commande.add_argument

    option[ouvrir](
        "dossier",
        nargs="?",
        type=chemin,
        default=DOSSIER_DE_TRAVAIL,
        metavar="DOSSIER",
        help=f"par défaut, {DOSSIER_DE_TRAVAIL}",
    )
    option[site](
        "--depuis", type=chemin, metavar="DOSSIER", help="publie ce que nomme son a-publier.txt"
    )
    for outil in (copier, exporter, site):
        option[outil]("dossier", type=chemin, metavar="DOSSIER", help="où écrire")
    for outil in (ouvrir, copier, exporter, site):
        option[outil]("--corriges", action="store_true", help="ajoute les corrigés")

    option[servir]("dossier", type=chemin, metavar="DOSSIER", help="celui du site")

    option[nim]("--allumettes", type=int, default=21, metavar="N", help="de 2 à 10 000 (21)")
    option[nim]("--maximum", type=int, default=3, metavar="K", help="par tour (3)")
    option[nim]("--joueurs", type=int, default=2, metavar="N", help="de 2 à 8 (2)")
    option[nim]("--tas", type=int, nargs="+", metavar="N", help="plusieurs tas, comme 1 3 5 7")
    option[nim]("--dernier-gagne", action="store_true", help="la dernière allumette fait gagner")
    option[nim]("--niveau", default="moyen", help="facile, moyen ou difficile (moyen)")

    option[fiche]("corrige", type=chemin, metavar="CORRIGE.ipynb", help="votre corrigé")
    option[fiche](
        "--sortie", type=chemin, required=True, metavar="DOSSIER", help="où écrire la fiche"
    )

    option[corriger](
        "copies", type=chemin, metavar="DOSSIER_OU_ZIP", help="les carnets et fichiers .py rendus"
    )
    option[corriger](
        "--sortie",
        type=chemin,
        required=True,
        metavar="DOSSIER",
        help="où écrire le bilan et les retours",
    )
    option[corriger](
        "--fiche",
        metavar="NOM",
        help="la fiche, si elle n'est pas reconnue, ou le fichier .py de vos exercices",
    )
    option[corriger](
        "--classe", type=chemin, metavar="LISTE", help="la liste des élèves, en texte ou en CSV"
    )

    option[sujets](
        "noms", nargs="*", metavar="NOM", help="un problème ou un thème ; sans nom, leur liste"
    )
    option[sujets]("--sortie", type=chemin, metavar="DOSSIER", help="où écrire les deux pages")
    au_choix = commandes.choices["sujets"].add_mutually_exclusive_group().add_argument
    au_choix("--versions", type=int, metavar="N", help="des sujets numérotés (1)")
    au_choix("--classe", type=chemin, metavar="LISTE", help="un sujet par élève de cette liste")
    option[sujets]("--fiche", type=chemin, metavar="FICHIER.py", help="celui de vos problèmes")
    return racine
