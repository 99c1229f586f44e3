"""Trier une main."""

from typing import Any

from cartes.carnet.blancs import est_vierge
from cartes.carte import Carte
from cartes.execution.appel import Executeur
from cartes.exercices.classes.q3_jeu import lire_les_codes
from cartes.exercices.outils import mains_d_essai, nommer_les_cartes
from cartes.paquet import Paquet
from cartes.probabilites.table import force
from cartes.verification.fonctions.cas import Cas
from cartes.verification.fonctions.verificateur import VerificateurDeFonction


class AvecSesClasses(VerificateurDeFonction):
    """La main est faite avec les classes de l'élève, dès qu'elles sont écrites."""

    def preparer(self, cas: Cas, executeur: Executeur) -> Cas:
        classe_carte: Any = executeur.espace.get("Carte")
        classe_paquet: Any = executeur.espace.get("Paquet")
        if est_vierge(classe_carte) or est_vierge(classe_paquet):
            classe_carte = Carte
            classe_paquet = Paquet
        paquet = classe_paquet()
        for carte in cas[0]:
            paquet.ajoute_carte(classe_carte(carte.hauteur, carte.couleur))
        return (paquet,)

    def lire(self, resultat: Any) -> list[Carte]:
        return [Carte(*codes) for codes in lire_les_codes(resultat)]


def as_rangé_en_premier(main: Paquet) -> Paquet:
    return Paquet(sorted(main, key=lambda carte: (carte.couleur, carte.hauteur)))


def hauteur_avant_couleur(main: Paquet) -> Paquet:
    return Paquet(sorted(main, key=lambda carte: (force(carte), carte.couleur)))


def hauteurs_non_triées(main: Paquet) -> Paquet:
    return Paquet(sorted(main, key=lambda carte: carte.couleur))


def hauteurs_décroissantes(main: Paquet) -> Paquet:
    return Paquet(sorted(main, key=lambda carte: (carte.couleur, -force(carte))))


@AvecSesClasses(
    fiche="classes",
    cas=lambda: ((main,) for main in [*mains_d_essai(42)[24:], Paquet()]),
    decrire=lambda main: f"la main {nommer_les_cartes(main)}",
    requiert=["Carte", "Paquet"],
    erreurs={
        "L'as a le code 1, mais c'est la carte la plus forte.": as_rangé_en_premier,
        "Elle trie d'abord par hauteur, et non par couleur.": hauteur_avant_couleur,
        "Elle trie les couleurs, mais pas les hauteurs.": hauteurs_non_triées,
        "Elle range les hauteurs de la plus forte à la plus faible.": hauteurs_décroissantes,
    },
    indices=[
        "Vous pouvez adapter un tri du cours, ou profiter de ce qu'il n'existe que 32 cartes.",
        "L'as a le code 1 mais se range en dernier : écrivez la liste des hauteurs dans l'ordre.",
        "Parcourez les couleurs puis les hauteurs dans l'ordre voulu ; chaque fois, cherchez "
        "cette carte dans la main et ajoutez-la à un nouveau paquet.",
    ],
)
def trier_main(main: Paquet) -> Paquet:
    """Renvoie un Paquet avec les mêmes cartes, bien rangées."""
    triee = Paquet()
    for couleur in [1, 2, 3, 4]:
        for hauteur in [7, 8, 9, 10, 11, 12, 13, 1]:
            for position in range(main.taille()):
                carte = main.carte_pos(position)
                if (carte.hauteur, carte.couleur) == (hauteur, couleur):
                    triee.ajoute_carte(carte)
    return triee
