"""Le plateau, quand il y a plusieurs tas : une rangée pour chacun, et sa taille en binaire."""

from cartes.affichage.html import Html, balise
from cartes.nim.strategies import coups_gagnants
from cartes.widgets.elements import bloc, bouton, classes, fragment
from cartes.widgets.nim.allumettes import UNIQUE, Plateau, siege


def dessiner_les_rangees(plateau: Plateau, conseils: bool, binaire: bool) -> Html:
    """Les conseils mettent en jaune, dans chaque tas, ce que l'on peut y enlever pour gagner."""
    partie = plateau.partie
    a_enlever = dict(coups_gagnants(partie)) if conseils and not partie.terminee else {}
    rangees = []
    for indice, taille in enumerate(partie.tas):
        en_jaune = range(taille - a_enlever.get(indice, 0) + 1, taille + 1)
        rangee = bloc(
            classes("rangee-de-nim", retenue=indice == plateau.tas_choisi),
            bouton_du_tas(plateau, indice),
            plateau.allumettes(en_jaune, indice),
            fragment(
                "taille",
                balise("b", taille),
                en_binaire(plateau, taille, conseils) if binaire else None,
            ),
        )
        rangees.append(rangee)
    colonnes = max(plateau.rencontre.positions[0].tas)
    return bloc(f"rangees-de-nim joueur{siege(partie)}", rangees, style=f"--colonnes:{colonnes}")


def bouton_du_tas(plateau: Plateau, indice: int) -> Html:
    """Au clavier, un premier chiffre désigne le tas, et un second le nombre d'allumettes."""
    actif = plateau.rencontre.attend_une_personne and plateau.partie.tas[indice] > 0
    action = plateau.lier(plateau.choisir, indice) | UNIQUE if actif else {}
    touche = str(indice + 1) if plateau.tas_choisi is None else None
    return bouton(f"Tas {indice + 1}", action, touche, actif)


def en_binaire(plateau: Plateau, taille: int, conseils: bool) -> Html:
    """Les conseils signalent les colonnes où les 1 sont en nombre impair.

    Si la dernière allumette fait perdre, cela tromperait dès qu'il reste moins de deux gros tas.
    """
    partie = plateau.partie
    if partie.dernier_perd and sum(tas > 1 for tas in partie.tas) < 2:
        conseils = False
    chiffres = []
    for rang in reversed(range(max(plateau.rencontre.positions[0].tas).bit_length())):
        uns = sum(tas >> rang & 1 for tas in partie.tas)
        classe = classes(impaire=conseils and uns % 2)
        chiffres.append(
            fragment(classe, taille >> rang & 1, title=f"Cette colonne a {uns} fois 1.")
        )
    return fragment("binaire", chiffres)
