"""Juger un code qui emploie le hasard : en suivant tous ses chemins, ou par la statistique."""

import random
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import log, prod, sqrt

from cartes.verification.memoire import remplacer

CHEMINS_MAXI = 1000


def loi_exacte(experience: Callable[[], str]) -> dict[str, Fraction] | None:
    """La probabilité de chaque issue. None s'il y a trop de chemins, ou un autre hasard.

    randint, randrange, choice et sample demandent tous au générateur un entier sous une borne : on
    répond à sa place, en faisant tourner les réponses comme les roues d'un compteur.
    """
    choix: list[int] = []
    bornes: list[int] = []

    def choisir(generateur: object, borne: int) -> int:
        bornes.append(borne)
        if len(bornes) > 30:  # une boucle qui retire jusqu'à ce que le résultat lui plaise
            return random.getrandbits(64) % borne
        if len(choix) < len(bornes):
            choix.append(0)
        return choix[len(bornes) - 1] % borne

    def jouer() -> str:
        bornes.clear()
        return experience()

    loi: dict[str, Fraction] = {}
    with (
        remplacer(random.Random, "_randbelow", choisir),
        remplacer(random.SystemRandom, "_randbelow", choisir),
    ):
        etat, premiere = random.getstate(), jouer()
        if random.getstate() != etat or any(jouer() != premiere for _ in range(25)):
            return None
        while len(bornes) <= 30 and prod(bornes) <= CHEMINS_MAXI:
            issue = jouer()
            loi[issue] = loi.get(issue, 0) + Fraction(1, prod(bornes))
            while choix and choix[-1] + 1 >= bornes[min(len(choix), len(bornes)) - 1]:
                choix.pop()
            if not choix:
                return loi if random.getstate() == etat and sum(loi.values()) == 1 else None
            choix[-1] += 1
    return None


def s_ecarte(ordres: Counter[str], poids: Mapping[str, int], seuil: float = 18) -> bool:
    """Le test du khi-deux, avec la borne de Laurent et Massart : un risque de exp(-seuil)."""
    unite, libertes = ordres.total() / sum(poids.values()), len(poids) - 1
    khi2 = sum((ordres[ordre] - unite * p) ** 2 / (unite * p) for ordre, p in poids.items())
    return khi2 > libertes + 2 * sqrt(libertes * seuil) + 2 * seuil


def improbable(succes: float, essais: int, proba: float, seuil: float) -> bool:
    """Vrai si le hasard produit un tel écart avec une probabilité inférieure à 2 × exp(-seuil).

    C'est la borne de Chernoff : elle vaut pour tout nombre d'essais, sans approximation.
    """
    surprise = 0.0
    for vu, prevu in ((succes, essais * proba), (essais - succes, essais * (1 - proba))):
        if vu > 0:
            surprise += vu * log(vu / prevu) if prevu else float("inf")
    return surprise > seuil
