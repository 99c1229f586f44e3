"""La stratégie gagnante du jeu de Marienbad, quand la dernière allumette fait gagner."""

from dataclasses import replace
from itertools import product

from cartes.nim.marienbad import Marienbad
from cartes.nim.phrases import dire_les_tas
from cartes.nim.rencontre import reconnaitre
from cartes.nim.strategies import coups_de_bouton, coups_gagnants, difficile, moyen
from cartes.verification.declaration import exercice

TAS = [
    *product(range(1, 4), repeat=2),
    *product(range(4), range(1, 6), (0, 1, 4, 6)),
    (5,),
    (1, 3, 5, 7),
    (1, 3, 5, 6),
    (0, 0, 1, 2, 9),
    (8, 12, 17),
]


def est_bon(coup: object, partie: Marienbad) -> bool:
    return reconnaitre(coup, partie) in (coups_gagnants(partie) or partie.coups_possibles())


def renvoie_ce_qui_reste(partie: Marienbad) -> object:
    if not coups_gagnants(partie):
        return ...
    indice, nombre = coup_sur_plusieurs_tas(partie)
    return indice, partie.tas[indice] - nombre


def tas_comptés_depuis_1(partie: Marienbad) -> object:
    indice, nombre = coup_sur_plusieurs_tas(partie)
    return (indice + 1, nombre) if coups_gagnants(partie) else ...


def joue_pour_laisser_la_dernière(partie: Marienbad) -> object:
    coups = coups_gagnants(replace(partie, dernier_perd=True))
    return coups[0] if coups else ...


@exercice(
    fiche="nim",
    cas=lambda: ((Marienbad(tas, dernier_perd=False),) for tas in TAS),
    decrire=dire_les_tas,
    accepte=est_bon,
    interdits=[difficile, moyen, coups_gagnants, coups_de_bouton],
    erreurs={
        "Elle renvoie ce qu'il faut laisser, et non enlever.": renvoie_ce_qui_reste,
        "Le premier tas a l'indice 0.": tas_comptés_depuis_1,
        "Dans cette question, la dernière allumette fait gagner.": joue_pour_laisser_la_dernière,
    },
    indices=[
        "Calculez le « ou exclusif » de tous les tas : partez de 0, puis `total = total ^ taille`.",
        "Essayez chaque coup de `partie.coups_possibles()`, et regardez `partie.apres(coup).tas`.",
        "Renvoyez un coup après lequel ce total vaut 0. À défaut, renvoyez un coup permis.",
    ],
)
def coup_sur_plusieurs_tas(partie: Marienbad) -> tuple[int, int]:
    """Renvoie un coup gagnant ou, à défaut, un coup permis."""
    for coup in partie.coups_possibles():
        total = 0
        for taille in partie.apres(coup).tas:
            total = total ^ taille
        if total == 0:
            return coup
    return partie.coups_possibles()[0]
