"""Compter les chemins du mélange naïf."""

import itertools

from cartes.verification.declaration import exercice


@exercice(
    fiche="melange",
    cas=lambda: [("ABC",), ("NIM",), ("ABCD",), ("A",)],
    exemples=[("AB",)],
    indices=[
        "Un chemin est la suite des positions choisies : `(2, 0, 1)`, par exemple.",
        "`itertools.product(range(n), repeat=n)` énumère tous les chemins.",
        "Pour chaque chemin, repartez de `list(mot)`, faites les échanges, "
        "puis ajoutez 1 au compte du mot obtenu.",
    ],
)
def compter_chemins(mot: str) -> dict[str, int]:
    """Renvoie un dictionnaire {ordre: nombre de chemins}."""
    comptes: dict[str, int] = {}
    for chemin in itertools.product(range(len(mot)), repeat=len(mot)):
        lettres = list(mot)
        for i, j in enumerate(chemin):
            lettres[i], lettres[j] = lettres[j], lettres[i]
        ordre = "".join(lettres)
        comptes[ordre] = comptes.get(ordre, 0) + 1
    return comptes
