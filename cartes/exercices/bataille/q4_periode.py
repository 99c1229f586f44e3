"""La preuve qu'une partie ne finit jamais."""

from cartes.exercices.bataille.q2_pli import pli_de_bataille
from cartes.exercices.bataille.q3_partie import DONNES, EXEMPLES, donne_au_hasard
from cartes.verification.declaration import exercice

LONGUE = donne_au_hasard(32, 36)  # elle finit, mais après plus de mille plis
LONG_CYCLE = donne_au_hasard(32, 23)  # sa période dépasse mille plis


def plis_comptés_depuis_le_début(donne: list[int]) -> int:
    position = donne[0::2], donne[1::2]
    vues = []
    while all(position) and position not in vues:
        vues.append(position)
        position = pli_de_bataille(*position)
    return len(vues) if all(position) else 0


@exercice(
    fiche="bataille",
    cas=lambda: [(donne,) for donne in [*DONNES, LONGUE, LONG_CYCLE]],
    exemples=[(donne,) for donne in EXEMPLES],
    erreurs={
        "Ne comptez que les plis joués entre les deux passages par la même position.": (
            plis_comptés_depuis_le_début
        )
    },
    intact=True,
    indices=[
        "La position qui revient n'est pas toujours celle du départ : retenez-les toutes.",
        "Un dictionnaire peut associer à chaque position le nombre de plis déjà joués. Une liste "
        "ne peut pas servir de clé, mais `(tuple(alice), tuple(basile))` le peut.",
        "Avant chaque pli, cherchez la position dans le dictionnaire. Si elle y est, une "
        "soustraction donne la période ; sinon, ajoutez-la.",
    ],
)
def periode_de_bataille(donne: list[int]) -> int:
    """Renvoie la période de la partie, ou 0 si elle finit."""
    alice, basile = donne[0::2], donne[1::2]
    vues: dict[object, int] = {}
    while alice != [] and basile != []:
        position = (tuple(alice), tuple(basile))
        if position in vues:
            return len(vues) - vues[position]
        vues[position] = len(vues)
        alice, basile = pli_de_bataille(alice, basile)
    return 0
