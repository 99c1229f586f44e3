"""Quand seul compte le nombre d'objets de chaque sorte : des produits, ou des combinaisons.

Une *répartition* dit combien on tire d'objets dans chaque groupe. « Au moins 1 as en 2 cartes »
en a deux : deux as, ou un as et une autre carte. Chacune donne un terme de la somme.
"""

from collections.abc import Iterator, Sequence
from math import comb, factorial, prod
from typing import NamedTuple

from cartes.affichage.formules import binomial, formule, joindre
from cartes.affichage.francais import milliers
from cartes.probabilites.experience import DansUneUrne
from cartes.probabilites.moteur.groupes import apports_des_objets
from cartes.probabilites.redaction.demande import PETIT_TIRAGE, Demande, Detail
from cartes.probabilites.redaction.sommes import (
    FACTEURS_MAXI,
    LE_LONG_DU_CHEMIN,
    PAR_LE_CONTRAIRE,
    TERMES_MAXI,
    Terme,
    additionner,
    branche,
    ecrire_les_termes,
    eleve_a,
    entier,
    long_produit,
    parmi_les_mains,
    produit,
)

PARTS_MAXI = 24_000  # dans toutes les répartitions


class Part(NamedTuple):
    taille: int  # du groupe
    tires: int


Repartition = tuple[Part, ...]


def groupes_dans_l_ordre(demande: Demande, urne: DansUneUrne) -> dict[int, int]:
    """La taille de chaque groupe, que représente son premier objet. Ceux dont on parle d'abord."""
    apports = apports_des_objets(urne, demande.mesures)
    premiers: dict[object, int] = {}
    tailles: dict[int, int] = {}
    for objet, effectif in urne.loterie(()).items():
        premier = premiers.setdefault(apports[objet], objet)
        tailles[premier] = tailles.get(premier, 0) + effectif
    if demande.compare_les_objets:
        return tailles
    return dict(sorted(tailles.items(), key=lambda groupe: not any(apports[groupe[0]])))


def repartitions(tailles: Sequence[int], n: int, remise: bool) -> Iterator[Repartition]:
    """Toutes les façons de partager `n` tirages entre des groupes, dans l'ordre de l'arbre."""
    taille, *autres = tailles
    maxi = n if remise else min(n, taille)
    if not autres:
        if maxi == n:
            yield (Part(taille, n),)
        return
    for k in range(maxi, -1, -1):
        for suite in repartitions(autres, n - k, remise):
            yield Part(taille, k), *suite


def trier_les_repartitions(
    demande: Demande, urne: DansUneUrne
) -> tuple[list[Repartition], list[Repartition]]:
    """Les favorables, et les autres. Aucune, si l'ordre compte ou s'il y en a trop."""
    favorables: list[Repartition] = []
    autres: list[Repartition] = []
    if not demande.ignore_l_ordre:
        return favorables, autres
    groupes = groupes_dans_l_ordre(demande, urne)
    if len(groupes) * comb(urne.nombre + len(groupes) - 1, urne.nombre) > PARTS_MAXI:
        return favorables, autres
    for parts in repartitions(list(groupes.values()), urne.nombre, urne.remise):
        if demande.se_realise_en_vrac({un: part.tires for un, part in zip(groupes, parts)}):
            favorables.append(parts)
        else:
            autres.append(parts)
    return favorables, autres


def par_les_repartitions(demande: Demande) -> Detail | None:
    """Un terme par répartition favorable, ou 1 moins les autres s'il y en a moins."""
    urne = demande.experience
    if not isinstance(urne, DansUneUrne):
        return None
    favorables, autres = trier_les_repartitions(demande, urne)
    if not favorables:
        return None
    groupes = [part.taille for part in favorables[0]]
    if len(groupes) > 2 and set(groupes) == {1}:  # comme un dé : on compte les cas
        return None
    contraire = longueur(autres) < longueur(favorables)
    retenues = autres if contraire else favorables
    if len(retenues) > TERMES_MAXI:
        return longue_somme(demande, urne, favorables)
    if len(groupes) == 2 and (urne.nombre > PETIT_TIRAGE or not urne.ordre):
        retenues.reverse()  # sans arbre à suivre, on compte 0, 1, 2…
    termes = [ecrire_un_terme(demande, urne, parts, len(retenues) == 1) for parts in retenues]
    raison = PAR_LE_CONTRAIRE if contraire else raison_des_termes(demande, urne, retenues)
    return Detail(additionner(demande, termes, contraire), [raison], contraire=contraire)


