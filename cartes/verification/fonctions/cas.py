"""Un cas : les arguments d'un appel."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from typing import Any

from cartes.paquet import Paquet
from cartes.verification.egalite import SIMPLES, pareil

Cas = tuple[Any, ...]


class CasAvecSaisies(tuple[Any, ...]):
    textes: tuple[str, ...]


def saisies(*textes: str | int, cas: Cas | Callable[..., Any] = ()) -> Cas:
    """Un cas dans lequel `input` renvoie ces textes, l'un après l'autre.

    cas : ses arguments ou, pour une classe, sa fonction.
    """
    if not all(type(texte) in (str, int) for texte in textes):
        raise TypeError('Donnez ce que l\'on tape, puis les arguments : saisies("7", cas=(10,)).')
    if not isinstance(cas, tuple) and not callable(cas):
        raise TypeError(f"`cas` est un tuple d'arguments : pensez à la virgule, cas=({cas!r},).")
    complet = CasAvecSaisies(cas if isinstance(cas, tuple) else [cas])
    complet.textes = tuple(map(str, textes))
    return complet


def a_taper(cas: Cas) -> list[str] | None:
    return list(cas.textes) if isinstance(cas, CasAvecSaisies) else None


def en_tapant(cas: Cas) -> str:
    """« , en tapant « 3 », puis « oui » »."""
    textes = [f"« {texte} »" for texte in a_taper(cas) or ()]
    return f", en tapant {', puis '.join(textes)}" if textes else ""


def copier_le_cas(cas: Cas) -> Cas:
    """`deepcopy`, en bien plus rapide pour ce qui est simple."""
    if {*map(type, cas)} <= {*SIMPLES, Paquet}:
        return tuple([Paquet(a.contenu) if type(a) is Paquet else a for a in cas])
    return deepcopy(tuple(cas))


def est_intact(avant: Any, apres: Any) -> bool:
    """Un paquet a le droit d'avoir été mélangé."""
    if type(avant) is Paquet:
        return avant.contenu == apres.contenu or Counter(avant) == Counter(apres)
    return avant is apres or pareil(apres, avant)


def cas_voisins(tous: Sequence[Cas]) -> Iterator[Cas]:
    """Un argument change : une suite perd son élément 0, -1 ou 1 ; un entier varie d'autant."""
    for ecart in (0, -1, 1):
        for cas in reversed(tous):
            for k, valeur in enumerate(cas):
                if type(valeur) is int and ecart:
                    voisine = valeur + ecart
                elif type(valeur) in (list, tuple, str) and len(valeur) > 1:
                    place = ecart % len(valeur)
                    voisine = valeur[:place] + valeur[place + 1 :]
                else:
                    continue
                yield (*cas[:k], voisine, *cas[k + 1 :])
