"""Des millions de tirages par seconde, avec numpy.

Chaque essai a son paquet, rangé par groupes de cartes que la question ne distingue pas. Tirer une
carte, c'est choisir un rang au hasard parmi celles qui restent, et regarder dans quel groupe il
tombe. Il suffit donc de connaître les frontières entre groupes : sans remise, celles qui sont
après la carte tirée reculent d'un cran. On fait cela pour tout un bloc d'essais à la fois.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cartes.carte import Carte
from cartes.probabilites.evenements import Evenement, Expression
from cartes.probabilites.mesures import Mesure, Place, Somme, grouper


class Urne:
    """Joue les essais par blocs assez petits pour tenir dans le cache du processeur."""

    def __init__(
        self,
        cartes: Sequence[Carte],
        nombre: int,
        remise: bool,
        mesures: Sequence[Somme | Place],
        graine: int | None,
    ) -> None:
        groupes = sorted(grouper(cartes, mesures).items(), reverse=True)
        self.poids = {m: [int(poids[k]) for poids, _ in groupes] for k, m in enumerate(mesures)}
        self.taille, self.nombre, self.remise = len(cartes), nombre, remise
        self.entier = np.min_scalar_type(max(self.taille, nombre))  # le plus souvent, un octet
        self.frontieres = np.cumsum([n for _, n in groupes[:-1]]).astype(self.entier)[:, None]
        self.hasard = np.random.Generator(np.random.SFC64(graine))
        self.bloc = min(2**16, 2**25 // nombre)

    def rangs(self, borne: int, essais: int) -> NDArray[Any]:
        """Des entiers au hasard sous la borne, tous également probables.

        On partage les 65 536 valeurs de deux octets en `borne` parts égales, ce qui va bien plus
        vite que `integers`. Une valeur qui n'est dans aucune part est tirée à nouveau.
        """
        if not 1 < borne < 1000:
            return self.hasard.integers(borne, size=essais, dtype=self.entier)
        bruts = self.hasard.bit_generator.random_raw(essais // 4 + 1).view(np.uint16)[:essais]
        bruts //= 2**16 // borne
        rejets = np.flatnonzero(bruts >= borne)
        bruts[rejets] = self.hasard.integers(borne, size=len(rejets))
        return bruts.astype(self.entier)

    def relever(self, essais: int) -> dict[Mesure, NDArray[Any]]:
        """Tire les cartes une à une, et renvoie la valeur de chaque mesure dans chaque essai."""
        releve: dict[Mesure, NDArray[Any]] = {}
        reculees = np.repeat(self.frontieres, essais, axis=1)
        frontieres = self.frontieres if self.remise else reculees
        avant = np.empty(reculees.shape, bool)
        for indice in range(self.nombre):
            restantes = self.taille if self.remise else self.taille - indice
            np.less(self.rangs(restantes, essais), frontieres, out=avant)
            reculees -= avant.view(np.uint8)
            for mesure in self.poids:
                if isinstance(mesure, Place) and mesure.indice == indice:
                    releve[mesure] = self.peser(mesure, avant.view(np.uint8), 1) == 1
        tirees = self.frontieres - reculees  # le nombre de cartes tirées avant chaque frontière
        sommes = (mesure for mesure in self.poids if isinstance(mesure, Somme))
        return releve | {somme: self.peser(somme, tirees, self.nombre) for somme in sommes}

    def peser(self, mesure: Somme | Place, tirees: NDArray[Any], nombre: int) -> NDArray[Any]:
        """Compte tout au poids du dernier groupe, puis corrige à chaque frontière."""
        poids = self.poids[mesure]
        total = np.full(
            tirees.shape[1], nombre * poids[-1], np.min_scalar_type(nombre * max(poids))
        )
        for ligne, gauche, droite in zip(tirees, poids, poids[1:]):
            if gauche != droite:  # les entiers non signés tournent en rond, mais le total est juste
                ecart = ligne.astype(total.dtype, copy=False) * total.dtype.type(
                    abs(gauche - droite)
                )
                (np.add if gauche > droite else np.subtract)(total, ecart, out=total)
        return total

    def jouer(self, essais: int, question: Expression, sachant: Evenement | None) -> Any:
        """La valeur de la question, pour chaque essai où la condition se réalise."""
        releve = self.relever(essais)
        valeurs = question.valeur(releve)
        return valeurs if sachant is None else valeurs[sachant.valeur(releve)]

    @staticmethod
    def compter(valeurs: NDArray[Any]) -> dict[Any, int]:
        """L'effectif de chaque valeur."""
        if valeurs.dtype == bool:
            succes = int(np.count_nonzero(valeurs))
            return {True: succes, False: len(valeurs) - succes}
        return {valeur: n for valeur, n in enumerate(np.bincount(valeurs).tolist()) if n}
