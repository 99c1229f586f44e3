"""L'atout qui rapporte le plus de points à une main."""

from typing import Any

from cartes.affichage.francais import accorder
from cartes.exercices.belote.points import ATOUTS, mains_d_essai, total_juste
from cartes.exercices.outils import memes_cartes, nommer_les_cartes
from cartes.paquet import Paquet
from cartes.verification.appel import Echec, Essai, citer
from cartes.verification.catalogue import Exercice, declarer


def controler_le_meilleur_atout(fonction: Any, essai: Essai) -> None:
    for main in mains_d_essai(120):
        essai.sujet, jeu = Paquet(main), Paquet(main)
        cas = f"avec la main {nommer_les_cartes(main)}"
        choix = essai.demander(cas, fonction, jeu)
        constat = f"{cas}, votre fonction renvoie {citer(choix)}"
        totaux = {atout: total_juste(main, atout) for atout in ATOUTS}
        meilleur = max(ATOUTS, key=totaux.__getitem__)
        if not isinstance(choix, str) or choix not in ATOUTS:
            conseil = "Il faut le nom d'une couleur, écrit comme dans `COULEURS`."
            raise Echec(
                f"{constat} au lieu de {citer(meilleur)}. {conseil}", "ce n'est pas un atout"
            )
        if totaux[choix] < totaux[meilleur]:
            raise Echec(
                f"{constat}, qui rapporte {accorder(totaux[choix], 'point')}. "
                f"Or {citer(meilleur)} en rapporte {totaux[meilleur]}."
            )
        if not memes_cartes(jeu, main):
            raise Echec(f"{constat}, c'est juste, mais elle a modifié la main.", "main vidée")


declarer(
    Exercice(
        "meilleur_atout",
        "belote",
        3,
        controler_le_meilleur_atout,
        indices=(
            "Il n'y a que quatre atouts : essayez-les tous avec votre `calculer_points`.",
            "`COULEURS.values()` donne les quatre noms. C'est une recherche de maximum.",
            "Gardez dans une variable le meilleur atout vu jusqu'ici, et "
            "remplacez-le dès qu'un autre rapporte plus.",
        ),
        solution='''
def meilleur_atout(jeu):
    """Renvoie le nom de l'atout qui rapporte le plus à `jeu`."""
    meilleur = "pique"
    for atout in COULEURS.values():
        points = calculer_points(jeu, atout)
        if points > calculer_points(jeu, meilleur):
            meilleur = atout
    return meilleur
''',
    )
)
