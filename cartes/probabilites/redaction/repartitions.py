"""Quand seul compte le nombre d'objets de chaque sorte : produits, combinaisons, loi binomiale.

Une *répartition* dit combien on tire d'objets dans chaque groupe. « Au moins 1 as en 2 cartes »
en a deux : un as et une autre carte, ou deux as. Chacune donne un terme de la somme.
"""

from collections.abc import Iterator, Sequence
from math import comb, factorial, prod
from typing import NamedTuple

from cartes.affichage.formules import Formule, binomial, formule, fraction, joindre, puissance
from cartes.affichage.francais import milliers
from cartes.probabilites.ecriture import FRACTION_LONGUE, Ecriture
from cartes.probabilites.experience import DansUneUrne
from cartes.probabilites.logique import evaluer
from cartes.probabilites.moteur.groupes import groupes_de
from cartes.probabilites.redaction.demande import PAR_LE_CONTRAIRE, TERMES_MAXI, Demande, Detail

REPARTITIONS_MAXI = 12_000
# On écrit une fraction par objet tiré : jusqu'à 3, ou jusqu'à 5 si c'est tout le calcul.
PETIT_TIRAGE = 3
FACTEURS_MAXI = 5


class Part(NamedTuple):
    taille: int  # du groupe
    tires: int


Repartition = tuple[Part, ...]


def repartitions(tailles: Sequence[int], n: int, remise: bool) -> Iterator[Repartition]:
    """Toutes les façons de partager `n` tirages entre des groupes."""
    taille, *autres = tailles
    maxi = n if remise else min(n, taille)
    if not autres:
        if maxi == n:
            yield (Part(taille, n),)
        return
    for k in range(maxi + 1):
        for suite in repartitions(autres, n - k, remise):
            yield Part(taille, k), *suite


def par_les_repartitions(demande: Demande) -> Detail | None:
    """Un terme par répartition favorable, ou 1 moins les autres."""
    urne = demande.experience
    if not isinstance(urne, DansUneUrne) or not demande.ne_fait_que_compter:
        return None
    groupes = groupes_de(urne, demande.mesures)
    if comb(urne.nombre + len(groupes) - 1, urne.nombre) > REPARTITIONS_MAXI:
        return None
    favorables: list[Repartition] = []
    autres: list[Repartition] = []
    for parts in repartitions(list(groupes.values()), urne.nombre, urne.remise):
        releve = [
            sum(a * part.tires for a, part in zip(apports, parts)) for apports in zip(*groupes)
        ]
        if evaluer(demande.expression, releve):
            favorables.append(parts)
        else:
            autres.append(parts)
    if min(len(favorables), len(autres)) > TERMES_MAXI:
        return longue_somme(urne, favorables, demande.ecriture)
    if len(autres) < len(favorables):
        lignes = lignes_de_termes(urne, autres, demande.ecriture)
        return Detail([joindre("−", [1, *termes]) for termes in lignes], PAR_LE_CONTRAIRE)
    lignes = lignes_de_termes(urne, favorables, demande.ecriture)
    return Detail([joindre("+", termes) for termes in lignes])


def lignes_de_termes(
    urne: DansUneUrne, retenues: list[Repartition], ecriture: Ecriture
) -> Iterator[list[Formule]]:
    """Les termes ; puis, s'il y a des combinaisons, ce qu'elles valent."""
    termes = [ecrire_un_terme(urne, parts, ecriture, len(retenues) == 1) for parts in retenues]
    yield termes
    total = urne.denombrer(ordre=False)
    if not urne.remise and total < FRACTION_LONGUE and any("C(" in un.texte for un in termes):
        yield [fraction(prod(comb(*part) for part in parts), total) for parts in retenues]


def longue_somme(
    urne: DansUneUrne, favorables: list[Repartition], ecriture: Ecriture
) -> Detail | None:
    """Avec deux groupes, si les termes se suivent, on n'écrit que le premier et le dernier."""
    premiere, *_, derniere = favorables
    if len(premiere) != 2 or derniere[0].tires - premiere[0].tires != len(favorables) - 1:
        return None
    premier = ecrire_un_terme(urne, premiere, ecriture)
    dernier = ecrire_un_terme(urne, derniere, ecriture)
    note = f"Cette somme a {milliers(len(favorables))} termes."
    return Detail([joindre("+", [premier, formule("…"), dernier])], note)


def ecrire_un_terme(
    urne: DansUneUrne, repartition: Repartition, ecriture: Ecriture, seul: bool = False
) -> Formule:
    """La probabilité de tirer tant d'objets de chaque groupe."""
    n = urne.nombre
    parts = [part for part in repartition if part.tires]
    ordres = factorial(n) // prod(factorial(part.tires) for part in parts)
    un_seul_produit = seul and ordres == 1 and not urne.remise
    coefficient = formule(ordres)
    if urne.ordre and n <= (FACTEURS_MAXI if un_seul_produit else PETIT_TIRAGE):
        facteurs = une_fraction_par_objet(urne, parts, ecriture)
    elif urne.remise:
        facteurs = [puissance(ecriture.poids(taille, urne.taille), k) for taille, k in parts]
        if len(parts) == 2:
            coefficient = binomial(n, parts[0].tires)
    else:
        mains = joindre("×", [binomial(*part) for part in parts])
        return joindre("÷", [mains, binomial(urne.taille, n)])
    if ordres > 1:
        facteurs.insert(0, coefficient)
    return joindre("×", facteurs)


def une_fraction_par_objet(
    urne: DansUneUrne, parts: list[Part], ecriture: Ecriture
) -> list[Formule]:
    """Les poids d'un des chemins : 4/52 × 3/51."""
    facteurs = []
    total = urne.taille
    for taille, tires in parts:
        for _ in range(tires):
            facteurs.append(ecriture.poids(taille, total))
            if not urne.remise:
                taille -= 1
                total -= 1
    return facteurs
