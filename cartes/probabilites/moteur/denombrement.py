"""Conduire le compteur à travers une urne, ou à travers les étapes d'un arbre."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from math import gcd, log2, perm
from typing import Any

from cartes.affichage.francais import milliers
from cartes.probabilites.experience import DansUneUrne, EnEtapes
from cartes.probabilites.logique import Mesures
from cartes.probabilites.moteur.combinatoire import facons, partages, sommes_de
from cartes.probabilites.moteur.compteur import (
    Branche,
    Compteur,
    Etats,
    Reponses,
    Reste,
    ajouter,
    aucun_etat,
)
from cartes.probabilites.moteur.groupes import Apports, apports_des_objets, grouper, groupes_de
from cartes.probabilites.moteur.limites import EXAMENS_MAXI, TROP_DE_PLACE, Budget, TropLong

TIRAGES_MAXI = 10_000
BITS_MAXI = 400_000  # du nombre de tirages possibles
Contenu = Sequence[tuple[Apports, int]]  # les groupes qui restent dans l'urne, et leurs tailles


def compter_en_etapes(arbre: EnEtapes, questions: Reste, mesures: Mesures) -> Reponses:
    """Étape après étape. La suite d'un état est la loterie qui l'attend."""
    n = arbre.nombre
    apports = apports_des_objets(arbre, mesures)
    loteries = [
        {avant: tuple(loterie.items()) for avant, loterie in etape.items()}
        for etape in arbre.etapes
    ]

    def brancher(suivantes: dict[Any, Any], loterie: Sequence[tuple[int, int]]) -> list[Branche]:
        return [Branche(apports[un], chances, suivantes.get(un)) for un, chances in loterie]

    compteur = Compteur(questions, mesures, n, arbre.denominateur())
    etats = compteur.partir(loteries[0][None], compteur.gains_possibles(apports, n, range(n)))
    for place, suivantes in enumerate([*loteries[1:], {}]):
        futures = range(place + 1, n)
        gains = compteur.gains_possibles(apports, len(futures), futures)
        branches = partial(brancher, suivantes)
        etats = compteur.remplir_une_place(etats, place, branches, gains, len(futures))
    return compteur.reponses


def compter_dans_l_urne(
    urne: DansUneUrne, questions: Reste, mesures: Mesures, budget: Budget | None = None
) -> Reponses:
    """D'abord les places dont parle la question, puis toutes les autres, groupe par groupe.

    On a le droit de commencer par elles : toutes les places d'un tirage se valent.

    Pour « au moins 2 as en 5 cartes, et un cœur en premier », la première place va à l'un de quatre
    groupes : l'as de cœur, les autres as, les autres cœurs, le reste. Seuls deux cas survivent, et
    il n'y a plus que deux groupes. On décide alors combien des 4 places vides vont aux as.
    """
    n = urne.nombre
    groupes = groupes_de(urne, mesures)
    if urne.remise:  # seules comptent les proportions
        diviseur = gcd(*groupes.values())
        groupes = {apports: taille // diviseur for apports, taille in groupes.items()}
    places = places_citees(mesures)
    total = nombre_de_tirages(urne, sum(groupes.values()), len(places))
    compteur = Compteur(questions, mesures, n, total, budget)
    etats = compteur.partir(tuple(groupes.items()), compteur.gains_possibles(groupes, n, places))
    for faites, place in enumerate(places, start=1):
        futures = places[faites:]
        utiles = [mesure.porte_sur(*futures) for mesure in mesures]
        branches = partial(branches_de_l_urne, utiles, urne.remise)
        gains = compteur.gains_possibles(groupes, n - faites, futures)
        etats = compteur.remplir_une_place(etats, place, branches, gains, len(futures))
    remplir_les_places_vides(compteur, etats, n - len(places), urne.remise)
    return compteur.reponses


def places_citees(mesures: Mesures) -> list[int]:
    return sorted({mesure.place for mesure in mesures if mesure.place is not None})


def nombre_de_tirages(urne: DansUneUrne, taille: int, citees: int) -> int:
    """Sans remise, l'ordre ne compte que pour les places citées."""
    if urne.nombre > TIRAGES_MAXI:
        raise TropLong(f"il porte sur plus de {milliers(TIRAGES_MAXI)} tirages")
    if urne.nombre * log2(taille) > BITS_MAXI:
        raise TropLong(TROP_DE_PLACE)
    if urne.remise:
        return facons(taille, urne.nombre, remise=True)
    return perm(taille, citees) * facons(taille - citees, urne.nombre - citees, remise=False)


