"""Rédiger le calcul d'une probabilité comme on l'écrirait au tableau."""

from fractions import Fraction
from functools import reduce
from math import comb, perm
from operator import and_

from cartes.affichage.formules import (
    Formule,
    binomial,
    facteur,
    formule,
    fraction,
    joindre,
    puissance,
)
from cartes.affichage.francais import milliers
from cartes.affichage.html import balise, prose
from cartes.affichage.page import Affichage, paragraphe
from cartes.probabilites.evenements import Evenement, conditionner
from cartes.probabilites.experience import Experience
from cartes.probabilites.loi import ecrire_proba
from cartes.probabilites.mesures import Place, Somme


def rediger_le_calcul(tirage: Experience, a: Evenement, sachant: Evenement | None) -> Affichage:
    """La ligne de calcul, suivie au besoin de ce qu'il faut pour la lire."""
    titre = f"P({conditionner(a, sachant)}) "
    suite, note = detail_du_calcul(tirage, a, sachant, tirage.proba(a, sachant))
    ligne = balise("div", prose(titre), suite.html, style="font-size:1.15em;line-height:1.3")
    return Affichage(f"{titre}{suite}\n{note}".strip(), ligne, paragraphe(note) if note else None)


def detail_du_calcul(
    tirage: Experience, a: Evenement, sachant: Evenement | None, proba: Fraction
) -> tuple[Formule, str]:
    """« = 4/52 × 3/51 = 1/221 ≈ 0,45 % », et une note."""
    if sachant is None:
        detail, note = detailler(tirage, a, proba)
    else:
        detail, note = diviser(proba, tirage.proba(sachant))
    if detail is None or str(detail) == str(proba):
        return ecrire_proba(proba), note
    return formule("= ", detail, " ", ecrire_proba(proba)), note


def diviser(proba: Fraction, condition: Fraction) -> tuple[Formule | None, str]:
    """La définition d'une probabilité conditionnelle, si ses fractions restent lisibles."""
    inter = proba * condition
    if inter == 0 or max(inter.denominator, condition.denominator) >= 10**9:
        return None, ""
    note = "On divise la probabilité des deux à la fois par celle de la condition."
    return joindre("÷", [facteur(inter), facteur(condition)]), note


def detailler(tirage: Experience, a: Evenement, proba: Fraction) -> tuple[Formule | None, str]:
    """Le calcul le plus parlant que l'on sache écrire, et une note."""
    taille, n = len(tirage.cartes), tirage.nombre
    if n == 1:
        return fraction(int(proba * taille), taille), ""
    if proba in (0, 1):
        return None, f"Cet événement est {'certain' if proba else 'impossible'}."
    etapes = a.etapes or (a,)
    if all(len(e.mesures) == 1 and isinstance(e.mesures[0], Place) for e in etapes):
        return calcul_en_chaine(tirage, etapes), ""
    if a.compte and (detail := calcul_d_un_compte(tirage, a)):
        return detail, ""
    if tirage.remise:
        total, cas = taille**n, "tirages ordonnés"
    elif all(isinstance(mesure, Somme) for mesure in a.mesures):
        total, cas = comb(taille, n), "mains"
    else:
        total, cas = perm(taille, n), "tirages ordonnés"
    if total >= 10**15:
        return None, "Les cas sont trop nombreux pour être écrits : l'ordinateur les a comptés."
    favorables = int(proba * total)
    note = f"Cas favorables : {milliers(favorables)}, sur {milliers(total)} {cas} équiprobables."
    return fraction(favorables, total), note


def calcul_en_chaine(tirage: Experience, etapes: tuple[Evenement, ...]) -> Formule:
    """Un chemin de l'arbre : chaque facteur tient compte des précédents."""
    facteurs, avant = [], Fraction(1)
    for i in range(len(etapes)):
        apres = tirage.proba(reduce(and_, etapes[: i + 1]))
        restantes = len(tirage.cartes) - (0 if tirage.remise else i)
        favorables = apres / avant * restantes
        if restantes > 0 and favorables.denominator == 1:
            facteurs.append(fraction(int(favorables), restantes))
        else:
            facteurs.append(formule(apres / avant))
        avant = apres
    return joindre("×", facteurs)


def calcul_d_un_compte(tirage: Experience, a: Evenement) -> Formule | None:
    """« Exactement k », une courte somme de ces cas, ou le contraire d'une telle somme."""
    assert a.compte
    n, bonnes = tirage.nombre, sum(bool(a.compte.accepte(carte)) for carte in tirage.cartes)
    autres = len(tirage.cartes) - bonnes
    possibles = range(n + 1) if tirage.remise else range(max(0, n - autres), min(n, bonnes) + 1)
    oui = [k for k in possibles if a.valeur({a.mesures[0]: k})]
    non = [k for k in possibles if not a.valeur({a.mesures[0]: k})]
    if min(len(oui), len(non)) > 3:
        return None
    if len(oui) <= len(non):
        return joindre("+", [exactement(tirage, k, bonnes) for k in oui])
    return joindre("−", [formule(1), *(exactement(tirage, k, bonnes) for k in non)])


def exactement(tirage: Experience, k: int, bonnes: int) -> Formule:
    """La probabilité de tirer `k` des `bonnes` cartes, ni plus ni moins."""
    taille, n = len(tirage.cartes), tirage.nombre
    parts = [(cartes, fois) for cartes, fois in ((bonnes, k), (taille - bonnes, n - k)) if fois]
    if n <= 3 or (n <= 5 and k in (0, n) and not tirage.remise):
        sorties = 0 if tirage.remise else 1
        hauts = [cartes - i * sorties for cartes, fois in parts for i in range(fois)]
        facteurs = [fraction(haut, taille - i * sorties) for i, haut in enumerate(hauts)]
        chemins = formule(comb(n, k))
    elif tirage.remise:
        facteurs = [puissance(cartes, taille, fois) for cartes, fois in parts]
        chemins = binomial(n, k)
    else:
        mains = joindre("×", [binomial(cartes, fois) for cartes, fois in parts])
        return joindre("÷", [mains, binomial(taille, n)])
    return joindre("×", [chemins, *facteurs] if 0 < k < n else facteurs)
