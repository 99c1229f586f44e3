"""Trier une main."""

from collections.abc import Sequence
from typing import Any

from cartes.carte import Carte
from cartes.exercices.belote.points import mains_d_essai
from cartes.exercices.classes.jeu_de_32 import lire_les_codes
from cartes.exercices.outils import comparer, nommer_les_cartes
from cartes.paquet import Paquet
from cartes.probabilites.table import force
from cartes.verification.appel import Essai
from cartes.verification.catalogue import Exercice, declarer, trouver
from cartes.verification.correcteur import juger


def controler_le_tri(fonction: Any, essai: Essai) -> None:
    # La main est faite avec les classes de l'élève, si elles sont justes.
    carnet = getattr(fonction, "__globals__", {})
    siennes = all(juger(trouver(nom), carnet.get(nom)) for nom in ("Carte", "Paquet"))
    carte_de, paquet_de = (carnet["Carte"], carnet["Paquet"]) if siennes else (Carte, Paquet)

    def preparer(main: Sequence[Carte]) -> tuple[str, list[Any]]:
        paquet = paquet_de()
        for carte in main:
            paquet.ajoute_carte(carte_de(carte.hauteur, carte.couleur))
        return f"avec la main {nommer_les_cartes(main)}", [paquet]

    def rangees(main: Sequence[Carte], cle: Any) -> list[str]:
        return [str(carte) for carte in sorted(main, key=cle)]

    comparer(
        essai,
        fonction,
        [*mains_d_essai(42)[24:], []],
        preparer,
        lambda main: rangees(main, lambda c: (c.couleur, force(c))),
        {
            (
                "as rangé en premier",
                "L'as a le code 1, mais c'est la carte la plus forte.",
            ): lambda main: rangees(main, lambda c: (c.couleur, c.hauteur)),
            (
                "hauteur avant couleur",
                "Elle trie d'abord par hauteur, et non par couleur.",
            ): lambda main: rangees(main, lambda c: (force(c), c.couleur)),
            (
                "hauteurs non triées",
                "Elle trie les couleurs, mais pas les hauteurs.",
            ): lambda main: rangees(main, lambda c: c.couleur),
        },
        lambda paquet: [str(Carte(*code)) for code in lire_les_codes(paquet)],
    )


declarer(
    Exercice(
        "trier_main",
        "classes",
        4,
        controler_le_tri,
        indices=(
            "Vous pouvez adapter un tri du cours, ou profiter de ce qu'il n'existe que 32 cartes.",
            "L'as a le code 1 mais se range en dernier : écrivez "
            "la liste des hauteurs dans l'ordre.",
            "Parcourez les couleurs puis les hauteurs dans l'ordre voulu ; chaque fois, cherchez "
            "cette carte dans la main et ajoutez-la à un nouveau paquet.",
        ),
        solution='''
def trier_main(main):
    """Renvoie un Paquet avec les mêmes cartes, bien rangées."""
    triee = Paquet()
    for couleur in [1, 2, 3, 4]:
        for hauteur in [7, 8, 9, 10, 11, 12, 13, 1]:
            for position in range(main.taille()):
                carte = main.carte_pos(position)
                if carte.couleur == couleur and carte.hauteur == hauteur:
                    triee.ajoute_carte(carte)
    return triee
''',
    )
)
