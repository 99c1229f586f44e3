"""Mal se servir de l'arbre : oublier des chemins, ou additionner ce qu'il faut multiplier."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from math import prod

from cartes.probabilites.experience import DansUneUrne
from cartes.probabilites.meprises.enonce import Meprise
from cartes.probabilites.redaction.binomiale import par_la_loi_binomiale
from cartes.probabilites.redaction.chemins import places_a_suivre
from cartes.probabilites.redaction.demande import PETIT_TIRAGE, Demande
from cartes.probabilites.redaction.parcours import Parcours, Trajet, TropDeChemins
from cartes.probabilites.redaction.repartitions import (
    ecrire_un_terme,
    nombre_d_ordres,
    trier_les_repartitions,
)
from cartes.probabilites.redaction.sommes import TERMES_MAXI

CHEMINS_MAXI = 4
UN_SEUL_ORDRE = "Un seul ordre : les mêmes résultats peuvent aussi sortir dans un autre ordre."
SANS_COEFFICIENT = (
    "Coefficient binomial oublié : vous n'avez compté qu'un chemin, or les succès peuvent se "
    "placer de plusieurs façons."
)


def chemins_favorables(demande: Demande) -> list[Trajet]:
    """Ceux qu'un élève verrait sur son arbre, s'il en dessine un."""
    experience = demande.experience
    trop_grand = isinstance(experience, DansUneUrne) and experience.nombre > PETIT_TIRAGE
    if experience.nombre > 1 and not trop_grand and 0 < demande.proba < 1:
        places, _ = next(places_a_suivre(demande))
        with suppress(TropDeChemins):
            trajets = Parcours(demande, places).trajets(True)
            if len(trajets) <= CHEMINS_MAXI:
                return trajets
    return []


def poids_de(trajet: Trajet) -> list[Fraction]:
    return [Fraction(pas.haut, pas.bas) for pas in trajet]


def un_ordre_de_chaque(trajets: list[Trajet]) -> list[Trajet]:
    """Des chemins qui passent par les mêmes branches, on ne garde que le premier."""
    premiers: dict[object, Trajet] = {}
    for trajet in trajets:
        premiers.setdefault(tuple(sorted(pas.objets for pas in trajet)), trajet)
    return list(premiers.values())


def sur_les_ordres(demande: Demande) -> Iterator[Meprise]:
    urne = demande.experience
    if not isinstance(urne, DansUneUrne):
        trajets = un_ordre_de_chaque(chemins_favorables(demande))
        if trajets:
            yield UN_SEUL_ORDRE, sum(prod(poids_de(trajet)) for trajet in trajets)
        return
    favorables, autres = trier_les_repartitions(demande, urne)
    if autres and 0 < len(favorables) <= TERMES_MAXI:
        proba = Fraction(0)
        for parts in favorables:
            terme = ecrire_un_terme(demande, urne, parts)
            proba += Fraction(terme.haut, terme.bas * nombre_d_ordres(parts))
        yield SANS_COEFFICIENT if par_la_loi_binomiale(demande) else UN_SEUL_ORDRE, proba


def sur_les_chemins(demande: Demande) -> Iterator[Meprise]:
    trajets = chemins_favorables(demande)
    poids = list(map(poids_de, trajets))
    if max(map(len, trajets), default=0) < 2:
        return
    conseil = "Somme au lieu d'un produit : le long d'un chemin de l'arbre, on multiplie."
    yield conseil, sum(map(sum, poids))
    if len(trajets) == 1:
        return
    conseil = "Branches non pondérées : il faut additionner des chemins entiers, depuis la racine."
    yield conseil, sum(chemin[-1] for chemin in poids)
    if len(un_ordre_de_chaque(trajets)) == 1 and len(trajets) == 2:
        return  # oublier l'un des deux, c'est ne garder qu'un seul ordre
    conseil = "Chemin oublié : repérez sur l'arbre tous ceux qui réalisent l'événement."
    for chemin in poids:
        yield conseil, demande.proba - prod(chemin)
