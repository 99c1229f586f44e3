"""Ce que plusieurs exercices ont en commun."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, TypeVar

from cartes.carte import Carte
from cartes.execution.appel import Echec, Essai
from cartes.execution.valeurs import citer
from cartes.paquet import Paquet
from cartes.verification.egalite import pareil

Cas = TypeVar("Cas")
nom_de_carte = cache(Carte.__str__)  # chaque cas essayé est décrit : il y en a des centaines


def nommer_les_cartes(cartes: Iterable[Carte]) -> str:
    """« [Valet de pique, 9 de cœur] »."""
    noms = list(map(nom_de_carte, cartes))
    if len(noms) > 9:
        return f"de {len(noms)} cartes"
    return f"[{', '.join(noms)}]" if noms else "vide"


def mains_d_essai(nombre: int) -> list[Paquet]:
    """Chaque carte seule, puis des mains de plus en plus grandes, jusqu'au jeu entier."""
    jeu, hasard = list(Paquet.complet("32")), Random(0)
    seules = [[carte] for carte in sorted(jeu, key=lambda carte: carte.hauteur != 11)]
    autres = [hasard.sample(jeu, 2 + 7 * i**2 // nombre**2) for i in range(nombre)]
    return [Paquet(main) for main in [*seules, *autres, jeu]]


def comparer(
    essai: Essai,
    fonction: Callable[..., Any],
    cas: Sequence[Cas],
    preparer: Callable[[Cas], tuple[str, Sequence[object]]],
    juste: Callable[[Cas], object],
    erreurs: Mapping[tuple[str, str], Callable[[Cas], object]],
    convertir: Callable[[Any], object] = lambda resultat: resultat,
) -> None:
    """Pour `catalogue.Exercice` : essaie la fonction sur des cas, du plus petit au plus grand.

    `preparer` décrit un cas et fabrique ses arguments. `erreurs` associe le nom d'une erreur
    connue, et son conseil, à ce qu'elle renverrait : on ne la nomme que si tous les cas concordent.
    """

    def essayer(un_cas: Cas) -> tuple[str, object]:
        description, arguments = preparer(un_cas)
        essai.sujet = next((a for a in arguments if hasattr(a, "_repr_html_")), None)
        return description, convertir(essai.demander(description, fonction, *arguments))

    for un_cas in cas:
        description, obtenu = essayer(un_cas)
        if not pareil(obtenu, juste(un_cas)):
            break
    else:
        return
    sujet, attendu = essai.sujet, juste(un_cas)
    constat = f"{description}, votre fonction renvoie {citer(obtenu)} au lieu de {citer(attendu)}."
    try:
        obtenus = [essayer(autre)[1] for autre in cas]
    except Echec:
        raise Echec(constat) from None
    finally:
        essai.sujet = sujet
    for (cause, conseil), erreur in erreurs.items():
        if all(pareil(resultat, erreur(autre)) for autre, resultat in zip(cas, obtenus)):
            raise Echec(f"{constat} {conseil}", cause)
    raise Echec(constat)
