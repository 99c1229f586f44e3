"""Ce qu'un élève voit d'une erreur : une phrase en français, sa ligne, puis le mot de Python."""

import linecache
import os
import re
from textwrap import fill
from types import FrameType

from cartes.affichage.francais import entre_guillemets, majuscule
from cartes.carnet.erreurs import deja_en_francais, expliquer
from cartes.carnet.oublis import cellule_oubliee
from cartes.carnet.pile import pile_de_l_eleve
from cartes.carnet.syntaxe import ligne_fautive, preciser_la_faute

LARGEUR = 70  # en signes


def decrire_la_ligne(cadre: FrameType, numero: int) -> str:
    """« ligne 3, dans taille : return n »."""
    code = cadre.f_code
    description = f"ligne {numero}"
    if cadre.f_globals.get("__name__") != "__main__":
        description += f" de {os.path.basename(code.co_filename)}"
    if code.co_name.isidentifier():
        description += f", dans {code.co_name}"
    ligne = linecache.getline(code.co_filename, numero).strip()
    if not ligne.startswith("get_ipython()"):
        description += f" : {ligne}"
    return description


def lignes_en_cause(erreur: BaseException) -> list[str]:
    """Celle de l'erreur, puis celle de la cellule qui y a mené."""
    pile = [decrire_la_ligne(*lieu) for lieu in pile_de_l_eleve(erreur)]
    lignes = pile[-1:]
    if isinstance(erreur, SyntaxError):
        texte = ligne_fautive(erreur)
        lignes = [f"ligne {erreur.lineno} : {texte}"] if texte else []
    if pile and pile[0] not in lignes:
        lignes.append(f"depuis la {pile[0]}")
    return [f"    {majuscule(ligne)}" for ligne in lignes]


def presenter_l_erreur(erreur: BaseException) -> list[str]:
    """Ligne par ligne."""
    message = str(erreur)
    if isinstance(erreur, SyntaxError):
        erreur = preciser_la_faute(erreur).with_traceback(erreur.__traceback__)
        message = str(erreur.msg)
    dernier_mot = type(erreur).__name__
    if deja_en_francais(erreur, "cartes", "__main__"):
        phrase = message
    else:
        phrase = cellule_oubliee(erreur) or f"{majuscule(expliquer(erreur))}."
        if message:
            dernier_mot += f": {message}"
    return [entre_guillemets(phrase), *lignes_en_cause(erreur), dernier_mot]


def couper_entre_les_mots(phrase: str) -> str:
    """JupyterLab irait à la ligne n'importe où."""
    soudee = re.sub(r"(?<=«) | (?=[»:;?!])", "\xa0", phrase)
    coupee = fill(soudee, LARGEUR, break_long_words=False, break_on_hyphens=False)
    return coupee.replace("\xa0", " ")
