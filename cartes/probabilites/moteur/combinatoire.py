"""Les formules de dénombrement dont le compteur a besoin, en entiers de toute taille."""

from collections.abc import Iterator
from math import comb


def facons(taille: int, places: int, remise: bool) -> int:
    """De remplir ces places : dans l'ordre s'il y a remise, et sinon d'une poignée."""
    return int(taille**places) if remise else comb(taille, places)


def partages(groupe: int, autres: int, places: int, remise: bool) -> Iterator[tuple[int, int]]:
    """Pour chaque k, le nombre de façons de donner k places au groupe, et le reste aux autres.

    Chaque terme se déduit du précédent : c'est bien plus rapide que de le calculer à neuf.

    >>> list(partages(4, 28, 2, remise=False))
    [(0, 378), (1, 112), (2, 6)]
    """
    if not autres:
        yield places, facons(groupe, places, remise)
        return
    k = 0 if remise else max(0, places - autres)
    nombre = facons(groupe, k, remise) * facons(autres, places - k, remise)
    while nombre:
        yield k, nombre
        if remise:
            nombre = nombre * (places - k) * groupe // ((k + 1) * autres)
        else:
            nombre = nombre * (places - k) * (groupe - k) // ((k + 1) * (autres - places + k + 1))
        k += 1


def sommes_de(n: int, poids: dict[int, int]) -> dict[int, int]:
    """Le poids de chaque somme de n tirages avec remise, d'après le poids de chaque valeur.

    Ce sont les coefficients de Q = Pⁿ, où P est le polynôme des poids. Comme P Q' = n P' Q, chacun
    se déduit des précédents.

    >>> sommes_de(3, {1: 1, 2: 1})
    {3: 1, 4: 3, 5: 3, 6: 1}
    """
    mini = min(poids)
    termes = [(valeur - mini, p) for valeur, p in poids.items() if valeur > mini]
    q = [poids[mini] ** n]
    for k in range(1, n * (max(poids) - mini) + 1):
        somme = sum([((n + 1) * j - k) * p * q[k - j] for j, p in termes if j <= k])
        q.append(somme // (k * poids[mini]))
    return {n * mini + k: coefficient for k, coefficient in enumerate(q) if coefficient}
