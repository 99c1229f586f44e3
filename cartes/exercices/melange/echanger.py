"""Échanger deux éléments d'une liste."""

from itertools import product
from typing import Any

from cartes.verification.appel import Echec, Essai, citer
from cartes.verification.catalogue import Exercice, declarer


def controler_l_echange(fonction: Any, essai: Essai) -> None:
    for lettres in ("AB", "ABC", "ABACB"):
        for i, j in product(range(len(lettres)), repeat=2):
            liste, attendue = list(lettres), list(lettres)
            attendue[i], attendue[j] = lettres[j], lettres[i]
            cas = f"après `echanger({liste}, {i}, {j})`"
            essai.appeler(cas, fonction, liste, i, j)
            if liste == attendue:
                continue
            constat = f"{cas}, la liste vaut {citer(liste)} au lieu de {citer(attendue)}."
            if liste == list(lettres):
                conseil = "Elle n'a pas changé : il faut écrire dans les cases de la liste reçue."
                raise Echec(f"{constat} {conseil}", "liste inchangée")
            if len(liste) == len(lettres) and i != j and liste[i] == liste[j]:
                conseil = "Une valeur a été écrasée avant d'avoir été mise de côté."
                raise Echec(f"{constat} {conseil}", "valeur écrasée")
            raise Echec(constat)


declarer(
    Exercice(
        "echanger",
        "melange",
        1,
        controler_l_echange,
        indices=(
            "Pour échanger le contenu de deux verres, il en faut un troisième.",
            "Après `liste[i] = liste[j]`, l'ancienne valeur de `liste[i]` est perdue.",
            "Mettez `liste[i]` de côté dans une variable, ou adaptez l'écriture `a, b = b, a`.",
        ),
        solution='''
def echanger(liste, i, j):
    """Échange sur place les éléments d'indices i et j."""
    liste[i], liste[j] = liste[j], liste[i]
''',
    )
)
