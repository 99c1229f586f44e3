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

from cartes.probabilites.experience import DansUneUrne, EnChemins, EnEtapes, Experience
from cartes.probabilites.logique import Mesure, Mesures, Ressemblance, compare_des_objets
from cartes.probabilites.moteur.blocs import PLAFOND, ParBlocs, Tableau
from cartes.probabilites.moteur.groupes import apports_des_objets, groupes_de
from cartes.probabilites.moteur.par_etapes import Etape, ParChemins, ParEtapes

FRONTIERES_PAR_BLOC = 2**22
GROUPES_MAXI = 4  # avec remise : au-delà, une table va plus vite que des frontières
# Au-delà, comparer les objets par blocs ne va pas plus vite qu'un essai à la fois.
OBJETS_COMPARES = 1000
PLACES_COMPAREES = 200


class ParFrontieres(ParBlocs):
    def __init__(self, urne: DansUneUrne, mesures: Mesures, graine: int | None) -> None:
        super().__init__(mesures, urne.nombre, graine)
        groupes = groupes_de(urne, mesures)
        self.urne = urne
        self.tailles = [urne.taille - (0 if urne.remise else k) for k in range(urne.nombre)]
        self.poids = list(zip(*groupes))  # par mesure, puis par groupe
        entier = np.min_scalar_type(max(urne.taille, urne.nombre))
        self.frontieres = np.cumsum(list(groupes.values())[:-1]).astype(entier)[:, None]
        self.bloc = max(1, min(self.bloc, FRONTIERES_PAR_BLOC // len(groupes)))

    def relever(self, essais: int) -> list[Tableau]:
        releve = {}
        reculees = np.repeat(self.frontieres, essais, axis=1)
        est_avant = np.empty(reculees.shape, bool)  # l'objet tiré, pour chaque frontière
        for place, rangs in enumerate(self.rangs_successifs(self.tailles, essais)):
            np.less(rangs, self.frontieres if self.urne.remise else reculees, out=est_avant)
            reculees -= est_avant.view(np.uint8)
            for k, mesure in enumerate(self.mesures):
                if mesure.place == place:
                    releve[k] = self.peser(k, est_avant.view(np.uint8), 1)
        reculs = np.subtract(self.frontieres, reculees, out=reculees)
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
            if gauche == droite + 1:
                total += recul.astype(entier, copy=False)
            elif gauche > droite:
                total += recul.astype(entier, copy=False) * entier.type(gauche - droite)
            elif gauche < droite:
                total -= recul.astype(entier, copy=False) * entier.type(droite - gauche)
        return total


class ParComparaisons(ParBlocs):
    """Pour une ressemblance, un autre joueur relève la classe de l'objet tiré à chaque place."""

    def __init__(self, mesures: Mesures, joueur: ParBlocs) -> None:
        super().__init__(mesures, joueur.nombre, None)
        self.joueur = joueur
        self.bloc = min(joueur.bloc, FRONTIERES_PAR_BLOC // len(joueur.mesures))

    def relever(self, essais: int) -> list[Tableau]:
        detail = iter(self.joueur.relever(essais))
        releve = []
        for mesure in self.mesures:
            if isinstance(mesure, Ressemblance):
                classes = np.array([next(detail) for _ in range(self.nombre)])
                releve.append(comparer(classes, mesure.identiques))
            else:
                releve.append(next(detail))
        return releve


def comparer(classes: Tableau, identiques: bool) -> Tableau:
    """Les classes ont une ligne par place, et une colonne par essai."""
    reussis = np.ones(classes.shape[1], bool)
    for place in range(1, len(classes)):
        if identiques:
            reussis &= classes[place] == classes[0]
        else:
            reussis &= (classes[place] != classes[:place]).all(axis=0)
    return reussis


def joueur_qui_compare(
    experience: Experience, mesures: Mesures, graine: int | None
) -> ParBlocs | None:
    if len(experience.objets) > OBJETS_COMPARES or experience.nombre > PLACES_COMPAREES:
        return None
    detail: list[Mesure] = []
    for mesure in mesures:
        if isinstance(mesure, Ressemblance):
            detail += [Mesure(mesure.poids, place) for place in range(experience.nombre)]
        else:
            detail.append(mesure)
    joueur = joueur_rapide(experience, detail, graine)
    return joueur and ParComparaisons(mesures, joueur)


def joueur_rapide(experience: Experience, mesures: Mesures, graine: int | None) -> ParBlocs | None:
    """None si les nombres sont trop grands pour numpy."""
    if any(experience.nombre * max(map(abs, mesure.poids)) >= PLAFOND for mesure in mesures):
        return None
    if isinstance(experience, EnChemins):
        return ParChemins(experience, mesures, graine)
    if compare_des_objets(mesures):
        return joueur_qui_compare(experience, mesures, graine)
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
