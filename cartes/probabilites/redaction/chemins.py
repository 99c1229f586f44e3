"""La méthode de l'arbre : multiplier le long d'un chemin, puis additionner les chemins."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cartes.affichage.formules import Formule, joindre, proba_sachant
from cartes.affichage.francais import ecrire_valeur, enumerer
from cartes.probabilites.experience import DansUneUrne, EnEtapes, Experience
from cartes.probabilites.logique import Expression, negation, reduire
from cartes.probabilites.redaction.demande import PAR_LE_CONTRAIRE, TERMES_MAXI, Demande, Detail

NOEUDS_MAXI = 300
CHEMINS_LISIBLES = 3
PREMIERES_PLACES = 3
PROBABILITES_TOTALES = (
    "On additionne les chemins favorables : c'est la formule des probabilités totales."
)


class Pas(NamedTuple):
    """Une branche de l'arbre : les objets qu'elle réunit, et son poids."""

    objets: list[int]
    haut: int
    bas: int


Trajet = list[Pas]


def par_les_chemins(demande: Demande) -> Detail | None:
    """La somme des chemins favorables ou, si c'est plus court, 1 moins celle des autres."""
    experience = demande.experience
    dans_une_urne = isinstance(experience, DansUneUrne)
    se_denombre = dans_une_urne and experience.equiprobable and not demande.places
    if demande.opaque or demande.ne_fait_que_compter or se_denombre:
        return None
    favorables = trajets_favorables(demande, demande.expression)
    autres = trajets_favorables(demande, negation(demande.expression))
    if vaut_mieux_passer_par_le_contraire(favorables, autres):
        return Detail([joindre("−", [1, *en_produits(demande, autres)])], PAR_LE_CONTRAIRE)
    if not favorables:
        return None
    etapes = [joindre("+", en_produits(demande, favorables))]
    est_petit = len(favorables) <= CHEMINS_LISIBLES and max(map(len, favorables)) <= 2
    if est_petit and not dans_une_urne:
        etapes.insert(0, joindre("+", [en_lettres(experience, trajet) for trajet in favorables]))
    return Detail(etapes, PROBABILITES_TOTALES if len(favorables) > 1 else "")


def vaut_mieux_passer_par_le_contraire(favorables: list[Trajet], autres: list[Trajet]) -> bool:
    """Au-delà de trois chemins, on écrit « 1 − … » si c'est plus court."""
    if not favorables:  # il y en a trop
        return bool(autres)
    return len(favorables) > CHEMINS_LISIBLES and 0 < len(autres) < len(favorables)


def en_produits(demande: Demande, trajets: list[Trajet]) -> list[Formule]:
    poids = demande.ecriture.poids
    return [joindre("×", [poids(pas.haut, pas.bas) for pas in trajet]) for trajet in trajets]


def en_lettres(experience: Experience, trajet: Trajet) -> Formule:
    """P(malade) × P_malade(positif)."""
    noms = [
        enumerer([ecrire_valeur(experience.objets[objet]) for objet in pas.objets], "ou")
        for pas in trajet
    ]
    return joindre("×", [proba_sachant(nom, avant) for avant, nom in zip(["", *noms], noms)])


def trajets_favorables(demande: Demande, expression: Expression) -> list[Trajet]:
    """Chacun s'arrête dès que la réponse est connue. Aucun, s'il y en a trop pour les écrire."""
    places = places_a_suivre(demande)
    favorables: list[Trajet] = []
    pile: list[Trajet] = [[]]
    for _ in range(NOEUDS_MAXI):
        if not pile:
            return favorables
        trajet = pile.pop()
        reponse = reponse_connue(demande, expression, trajet, places)
        if reponse is True:
            favorables.append(trajet)
        elif reponse is not False:
            suite = pas_suivants(demande, trajet, places[len(trajet) :])
            pile += [[*trajet, pas] for pas in reversed(suite)]
        if len(favorables) > TERMES_MAXI:
            break
    return []


def places_a_suivre(demande: Demande) -> Sequence[int]:
    """Dans une urne, les places dont on ne parle pas ne changent rien : on peut les sauter."""
    urne = demande.experience
    if not isinstance(urne, DansUneUrne) or any(m.place is None for m in demande.mesures):
        return range(urne.nombre)
    if urne.remise or demande.places[-1] >= PREMIERES_PLACES:
        return demande.places
    return range(urne.nombre)


def reponse_connue(
    demande: Demande, expression: Expression, trajet: Trajet, places: Sequence[int]
) -> Expression:
    """True ou False si ce début de chemin suffit à répondre."""
    futures = places[len(trajet) :]
    acquis = []
    a_venir = []
    for mesure in demande.mesures:
        comptes = [pas for pas, place in zip(trajet, places) if mesure.porte_sur(place)]
        acquis.append(sum(mesure.poids[pas.objets[0]] for pas in comptes))
        if mesure.place is None:
            a_venir.append(max(mesure.poids) * len(futures))
        else:
            a_venir.append(int(mesure.place in futures))
    return reduire(expression, acquis, a_venir)


def pas_suivants(demande: Demande, trajet: Trajet, futures: Sequence[int]) -> list[Pas]:
    """Les objets que rien ne distingue, ni maintenant ni plus tard, suivent la même branche."""
    experience = demande.experience
    # Sans remise, ce que l'on tire compte aussi pour les places suivantes.
    concernees = futures[:1] if experience.remise else futures
    mesures = [mesure for mesure in demande.mesures if mesure.porte_sur(*concernees)]
    loterie = experience.loterie([pas.objets[0] for pas in trajet])
    branches: defaultdict[object, list[int]] = defaultdict(list)
    for objet in loterie:
        if isinstance(experience, EnEtapes) and len(futures) > 1:
            branches[objet].append(objet)  # l'étape suivante en dépend
        else:
            branches[tuple(mesure.poids[objet] for mesure in mesures)].append(objet)
    total = sum(loterie.values())
    return [Pas(objets, sum(loterie[un] for un in objets), total) for objets in branches.values()]
