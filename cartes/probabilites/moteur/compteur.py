"""Compter exactement, en nombres entiers, sans passer les tirages en revue.

L'idée : on parcourt l'arbre des tirages, mais on réunit tous les nœuds que la question ne distingue
plus. Un *état* ne garde d'un nœud que ce qu'il reste à savoir (son *reste*), les mesures dont ce
reste dépend encore, et ce dont dépend la suite du tirage. Un état dont la réponse est connue sort
du calcul.

L'invariant : le *poids* d'un état est le nombre de tirages complets qui passent par lui. À tout
moment, les poids des états et ceux des réponses font ensemble le total du départ.

Un exemple : « un as en premier, et un roi en second », parmi 32 cartes.

    départ      « as en 1 et roi en 2 » pèse 32 × 31 = 992
    1re place   « roi en 2 » pèse 4 × 31 = 124     faux : 868
    2e place    vrai : 4 × 4 = 16                  faux : 976

Les mesures d'un état tiennent dans un seul entier, son *code*, à raison d'un chiffre par mesure. La
base est assez grande pour qu'il n'y ait jamais de retenue : ajouter des codes ajoute les mesures.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from cartes.probabilites.logique import Appel, Expression, Mesures, Valeur, feuilles, reduire
from cartes.probabilites.moteur.groupes import Apports
from cartes.probabilites.moteur.limites import EXAMENS_MAXI, Budget, TropLong

Reste = tuple[Expression, ...]  # ce qu'il reste à savoir de chaque question
Reponses = Counter[tuple[Any, ...]]  # le poids de chaque combinaison de réponses
# Par numéro de reste et par suite, puis par code : le poids de chaque état.
Etats = defaultdict[tuple[int, Any], defaultdict[int, int]]
Examen = Callable[[int, int], tuple[int, int]]  # ce que deviennent un reste et un code
ARRIVEES_MAXI = 4 * EXAMENS_MAXI


class Branche(NamedTuple):
    apports: Apports
    chances: int
    suite: Any


def aucun_etat() -> Etats:
    return defaultdict(lambda: defaultdict(int))


def nombre_d_etats(etats: Etats) -> int:
    return sum(map(len, etats.values()))


class Compteur:
    """Répartit `total` tirages de `nombre` objets, selon leurs réponses aux questions."""

    def __init__(
        self,
        questions: Reste,
        mesures: Mesures,
        nombre: int,
        total: int,
        budget: Budget | None = None,
    ) -> None:
        self.mesures = mesures
        self.nombre = nombre
        self.total = total
        self.budget = budget or Budget(total)
        self.base = nombre * max([1, *(max(mesure.poids) for mesure in mesures)]) + 1
        self.unites = [self.base**k for k in range(len(mesures))]
        self.restes: list[Reste] = []
        self.numeros: dict[Reste, int] = {}
        self.utiles: list[list[int]] = []  # pour chaque reste, les mesures dont il dépend
        self.reponses: Reponses = Counter()
        self.numeroter(questions)

    def numeroter(self, reste: Reste) -> int:
        if reste not in self.numeros:
            self.numeros[reste] = len(self.restes)
            self.restes.append(reste)
            lues = {f.mesure for q in reste for f in feuilles(q) if not isinstance(f, Appel)}
            self.utiles.append(sorted(lues))
        return self.numeros[reste]

    def coder(self, valeurs: Sequence[int], reste: int) -> int:
        """Les mesures dont ce reste ne dépend plus sont oubliées."""
        return sum([valeurs[k] * self.unites[k] for k in self.utiles[reste]])

    def gains_possibles(
        self, apports: Iterable[Apports], tirages: int, places: Collection[int] = ()
    ) -> list[int]:
        """Le plus que chaque mesure peut gagner, en tant de tirages, qui comprennent ces places."""
        maxis = [max(colonne) for colonne in zip(*apports)] or [0] * len(self.mesures)
        return [
            tirages * maxi if mesure.place is None else int(mesure.place in places)
            for mesure, maxi in zip(self.mesures, maxis)
        ]

    def examen(self, gains: Sequence[int]) -> Examen:
        """Celui qui convient quand chaque mesure peut encore gagner tant."""

        @cache
        def examiner(reste: int, code: int) -> tuple[int, int]:
            self.budget.examiner(1, len(self.utiles[reste]))
            acquis = [code // unite % self.base for unite in self.unites]
            reduit = self.numeroter(tuple([reduire(q, acquis, gains) for q in self.restes[reste]]))
            return reduit, self.coder(acquis, reduit)

        return examiner

    def rien_a_oublier(self, reste: int, gains: Sequence[int]) -> bool:
        """Vrai pour des variables dont on veut toute la loi, et qui peuvent encore changer."""
        variables = all(isinstance(question, Valeur) for question in self.restes[reste])
        return variables and all(gains[k] for k in self.utiles[reste])

    def verser(self, arrivees: Etats, examiner: Examen, etats: Etats) -> Etats:
        """Vide les arrivées dans les états, ou dans les réponses."""
        for (avant, suite), lot in arrivees.items():
            for code, poids in lot.items():
                reste, code = examiner(avant, code)
                if self.utiles[reste]:
                    etats[reste, suite][code] += poids
                else:
                    self.reponses[self.restes[reste]] += poids
        arrivees.clear()
        self.loger(etats)
        return etats

    def loger(self, etats: Etats) -> None:
        self.budget.loger(nombre_d_etats(etats) + len(self.reponses))

    def partir(self, suite: Any, gains: Sequence[int]) -> Etats:
        """La racine de l'arbre, sauf si la réponse est déjà connue."""
        racine = aucun_etat()
        racine[0, suite][0] = self.total  # le reste n° 0, avec toutes ses mesures à zéro
        return self.verser(racine, self.examen(gains), aucun_etat())

    def remplir_une_place(
        self,
        etats: Etats,
        place: int,
        brancher: Callable[[Any], Sequence[Branche]],
        gains: Sequence[int],
        places_suivantes: int,
    ) -> Etats:
        """Descend d'un niveau dans l'arbre. `brancher` donne les branches d'une suite."""
        branches = {}
        for reste, suite in etats:
            branches[reste, suite] = brancher(suite)
            self.budget.examiner(len(branches[reste, suite]), len(self.mesures))
        pas = sum(len(lot) * len(branches[cle]) for cle, lot in etats.items())
        self.budget.payer(2 * pas * self.budget.prix_d_une_somme, places_suivantes)
        comptees = [mesure.porte_sur(place) for mesure in self.mesures]
        arrivees = aucun_etat()
        nouveaux = 0
        for (reste, suite), lot in etats.items():
            toutes = sum(branche.chances for branche in branches[reste, suite])
            parts = [(code, poids // toutes) for code, poids in lot.items()]
            for apports, chances, apres in branches[reste, suite]:
                ajout = self.coder([a * c for a, c in zip(apports, comptees)], reste)
                nouveaux += ajouter(arrivees[reste, apres], parts, ajout, chances)
                if nouveaux > ARRIVEES_MAXI:
                    raise TropLong
        return self.verser(arrivees, self.examen(gains), aucun_etat())


def ajouter(lot: dict[int, int], parts: list[tuple[int, int]], ajout: int, chances: int) -> int:
    """Fait suivre une même branche à plusieurs états. Renvoie le nombre d'états que cela crée."""
    avant = len(lot)
    for code, part in parts:
        lot[code + ajout] += part * chances
    return len(lot) - avant
