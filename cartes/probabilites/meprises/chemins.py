"""Mal se servir de l'arbre : oublier des chemins, ou additionner ce qu'il faut multiplier."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from math import comb, prod

from cartes.probabilites.experience import DansUneUrne
from cartes.probabilites.meprises.enonce import Meprise
from cartes.probabilites.redaction.binomiale import par_la_loi_binomiale
from cartes.probabilites.redaction.chemins import places_a_suivre
from cartes.probabilites.redaction.demande import PETIT_TIRAGE, Demande
from cartes.probabilites.redaction.parcours import Parcours, Trajet, TropDeChemins
from cartes.probabilites.redaction.repartitions import (
    Repartition,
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
    conseil = SANS_COEFFICIENT if par_la_loi_binomiale(demande) else UN_SEUL_ORDRE

    def en_un_seul_ordre(parts: Repartition) -> Fraction:
        terme = ecrire_un_terme(demande, urne, parts)
        return Fraction(terme.haut, terme.bas * nombre_d_ordres(parts))

    if autres and 0 < len(favorables) <= TERMES_MAXI:
        yield conseil, sum(map(en_un_seul_ordre, favorables))
    par_le_contraire = len(autres) < len(favorables) and len(autres) <= TERMES_MAXI
    if par_le_contraire and any(nombre_d_ordres(parts) > 1 for parts in autres):
        yield conseil, 1 - sum(map(en_un_seul_ordre, autres))


def sur_les_choix(demande: Demande) -> Iterator[Meprise]:
    """Pour un groupe dont la composition est imposée : tant d'une sorte, et tant d'une autre."""
    urne = demande.experience
    if not isinstance(urne, DansUneUrne) or urne.ordre:
        return
    favorables, _ = trier_les_repartitions(demande, urne)
    if len(favorables) != 1:
        return
    choix = [comb(*part) for part in favorables[0] if part.tires]
    if len(choix) > 1:
        conseil = "Somme au lieu d'un produit : chaque choix d'une sorte va avec tous les autres."
        yield conseil, sum(choix)
        yield "Choix incomplet : il faut aussi choisir le reste du groupe.", choix[0]


def sur_les_chemins(demande: Demande) -> Iterator[Meprise]:
    trajets = chemins_favorables(demande)
    poids = list(map(poids_de, trajets))
    if max(map(len, trajets), default=0) < 2:
        return
    conseil = "Somme au lieu d'un produit : le long d'un chemin de l'arbre, on multiplie."
    yield conseil, sum(map(sum, poids))
    if len(trajets) == 1:
        yield "Chemin inachevé : il reste à multiplier par le poids de la suite.", poids[0][0]
        return
    if len(set(map(len, trajets))) == 1:
        conseil = (
            "Branches non pondérées : multipliez le long de chaque chemin, depuis la racine, "
            "avant d'additionner."
        )
        yield conseil, sum(chemin[-1] for chemin in poids)
    if not isinstance(demande.experience, DansUneUrne) and demande.places == [1]:
        conseil = "Une seule branche : ce poids ne vaut que sachant ce qui la précède sur l'arbre."
        yield from ((conseil, chemin[-1]) for chemin in poids)
    conseil = "Chemin oublié : repérez sur l'arbre tous ceux qui réalisent l'événement."
    if len(un_ordre_de_chaque(trajets)) == 1 and len(trajets) == 2:
        conseil = UN_SEUL_ORDRE
    for chemin in poids:
        yield conseil, demande.proba - prod(chemin)
