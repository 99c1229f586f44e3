"""Ce que plusieurs exercices ont en commun."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from math import log
from numbers import Real
from typing import Any, TypeVar

from cartes.affichage.francais import enumerer
from cartes.carte import Carte
from cartes.paquet import Paquet
from cartes.verification.appel import Echec, Essai, citer

GENRES = {str: "un seul texte", bool: "un booléen", int: "un entier", list: "une liste"}
Cas = TypeVar("Cas")
nom_de_carte = cache(Carte.__str__)  # chaque cas essayé est décrit : il y en a des centaines


def pareil(obtenu: object, attendu: object) -> bool:
    """Une égalité où `True` ne vaut pas 1."""
    return isinstance(obtenu, bool) == isinstance(attendu, bool) and bool(obtenu == attendu)


def est_un_nombre(valeur: object) -> bool:
    """Vrai pour un entier, un flottant ou une fraction."""
    return isinstance(valeur, Real) and not isinstance(valeur, bool)


def memes_cartes(paquet: Paquet, cartes: Sequence[Carte]) -> bool:
    """Vrai si le paquet a toujours ces cartes, fût-ce dans un autre ordre."""
    return paquet.contenu == cartes or Counter(paquet) == Counter(cartes)


def paquet_du_carnet(globales: Mapping[str, object]) -> str:
    """Le nom d'un paquet que la réponse va chercher hors de ses paramètres, s'il y en a un."""
    return next((nom for nom, valeur in globales.items() if isinstance(valeur, Paquet)), "")


def nommer_les_cartes(cartes: Iterable[Carte]) -> str:
    """« [Valet de pique, 9 de cœur] »."""
    noms = list(map(nom_de_carte, cartes))
    if len(noms) > 9:
        return f"de {len(noms)} cartes"
    return f"[{', '.join(noms)}]" if noms else "vide"


def comparer(
    essai: Essai,
    fonction: Callable[..., Any],
    cas: Sequence[Cas],
    preparer: Callable[[Cas], tuple[str, Sequence[object]]],
    juste: Callable[[Cas], object],
    erreurs: Mapping[tuple[str, str], Callable[[Cas], object]],
    convertir: Callable[[Any], object] = lambda resultat: resultat,
) -> None:
    """Essaie la fonction sur des cas rangés du plus petit au plus grand.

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
    if type(obtenu) is not type(attendu) and type(attendu) in GENRES:
        raise Echec(
            f"{constat} Il faut renvoyer {GENRES[type(attendu)]}.", "mauvais type de résultat"
        )
    raise Echec(f"{constat} Suivez votre code pas à pas sur cet exemple.")


def improbable(succes: float, essais: int, proba: float, seuil: float) -> bool:
    """Vrai si le hasard produit un tel écart avec une probabilité inférieure à 2 × exp(-seuil).

    C'est la borne de Chernoff : elle vaut pour tout nombre d'essais, sans approximation.
    """
    surprise = 0.0
    for vu, prevu in ((succes, essais * proba), (essais - succes, essais * (1 - proba))):
        if vu > 0:
            surprise += vu * log(vu / prevu) if prevu else float("inf")
    return surprise > seuil


def entre_guillemets(mots: Iterable[object]) -> str:
    """« a », « b » et « c »."""
    return enumerer(f"« {mot} »" for mot in mots)
