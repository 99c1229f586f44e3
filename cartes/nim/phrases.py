"""Les phrases du jeu, les mêmes dans le terminal et à l'écran."""

import re

from cartes.affichage.francais import accorder, de, enumerer, majuscule
from cartes.nim.marienbad import Position

ORDINATEUR = "l'ordinateur"


def noms_des_ordinateurs(nombre: int) -> list[str]:
    """Seul, c'est « l'ordinateur » ; à plusieurs, ils sont numérotés."""
    if nombre == 1:
        return [ORDINATEUR]
    return [f"{ORDINATEUR} {i + 1}" for i in range(nombre)]


def designer(nom: str) -> str:
    """Dans une phrase, « Joueur 1 » devient « le joueur 1 »."""
    return re.sub(r"^Joueur (?=\d$)", "le joueur ", nom)


def en_tete(phrase: str) -> str:
    """Nos articles prennent une majuscule en début de phrase ; un prénom reste tel quel."""
    if phrase.startswith((ORDINATEUR, "le joueur ")):
        return majuscule(phrase)
    return phrase


def phrase_du_reste(partie: Position) -> str:
    """« Il reste 21 allumettes »."""
    return f"Il reste {accorder(partie.allumettes, 'allumette')}"


def phrase_du_tour(partie: Position) -> str:
    """« C'est au tour d'Alice. »"""
    return f"C'est au tour {de(partie.joueur)}."


def dire_les_tas(partie: Position) -> str:
    """« 21 allumettes », ou « des tas de 1, 3 et 5 »."""
    if len(partie.tas) == 1:
        return accorder(partie.allumettes, "allumette")
    return f"des tas de {enumerer(partie.tas)}"


def dire_d_ou(avant: Position, apres: Position) -> str:
    """« dans le tas 2 », s'il y en a plusieurs. Pour les joueurs, ils sont numérotés depuis 1."""
    if len(avant.tas) == 1:
        return ""
    entames = [avant.tas[i] != taille for i, taille in enumerate(apres.tas)]
    return f" dans le tas {entames.index(True) + 1}"


def phrase_du_coup(sujet: str, avant: Position, apres: Position) -> str:
    """« Alice enlève 2 allumettes. »"""
    prise = accorder(avant.allumettes - apres.allumettes, "allumette")
    return en_tete(f"{designer(sujet)} enlève {prise}{dire_d_ou(avant, apres)}.")


def phrase_de_la_regle(partie: Position) -> str:
    prise = "1 allumette"
    if len(partie.tas) > 1:
        prise = "ce qu'il veut dans un seul tas"
    elif partie.maximum > 1:
        prise = f"de 1 à {partie.maximum} allumettes"
    fin = "perd" if partie.dernier_perd else "gagne"
    return f"Chacun à son tour enlève {prise} ; qui prend la dernière {fin}."


def phrase_de_la_derniere(partie: Position) -> str:
    """« Bob reste avec la dernière allumette. »"""
    if partie.allumettes:
        return en_tete(f"{designer(partie.joueur)} reste avec la dernière allumette.")
    precedent = partie.joueurs[(partie.tour - 1) % len(partie.joueurs)]
    return en_tete(f"{designer(precedent)} a pris la dernière allumette.")


def phrase_de_victoire(partie: Position, gagnants: tuple[str, ...]) -> str:
    """« Alice a gagné ! »"""
    if len(gagnants) > 2:
        (perdant,) = set(partie.joueurs) - set(gagnants)
        return en_tete(f"{designer(perdant)} a perdu : les autres ont gagné !")
    verbe = "a" if len(gagnants) == 1 else "ont"
    return en_tete(f"{enumerer(map(designer, gagnants))} {verbe} gagné !")
