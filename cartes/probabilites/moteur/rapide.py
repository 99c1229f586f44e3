"""Des millions de tirages par seconde, dans une urne.

L'idée : on range l'urne par groupes d'objets que la question ne distingue pas. Tirer un objet,
c'est choisir un rang au hasard parmi ceux qui restent, et regarder dans quel groupe il tombe. Il
suffit donc de connaître les *frontières* entre les groupes.

L'invariant : une frontière est le nombre d'objets qui restent avant elle. Quand on en retire un,
celles qui le suivent reculent d'un cran ; à la fin, leur recul dit ce qu'a donné chaque groupe.

Un exemple : 4 as, 4 rois et 24 autres cartes.

    départ              frontières 4 et 8
    rang 6 : un roi     frontières 4 et 7
    rang 1 : un as      frontières 3 et 6     reculs de 1 et de 2 : un as, et 2 − 1 roi
"""

import numpy as np

from cartes.probabilites.experience import DansUneUrne, EnEtapes, Experience
from cartes.probabilites.logique import Mesures
from cartes.probabilites.moteur.blocs import PLAFOND, ParBlocs, Tableau
from cartes.probabilites.moteur.groupes import apports_des_objets, groupes_de
from cartes.probabilites.moteur.par_etapes import Etape, ParEtapes

FRONTIERES_PAR_BLOC = 2**22
GROUPES_MAXI = 4  # avec remise : au-delà, une table va plus vite que des frontières


class ParFrontieres(ParBlocs):
    def __init__(self, urne: DansUneUrne, mesures: Mesures, graine: int | None) -> None:
        super().__init__(mesures, urne.nombre, graine)
        groupes = groupes_de(urne, mesures)
        self.urne = urne
        self.poids = list(zip(*groupes))  # par mesure, puis par groupe
        entier = np.min_scalar_type(max(urne.taille, urne.nombre))
        self.frontieres = np.cumsum(list(groupes.values())[:-1]).astype(entier)[:, None]
        self.bloc = max(1, min(self.bloc, FRONTIERES_PAR_BLOC // len(groupes)))

    def relever(self, essais: int) -> list[Tableau]:
        releve = {}
        reculees = np.repeat(self.frontieres, essais, axis=1)
        est_avant = np.empty(reculees.shape, bool)  # l'objet tiré, pour chaque frontière
        for place in range(self.nombre):
            if self.urne.remise:
                np.less(self.rangs(self.urne.taille, essais), self.frontieres, out=est_avant)
            else:
                np.less(self.rangs(self.urne.taille - place, essais), reculees, out=est_avant)
            reculees -= est_avant.view(np.uint8)
            for k, mesure in enumerate(self.mesures):
                if mesure.place == place:
                    releve[k] = self.peser(k, est_avant.view(np.uint8), 1)
        reculs = self.frontieres - reculees
        for k, mesure in enumerate(self.mesures):
            if mesure.place is None:
                releve[k] = self.peser(k, reculs, self.nombre)
        return [releve[k] for k in sorted(releve)]

    def peser(self, mesure: int, reculs: Tableau, tirages: int) -> Tableau:
        """Compte tout au poids du dernier groupe, puis corrige à chaque frontière.

        En chemin, ces entiers sans signe peuvent tourner en rond ; le total, lui, est juste.
        """
        poids = self.poids[mesure]
        entier = self.types[mesure]
        total = np.full(reculs.shape[1], tirages * poids[-1], entier)
        for recul, gauche, droite in zip(reculs, poids, poids[1:]):
            if gauche > droite:
                total += recul.astype(entier, copy=False) * entier.type(gauche - droite)
            elif gauche < droite:
                total -= recul.astype(entier, copy=False) * entier.type(droite - gauche)
        return total


def joueur_rapide(experience: Experience, mesures: Mesures, graine: int | None) -> ParBlocs | None:
    """None si les nombres sont trop grands pour numpy."""
    if any(experience.nombre * max(mesure.poids) >= PLAFOND for mesure in mesures):
        return None
    objets = len(experience.objets)
    if isinstance(experience, EnEtapes):
        return ParEtapes([Etape(etape, objets) for etape in experience.etapes], mesures, graine)
    assert isinstance(experience, DansUneUrne)
    trop_grande = experience.taille >= PLAFOND
    groupes = len(set(apports_des_objets(experience, mesures)))
    if experience.remise and (groupes > GROUPES_MAXI or trop_grande):
        etape = Etape({None: experience.loterie(())}, objets)
        return ParEtapes([etape] * experience.nombre, mesures, graine)
    if trop_grande:
        return None
    return ParFrontieres(experience, mesures, graine)
