"""Dire si un coup est permis."""

from typing import Any

from cartes.affichage.francais import accorder
from cartes.exercices.outils import comparer
from cartes.nim.partie import Nim
from cartes.verification.appel import Essai
from cartes.verification.catalogue import Exercice, declarer


def decrire_la_position(partie: Nim) -> str:
    return f"avec {accorder(partie.allumettes, 'allumette')} et un maximum de {partie.maximum}"


def controler_le_coup_valide(fonction: Any, essai: Essai) -> None:
    coups = [*range(1, 9), 0, -1]
    comparer(
        essai,
        fonction,
        [(n, k, coup) for k in (3, 1, 2, 5) for n in range(2, 9) for coup in coups],
        lambda c: (
            f"{decrire_la_position(Nim(c[0], c[1]))}, pour le coup {c[2]}",
            [Nim(c[0], c[1]), c[2]],
        ),
        lambda c: 1 <= c[2] <= min(c[:2]),
        {
            (
                "reste ignoré",
                "On ne peut pas enlever plus d'allumettes qu'il n'en reste.",
            ): lambda c: 1 <= c[2] <= c[1],
            ("maximum ignoré", "Elle ne tient pas compte du maximum."): lambda c: 1 <= c[2] <= c[0],
            (
                "maximum supposé égal à 3",
                "Elle suppose que le maximum vaut toujours 3.",
            ): lambda c: 1 <= c[2] <= min(c[0], 3),
            ("zéro accepté", "Il faut enlever au moins une allumette."): lambda c: (
                0 <= c[2] <= min(c[:2])
            ),
            ("pas de minimum", "Il faut enlever au moins une allumette."): lambda c: (
                c[2] <= min(c[:2])
            ),
            (
                "dernière allumette refusée",
                "Prendre la dernière allumette fait perdre, mais c'est permis.",
            ): lambda c: 1 <= c[2] <= min(c[0] - 1, c[1]),
        },
    )


declarer(
    Exercice(
        "coup_valide",
        "nim",
        2,
        controler_le_coup_valide,
        interdits=(Nim.coups_possibles,),
        indices=(
            "Un coup doit respecter trois conditions à la fois.",
            "Comparez-le à 1, à `partie.maximum` et à `partie.allumettes`.",
            "Reliez les trois comparaisons par `and` ; les égalités sont permises.",
        ),
        solution='''
def coup_valide(partie, coup):
    """Renvoie True si l'entier `coup` est permis, False sinon."""
    return 1 <= coup <= partie.maximum and coup <= partie.allumettes
''',
    )
)
