"""Les positions perdantes, quand les coups permis sont quelconques."""

from collections.abc import Sequence
from typing import Any

from cartes.exercices.outils import comparer
from cartes.verification.appel import Essai
from cartes.verification.catalogue import Exercice, declarer


def perdantes_jusqu_a(n: int, coups: Sequence[int], fin: int = 1) -> list[int]:
    perdantes = [fin]
    for reste in range(fin + 1, n + 1):
        if all(reste - coup not in perdantes for coup in coups):
            perdantes.append(reste)
    return perdantes


def controler_les_perdantes(fonction: Any, essai: Essai) -> None:
    regles = ([1, 2, 3], [1, 2], [1], [1, 3, 4], [1, 4], [1, 2, 6], [4, 1, 2])
    comparer(
        essai,
        fonction,
        [(n, coups) for n in range(1, 15) for coups in regles],
        lambda c: (f"avec `n = {c[0]}` et les coups {c[1]}", [c[0], list(c[1])]),
        lambda c: perdantes_jusqu_a(*c),
        {
            (
                "coups supposés consécutifs",
                "Elle suppose permis tous les coups jusqu'au plus grand.",
            ): lambda c: perdantes_jusqu_a(c[0], range(1, max(c[1]) + 1)),
            ("n oublié", "Elle oublie d'examiner la position `n` elle-même."): lambda c: [
                p for p in perdantes_jusqu_a(*c) if p < c[0] or p == 1
            ],
            (
                "joue pour prendre la dernière",
                "Ici, la dernière allumette fait perdre.",
            ): lambda c: perdantes_jusqu_a(*c, 0)[1:],
        },
        lambda perdantes: (
            sorted(perdantes) if isinstance(perdantes, (list, tuple, set)) else perdantes
        ),
    )


declarer(
    Exercice(
        "positions_perdantes",
        "nim",
        4,
        controler_les_perdantes,
        indices=(
            "La règle du reste ne vaut plus. Partez de 1, qui est perdante, et remontez.",
            "Une position est gagnante si au moins un coup mène à une position perdante.",
            "Pour chaque `reste` de 2 à `n`, regardez si l'un des `reste - coup` est déjà "
            "dans votre liste. Si aucun n'y est, ajoutez `reste`.",
        ),
        solution='''
def positions_perdantes(n, coups):
    """Renvoie la liste des positions perdantes, de 1 à n."""
    perdantes = [1]
    for reste in range(2, n + 1):
        if not any(reste - coup in perdantes for coup in coups):
            perdantes.append(reste)
    return perdantes
''',
    )
)
