"""La carte qui remporte un pli."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random

from cartes.carte import Carte
from cartes.exercices.belote.q2_points import ATOUTS, atouts, calculer_points
from cartes.exercices.outils import nommer_les_cartes
from cartes.paquet import JEUX, Paquet
from cartes.verification.declaration import exercice

# Les codes des hauteurs, de la plus faible à la plus forte.
A_L_ATOUT = (7, 8, 12, 13, 10, 1, 9, 11)
ORDINAIRE = (7, 8, 9, 11, 12, 13, 10, 1)
PLI = Paquet([Carte(13, 1), Carte(10, 1), Carte(1, 3), Carte(7, 2)])


def plis() -> Iterator[tuple[Paquet, str]]:
    """Chaque duel de deux hauteurs, à l'atout puis hors atout, et des plis pris au hasard."""
    for atout in ATOUTS[:2]:
        for a, b in permutations(ORDINAIRE, 2):
            yield Paquet([Carte(a, 1), Carte(b, 1), Carte(7, 3), Carte(8, 3)]), atout
    hasard = Random(0)
    for _ in range(300):
        yield Paquet(hasard.sample(JEUX["32"], 4)), hasard.choice(ATOUTS)


def en_lice(pli: Paquet, atout: str) -> Paquet:
    """Les atouts ou, s'il n'y en a pas, les cartes de la couleur demandée."""
    return atouts(pli, atout) or atouts(pli, pli[0].couleur_carte())


def maitre(pli: Paquet, atout: str, ordre_atout: Sequence[int], ordre: Sequence[int]) -> int:
    """Le gagnant, si les cartes se classaient ainsi."""
    if atouts(pli, atout):
        ordre = ordre_atout
    return pli.index(max(en_lice(pli, atout), key=lambda carte: ordre.index(carte.hauteur)))


def positions_à_partir_de_1(pli: Paquet, atout: str) -> int:
    return gagnant_du_pli(pli, atout) + 1


def carte_au_lieu_de_sa_position(pli: Paquet, atout: str) -> Carte:
    return pli[gagnant_du_pli(pli, atout)]


def atout_ignoré(pli: Paquet, atout: str) -> int:
    return gagnant_du_pli(pli, "")


def ordre_des_atouts(pli: Paquet, atout: str) -> int:
    return maitre(pli, atout, ORDINAIRE, ORDINAIRE)


def ordre_des_couleurs_ordinaires(pli: Paquet, atout: str) -> int:
    return maitre(pli, atout, A_L_ATOUT, A_L_ATOUT)


def dix_trop_faible(pli: Paquet, atout: str) -> int:
    return maitre(pli, atout, A_L_ATOUT, (7, 8, 9, 10, 11, 12, 13, 1))


def codes_comparés(pli: Paquet, atout: str) -> int:
    return maitre(pli, atout, range(14), range(14))


def couleur_demandée_ignorée(pli: Paquet, atout: str) -> int:
    if atouts(pli, atout):
        return gagnant_du_pli(pli, atout)
    return pli.index(max(pli, key=lambda carte: ORDINAIRE.index(carte.hauteur)))


def points_comparés(pli: Paquet, atout: str) -> int:
    return pli.index(max(en_lice(pli, atout), key=lambda c: calculer_points(Paquet([c]), atout)))


@exercice(
    fiche="belote",
    cas=plis,
    decrire=lambda pli, atout: f"le pli {nommer_les_cartes(pli)} et l'atout {atout}",
    exemples={f'gagnant_du_pli(pli, "{atout}")': (PLI, atout) for atout in ("trèfle", "cœur")},
    erreurs={
        "Les positions commencent à 0.": positions_à_partir_de_1,
        "C'est la bonne carte : renvoyez sa position.": carte_au_lieu_de_sa_position,
        "Elle ne tient pas compte de l'atout.": atout_ignoré,
        "Elle classe les atouts comme une couleur ordinaire.": ordre_des_atouts,
        "Elle classe toutes les couleurs comme l'atout.": ordre_des_couleurs_ordinaires,
        "Hors atout, elle classe le 10 sous les figures.": dix_trop_faible,
        "Elle compare les codes des hauteurs, qui ne donnent pas leur force.": codes_comparés,
        "Hors atout, seule la couleur demandée peut gagner.": couleur_demandée_ignorée,
        "Elle compare les points, or deux cartes à 0 point sont inégales.": points_comparés,
    },
    indices=[
        "Les points ne suffisent pas : le 7 et le 8 valent 0, et pourtant le 8 l'emporte.",
        "Rangez les hauteurs dans deux listes, de la plus faible à la plus forte : "
        "`liste.index(hauteur)` mesure alors la force d'une carte.",
        "Donnez une note à chaque carte : très haute pour un atout, moyenne pour la couleur "
        "demandée, nulle sinon. Cherchez la position de la meilleure note.",
    ],
)
def gagnant_du_pli(pli: Paquet, atout: str) -> int:
    """Renvoie la position (de 0 à 3) de la carte gagnante."""
    ordre_atout = ["7", "8", "Dame", "Roi", "10", "As", "9", "Valet"]
    ordre_normal = ["7", "8", "9", "Valet", "Dame", "Roi", "10", "As"]
    notes = []
    for carte in pli:
        if carte.couleur_carte() == atout:
            notes.append(20 + ordre_atout.index(carte.hauteur_carte()))
        elif carte.couleur == pli.carte_pos(0).couleur:
            notes.append(10 + ordre_normal.index(carte.hauteur_carte()))
        else:
            notes.append(0)
    return notes.index(max(notes))
