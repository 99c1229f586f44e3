"""La description d'une expérience, dont partent le calcul, la simulation et les dessins."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import comb, perm, prod
from typing import Any

from cartes.affichage.francais import accorder, milliers
from cartes.carte import Carte
from cartes.paquet import Paquet
from cartes.probabilites.urne import Issue
from cartes.probabilites.vocabulaire.sortes import Vocabulaire

Loterie = dict[int, int]  # à chaque objet, par son numéro, un poids entier et non nul


@dataclass
class Experience:
    """On obtient `nombre` objets, l'un après l'autre."""

    objets: Sequence[Any]  # tous différents : partout ailleurs, on les désigne par leur numéro
    mots: Vocabulaire
    nombre: int
    virgule: bool  # les probabilités ont été données en nombres à virgule
    equiprobable: bool
    ordre: bool = field(default=True, kw_only=True)

    def loterie(self, debut: Sequence[int]) -> Loterie:
        """Ce qui peut venir après ces objets."""
        raise NotImplementedError

    def issues(self) -> int | None:
        """Le nombre d'issues, si elles sont équiprobables."""
        raise NotImplementedError

    def etapes_de(self, poids: Sequence[int]) -> list[int]:
        """Les places où l'un de ces objets peut sortir."""
        return list(range(self.nombre))

    @cached_property
    def de_cartes(self) -> bool:
        return all(isinstance(objet, Carte) for objet in self.objets)

    def main(self, tires: Sequence[int]) -> Paquet | Issue:
        """Ce que reçoit une fonction du tirage."""
        if not self.de_cartes:
            return Issue([self.objets[numero] for numero in tires])
        paquet = Paquet()
        paquet.contenu = [self.objets[numero] for numero in tires]
        return paquet


@dataclass
class DansUneUrne(Experience):
    effectifs: Sequence[int]
    remise: bool

    @cached_property
    def taille(self) -> int:
        return sum(self.effectifs)

    def loterie(self, debut: Sequence[int]) -> Loterie:
        restes = list(self.effectifs)
        for objet in () if self.remise else debut:
            restes[objet] -= 1
        return {objet: reste for objet, reste in enumerate(restes) if reste}

    def issues(self) -> int | None:
        if not self.equiprobable or (self.remise and not self.ordre):
            return None
        if self.remise:
            return int(self.taille**self.nombre)
        return (perm if self.ordre else comb)(self.taille, self.nombre)

    def decrire(self) -> str:
        """« 2 cartes parmi 52 », sans parler de remise."""
        mots, n = self.mots, self.nombre
        if mots.nom == "dé":
            return f"{accorder(n, 'lancer')} d'un dé"
        if mots.nom == "pièce" and self.remise and "pile" in self.objets:
            return f"{accorder(n, 'lancer')} d'une pièce"
        if not self.equiprobable:
            return accorder(n, "épreuve", "épreuves indépendantes")
        return f"{accorder(n, mots.nom, mots.pluriel)} parmi {milliers(self.taille)}"

    def __str__(self) -> str:
        if "parmi" not in self.decrire():
            return self.decrire()
        return f"{self.decrire()}, {'avec' if self.remise else 'sans'} remise"


@dataclass
class EnEtapes(Experience):
    # Pour chaque étape, sa loterie selon l'objet précédent (None à la première).
    etapes: Sequence[dict[int | None, Loterie]]

    def loterie(self, debut: Sequence[int]) -> Loterie:
        return self.etapes[len(debut)][debut[-1] if debut else None]

    def issues(self) -> int | None:
        totaux = [{sum(loterie.values()) for loterie in etape.values()} for etape in self.etapes]
        if not self.equiprobable or any(len(differents) > 1 for differents in totaux):
            return None
        return prod(map(max, totaux))

    def etapes_de(self, poids: Sequence[int]) -> list[int]:
        return [
            place
            for place, etape in enumerate(self.etapes)
            if any(poids[objet] for loterie in etape.values() for objet in loterie)
        ]

    def __str__(self) -> str:
        return f"Une expérience en {accorder(self.nombre, 'étape')}"
