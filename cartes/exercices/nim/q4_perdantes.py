"""Les positions perdantes, quand les coups permis sont quelconques."""

from cartes.verification.declaration import exercice

REGLES = ([1, 2, 3], [1, 2], [1], [1, 3, 4], [1, 4], [1, 2, 6], [4, 1, 2])


def dans_le_desordre(perdantes: list[int], n: int, coups: list[int]) -> bool:
    return sorted(perdantes) == positions_perdantes(n, coups)


def coups_supposés_consécutifs(n: int, coups: list[int]) -> list[int]:
    return positions_perdantes(n, list(range(1, max(coups) + 1)))


def position_n_oubliée(n: int, coups: list[int]) -> list[int]:
    return positions_perdantes(n - 1, coups)


def joue_pour_prendre_la_dernière(n: int, coups: list[int]) -> list[int]:
    return [position - 1 for position in positions_perdantes(n + 1, coups)[1:]]


@exercice(
    fiche="nim",
    cas=lambda: ((n, coups) for n in range(1, 15) for coups in REGLES),
    exemples=[(10, [1, 2, 3])],
    accepte=dans_le_desordre,
    erreurs={
        "Elle suppose permis tous les coups jusqu'au plus grand.": coups_supposés_consécutifs,
        "Elle oublie d'examiner la position `n` elle-même.": position_n_oubliée,
        "Ici, la dernière allumette fait perdre.": joue_pour_prendre_la_dernière,
    },
    indices=[
        "La règle du reste ne vaut plus. Partez de 1, qui est perdante, et remontez.",
        "Une position est gagnante si au moins un coup mène à une position perdante.",
        "Pour chaque `reste` de 2 à `n`, regardez si l'un des `reste - coup` est déjà "
        "dans votre liste. Si aucun n'y est, ajoutez `reste`.",
    ],
)
def positions_perdantes(n: int, coups: list[int]) -> list[int]:
    """Renvoie la liste des positions perdantes, de 1 à n."""
    perdantes = [1]
    for reste in range(2, n + 1):
        if not any(reste - coup in perdantes for coup in coups):
            perdantes.append(reste)
    return perdantes
