"""L'atout qui rapporte le plus de points à une main."""

from cartes.carte import COULEURS
from cartes.exercices.belote.q2_points import ATOUTS, JEU, calculer_points
from cartes.exercices.outils import mains_d_essai, nommer_les_cartes
from cartes.paquet import Paquet
from cartes.verification.declaration import exercice


def rapporte_le_plus(choix: str, jeu: Paquet) -> bool:
    totaux = {atout: calculer_points(jeu, atout) for atout in ATOUTS}
    return totaux.get(choix) == max(totaux.values())


@exercice(
    fiche="belote",
    cas=lambda: ((main,) for main in mains_d_essai(120)),
    decrire=lambda jeu: f"la main {nommer_les_cartes(jeu)}",
    exemples={"meilleur_atout(jeu)": (JEU,)},
    accepte=rapporte_le_plus,
    intact=True,
    indices=[
        "Il n'y a que quatre atouts : essayez-les tous avec votre `calculer_points`.",
        "`COULEURS.values()` donne les quatre noms. C'est une recherche de maximum.",
        "Gardez dans une variable le meilleur atout vu jusqu'ici, et "
        "remplacez-le dès qu'un autre rapporte plus.",
    ],
)
def meilleur_atout(jeu: Paquet) -> str:
    """Renvoie le nom de l'atout qui rapporte le plus à `jeu`."""
    meilleur = "pique"
    for atout in COULEURS.values():
        points = calculer_points(jeu, atout)
        if points > calculer_points(jeu, meilleur):
            meilleur = atout
    return meilleur
