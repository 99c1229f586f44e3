"""Juger un code qui emploie le hasard : en suivant tous ses chemins, ou par la statistique."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from math import log, prod, sqrt

from cartes.execution.memoire import remplacer

CHEMINS_MAXI = 1000
CHOIX_MAXI = 30
GRAINES = range(1, 31)
PREMIER_TIRAGE = random.Random(0).random()


def le_hasard_a_servi() -> bool:
    """Depuis le dernier `random.seed(0)`."""
    return random.random() != PREMIER_TIRAGE


class HasardDirige:
    """Répond à la place du hasard.

    randint, randrange, choice et sample demandent tous au générateur un entier sous une borne. D'un
    chemin au suivant, nos réponses tournent comme les roues d'un compteur : pour
    `randrange(2)` puis `randrange(3)`, ce sont 00, 01, 02, 10, 11 et 12.
    """

    def __init__(self) -> None:
        self.choix: list[int] = []
        self.bornes: list[int] = []  # celles que le chemin en cours a rencontrées

    @contextmanager
    def en_place(self) -> Iterator[None]:
        with (
            remplacer(random.Random, "_randbelow", self.choisir),
            remplacer(random.SystemRandom, "_randbelow", self.choisir),
        ):
            yield

    def choisir(self, borne: int) -> int:
        self.bornes.append(borne)
        if len(self.bornes) > CHOIX_MAXI:  # une boucle qui retire jusqu'à être satisfaite
            return random.getrandbits(64) % borne
        if len(self.choix) < len(self.bornes):
            self.choix.append(0)
        return self.choix[len(self.bornes) - 1] % borne

    def est_trop_ramifie(self) -> bool:
        return len(self.bornes) > CHOIX_MAXI or prod(self.bornes) > CHEMINS_MAXI

    def tourner(self) -> bool:
        """Prépare le chemin suivant. Faux s'il n'y en a plus."""
        del self.choix[len(self.bornes) :]
        while self.choix and self.choix[-1] + 1 >= self.bornes[len(self.choix) - 1]:
            self.choix.pop()
        if self.choix:
            self.choix[-1] += 1
        self.bornes.clear()
        return bool(self.choix)


def loi_exacte(experience: Callable[[], str]) -> dict[str, Fraction] | None:
    """La probabilité de chaque issue. None s'il y a trop de chemins, ou un autre hasard."""
    hasard = HasardDirige()
    etat = random.getstate()

    def jouer() -> str:
        hasard.bornes.clear()
        return experience()

    loi: dict[str, Fraction] = {}
    with hasard.en_place():
        premiere = jouer()  # avec les mêmes choix, seul un autre hasard peut changer l'issue
        if random.getstate() != etat or any(jouer() != premiere for _ in range(25)):
            return None
        while True:
            issue = jouer()
            if hasard.est_trop_ramifie():
                return None
            loi[issue] = loi.get(issue, 0) + Fraction(1, prod(hasard.bornes))
            if not hasard.tourner():
                break
    if random.getstate() != etat or sum(loi.values()) != 1:
        return None
    return loi


def suivre_les_chemins(jouer: Callable[[], object], continuer: Callable[[], bool]) -> None:
    """Joue une fois par suite de choix.

    Si elles sont trop nombreuses, ou si le hasard tire des nombres à virgule, on se contente de
    quelques graines.
    """
    hasard = HasardDirige()
    random.seed(0)
    with hasard.en_place():
        for _ in range(CHEMINS_MAXI):
            jouer()
            if hasard.est_trop_ramifie() or not continuer():
                break
            if not hasard.tourner():
                if le_hasard_a_servi():
                    break
                return
    for graine in GRAINES:
        if not continuer():
            return
        random.seed(graine)
        jouer()


def s_ecarte(ordres: Counter[str], poids: Mapping[str, int], seuil: float = 18) -> bool:
    """Le test du khi-deux, avec la borne de Laurent et Massart : un risque de exp(-seuil)."""
    unite = ordres.total() / sum(poids.values())
    libertes = len(poids) - 1
    khi2 = sum((ordres[ordre] - unite * p) ** 2 / (unite * p) for ordre, p in poids.items())
    return khi2 > libertes + 2 * sqrt(libertes * seuil) + 2 * seuil


def improbable(succes: float, essais: int, proba: float, seuil: float) -> bool:
    """Vrai si le hasard produit un tel écart avec une probabilité inférieure à 2 × exp(-seuil).

    C'est la borne de Chernoff : elle vaut pour tout nombre d'essais, sans approximation.
    """
    surprise = 0.0
    for vu, prevu in ((succes, essais * proba), (essais - succes, essais * (1 - proba))):
        if vu > 0:
            if not prevu:
                return True
            surprise += vu * log(vu / prevu)
    return surprise > seuil
