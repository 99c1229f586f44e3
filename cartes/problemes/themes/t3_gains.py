"""Le gain d'un joueur : sa loi, son espérance, sa variance."""

from random import Random

from cartes.probabilites import Tirage, Urne, nombre_de, nommer, somme
from cartes.problemes.probleme import probleme
from cartes.problemes.themes.sacs import Sac, deux_effectifs

THEME = "gains"
GAIN = "On note G son gain en euros, mise déduite."
LA_LOI = "Dressez d'abord la loi de G : ses valeurs, mise déduite, et leurs probabilités."
LOTERIES = [
    ("un jeton", "Un sac contient {} jetons", "tire un jeton au hasard"),
    ("une boule", "Une urne contient {} boules", "tire une boule au hasard"),
    ("un secteur", "Une roue a {} secteurs égaux", "fait tourner la roue"),
    ("un ticket", "Un chapeau contient {} tickets", "tire un ticket au hasard"),
    ("un galet", "Un seau contient {} galets", "prend un galet au hasard"),
]


def loterie(hasard: Random) -> tuple[str, str, Tirage]:
    """Son contenu, le geste du joueur, et son tirage. Plus un lot est gros, plus il est rare."""
    objet, contenant, geste = hasard.choice(LOTERIES)
    total = hasard.choice([10, 20])
    rares = hasard.randint(1, total // 5)
    moyens = hasard.randint(rares + 1, total * 3 // 10)
    perdants = total - moyens - rares
    petit_lot = hasard.randint(4, 7)
    gros_lot = hasard.choice([8, 9, 10, 12, 15, 20])
    contenu = (
        f"{contenant.format(total)} : {perdants} portent le numéro 0 ; "
        f"{moyens} portent le numéro {petit_lot} ; "
        f"{rares} {'portent' if rares > 1 else 'porte'} le numéro {gros_lot}."
    )
    partie = f"{geste}, et reçoit autant d'euros que le numéro obtenu"
    urne = Urne({0: perdants, petit_lot: moyens, gros_lot: rares}, objet)
    return contenu, partie, Tirage(urne, 1)


@probleme(fiche=THEME, indices=[LA_LOI, "Multipliez chaque valeur par sa probabilité."])
def gain_moyen(hasard: Random) -> tuple[str, object]:
    """L'espérance du gain, à une loterie."""
    contenu, partie, tirage = loterie(hasard)
    mise = hasard.randint(1, 3)
    enonce = f"{contenu} Un joueur mise {mise} €, {partie}. {GAIN} Calculez l'espérance de G."
    return enonce, tirage.loi(nommer("G", somme() - mise)).calcul_esperance()


@probleme(fiche=THEME, indices=["La mise doit valoir ce que l'on reçoit en moyenne : E(X)."])
def mise_equitable(hasard: Random) -> tuple[str, object]:
    """La mise d'un jeu équitable."""
    contenu, partie, tirage = loterie(hasard)
    enonce = (
        f"{contenu} Un joueur paie une mise, {partie}. On note X ce numéro. "
        "Pour quelle mise, en euros, le jeu est-il équitable ?"
    )
    return enonce, tirage.loi(nommer("X", somme())).calcul_esperance()


@probleme(fiche=THEME, indices=["Dessinez l'arbre, et écrivez le gain au bout de chaque chemin."])
def loi_du_gain(hasard: Random) -> tuple[str, object]:
    """La loi du gain, en deux tirages."""
    sac = Sac(hasard, deux_effectifs(hasard))
    couleur = sac.couleurs[0]
    remise = hasard.choice([True, False])
    mise = hasard.randint(1, 5)
    lot = hasard.randint(mise + 1, 10)
    enonce = (
        f"{sac.deux_tirages(hasard, remise)} Un joueur mise {mise} €, et reçoit {lot} € chaque "
        f"fois que sort {sac.un_seul(couleur)}. {GAIN} Complétez la loi de probabilité de G."
    )
    return enonce, Tirage(sac.urne, 2, remise).loi(nommer("G", lot * nombre_de(couleur) - mise))


@probleme(fiche=THEME, indices=[LA_LOI, "V(G) = E(G²) − E(G)²."])
def variance_du_gain(hasard: Random) -> tuple[str, object]:
    """La variance du gain, à une loterie."""
    contenu, partie, tirage = loterie(hasard)
    recu = tirage.loi(somme()).esperance
    # Si E(G) valait 0 ou 1, on pourrait oublier son carré sans dommage.
    mise = hasard.choice([mise for mise in (1, 2, 3) if recu - mise not in (0, 1)])
    enonce = f"{contenu} Un joueur mise {mise} €, {partie}. {GAIN} Calculez la variance de G."
    return enonce, tirage.loi(nommer("G", somme() - mise)).calcul_variance()
