from cartes.exercices.catalogue import Exercice, declarer
from cartes.exercices.outils import comparer, nommer_les_cartes
from cartes.paquet import Paquet


def controler_les_figures(fonction, essai):
    mains = [Paquet.complet("32")[:n] for n in range(33)]  # de la plus petite à la plus grande
    comparer(
        essai,
        fonction,
        mains,
        preparer=lambda main: (f"avec la main {nommer_les_cartes(main)}", [Paquet(main)]),
        juste=lambda main: sum(carte.est_figure() for carte in main),
        erreurs={
            ("as compté", "L'as n'est pas une figure."): lambda main: sum(
                carte.hauteur in (1, 11, 12, 13) for carte in main
            )
        },
    )


declarer(
    Exercice(
        nom="compter_figures",
        fiche="figures",
        numero=1,
        controler=controler_les_figures,
        indices=("Parcourez la main.", "Tenez un compteur.", "Essayez `carte.est_figure()`."),
        solution="def compter_figures(main):\n    return sum(c.est_figure() for c in main)",
    )
)
