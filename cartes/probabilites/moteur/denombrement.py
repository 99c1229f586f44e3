"""Compter exactement, en nombres entiers, sans énumérer les tirages.

On avance pas à pas : une place à la fois, ou un groupe d'objets à la fois. Un état est ce qu'il
reste à savoir de la question, avec les mesures dont ce reste dépend encore. Deux états se
confondent dès que la question ne les distingue plus ; un état dont la réponse est connue sort du
calcul.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from math import comb, gcd, lcm, log2, perm, prod
from typing import Any

from cartes.affichage.francais import milliers
from cartes.probabilites.experience import DansUneUrne, EnEtapes
from cartes.probabilites.logique import Appel, Formule, Mesure, Valeur, feuilles, reduire

TIRAGES_MAXI = 10_000
ETAPES_MAXI, ETATS_MAXI, OCTETS_MAXI = 6_000_000, 60_000, 100_000_000

Reste = tuple[Formule, ...]  # ce qu'il reste à savoir de chaque question
Poids = tuple[int, ...]  # ce qu'un objet ajoute à chaque mesure
# Un état : le numéro de son reste, ses mesures, et ce dont dépend la suite du tirage.
Etats = dict[tuple[int, int, Any], int]
Lots = dict[tuple[int, int], dict[int, int]]  # les mêmes, rangés par reste et par places vides
Examen = Callable[[int, int], tuple[int, int]]


class TropLong(ValueError):
    """Le calcul exact dépasse les limites."""

    def __init__(self, raison: str = "la question distingue trop de cas") -> None:
        super().__init__(
            f"Ce calcul exact est trop long : {raison}. Estimez le résultat avec simuler."
        )


class Compteur:
    """Les mesures d'un état tiennent dans un entier, à raison d'un « chiffre » par mesure.

    La base est assez grande pour qu'il n'y ait jamais de retenue : additionner ces codes additionne
    les mesures. Le poids d'un état est le nombre de tirages complets qui passent par lui.
    """

    def __init__(self, questions: Reste, mesures: Sequence[Mesure], nombre: int) -> None:
        self.mesures, self.nombre = mesures, nombre
        self.base = nombre * max([1, *(max(mesure.poids) for mesure in mesures)]) + 1
        self.puissances = [self.base**k for k in range(len(mesures))]
        self.restes: list[Reste] = []
        self.vivantes: list[list[int]] = []  # pour chaque reste, les mesures dont il dépend
        self.entiers: list[bool] = []  # et vrai si ce ne sont que des variables
        self.numeros: dict[Reste, int] = {}
        self.reponses: Counter[tuple[Any, ...]] = Counter()
        self.credit, self.examens, self.octets = ETAPES_MAXI, ETATS_MAXI, 1.0
        self.numeroter(questions)

    def numeroter(self, reste: Reste) -> int:
        if reste not in self.numeros:
            self.numeros[reste] = len(self.restes)
            self.restes.append(reste)
            lues = {f.mesure for q in reste for f in feuilles(q) if not isinstance(f, Appel)}
            self.vivantes.append(sorted(lues))
            self.entiers.append(all(isinstance(question, Valeur) for question in reste))
        return self.numeros[reste]

    def coder(self, poids: Sequence[int], reste: int) -> int:
        return sum([poids[k] * self.puissances[k] for k in self.vivantes[reste]])

    def depenser(self, etapes: int, encore: int, produits: bool = False) -> None:
        """Refuse un pas d'avance, si lui et ses pareils à venir dépassent le crédit."""
        cout = int(etapes * (1 + ((self.octets / 100) ** 1.6 if produits else self.octets / 500)))
        self.credit -= cout
        if self.credit < cout * encore:
            raise TropLong

    def examinateur(self, a_venir: Sequence[int]) -> Examen:
        """Ce que deviennent un reste et son code, quand chaque mesure peut gagner `a_venir`."""

        @cache
        def examiner(reste: int, code: int) -> tuple[int, int]:
            self.examens -= 1 + len(self.vivantes[reste]) // 4
            if self.examens < 0:
                raise TropLong
            acquis = [code // puissance % self.base for puissance in self.puissances]
            reduit = self.numeroter(
                tuple([reduire(q, acquis, a_venir) for q in self.restes[reste]])
            )
            return reduit, self.coder(acquis, reduit)

        return examiner

    def confondre(self, arrivees: Etats, examiner: Examen, etats: Etats) -> None:
        """Verse les arrivées dans les états, ou dans les réponses."""
        for (reste, code, suite), poids in arrivees.items():
            reste, code = examiner(reste, code)
            if self.vivantes[reste]:
                etats[reste, code, suite] += poids
            else:
                self.reponses[self.restes[reste]] += poids
        arrivees.clear()
        self.peser(len(etats))

    def depart(self, total: int, suite: Hashable, a_venir: Sequence[int]) -> Etats:
        self.octets = 1 + total.bit_length() / 8
        etats: Etats = defaultdict(int)
        self.confondre({(0, 0, suite): total}, self.examinateur(a_venir), etats)
        return etats

    def a_venir(self, places: Iterable[int], libres: int, poids: Iterable[Poids]) -> list[int]:
        """Le plus que chaque mesure peut gagner, avec ces places et tant de tirages."""
        maxis, places = [max(colonne) for colonne in zip(*poids)], {*places}
        return [
            libres * maxi if mesure.place is None else int(mesure.place in places)
            for mesure, maxi in zip(self.mesures, maxis or [0] * len(self.mesures))
        ]

    def une_place(
        self,
        etats: Etats,
        place: int,
        branches: Callable[[Any], Sequence[tuple[Poids, int, Hashable]]],
        a_venir: Sequence[int],
        encore: int,
    ) -> Etats:
        """Un niveau de l'arbre. Une branche a ses poids, ses chances, et la suite qu'elle donne."""
        comptees = [mesure.place in (None, place) for mesure in self.mesures]

        @cache
        def preparer(reste: int, suite: Hashable) -> tuple[int, list[tuple[int, int, Hashable]]]:
            sorties = [
                (
                    self.coder([p if c else 0 for p, c in zip(poids, comptees)], reste),
                    chances,
                    apres,
                )
                for poids, chances, apres in branches(suite)
            ]
            self.examens -= len(sorties) * (1 + len(self.mesures) // 4)
            if self.examens < 0:
                raise TropLong
            return sum(chances for _, chances, _ in sorties), sorties

        self.depenser(2 * sum(len(preparer(reste, suite)[1]) for reste, _, suite in etats), encore)
        arrivees: Etats = defaultdict(int)
        for (reste, code, suite), poids in etats.items():
            total, sorties = preparer(reste, suite)
            part = poids // total
            for ajout, chances, apres in sorties:
                arrivees[reste, code + ajout, apres] += part * chances
            if len(arrivees) > 4 * ETATS_MAXI:
                raise TropLong
        suivants: Etats = defaultdict(int)
        self.confondre(arrivees, self.examinateur(a_venir), suivants)
        return suivants

    def un_groupe(self, lots: Lots, groupes: Sequence[tuple[Poids, int]], remise: bool) -> Lots:
        """Décide combien des places vides vont au premier groupe."""
        (poids, taille), autres = groupes[0], sum(taille for _, taille in groupes[1:])
        choix = {
            vides: min(vides, vides if remise else taille) + 1 if autres else 1 for _, vides in lots
        }
        etapes = sum(len(lot) * choix[vides] for (_, vides), lot in lots.items())
        a_venir = self.a_venir((), self.nombre, [p for p, _ in groupes[1:]])
        # Une somme dont on veut toute la loi n'a rien à oublier avant la fin : ses pas s'allongent.
        entieres = all(
            self.entiers[r] and all(a_venir[k] for k in self.vivantes[r]) for r, _ in lots
        )
        self.depenser(etapes, len(groupes) - 1 if entieres else len(groupes) // 3, len(lots) > 1)
        examiner, plein = self.examinateur(a_venir), min(ETATS_MAXI, OCTETS_MAXI / 10 / self.octets)
        arrivees, suivants, en_attente = nouveaux_lots(), nouveaux_lots(), 0
        for (reste, vides), lot in lots.items():
            tous, pas = facons(taille + autres, vides, remise), self.coder(poids, reste)
            parts = [(code, total // tous) for code, total in lot.items()]
            for k, chances in partages(taille, autres, vides, remise):
                cible, ajout = arrivees[reste, vides - k], k * pas
                for code, part in parts:
                    cible[code + ajout] += part * chances
                if (en_attente := en_attente + len(parts)) > plein:
                    if entieres:
                        self.peser(sum(map(len, arrivees.values())))
                    else:
                        self.verser(arrivees, examiner, suivants)
                    en_attente = 0
        if entieres:
            return arrivees
        self.verser(arrivees, examiner, suivants)
        return suivants

    def une_seule_somme(self, groupes: Sequence[tuple[Poids, int]]) -> bool:
        """Vrai s'il ne reste à suivre qu'un total, qui a peu de valeurs : une somme de dés."""
        libres = sum(mesure.place is None for mesure in self.mesures)
        return libres == 1 and len(groupes) > 2 and self.base < ETATS_MAXI

    def tous_les_groupes(self, lots: Lots, groupes: Sequence[tuple[Poids, int]]) -> None:
        """Avec remise, remplit d'un coup toutes les places vides."""
        mesure = next(k for k, m in enumerate(self.mesures) if m.place is None)
        tailles = {poids[mesure]: taille for poids, taille in groupes}
        self.peser(2 * self.base)
        self.depenser(self.base * (len(tailles) + sum(map(len, lots.values()))), 0)
        vides = next(iter(lots))[1]
        totaux, tous = puissance(tailles, vides), sum(tailles.values()) ** vides
        examiner = self.examinateur([0] * len(self.mesures))
        for (reste, _), lot in lots.items():
            for code, poids in lot.items():
                part = poids // tous
                for total, chances in totaux.items():
                    fin, _ = examiner(reste, code + total * self.puissances[mesure])
                    self.reponses[self.restes[fin]] += part * chances

    def verser(self, arrivees: Lots, examiner: Examen, lots: Lots) -> None:
        """Comme `confondre`, lot par lot."""
        for (avant, vides), lot in arrivees.items():
            for code, poids in lot.items():
                reste, code = examiner(avant, code)
                if self.vivantes[reste]:
                    lots[reste, vides][code] += poids
                else:
                    self.reponses[self.restes[reste]] += poids
        arrivees.clear()
        self.peser(sum(map(len, lots.values())))

    def peser(self, etats: int) -> None:
        if (etats + len(self.reponses)) * (self.octets + 250) > OCTETS_MAXI:
            raise TropLong("ses nombres prendraient trop de place")


def nouveaux_lots() -> Lots:
    return defaultdict(lambda: defaultdict(int))


def facons(taille: int, places: int, remise: bool) -> int:
    return int(taille**places) if remise else comb(taille, places)


def partages(groupe: int, autres: int, places: int, remise: bool) -> Iterator[tuple[int, int]]:
    """Pour chaque k, le nombre de façons de donner k places au groupe, et le reste aux autres."""
    k = (0 if autres else places) if remise else max(0, places - autres)
    nombre = facons(groupe, k, remise) * facons(autres, places - k, remise)
    while nombre:  # chaque terme se déduit du précédent : c'est bien plus rapide
        yield k, nombre
        if remise:
            nombre = nombre * (places - k) * groupe // ((k + 1) * max(autres, 1))
        else:
            nombre = nombre * (places - k) * (groupe - k) // ((k + 1) * (autres - places + k + 1))
        k += 1


def puissance(polynome: dict[int, int], n: int) -> dict[int, int]:
    """Les coefficients de Q = Pⁿ, par degré. Chacun se déduit des précédents, car P Q' = n P' Q.

    >>> puissance({1: 1, 2: 1}, 3)
    {3: 1, 4: 3, 5: 3, 6: 1}
    """
    mini = min(polynome)
    termes = [(degre - mini, p) for degre, p in polynome.items() if degre > mini]
    q = [polynome[mini] ** n]
    for k in range(1, n * (max(polynome) - mini) + 1):
        somme = sum([((n + 1) * j - k) * p * q[k - j] for j, p in termes if j <= k])
        q.append(somme // (k * polynome[mini]))
    return {n * mini + k: coefficient for k, coefficient in enumerate(q) if coefficient}


def poids_des_objets(mesures: Sequence[Mesure], nombre: int) -> list[Poids]:
    return list(zip(*(mesure.poids for mesure in mesures))) or [()] * nombre


def grouper(objets: Iterable[tuple[Poids, int]]) -> dict[Poids, int]:
    """Réunit les objets qu'aucune mesure ne distingue : par exemple les as, et les autres."""
    groupes: defaultdict[Poids, int] = defaultdict(int)
    for poids, effectif in objets:
        groupes[poids] += effectif
    return {poids: groupes[poids] for poids in sorted(groupes, reverse=True) if groupes[poids]}


def compter_dans_l_urne(
    urne: DansUneUrne, questions: Reste, mesures: Sequence[Mesure]
) -> Counter[tuple[Any, ...]]:
    """D'abord les places dont parle la question, puis toutes les autres d'un coup."""
    n, remise = urne.nombre, urne.remise
    if n > TIRAGES_MAXI:
        raise TropLong(f"il porte sur plus de {milliers(TIRAGES_MAXI)} tirages")
    groupes = grouper(zip(poids_des_objets(mesures, len(urne.objets)), urne.effectifs))
    if remise:
        diviseur = gcd(*groupes.values())
        groupes = {poids: taille // diviseur for poids, taille in groupes.items()}
    taille, compteur = sum(groupes.values()), Compteur(questions, mesures, n)
    if n * log2(taille) > 400_000:
        raise TropLong("ses nombres prendraient trop de place")
    places = sorted({mesure.place for mesure in mesures if mesure.place is not None})
    debuts = taille ** len(places) if remise else perm(taille, len(places))
    total = debuts * facons(taille if remise else taille - len(places), n - len(places), remise)
    etats = compteur.depart(total, tuple(groupes.items()), compteur.a_venir(places, n, groupes))
    for rang, place in enumerate(places, start=1):
        futures = set(places[rang:])
        utiles = [mesure.place is None or mesure.place in futures for mesure in mesures]

        def branches(
            contenu: Sequence[tuple[Poids, int]], utiles: list[bool] = utiles
        ) -> list[tuple[Poids, int, Hashable]]:
            oubli = [
                (tuple([p if u else 0 for p, u in zip(poids, utiles)]), e) for poids, e in contenu
            ]
            if remise:
                suite = tuple(grouper(oubli).items())
                return [(poids, effectif, suite) for poids, effectif in contenu]
            return [
                (poids, effectif, tuple(grouper([*oubli, (oubli[g][0], -1)]).items()))
                for g, (poids, effectif) in enumerate(contenu)
            ]

        a_venir = compteur.a_venir(futures, n - rang, groupes)
        etats = compteur.une_place(etats, place, branches, a_venir, len(places) - rang)
    par_contenu: defaultdict[Any, Lots] = defaultdict(nouveaux_lots)
    for (reste, code, contenu), poids in etats.items():
        par_contenu[contenu][reste, n - len(places)][code] = poids
    for contenu, lots in par_contenu.items():
        restants = list(contenu)
        if remise and compteur.une_seule_somme(restants):
            compteur.tous_les_groupes(lots, restants)
            continue
        while lots:
            lots, restants = compteur.un_groupe(lots, restants, remise), restants[1:]
    return compteur.reponses


def compter_en_etapes(
    arbre: EnEtapes, questions: Reste, mesures: Sequence[Mesure]
) -> Counter[tuple[Any, ...]]:
    """Étape après étape. La suite d'un état est la loterie qui l'attend."""
    n, poids = arbre.nombre, poids_des_objets(mesures, len(arbre.objets))
    compteur = Compteur(questions, mesures, n)
    total = prod(
        lcm(*(sum(loterie.values()) for loterie in etape.values())) for etape in arbre.etapes
    )
    loteries = [
        {avant: tuple(loterie.items()) for avant, loterie in etape.items()}
        for etape in arbre.etapes
    ]
    etats = compteur.depart(total, loteries[0][None], compteur.a_venir(range(n), n, poids))
    for place, suivantes in enumerate([*loteries[1:], {}]):

        def branches(
            loterie: Sequence[tuple[int, int]], suivantes: dict[Any, Any] = suivantes
        ) -> list[tuple[Poids, int, Hashable]]:
            return [(poids[objet], chances, suivantes.get(objet)) for objet, chances in loterie]

        a_venir = compteur.a_venir(range(place + 1, n), n - place - 1, poids)
        etats = compteur.une_place(etats, place, branches, a_venir, n - place - 1)
    return compteur.reponses