def longueur(termes: Sequence[Repartition]) -> tuple[int, int]:
    """Celle du calcul : ses termes puis, s'il y en a peu, ses chemins."""
    if 1 < len(termes) <= TERMES_MAXI:
        return len(termes), sum(map(nombre_d_ordres, termes))
    return len(termes), 0


def nombre_d_ordres(parts: Sequence[Part]) -> int:
    n = sum(part.tires for part in parts)
    return factorial(n) // prod(factorial(part.tires) for part in parts)


def se_tire_d_un_coup(demande: Demande, urne: DansUneUrne, un_seul_chemin: bool) -> bool:
    """Vrai si l'on compte des combinaisons, au lieu de suivre les tirages un par un."""
    if urne.remise:
        return False
    if demande.compte or not urne.ordre:
        return not urne.ordre
    return urne.nombre > (FACTEURS_MAXI if un_seul_chemin else PETIT_TIRAGE)


def raison_des_termes(demande: Demande, urne: DansUneUrne, retenues: Sequence[Repartition]) -> str:
    chemins = sum(map(nombre_d_ordres, retenues))
    if demande.compte and urne.ordre and chemins > len(retenues):
        return "On choisit d'abord les places de chaque sorte."
    if demande.compte:
        return ""
    if se_tire_d_un_coup(demande, urne, chemins == 1):
        tirages = "des mains" if urne.de_cartes else "des tirages simultanés"
        return f"L'ordre ne compte pas : on dénombre {tirages} équiprobables."
    if chemins == 1:
        return LE_LONG_DU_CHEMIN
    if len(retenues) == 1:
        return f"Il y a {milliers(chemins)} chemins, qui ont la même probabilité."
    return f"On additionne les {milliers(chemins)} chemins favorables."


def longue_somme(
    demande: Demande, urne: DansUneUrne, favorables: list[Repartition]
) -> Detail | None:
    """Avec deux groupes, si les termes se suivent, on n'écrit que le premier et le dernier."""
    derniere, *_, premiere = favorables
    if len(premiere) != 2 or derniere[0].tires - premiere[0].tires != len(favorables) - 1:
        return None
    premier = ecrire_un_terme(demande, urne, premiere)
    dernier = ecrire_un_terme(demande, urne, derniere)
    termes = ecrire_les_termes([premier, Terme(formule("…"), 0), dernier])
    return Detail([joindre("+", termes)], [f"Cette somme a {milliers(len(favorables))} termes."])


def ecrire_un_terme(
    demande: Demande, urne: DansUneUrne, repartition: Repartition, seul: bool = False
) -> Terme:
    """La probabilité de tirer tant d'objets de chaque groupe."""
    parts = [part for part in repartition if part.tires]
    ordres = entier(nombre_d_ordres(parts))
    if se_tire_d_un_coup(demande, urne, seul and ordres.haut == 1):
        return parmi_les_mains(demande, produit([Terme(binomial(*p), comb(*p)) for p in parts]))
    facteurs = un_chemin(demande, urne, parts)
    if ordres.haut == 1:
        return produit(facteurs)
    if len(parts) == 2 and (urne.nombre > PETIT_TIRAGE or demande.compte):
        ordres = Terme(binomial(urne.nombre, parts[0].tires), ordres.haut)
    return produit([ordres, *facteurs])


def un_chemin(demande: Demande, urne: DansUneUrne, parts: Sequence[Part]) -> list[Terme]:
    """Un facteur par groupe : 4/52 × 3/51, ou (4/52)⁵."""
    facteurs = []
    restants = urne.taille
    for taille, tires in parts:
        if not urne.remise:
            poids = [branche(demande, taille - k, restants - k) for k in range(tires)]
            facteurs.append(long_produit(poids))
            restants -= tires
        elif urne.nombre <= PETIT_TIRAGE:
            facteurs += [branche(demande, taille, restants)] * tires
        else:
            facteurs.append(eleve_a(branche(demande, taille, restants), tires))
    return facteurs
