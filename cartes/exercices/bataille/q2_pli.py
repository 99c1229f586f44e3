"""Un pli, avec ses batailles."""

from collections.abc import Iterator
from itertools import product

from cartes.exercices.bataille.q1_file import FileDeCartes
from cartes.verification.declaration import exercice

Main = list[int]
Position = tuple[Main, Main]


def positions() -> Iterator[Position]:
    """Après zéro, une ou deux batailles, toutes les façons de finir un pli."""
    fins: list[Main] = [[], [11], [14], [12, 13], [13, 14, 11]]
    for alice, basile in product(fins[1:], repeat=2):
        yield alice, basile
    for alice, basile in product(fins, repeat=2):
        yield [12, 14, *alice], [12, 11, *basile]
        yield [13, 11, 12, 14, *alice], [13, 11, 12, 13, *basile]


def sans_carte_cachée(alice: Main, basile: Main) -> object:
    table = []
    for posees, (x, y) in enumerate(zip(alice, basile), 1):
        table += [x, y]
        if x > y:
            return alice[posees:] + table, basile[posees:]
        if x < y:
            return alice[posees:], basile[posees:] + table
    return ...


def carte_du_gagnant_ramassée_en_premier(alice: Main, basile: Main) -> object:
    if alice[0] < basile[0]:
        return pli_de_bataille(basile, alice)[::-1]
    return pli_de_bataille(alice, basile) if alice[0] > basile[0] else ...


def partie_nulle_oubliée(alice: Main, basile: Main) -> object:
    position = pli_de_bataille(alice, basile)
    return position if any(position) else ...


@exercice(
    fiche="bataille",
    cas=positions,
    exemples=[([14, 11], [12, 13]), ([12, 14, 11, 13], [12, 11, 13]), ([12, 14], [12, 11, 13])],
    erreurs={
        "Dans une bataille, chacun pose une carte cachée, qui n'est pas comparée.": (
            sans_carte_cachée
        ),
        "La carte d'Alice est ramassée la première, même quand Basile gagne.": (
            carte_du_gagnant_ramassée_en_premier
        ),
        "Si les deux mains s'épuisent ensemble, personne ne ramasse.": partie_nulle_oubliée,
    },
    indices=[
        "Gardez dans une liste `table` les cartes posées, dans l'ordre. À la fin, le gagnant "
        "les enfile une à une. Commencez par le pli sans bataille.",
        "Une bataille peut en suivre une autre : il faut une boucle, qui tourne tant que le pli "
        "n'a pas de gagnant. Avant de défiler, regardez toujours si une file est vide.",
        "Posez deux cartes par tour de boucle. Un booléen `visibles`, inversé à chaque tour, "
        "dit s'il faut les comparer.",
    ],
)
def pli_de_bataille(alice: Main, basile: Main) -> Position:
    """Joue un pli, et renvoie les deux nouvelles mains."""
    a, b = FileDeCartes(alice), FileDeCartes(basile)
    table = []
    visibles = True
    gagnant = None
    while gagnant is None:
        if a.est_vide():
            if b.est_vide():
                return [], []
            gagnant = b
        elif b.est_vide():
            gagnant = a
        else:
            x, y = a.defiler(), b.defiler()
            table += [x, y]
            if visibles and x != y:
                gagnant = a if x > y else b
            visibles = not visibles
    for carte in table:
        gagnant.enfiler(carte)
    return a.en_liste(), b.en_liste()
