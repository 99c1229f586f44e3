"""D'une graine à son hasard, qui sera le même partout et toujours : des copies en dépendent."""

import re
from collections.abc import Sequence
from hashlib import sha256
from numbers import Real
from random import Random
from typing import Any

from cartes.affichage.francais import simplifier


def lire_la_graine(graine: object) -> str:
    """Ses lettres, par ordre alphabétique, puis ses nombres. Rien d'autre ne compte.

    >>> lire_la_graine("N'Diaye Léa, 1re 4"), lire_la_graine("1re 4 lea NDIAYE"), lire_la_graine(12)
    ('aadeeeilnry 1 4', 'aadeeeilnry 1 4', '12')
    """
    if isinstance(graine, bool) or not (isinstance(graine, (str, Real)) or graine is ...):
        raise TypeError(f"Une graine est un nombre, ou un texte comme un nom, et non {graine!r}.")
    texte = "" if graine is ... else simplifier(graine)
    lettres = "".join(sorted(filter(str.isalpha, texte)))
    return " ".join([lettres, *sorted(re.findall("[0-9]+", texte))]).strip()


class Hasard(Random):
    """Python ne promet que la suite de `random` : les autres tirages sont donc refaits ici."""

    def choice(self, seq: Any) -> Any:
        if not len(seq):
            raise ValueError("il n'y a rien parmi quoi choisir")
        return seq[int(self.random() * len(seq))]

    def randrange(self, start: Any, stop: Any = None, step: Any = 1) -> Any:
        return self.choice(range(start) if stop is None else range(start, stop, step))

    def randint(self, a: int, b: int) -> Any:
        return self.choice(range(a, b + 1))

    def shuffle(self, x: Any) -> None:  # type: ignore[override, unused-ignore]
        x[:] = self.sample(x, len(x))

    def sample(self, population: Sequence[Any], k: int) -> list[Any]:  # type: ignore[override]
        if k > len(population):
            raise ValueError(f"on ne peut pas prendre {k} éléments parmi {len(population)}")
        rangs: dict[int, None] = {}
        while len(rangs) < k:
            rangs[self.randrange(len(population))] = None
        return [population[rang] for rang in rangs]


def hasard_de(probleme: str, cle: str) -> Hasard:
    empreinte = sha256(f"{probleme}/{cle}".encode()).digest()
    return Hasard(int.from_bytes(empreinte, "big"))
