"""Les méthodes du cours : cas favorables, chemins d'un arbre, combinaisons, loi binomiale."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice
from math import comb, factorial, perm, prod
from typing import NamedTuple

from cartes.affichage.formules import (
    Formule,
    binomial,
    formule,
    fraction,
    joindre,
    proba_sachant,
    puissance,
)
from cartes.affichage.francais import ecrire_valeur, enumerer, milliers
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.evenements import Evenement, Lecture
from cartes.probabilites.experience import DansUneUrne, EnEtapes, Experience
from cartes.probabilites.logique import Formule as Question
from cartes.probabilites.logique import Mesure, est_opaque, evaluer, reduire, relier
from cartes.probabilites.moteur.denombrement import grouper, poids_des_objets

TERMES_MAXI = 6


class Detail(NamedTuple):
    """Les membres successifs d'une égalité, et ce qu'il faut pour les lire."""

    etapes: Sequence[Formule]
    note: str = ""


def detailler(experience: Experience, a: Evenement, proba: Fraction, ecriture: Ecriture) -> Detail:
    """Le calcul le plus parlant que l'on sache écrire."""
    lecture = Lecture(experience)
    question, mesures = a.traduire(lecture), lecture.mesures
    if isinstance(experience, DansUneUrne) and experience.nombre == 1 and experience.equiprobable:
        return Detail([fraction(int(proba * experience.taille), experience.taille)])
    if proba in (0, 1):
        return Detail([], f"Cet événement est {'certain' if proba else 'impossible'}.")
    detail = None
    if not est_opaque(question):
        sans_place = all(mesure.place is None for mesure in mesures)
        if not isinstance(experience, DansUneUrne) or not sans_place:
            detail = par_chemins(experience, question, mesures, ecriture)
        elif all(max(mesure.poids) <= 1 for mesure in mesures):
            detail = par_repartitions(experience, question, mesures, ecriture)
        elif not experience.equiprobable:
            detail = par_chemins(experience, question, mesures, ecriture)
    return detail or par_cas_favorables(experience, question, mesures, proba)


def par_cas_favorables(
    experience: Experience, question: Question, mesures: Sequence[Mesure], proba: Fraction
) -> Detail:
    total, cas = experience.issues(), "issues"
    if isinstance(experience, DansUneUrne) and experience.equiprobable:
        taille, n = experience.taille, experience.nombre
        ordre = any(m.place is not None for m in mesures) or (
            est_opaque(question) and experience.ordre
        )
        total, cas = taille**n if experience.remise else perm(taille, n), "tirages ordonnés"
        if experience.mots.nom == "dé":
            cas = "issues"
        elif not experience.remise and not ordre:
            total, cas = comb(taille, n), "mains" if experience.de_cartes else "poignées"
    if total is None or total >= 10**15:
        return Detail([], "L'ordinateur a additionné les probabilités des cas favorables.")
    favorables = int(proba * total)
    note = f"Cas favorables : {milliers(favorables)}, sur {milliers(total)} {cas} équiprobables."
    return Detail([fraction(favorables, total)], note)


class Pas(NamedTuple):
    """Une branche de l'arbre : les objets qu'elle réunit, et son poids."""

    objets: list[int]
    haut: int
    bas: int


def chemins(
    experience: Experience, question: Question, mesures: Sequence[Mesure]
) -> Iterator[list[Pas]]:
    """Les chemins favorables. Chacun s'arrête dès que la réponse est connue."""
    poids, sommes = (
        poids_des_objets(mesures, len(experience.objets)),
        any(m.place is None for m in mesures),
    )
    citees = sorted({mesure.place for mesure in mesures if mesure.place is not None})
    remise = isinstance(experience, DansUneUrne) and experience.remise
    places: Sequence[int] = range(experience.nombre)
    if isinstance(experience, DansUneUrne) and not sommes and (remise or citees[-1] > 2):
        places = citees  # les autres places n'y changent rien
    pile: list[tuple[list[Pas], list[int], list[int]]] = [([], [], [0] * len(mesures))]
    for _ in range(300):
        if not pile:
            return
        debut, tires, acquis = pile.pop()
        futures = places[len(debut) :]
        a_venir = [
            max(m.poids) * len(futures) if m.place is None else int(m.place in futures)
            for m in mesures
        ]
        reponse = reduire(question, acquis, a_venir)
        if reponse is True:
            yield debut
        if isinstance(reponse, bool):
            continue
        # Sans remise, ce que l'on tire compte aussi pour les places suivantes.
        vues = futures[:1] if remise else futures
        utiles = [k for k, m in enumerate(mesures) if m.place is None or m.place in vues]
        loterie, branches = experience.loterie(tires), dict[object, list[int]]()
        for objet in loterie:
            a_part = isinstance(experience, EnEtapes) and len(futures) > 1
            branches.setdefault(
                objet if a_part else tuple(poids[objet][k] for k in utiles), []
            ).append(objet)
        for objets in reversed(branches.values()):
            pas = Pas(objets, sum(loterie[objet] for objet in objets), sum(loterie.values()))
            gains = [m.poids[objets[0]] if m.place in (None, futures[0]) else 0 for m in mesures]
            pile.append(
                ([*debut, pas], [*tires, objets[0]], [x + y for x, y in zip(acquis, gains)])
            )
    yield from [[]] * (TERMES_MAXI + 1)  # l'arbre est trop grand


