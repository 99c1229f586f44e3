"""Échanger deux éléments d'une liste."""

from cartes.verification.declaration import exercice


def liste_inchangée(liste: list[str], i: int, j: int) -> None:
    pass


def valeur_i_écrasée(liste: list[str], i: int, j: int) -> None:
    liste[i] = liste[j]


def valeur_j_écrasée(liste: list[str], i: int, j: int) -> None:
    liste[j] = liste[i]


@exercice(
    fiche="melange",
    cas=lambda: (
        (list(mot), i, j)
        for mot in ("AB", "ABC", "ABACB")
        for i in range(len(mot))
        for j in range(len(mot))
    ),
    exemples=[(["A", "B", "C"], 0, 2)],
    erreurs={
        "Elle n'a pas changé : il faut écrire dans les cases de la liste reçue.": liste_inchangée,
        "La valeur d'indice `i` est écrasée avant d'avoir été mise de côté.": valeur_i_écrasée,
        "La valeur d'indice `j` est écrasée avant d'avoir été mise de côté.": valeur_j_écrasée,
    },
    indices=[
        "Pour échanger le contenu de deux verres, il en faut un troisième.",
        "Après `liste[i] = liste[j]`, l'ancienne valeur de `liste[i]` est perdue.",
        "Mettez `liste[i]` de côté dans une variable, ou adaptez l'écriture `a, b = b, a`.",
    ],
)
def echanger(liste: list[str], i: int, j: int) -> None:
    """Échange sur place les éléments d'indices i et j."""
    liste[i], liste[j] = liste[j], liste[i]
