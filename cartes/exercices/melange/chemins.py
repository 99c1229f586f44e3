"""Compter les chemins du mélange naïf."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cartes.exercices.outils import pareil
from cartes.verification.appel import Echec, Essai, citer
from cartes.verification.catalogue import Exercice, declarer


def loi_des_echanges(mot: str, etapes: Iterable[Sequence[tuple[int, int]]]) -> Counter[str]:
    """Le nombre de chemins vers chaque ordre, si chaque étape choisit un échange dans sa liste."""
    chemins = Counter([mot])
    for echanges in etapes:
        avant, chemins = chemins, Counter()
        for ordre, nombre in avant.items():
            for i, j in echanges:
                lettres = list(ordre)
                lettres[i], lettres[j] = lettres[j], lettres[i]
                chemins["".join(lettres)] += nombre
    return chemins


def controler_les_chemins(fonction: Any, essai: Essai) -> None:
    for mot in ("AB", "ABC", "NIM", "ABCD", "A"):
        cas, places = f"avec {citer(mot)}", range(len(mot))
        attendus = loi_des_echanges(mot, [[(i, j) for j in places] for i in places])
        obtenus = essai.demander(cas, fonction, mot)
        if not isinstance(obtenus, Mapping) or not all(isinstance(cle, str) for cle in obtenus):
            raise Echec(
                f"{cas}, votre fonction renvoie {citer(obtenus)}. "
                "Il faut un dictionnaire dont les clés sont des "
                'mots : pensez à `"".join(lettres)`.',
                "ce n'est pas un dictionnaire de mots",
            )
        for ordre in sorted({*attendus, *obtenus}):
            if not pareil(obtenus.get(ordre, 0), attendus[ordre]):
                raise Echec(
                    f"{cas}, vous comptez {citer(obtenus.get(ordre, 0))} au lieu de "
                    f"{attendus[ordre]} pour l'ordre {citer(ordre)}. "
                    f"Il y a {attendus.total()} chemins en tout, et chacun repart du mot initial."
                )


declarer(
    Exercice(
        "compter_chemins",
        "melange",
        3,
        controler_les_chemins,
        indices=(
            "Un chemin est la suite des positions choisies : `(2, 0, 1)`, par exemple.",
            "`itertools.product(range(n), repeat=n)` énumère tous les chemins.",
            "Pour chaque chemin, repartez de `list(mot)`, faites les échanges, "
            "puis ajoutez 1 au compte du mot obtenu.",
        ),
        solution='''
def compter_chemins(mot):
    """Renvoie un dictionnaire {ordre: nombre de chemins}."""
    comptes = {}
    for chemin in itertools.product(range(len(mot)), repeat=len(mot)):
        lettres = list(mot)
        for i, j in enumerate(chemin):
            lettres[i], lettres[j] = lettres[j], lettres[i]
        ordre = "".join(lettres)
        comptes[ordre] = comptes.get(ordre, 0) + 1
    return comptes
''',
    )
)
