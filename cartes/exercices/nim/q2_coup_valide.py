"""Dire si un coup est permis."""

from cartes.affichage.francais import accorder
from cartes.nim.partie import Nim
from cartes.verification.declaration import exercice


def decrire_la_position(partie: Nim) -> str:
    return f"{accorder(partie.allumettes, 'allumette')} et un maximum de {partie.maximum}"


def reste_ignoré(partie: Nim, coup: int) -> bool:
    return 1 <= coup <= partie.maximum


def maximum_ignoré(partie: Nim, coup: int) -> bool:
    return 1 <= coup <= partie.allumettes


def maximum_supposé_égal_à_3(partie: Nim, coup: int) -> bool:
    return 1 <= coup <= min(partie.allumettes, 3)


def zéro_accepté(partie: Nim, coup: int) -> bool:
    return coup == 0 or coup_valide(partie, coup)


def pas_de_minimum(partie: Nim, coup: int) -> bool:
    return coup <= 0 or coup_valide(partie, coup)


def dernière_allumette_refusée(partie: Nim, coup: int) -> bool:
    return coup != partie.allumettes and coup_valide(partie, coup)


def tout_est_accepté(partie: Nim, coup: int) -> bool:
    return True


def tout_est_refusé(partie: Nim, coup: int) -> bool:
    return False


@exercice(
    fiche="nim",
    cas=lambda: (
        (Nim(allumettes, maximum), coup)
        for maximum in (3, 1, 2, 5)
        for allumettes in range(2, 9)
        for coup in [*range(1, 9), 0, -1]
    ),
    decrire=lambda partie, coup: f"{decrire_la_position(partie)}, pour le coup {coup}",
    exemples={f"coup_valide(Nim({n}), 3)": (Nim(n), 3) for n in (7, 2)},
    interdits=[Nim.coups_possibles],
    erreurs={
        "On ne peut pas enlever plus d'allumettes qu'il n'en reste.": reste_ignoré,
        "Elle ne tient pas compte du maximum.": maximum_ignoré,
        "Elle suppose que le maximum vaut toujours 3.": maximum_supposé_égal_à_3,
        "Il faut enlever au moins une allumette.": zéro_accepté,
        "Elle accepte zéro, et même un coup négatif.": pas_de_minimum,
        "Prendre la dernière fait perdre, mais c'est permis.": dernière_allumette_refusée,
        "Elle accepte tous les coups.": tout_est_accepté,
        "Elle refuse tous les coups.": tout_est_refusé,
    },
    indices=[
        "Un coup doit respecter trois conditions à la fois.",
        "Comparez-le à 1, à `partie.maximum` et à `partie.allumettes`.",
        "Reliez les trois comparaisons par `and` ; les égalités sont permises.",
    ],
)
def coup_valide(partie: Nim, coup: int) -> bool:
    """Renvoie True si l'entier `coup` est permis, False sinon."""
    return 1 <= coup <= partie.maximum and coup <= partie.allumettes
