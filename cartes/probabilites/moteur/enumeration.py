"""Passer tous les tirages en revue : il le faut pour une fonction quelconque."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, cycle, permutations, product
from math import comb, factorial, perm, prod
from random import Random
from typing import Any

from cartes.affichage.francais import milliers
from cartes.affichage.progression import Progression
from cartes.probabilites.experience import DansUneUrne, EnChemins, EnEtapes, Experience
from cartes.probabilites.logique import Expression, Mesures, Tires, est_opaque, evaluer
from cartes.probabilites.moteur.compteur import Reponses
from cartes.probabilites.moteur.limites import TropLong

MAINS_MAXI = 5_000_000
OBJETS_MAXI = 20 * MAINS_MAXI  # dans toutes ces mains
ENORME = 64  # autant de choix donnent déjà bien trop de mains : inutile de calculer combien
Mains = Iterator[tuple[Tires, int]]  # chaque tirage, avec son poids


def majorer_les_mains(experience: Experience) -> int:
    """Le nombre de tirages à voir, ou un peu plus. Au-delà de la limite, peu importe combien."""
    if isinstance(experience, EnChemins):
        return 1 + sum(len(loterie) - 1 for loterie in experience.loteries.values())
    if isinstance(experience, EnEtapes):
        return prod(max(map(len, etape.values())) for etape in experience.etapes)
    assert isinstance(experience, DansUneUrne)
    n = experience.nombre
    sortes = sum(map(bool, experience.effectifs))
    if experience.ordre:
        majorants = [sortes ** min(n, ENORME)]
        if not experience.remise:
            majorants.append(perm(experience.taille, min(n, ENORME)))
    else:
        majorants = [comb(sortes + n - 1, min(n, sortes - 1, ENORME))]
        if not experience.remise:
            majorants.append(comb(experience.taille, min(n, experience.taille - n, ENORME)))
    return int(min(majorants))


def refuser_trop_de_mains(experience: Experience, mains: int, opaque: bool) -> None:
    qui = "votre fonction devrait" if opaque else "il faudrait"
    if mains > MAINS_MAXI:
        raison = f"{qui} voir plus de {milliers(MAINS_MAXI)} de tirages"
        if experience.ordre and isinstance(experience, DansUneUrne):
            raison += " (si l'ordre ne compte pas, essayez Tirage(..., ordre=False))"
        raise TropLong(raison)
    if mains * experience.nombre > OBJETS_MAXI:
        raise TropLong(f"{qui} voir trop de tirages trop longs")


def toutes_les_mains(experience: Experience) -> Mains:
    """Quand tous les objets diffèrent, `itertools` va plus vite que nous."""
    if isinstance(experience, EnChemins):
        return parcourir_l_arbre(experience, experience.denominateur)
    if isinstance(experience, EnEtapes):
        return parcourir_l_arbre(experience, experience.denominateur())
    assert isinstance(experience, DansUneUrne)
    n = experience.nombre
    objets = range(len(experience.objets))
    if not experience.ordre:
        return mains_sans_ordre(experience)
    if set(experience.effectifs) != {1}:
        return parcourir_l_arbre(experience, experience.denombrer(ordre=True))
    mains = product(objets, repeat=n) if experience.remise else permutations(objets, n)
    return ((main, 1) for main in mains)


def parcourir_l_arbre(experience: Experience, total: int) -> Mains:
    """Chaque nœud partage son poids entre ses branches."""
    pile: list[tuple[Tires, int]] = [((), total)]
    while pile:
        debut, poids = pile.pop()
        loterie = experience.loterie(debut)
        part = poids // sum(loterie.values())
        for objet, chances in loterie.items():
            suite = (*debut, objet)
            if experience.est_fini(suite):
                yield suite, part * chances
            else:
                pile.append((suite, part * chances))


def mains_sans_ordre(urne: DansUneUrne) -> Mains:
    """On choisit parmi les objets, ou parmi leurs sortes si cela fait moins de mains."""
    n = urne.nombre
    sortes = [objet for objet, effectif in enumerate(urne.effectifs) if effectif]
    if not urne.remise and comb(urne.taille, n) < comb(len(sortes) + n - 1, n):
        objets = [objet for objet in sortes for _ in range(urne.effectifs[objet])]
        yield from ((main, 1) for main in combinations(objets, n))
        return
    for main in combinations_with_replacement(sortes, n):
        poids = poids_sans_ordre(urne, main)
        if poids:
            yield main, poids


def poids_sans_ordre(urne: DansUneUrne, main: Tires) -> int:
    """Avec remise, {A, B} pèse deux fois {A, A}."""
    parts = [(urne.effectifs[objet], main.count(objet)) for objet in set(main)]
    if not urne.remise:
        return prod(comb(effectif, k) for effectif, k in parts)
    ordres = factorial(len(main)) // prod(factorial(k) for _, k in parts)
    return int(ordres * prod(effectif**k for effectif, k in parts))


def enumerer_les_tirages(
    experience: Experience, questions: Sequence[Expression], mesures: Mesures
) -> Reponses:
    """Le poids de chaque combinaison de réponses."""
    total = majorer_les_mains(experience)
    refuser_trop_de_mains(experience, total, est_opaque(*questions))

    def repondre(main: Tires) -> tuple[Any, ...]:
        releve = [mesure.relever(main) for mesure in mesures]
        return tuple([evaluer(question, releve, main) for question in questions])

    sondage = None if experience.ordre else Sondage(experience, repondre, total)
    comptes: Reponses = Counter()
    with Progression(total, "tirages") as progression:
        for numero, (main, poids) in enumerate(toutes_les_mains(experience)):
            reponses = repondre(main)
            comptes[reponses] += poids
            if sondage:
                sondage.sonder(numero, main, reponses)
            if numero % 4096 == 0:
                progression.avancer(numero)
    return comptes


class Sondage:
    """On nous a dit que l'ordre ne compte pas : on s'en assure, surtout pour les cas rares."""

    TOUTES_JUSQU_A = 20_000  # mains
    UNE_SUR = 31
    PAR_REPONSE = 200
    DESORDRES = 101

    def __init__(
        self, experience: Experience, repondre: Callable[[Tires], tuple[Any, ...]], total: int
    ) -> None:
        self.experience = experience
        self.repondre = repondre
        self.pas = 1 if total < self.TOUTES_JUSQU_A else self.UNE_SUR
        self.vues: Reponses = Counter()
        hasard = Random(0)
        places = range(experience.nombre)
        self.desordres = cycle([hasard.sample(places, len(places)) for _ in range(self.DESORDRES)])

    def sonder(self, numero: int, main: Tires, reponses: tuple[Any, ...]) -> None:
        if numero % self.pas and self.vues[reponses] >= self.PAR_REPONSE:
            return
        self.vues[reponses] += 1
        for autre in (main[::-1], [main[k] for k in next(self.desordres)]):
            if not all(map(sont_egales, reponses, self.repondre(autre))):
                raise ValueError(
                    f"Votre fonction répond autrement pour {self.experience.main(main)} et pour "
                    f"{self.experience.main(autre)} : l'ordre compte, retirez ordre=False."
                )


def sont_egales(a: Any, b: Any) -> bool:
    """Une somme de flottants dépend un peu de l'ordre de ses termes."""
    if isinstance(a, float) and isinstance(b, (float, int, Fraction)) and abs(a - b) < 1e-9:
        return True
    return bool(a == b)
