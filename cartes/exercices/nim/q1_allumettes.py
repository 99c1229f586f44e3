"""Montrer les allumettes."""

from cartes.verification.declaration import exercice


def singulier_oublié(n: int) -> str:
    return f"Il reste {n} allumettes : " + "|" * n


def pluriel_oublié(n: int) -> str:
    return f"Il reste {n} allumette : " + "|" * n


def phrase_oubliée(n: int) -> str:
    return "|" * n


@exercice(
    fiche="nim",
    cas=lambda: ((n,) for n in [2, *range(4, 31)]),
    exemples=[(3,), (1,)],
    erreurs={
        "Une seule allumette s'écrit au singulier.": singulier_oublié,
        "À partir de deux, il faut un « s ».": pluriel_oublié,
        "Les barres sont justes : il manque le début de la phrase.": phrase_oubliée,
    },
    indices=[
        'Un texte se répète avec `*` : essayez `"ha" * 3`.',
        'Une f-chaîne insère une valeur dans un texte : `f"Il reste {n}"`.',
        "Choisissez d'abord le mot, au singulier ou au pluriel, puis assemblez la phrase.",
    ],
)
def montrer_allumettes(n: int) -> str:
    """Renvoie une phrase comme 'Il reste 3 allumettes : |||'."""
    mot = "allumette" if n == 1 else "allumettes"
    return f"Il reste {n} {mot} : " + "|" * n
