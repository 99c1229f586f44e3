"""Une question, une fois posée à une expérience : des mesures, et ce que l'on en demande.

Toute question se ramène à une expression logique, qui ne parle plus ni de cartes ni de boules.
« Au moins 2 as, et un cœur en premier » devient deux tests reliés par « et » : l'un sur la mesure
où chaque as pèse 1, l'autre sur celle où un cœur pèse 1 à la première place. Les cartes et les
urnes ne diffèrent donc que par leur vocabulaire.

Une fonction du tirage reste opaque : elle oblige à voir les tirages un par un.

Le calcul exact et la simulation partent de la même expression, et se tromperaient ensemble : les
tests comparent donc chacun d'eux à une énumération indépendante.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple, TypeAlias

from cartes.probabilites.ecriture import Nombre, entier_si_possible

Poids = tuple[int, ...]
Tires = Sequence[int]  # les numéros des objets tirés, dans l'ordre
OPERATEURS = {"et": operator.and_, "ou": operator.or_}


@dataclass(frozen=True)
class Mesure:
    """Chaque objet a un poids, entier et positif. On additionne ceux du tirage, ou d'une place.

    Dans un arbre donné par ses chemins, un poids peut être négatif : voyez `Variable.traduire`.
    """

    poids: Poids
    place: int | None = None

    def porte_sur(self, *places: int) -> bool:
        return self.place is None or self.place in places

    def relever(self, tires: Tires) -> int:
        if self.place is None:
            return sum([self.poids[objet] for objet in tires])
        if self.place >= len(tires):  # le chemin s'est arrêté avant
            return 0
        return self.poids[tires[self.place]]


@dataclass(frozen=True, kw_only=True)
class Ressemblance(Mesure):
    """Vaut 1 si les objets tirés sont tous `identiques`, ou tous différents ; sinon, 0.

    Ses poids ne s'additionnent pas : ils numérotent les *classes* d'objets pareils.
    """

    identiques: bool

    def relever(self, tires: Tires) -> int:
        classes = {self.poids[objet] for objet in tires}
        return int(len(classes) == (1 if self.identiques else len(tires)))


Mesures = Sequence[Mesure]


class Test(NamedTuple):
    """La mesure de ce numéro est entre ces deux bornes, comprises."""

    mesure: int
    mini: int
    maxi: int


@dataclass(frozen=True)
class Valeur:
    """Une variable : `origine + pas × mesure`."""

    mesure: int
    origine: Nombre
    pas: Nombre

    def lire(self, mesure: int) -> Nombre:
        return entier_si_possible(self.origine + self.pas * mesure)


class Lien(NamedTuple):
    """« et » ou « ou » entre plusieurs expressions ; « non » devant une seule."""

    mot: str
    termes: tuple["Expression", ...]


@dataclass(frozen=True, eq=False)
class Appel:
    """Une fonction quelconque du tirage : on ne peut rien en deviner, il faut l'appeler."""

    fonction: Callable[[Tires], Any]


Expression: TypeAlias = "Test | Valeur | Lien | Appel | bool | Nombre"


def feuilles(expression: Expression) -> Iterator[Test | Valeur | Appel]:
    if isinstance(expression, Lien):
        for terme in expression.termes:
            yield from feuilles(terme)
    elif isinstance(expression, (Test, Valeur, Appel)):
        yield expression


def est_opaque(*expressions: Expression) -> bool:
    return any(isinstance(f, Appel) for expression in expressions for f in feuilles(expression))


def compare_des_objets(mesures: Mesures) -> bool:
    return any(isinstance(mesure, Ressemblance) for mesure in mesures)


def negation(expression: Expression) -> Expression:
    if isinstance(expression, bool):
        return not expression
    return Lien("non", (expression,))


def relier(mot: str, termes: Sequence[Expression]) -> Expression:
    """Un lien, débarrassé des termes déjà connus."""
    if mot == "non":
        return negation(termes[0])
    decisif = mot == "ou"  # un terme vrai décide d'un « ou », un terme faux d'un « et »
    restants = []
    for terme in termes:
        if terme is decisif:
            return decisif
        if not isinstance(terme, bool):
            restants.append(terme)
    if len(restants) > 1:
        return Lien(mot, tuple(restants))
    if restants:
        return restants[0]
    return not decisif


def remplacer(expression: Expression, test: Test, reponse: Expression) -> Expression:
    if isinstance(expression, Lien):
        return relier(expression.mot, [remplacer(un, test, reponse) for un in expression.termes])
    return reponse if expression == test else expression


def reduire(expression: Expression, acquis: Sequence[int], a_venir: Sequence[int]) -> Expression:
    """Ce qu'il reste à savoir, quand chaque mesure vaut `acquis` et peut gagner `a_venir`."""
    if isinstance(expression, Test):
        numero, mini, maxi = expression
        bas = acquis[numero]
        haut = bas + a_venir[numero]
        if haut < mini or bas > maxi:
            return False
        if mini <= bas and haut <= maxi:
            return True
    elif isinstance(expression, Lien):
        return relier(
            expression.mot, [reduire(terme, acquis, a_venir) for terme in expression.termes]
        )
    elif isinstance(expression, Valeur) and not a_venir[expression.mesure]:
        return expression.lire(acquis[expression.mesure])
    return expression


def evaluer(expression: Expression, releve: Sequence[Any], tires: Tires = ()) -> Any:
    """La réponse, pour un tirage. Un événement s'évalue aussi bien sur des tableaux numpy."""
    if isinstance(expression, Test):
        mesure = releve[expression.mesure]
        if expression.mini == expression.maxi:
            return mesure == expression.mini
        return (mesure >= expression.mini) & (mesure <= expression.maxi)
    if isinstance(expression, Lien):
        valeurs = [evaluer(terme, releve, tires) for terme in expression.termes]
        if expression.mot == "non":
            return valeurs[0] ^ True  # `not` ne s'applique pas à un tableau
        return reduce(OPERATEURS[expression.mot], valeurs)
    if isinstance(expression, Valeur):
        return expression.lire(releve[expression.mesure])
    if isinstance(expression, Appel):
        return expression.fonction(tires)
    return expression


def observer(expression: Expression, releve: Sequence[Any], tires: Tires = ()) -> Any:
    """Comme `evaluer`, mais une variable donne sa mesure : on la lira à la fin."""
    if isinstance(expression, Valeur):
        return releve[expression.mesure]
    return evaluer(expression, releve, tires)