def branches_de_l_urne(utiles: list[bool], remise: bool, contenu: Contenu) -> list[Branche]:
    """Une par groupe. Ensuite, les groupes que seule cette place distinguait n'en font qu'un."""
    ensuite = [
        (tuple([apport * utile for apport, utile in zip(apports, utiles)]), taille)
        for apports, taille in contenu
    ]
    if remise:
        suite = tuple(grouper(ensuite).items())
        return [Branche(apports, taille, suite) for apports, taille in contenu]
    # Un groupe de taille −1 retire de l'urne l'objet sorti.
    return [
        Branche(apports, taille, tuple(grouper([*ensuite, (sorti, -1)]).items()))
        for (apports, taille), (sorti, _) in zip(contenu, ensuite)
    ]


def remplir_les_places_vides(compteur: Compteur, etats: Etats, vides: int, remise: bool) -> None:
    """Désormais, la suite d'un état est le nombre de ses places vides."""
    par_contenu: defaultdict[Contenu, Etats] = defaultdict(aucun_etat)
    for (reste, contenu), lot in etats.items():
        par_contenu[contenu][reste, vides] = lot
    sommes = [k for k, m in enumerate(compteur.mesures) if m.place is None and any(m.poids)]
    une_petite_somme = len(sommes) == 1 and compteur.base < EXAMENS_MAXI
    for contenu, siens in par_contenu.items():
        if remise and une_petite_somme and len(contenu) > 2:
            ajouter_une_somme(compteur, siens, contenu, sommes[0])
            continue
        while siens:
            siens = servir_le_premier_groupe(compteur, siens, contenu, remise)
            contenu = contenu[1:]


def ajouter_une_somme(compteur: Compteur, etats: Etats, contenu: Contenu, mesure: int) -> None:
    """Quand il ne reste à suivre qu'un total, comme celui de dés, on remplit tout d'un coup."""
    tailles = {apports[mesure]: taille for apports, taille in contenu}
    pas = compteur.base * (len(tailles) + sum(map(len, etats.values())))
    compteur.budget.loger(2 * compteur.base)
    compteur.budget.payer(pas * compteur.budget.prix_d_une_somme)
    _, vides = next(iter(etats))
    sommes = sommes_de(vides, tailles)
    toutes = sum(tailles.values()) ** vides
    examiner = compteur.examen([0] * len(compteur.mesures))
    for (reste, _), lot in etats.items():
        for code, poids in lot.items():
            part = poids // toutes
            for somme, chances in sommes.items():
                fin, _ = examiner(reste, code + somme * compteur.unites[mesure])
                compteur.reponses[compteur.restes[fin]] += part * chances


def servir_le_premier_groupe(
    compteur: Compteur, etats: Etats, contenu: Contenu, remise: bool
) -> Etats:
    """Décide combien des places vides lui reviennent."""
    (apports, taille), *suivants = contenu
    autres = sum(taille for _, taille in suivants)
    gains = compteur.gains_possibles(dict(suivants), compteur.nombre)
    tout_garder = all(compteur.rien_a_oublier(reste, gains) for reste, _ in etats)
    payer_un_groupe(compteur, etats, contenu, remise, tout_garder)
    examiner = compteur.examen(gains)
    arrivees = aucun_etat()
    reunis = aucun_etat()
    en_attente = 0
    for (reste, vides), lot in etats.items():
        toutes = facons(taille + autres, vides, remise)
        parts = [(code, poids // toutes) for code, poids in lot.items()]
        ajout = compteur.coder(apports, reste)
        for k, chances in partages(taille, autres, vides, remise):
            en_attente += ajouter(arrivees[reste, vides - k], parts, k * ajout, chances)
            if en_attente < compteur.budget.etats_en_attente:
                continue
            en_attente = 0
            if tout_garder:
                compteur.loger(arrivees)
            else:
                compteur.verser(arrivees, examiner, reunis)
    if tout_garder:
        return arrivees
    return compteur.verser(arrivees, examiner, reunis)


def payer_un_groupe(
    compteur: Compteur, etats: Etats, contenu: Contenu, remise: bool, tout_garder: bool
) -> None:
    """Si aucun état ne se confond, tous les groupes suivants coûteront autant ; sinon, un tiers."""
    _, taille = contenu[0]
    if len(contenu) == 1:
        taille = 0  # le dernier groupe n'a pas le choix
    elif remise:
        taille = compteur.nombre
    pas = sum(len(lot) * (min(vides, taille) + 1) for (_, vides), lot in etats.items())
    budget = compteur.budget
    prix = budget.prix_d_un_produit if len(etats) > 1 else budget.prix_d_une_somme
    budget.payer(pas * prix, len(contenu) - 1 if tout_garder else len(contenu) // 3)
