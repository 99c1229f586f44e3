"""La carte qui remporte un pli."""

from collections.abc import Sequence
from itertools import permutations
from random import Random
from typing import Any

from cartes.carte import Carte
from cartes.exercices.belote.points import ATOUTS, Donne, total_juste
from cartes.exercices.outils import comparer, nommer_les_cartes
from cartes.paquet import Paquet
from cartes.verification.appel import Essai
from cartes.verification.catalogue import Exercice, declarer

ORDRE_A_L_ATOUT = (7, 8, 12, 13, 10, 1, 9, 11)
ORDRE_ORDINAIRE = (7, 8, 9, 11, 12, 13, 10, 1)


def maitre(
    donne: Donne,
    atouts: Sequence[int] = ORDRE_A_L_ATOUT,
    autres: Sequence[int] = ORDRE_ORDINAIRE,
    fournir: bool = True,
) -> int:
    pli, atout = donne

    def puissance(carte: Carte) -> int:
        if carte.couleur_carte() == atout:
            return 100 + atouts.index(carte.hauteur)
        return -1 if fournir and carte.couleur != pli[0].couleur else autres.index(carte.hauteur)

    return pli.index(max(pli, key=puissance))


def plus_de_points(donne: Donne) -> int:
    pli, atout = donne
    en_lice = [c for c in pli if c.couleur_carte() == atout]
    en_lice = en_lice or [c for c in pli if c.couleur == pli[0].couleur]
    return pli.index(max(en_lice, key=lambda carte: total_juste([carte], atout)))


def plis_d_essai() -> list[Donne]:
    """Chaque duel de deux hauteurs, à l'atout puis hors atout, et des plis pris au hasard."""
    hasard, jeu = Random(0), list(Paquet.complet("32"))
    duels = [
        ([Carte(a, 1), Carte(b, 1), Carte(7, 3), Carte(8, 3)], atout)
        for atout in ATOUTS[:2]
        for a, b in permutations(ORDRE_ORDINAIRE, 2)
    ]
    return [*duels, *((hasard.sample(jeu, 4), hasard.choice(ATOUTS)) for _ in range(300))]


def controler_le_pli(fonction: Any, essai: Essai) -> None:
    comparer(
        essai,
        fonction,
        plis_d_essai(),
        lambda d: (
            f"avec le pli {nommer_les_cartes(d[0])} et l'atout {d[1]}",
            [Paquet(d[0]), d[1]],
        ),
        maitre,
        {
            ("positions à partir de 1", "Les positions commencent à 0."): lambda d: maitre(d) + 1,
            (
                "carte au lieu de sa position",
                "C'est la bonne carte : renvoyez sa position.",
            ): lambda d: d[0][maitre(d)],
            ("atout ignoré", "Elle ne tient pas compte de l'atout."): lambda d: maitre((d[0], "")),
            ("ordre des atouts", "Elle classe les atouts comme une couleur ordinaire."): lambda d: (
                maitre(d, atouts=ORDRE_ORDINAIRE)
            ),
            (
                "ordre des couleurs ordinaires",
                "Elle classe toutes les couleurs comme l'atout.",
            ): lambda d: maitre(d, autres=ORDRE_A_L_ATOUT),
            (
                "codes comparés",
                "Elle compare les codes des hauteurs, qui ne donnent pas leur force.",
            ): lambda d: maitre(d, range(14), range(14)),
            (
                "couleur demandée ignorée",
                "Hors atout, seule la couleur demandée peut gagner.",
            ): lambda d: maitre(d, fournir=False),
            (
                "points comparés",
                "Elle compare les points, or plusieurs cartes valent 0 sans être de même force.",
            ): plus_de_points,
        },
    )


declarer(
    Exercice(
        "gagnant_du_pli",
        "belote",
        4,
        controler_le_pli,
        indices=(
            "Les points ne suffisent pas : le 7 et le 8 valent 0, et pourtant le 8 l'emporte.",
            "Rangez les hauteurs dans deux listes, de la plus faible à la plus forte : "
            "`liste.index(hauteur)` mesure alors la force d'une carte.",
            "Donnez une note à chaque carte : très haute pour un atout, moyenne pour la couleur "
            "demandée, nulle sinon. Cherchez la position de la meilleure note.",
        ),
        solution='''
def gagnant_du_pli(pli, atout):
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
''',
    )
)
