"""La description d'une expérience, dont partent le calcul, la simulation et les dessins."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import comb, lcm, perm, prod
from typing import Any

from cartes.affichage.francais import accorder, milliers
from cartes.carte import Carte
from cartes.paquet import Paquet
from cartes.probabilites.logique import Poids, Tires
from cartes.probabilites.urne import Issue
from cartes.probabilites.vocabulaire.sortes import Lexique

Loterie = dict[int, int]  # à chaque objet, par son numéro, un poids entier et non nul


@dataclass
class Experience:
    """On obtient `nombre` objets, l'un après l'autre ; ou moins, si l'on s'arrête en chemin."""

    objets: Sequence[Any]  # tous différents : partout ailleurs, on les désigne par leur numéro
    mots: Lexique
    nombre: int
    virgule: bool  # les probabilités ont été données en nombres à virgule
    equiprobable: bool
    remise: bool = field(default=False, kw_only=True)
    ordre: bool = field(default=True, kw_only=True)

    def loterie(self, debut: Tires) -> Loterie:
        """Ce qui peut venir après ces objets."""
        raise NotImplementedError

    def est_fini(self, debut: Tires) -> bool:
        """Vrai si rien ne vient après ces objets."""
        return len(debut) == self.nombre

    def issues(self) -> int | None:
        """Le nombre d'issues, si elles sont équiprobables."""
        raise NotImplementedError

    def etapes_de(self, poids: Poids) -> list[int]:
        """Les places où l'un de ces objets peut sortir."""
        return list(range(self.nombre))

    @cached_property
    def de_cartes(self) -> bool:
        return all(isinstance(objet, Carte) for objet in self.objets)

    def main(self, tires: Tires) -> Paquet | Issue:
        """Ce que reçoit une fonction du tirage."""
        objets = [self.objets[numero] for numero in tires]
        if not self.de_cartes:
            return Issue(objets)
        paquet = Paquet()
        paquet.contenu = objets
        return paquet


@dataclass
class DansUneUrne(Experience):
    effectifs: Sequence[int]

    @cached_property
    def taille(self) -> int:
        return sum(self.effectifs)

    def loterie(self, debut: Tires) -> Loterie:
        restes = list(self.effectifs)
        if not self.remise:
            for objet in debut:
                restes[objet] -= 1
        return {objet: reste for objet, reste in enumerate(restes) if reste}

    def issues(self) -> int | None:
        if not self.equiprobable or (self.remise and not self.ordre):
            return None
        return self.denombrer(self.ordre)

    def denombrer(self, ordre: bool) -> int:
        """Le nombre de tirages. Avec remise, on les compte toujours dans l'ordre."""
        if self.remise:
            return int(self.taille**self.nombre)
        if ordre:
            return perm(self.taille, self.nombre)
        return comb(self.taille, self.nombre)

    def decrire(self) -> str:
        """« 2 cartes parmi 52 », sans parler de remise."""
        mots = self.mots
        n = self.nombre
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

    def loterie(self, debut: Tires) -> Loterie:
        precedent = debut[-1] if debut else None
        return self.etapes[len(debut)][precedent]

    def _totaux(self) -> list[set[int]]:
        """Pour chaque étape, les totaux de ses loteries."""
        return [{sum(loterie.values()) for loterie in etape.values()} for etape in self.etapes]

    def denominateur(self) -> int:
        """Un dénominateur commun à tous les chemins."""
        return prod(lcm(*totaux) for totaux in self._totaux())

    def issues(self) -> int | None:
        if self.equiprobable and all(len(totaux) == 1 for totaux in self._totaux()):
            return self.denominateur()
        return None

    def etapes_de(self, poids: Poids) -> list[int]:
        return [
            place
            for place, etape in enumerate(self.etapes)
            if any(poids[objet] for loterie in etape.values() for objet in loterie)
        ]

    def __str__(self) -> str:
        return f"Une expérience en {accorder(self.nombre, 'étape')}"


@dataclass
class EnChemins(Experience):
    """Une étape dépend de tout ce qui précède. `nombre` est la longueur du plus long chemin."""

    loteries: dict[tuple[int, ...], Loterie]  # celle qui suit chaque début de chemin
    denominateur: int  # commun à tous les chemins
    uniforme: bool  # le produit des totaux est le même le long de chaque chemin

    def loterie(self, debut: Tires) -> Loterie:
        return self.loteries[tuple(debut)]

    def est_fini(self, debut: Tires) -> bool:
        return tuple(debut) not in self.loteries

    def issues(self) -> int | None:
        return self.denominateur if self.equiprobable and self.uniforme else None

    def etapes_de(self, poids: Poids) -> list[int]:
        noeuds = self.loteries.items()
        return sorted({len(debut) for debut, suite in noeuds if any(poids[un] for un in suite)})

    def __str__(self) -> str:
        return f"Une expérience en {accorder(self.nombre, 'étape')} au plus"