def par_chemins(
    experience: Experience, question: Question, mesures: Sequence[Mesure], ecriture: Ecriture
) -> Detail | None:
    """La somme des chemins favorables ou, si c'est plus court, 1 moins celle des autres."""
    oui, non = (
        list(islice(chemins(experience, q, mesures), TERMES_MAXI + 1))
        for q in (question, relier("non", [question]))
    )
    contraire = len(oui) > 3 and len(non) < len(oui)
    retenus = non if contraire else oui
    if len(retenus) > TERMES_MAXI or not all(retenus):
        return None
    produits = [
        joindre("×", [ecriture.poids(pas.haut, pas.bas) for pas in chemin]) for chemin in retenus
    ]
    if contraire:
        return Detail([joindre("−", [1, *produits])], "On passe par l'événement contraire.")
    if len(retenus) == 1 and isinstance(experience, DansUneUrne):
        return Detail(produits)
    note = "On additionne les chemins favorables : c'est la formule des probabilités totales."
    lettres = [en_lettres(experience, chemin) for chemin in retenus]
    if isinstance(experience, EnEtapes) and len(retenus) <= 3 and all(len(c) <= 2 for c in retenus):
        return Detail([joindre("+", lettres), joindre("+", produits)], note if retenus[1:] else "")
    return Detail([joindre("+", produits)], note if retenus[1:] else "")


def en_lettres(experience: Experience, chemin: Sequence[Pas]) -> Formule:
    """P(malade) × P_malade(positif)."""
    noms = [
        enumerer([ecrire_valeur(experience.objets[o]) for o in pas.objets], "ou") for pas in chemin
    ]
    return joindre("×", [proba_sachant(nom, avant) for avant, nom in zip(["", *noms], noms)])


def repartitions(tailles: Sequence[int], n: int, remise: bool) -> Iterator[tuple[int, ...]]:
    """Toutes les façons de partager `n` tirages entre des groupes."""
    if not tailles[1:]:
        yield from [(n,)] if remise or n <= tailles[0] else []
        return
    for k in range(1 + (n if remise else min(n, tailles[0]))):
        yield from ((k, *suite) for suite in repartitions(tailles[1:], n - k, remise))


def par_repartitions(
    urne: DansUneUrne, question: Question, mesures: Sequence[Mesure], ecriture: Ecriture
) -> Detail | None:
    """Un terme par répartition favorable, ou 1 moins les autres."""
    groupes = grouper(zip(poids_des_objets(mesures, len(urne.objets)), urne.effectifs))
    tailles, n = list(groupes.values()), urne.nombre
    if comb(n + len(groupes) - 1, n) > 12_000:
        return None
    oui, non = list[tuple[int, ...]](), list[tuple[int, ...]]()
    for parts in repartitions(tailles, n, urne.remise):
        releve = [sum(p * k for p, k in zip(colonne, parts)) for colonne in zip(*groupes)]
        (oui if evaluer(question, releve) else non).append(parts)
    contraire = len(non) < len(oui)
    retenues = non if contraire else oui
    if len(retenues) > TERMES_MAXI:
        return en_une_somme(urne, tailles, oui, ecriture) if len(groupes) == 2 else None
    termes = [
        terme(urne, [(t, k) for t, k in zip(tailles, parts) if k], len(retenues), ecriture)
        for parts in retenues
    ]
    etapes = [joindre("−", [1, *termes]) if contraire else joindre("+", termes)]
    if not urne.remise and "C(" in str(etapes[0]) and (total := comb(urne.taille, n)) < 10**12:
        comptes = [fraction(prod(map(comb, tailles, parts)), total) for parts in retenues]
        etapes.append(joindre("−", [1, *comptes]) if contraire else joindre("+", comptes))
    return Detail(etapes, "On passe par l'événement contraire." if contraire else "")


def terme(
    urne: DansUneUrne, parts: Sequence[tuple[int, int]], termes: int, ecriture: Ecriture
) -> Formule:
    """La probabilité de tirer tant d'objets de chaque groupe. Une part est (sa taille, combien)."""
    taille, n = urne.taille, urne.nombre
    ordres = factorial(n) // prod(factorial(k) for _, k in parts)
    if urne.ordre and (n <= 3 or (n <= 5 and ordres == termes == 1 and not urne.remise)):
        sorties = 0 if urne.remise else 1
        hauts = [groupe - i * sorties for groupe, k in parts for i in range(k)]
        facteurs = [ecriture.poids(haut, taille - i * sorties) for i, haut in enumerate(hauts)]
        return joindre("×", [ordres, *facteurs] if ordres > 1 else facteurs)
    if not urne.remise:
        mains = joindre("×", [binomial(groupe, k) for groupe, k in parts])
        return joindre("÷", [mains, binomial(taille, n)])
    facteurs = [puissance(ecriture.poids(groupe, taille), k) for groupe, k in parts]
    chemins_pareils = binomial(n, parts[0][1]) if len(parts) == 2 else formule(ordres)
    return joindre("×", [chemins_pareils, *facteurs] if ordres > 1 else facteurs)


def en_une_somme(
    urne: DansUneUrne, tailles: Sequence[int], oui: Sequence[tuple[int, ...]], ecriture: Ecriture
) -> Detail | None:
    """Une longue somme de termes consécutifs : on n'écrit que le premier et le dernier."""
    if oui[-1][0] - oui[0][0] != len(oui) - 1:
        return None
    premier, dernier = (
        terme(urne, [(t, k) for t, k in zip(tailles, parts) if k], 2, ecriture)
        for parts in (oui[0], oui[-1])
    )
    return Detail(
        [joindre("+", [premier, formule("…"), dernier])],
        f"Cette somme a {milliers(len(oui))} termes.",
    )
