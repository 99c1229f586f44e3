"""Dire en quoi un résultat diffère de celui que l'on attendait."""

from itertools import zip_longest

from cartes.execution.memoire import ABSENT
from cartes.execution.valeurs import citer, taille
from cartes.verification.egalite import Attribut, Difference, difference

ELEMENTS_D_UN_COUP_D_OEIL = 8
SIGNES_D_UN_COUP_D_OEIL = 60
CONTEXTE = 20  # les signes cités de part et d'autre d'une différence


def se_lit_d_un_coup_d_oeil(valeur: object) -> bool:
    texte = citer(valeur)
    if isinstance(valeur, str):
        return "\n" not in valeur and len(texte) <= SIGNES_D_UN_COUP_D_OEIL
    imbrique = isinstance(valeur, (list, tuple)) and taille(valeur) > len(valeur)
    return taille(valeur) <= ELEMENTS_D_UN_COUP_D_OEIL and "..." not in texte and not imbrique


def opposer(obtenu: object, attendu: object, verbe: str) -> str:
    """« renvoie 3 au lieu de 4 » ; si c'est plus long, la première différence."""
    ecart = difference(obtenu, attendu)
    brefs = se_lit_d_un_coup_d_oeil(obtenu) and se_lit_d_un_coup_d_oeil(attendu)
    if brefs or ecart is None or not (ecart.chemin or sont_des_textes(ecart)):
        return f"{verbe} {citer(obtenu)} au lieu de {citer(attendu)}"
    if citer(obtenu) == citer(attendu) or isinstance(obtenu, str):
        return f"{verbe} autre chose que prévu : {decrire_l_ecart(ecart)}"
    return f"{verbe} {citer(obtenu)} au lieu de {citer(attendu)} : {decrire_l_ecart(ecart)}"


def sont_des_textes(ecart: Difference) -> bool:
    return isinstance(ecart.obtenu, str) and isinstance(ecart.attendu, str)


def ecrire_la_place(place: object) -> str:
    if isinstance(place, Attribut):
        return f".{place}"
    if place is ABSENT:  # dans un ensemble
        return ""
    return f"[{citer(place).strip('`')}]"


def decrire_l_ecart(ecart: Difference) -> str:
    chemin = "".join(map(ecrire_la_place, ecart.chemin))
    lieu = f"en `{chemin}`, " if chemin else ""
    if ecart.obtenu is ABSENT:
        return f"{lieu}il manque {citer(ecart.attendu)}"
    if ecart.attendu is ABSENT:
        return f"{lieu}{citer(ecart.obtenu)} est de trop"
    if sont_des_textes(ecart):
        return lieu + comparer_les_lignes(ecart.obtenu, ecart.attendu)
    return f"{lieu}il y a {citer(ecart.obtenu)} au lieu de {citer(ecart.attendu)}"


def comparer_les_lignes(obtenu: str, attendu: str) -> str:
    paires = list(zip_longest(obtenu.split("\n"), attendu.split("\n")))
    rang = next(rang for rang, (sienne, voulue) in enumerate(paires) if sienne != voulue)
    sienne, voulue = paires[rang]
    if sienne is None:
        return f"il manque la ligne {rang + 1}, {citer(voulue)}"
    if voulue is None:
        return f"la ligne {rang + 1}, {citer(sienne)}, est de trop"
    lieu = f"à la ligne {rang + 1} du texte, " if len(paires) > 1 else ""
    position = next(rang for rang, (a, b) in enumerate(zip_longest(sienne, voulue)) if a != b)
    return f"{lieu}il y a {autour(sienne, position)} au lieu de {autour(voulue, position)}"


def autour(ligne: str, position: int) -> str:
    extrait = ligne[max(0, position - CONTEXTE) : position + CONTEXTE]
    if position > CONTEXTE:
        extrait = "…" + extrait
    if position + CONTEXTE < len(ligne):
        extrait += "…"
    return citer(extrait)
