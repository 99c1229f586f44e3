"""Une question, une fois posée à une expérience : des mesures, et ce que l'on en demande."""

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from typing import Any, NamedTuple, TypeAlias


class Mesure(NamedTuple):
    """Chaque objet a un poids, entier et positif. On additionne ceux du tirage, ou d'une place."""

    poids: tuple[int, ...]
    place: int | None = None

    def relever(self, tires: Sequence[int]) -> int:
        if self.place is None:
            return sum([self.poids[objet] for objet in tires])
        return self.poids[tires[self.place]]


class Test(NamedTuple):
    """La mesure de ce numéro est entre ces deux bornes, comprises."""

    mesure: int
    mini: int
    maxi: int


@dataclass(frozen=True)
class Valeur:
    """Une variable : `origine + pas × mesure`."""

    mesure: int
    origine: Fraction | int
    pas: Fraction | int

    def lire(self, mesure: int) -> Fraction | int:
        valeur = self.origine + self.pas * mesure
        return int(valeur) if valeur.denominator == 1 else valeur


class Lien(NamedTuple):
    """« et » ou « ou » entre plusieurs formules ; « non » devant une seule."""

    mot: str
    termes: tuple["Formule", ...]


@dataclass(frozen=True, eq=False)
class Appel:
    """Une fonction quelconque du tirage : on ne peut rien en deviner, il faut l'appeler."""

    fonction: Callable[[Sequence[int]], Any]


Formule: TypeAlias = "Test | Valeur | Lien | Appel | bool | int | Fraction"


def feuilles(formule: Formule) -> Iterator[Test | Valeur | Appel]:
    if isinstance(formule, Lien):
        for terme in formule.termes:
            yield from feuilles(terme)
    elif isinstance(formule, (Test, Valeur, Appel)):
        yield formule


def est_opaque(*formules: Formule) -> bool:
    return any(isinstance(f, Appel) for formule in formules for f in feuilles(formule))


def relier(mot: str, termes: Sequence[Formule]) -> Formule:
    """Un lien, débarrassé des termes déjà connus."""
    if mot == "non":
        return not termes[0] if isinstance(termes[0], bool) else Lien(mot, tuple(termes))
    decisif, restants = mot == "ou", []
    for terme in termes:
        if terme is decisif:
            return decisif
        if not isinstance(terme, bool):
            restants.append(terme)
    if len(restants) > 1:
        return Lien(mot, tuple(restants))
    return restants[0] if restants else not decisif


def reduire(formule: Formule, acquis: Sequence[int], a_venir: Sequence[int]) -> Formule:
    """Ce qu'il reste à savoir, quand chaque mesure vaut `acquis` et peut gagner `a_venir`."""
    if isinstance(formule, Test):
        numero, mini, maxi = formule
        bas, haut = acquis[numero], acquis[numero] + a_venir[numero]
        if haut < mini or bas > maxi:
            return False
        return True if mini <= bas and haut <= maxi else formule
    if isinstance(formule, Lien):
        return relier(formule.mot, [reduire(terme, acquis, a_venir) for terme in formule.termes])
    if isinstance(formule, Valeur) and not a_venir[formule.mesure]:
        return formule.lire(acquis[formule.mesure])
    return formule


def evaluer(formule: Formule, releve: Sequence[Any], tires: Sequence[int] = ()) -> Any:
    """La réponse, pour un tirage. Un événement s'évalue aussi bien sur des tableaux numpy."""
    if isinstance(formule, Test):
        mesure = releve[formule.mesure]
        if formule.mini == formule.maxi:
            return mesure == formule.mini
        return (mesure >= formule.mini) & (mesure <= formule.maxi)
    if isinstance(formule, Lien):
        valeurs = [evaluer(terme, releve, tires) for terme in formule.termes]
        if formule.mot == "non":
            return valeurs[0] ^ True
        return reduce(operator.and_ if formule.mot == "et" else operator.or_, valeurs)
    if isinstance(formule, Valeur):
        return formule.lire(releve[formule.mesure])
    return formule.fonction(tires) if isinstance(formule, Appel) else formule
