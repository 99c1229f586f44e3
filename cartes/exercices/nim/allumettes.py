"""Montrer les allumettes."""

from typing import Any

from cartes.exercices.outils import comparer
from cartes.verification.appel import Essai
from cartes.verification.catalogue import Exercice, declarer


def ligne_d_allumettes(n: int, pluriel: bool) -> str:
    return f"Il reste {n} allumette{'s' if pluriel else ''} : {'|' * n}"


def controler_l_affichage(fonction: Any, essai: Essai) -> None:
    comparer(
        essai,
        fonction,
        [2, 1, *range(3, 31)],
        lambda n: (f"avec `n = {n}`", [n]),
        lambda n: ligne_d_allumettes(n, n > 1),
        {
            ("singulier oublié", "Une seule allumette s'écrit au singulier."): lambda n: (
                ligne_d_allumettes(n, True)
            ),
            ("pluriel oublié", "À partir de deux, il faut un « s »."): lambda n: ligne_d_allumettes(
                n, False
            ),
            (
                "phrase oubliée",
                "Les barres sont justes : il manque le début de la phrase.",
            ): lambda n: "|" * n,
        },
    )


declarer(
    Exercice(
        "montrer_allumettes",
        "nim",
        1,
        controler_l_affichage,
        indices=(
            'Un texte se répète avec `*` : essayez `"ha" * 3`.',
            'Une f-chaîne insère une valeur dans un texte : `f"Il reste {n}"`.',
            "Choisissez d'abord le mot, au singulier ou au pluriel, puis assemblez la phrase.",
        ),
        solution='''
def montrer_allumettes(n):
    """Renvoie une phrase comme 'Il reste 3 allumettes : |||'."""
    mot = "allumette" if n == 1 else "allumettes"
    return f"Il reste {n} {mot} : " + "|" * n
''',
    )
)
