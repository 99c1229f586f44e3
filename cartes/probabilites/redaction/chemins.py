"""La méthode de l'arbre : multiplier le long d'un chemin, puis additionner les chemins."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from cartes.affichage.formules import Formule, joindre, proba_sachant
from cartes.affichage.francais import ecrire_valeur, enumerer
from cartes.probabilites.evenements import Position, barrer
from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.redaction.demande import PETIT_TIRAGE, Demande, Detail
from cartes.probabilites.redaction.parcours import Parcours, Trajet, TropDeChemins
from cartes.probabilites.redaction.sommes import (
    LE_LONG_DU_CHEMIN,
    PAR_LE_CONTRAIRE,
    TERMES_MAXI,
    Terme,
    additionner,
    branche,
    entier,
    long_produit,
    produit,
)

CHEMINS_LISIBLES = 2  # jusque-là, on ne passe pas par le contraire
CHEMINS_NOMMES = 4


def par_les_chemins(demande: Demande) -> Detail | None:
    """Dans un arbre ; dans une urne, si l'ordre compte."""
    urne = demande.experience
    if isinstance(urne, DansUneUrne):
        tous_distincts = urne.equiprobable and set(urne.effectifs) == {1}
        if demande.ignore_l_ordre or not urne.ordre or (demande.opaque and tous_distincts):
            return None
    elif demande.compte:
        return None
    for places, raison in places_a_suivre(demande):
        with suppress(TropDeChemins):
            return suivre(Parcours(demande, places), raison)
    return None


def places_a_suivre(demande: Demande) -> Iterator[tuple[Sequence[int], str]]:
    """Tout le début de l'arbre s'il est petit ; sinon, les seules places citées, et pourquoi."""
    urne = demande.experience
    if not demande.ne_regarde_que_des_places:
        yield range(urne.nombre), ""
        return
    debut = range(demande.places[-1] + 1)
    if not isinstance(urne, DansUneUrne) or len(debut) == len(demande.places):
        yield debut, ""
    elif demande.compte:
        yield demande.places, "On remplit d'abord les places imposées."
    elif urne.remise:
        yield demande.places, "Les tirages sont indépendants : les autres n'interviennent pas."
    else:
        if len(debut) <= PETIT_TIRAGE:
            yield debut, ""
        yield (
            demande.places,
            "Toutes les places se valent : on commence par celles qui sont imposées.",
        )


def suivre(parcours: Parcours, raison: str) -> Detail:
    """Les chemins favorables ou, s'il y en a deux fois moins, 1 moins les autres."""
    demande = parcours.demande
    trajets = parcours.trajets(True)
    contraire = False
    if len(trajets) > CHEMINS_LISIBLES:
        autres = Parcours(demande, parcours.places).trajets(False)
        contraire = 2 * len(autres) <= len(trajets) or len(autres) <= TERMES_MAXI < len(trajets)
        if contraire:
            trajets = autres
    if len(trajets) > TERMES_MAXI:
        raise TropDeChemins
    etapes = additionner(demande, [en_produit(demande, un) for un in trajets], contraire)
    if contraire:
        return Detail(etapes, [f"{raison} {PAR_LE_CONTRAIRE}".strip()])
    if raison or demande.compte:
        return Detail(etapes, [raison])
    lettres = en_lettres(demande, trajets)
    if lettres is None:
        return Detail(etapes, [nommer_les_chemins(demande.experience, trajets)])
    if len(trajets) > 1 and demande.places == [1]:
        return Detail([lettres, *etapes], [annoncer_la_partition(demande)])
    return Detail([lettres, *etapes])


def en_produit(demande: Demande, trajet: Trajet) -> Terme:
    """Pour compter, il faut aussi remplir les places dont rien ne dépend plus."""
    facteurs = [branche(demande, pas.haut, pas.bas) for pas in trajet]
    urne = demande.experience
    if demande.compte and isinstance(urne, DansUneUrne) and len(trajet) < urne.nombre:
        libres = range(len(trajet), urne.nombre)
        choix = [urne.taille if urne.remise else urne.taille - place for place in libres]
        facteurs.append(long_produit(list(map(entier, choix))))
    return produit(facteurs)


def noms_du_trajet(experience: Experience, trajet: Trajet) -> list[str]:
    """Aucun, si l'une de ses branches réunit plusieurs objets."""
    if any(len(pas.objets) > 1 for pas in trajet):
        return []
    return [ecrire_valeur(experience.objets[pas.objets[0]]) for pas in trajet]


def noms_du_niveau(demande: Demande, objets: Collection[int]) -> dict[int, str]:
    """Un objet prend la lettre qui le désigne seul ; s'ils sont deux, l'autre prend sa barre."""
    experience = demande.experience
    noms = {objet: ecrire_valeur(experience.objets[objet]) for objet in objets}
    barres = {}
    lettres = {}
    for lettre, sens in demande.lettres.items():
        if isinstance(sens, Position):
            [mesure] = demande.pour(sens).mesures
            designes = [objet for objet in objets if mesure.poids[objet]]
            if len(designes) == 1:
                lettres[designes[0]] = lettre
            if len(designes) == 1 and len(objets) == 2:
                barres = dict.fromkeys(objets, barrer(lettre))
    return noms | barres | lettres


def en_lettres(demande: Demande, trajets: Sequence[Trajet]) -> Formule | None:
    """P(M) × P_M(T) + …, dans un arbre à deux niveaux dont les noms ne se répètent pas."""
    experience = demande.experience
    if isinstance(experience, DansUneUrne) or experience.nombre != 2:
        return None
    premiers = experience.loterie(())
    suites = [experience.loterie([un]) for un in premiers if not experience.est_fini([un])]
    seconds = {objet for suite in suites for objet in suite}
    if len(trajets) > CHEMINS_NOMMES or not seconds.isdisjoint(premiers):
        return None
    noms = noms_du_niveau(demande, premiers) | noms_du_niveau(demande, seconds)
    produits = []
    for trajet in trajets:
        mots = [noms[pas.objets[0]] for pas in trajet]
        if not noms_du_trajet(experience, trajet) or any(mot[0].isdigit() for mot in mots):
            return None
        probas = [proba_sachant(mot, avant) for avant, mot in zip(["", *mots], mots)]
        produits.append(joindre("×", probas))
    return joindre("+", produits)


def annoncer_la_partition(demande: Demande) -> str:
    noms = noms_du_niveau(demande, demande.experience.loterie(())).values()
    return f"Comme {enumerer(noms)} forment une partition, on applique les probabilités totales."


def nommer_les_chemins(experience: Experience, trajets: Sequence[Trajet]) -> str:
    """« On additionne les chemins (rouge ; rouge) et (verte ; rouge). »"""
    if len(trajets) == 1:
        return LE_LONG_DU_CHEMIN if len(trajets[0]) > 1 else ""
    chemins = [noms_du_trajet(experience, trajet) for trajet in trajets]
    if not all(chemins) or len(chemins) > CHEMINS_NOMMES or experience.de_cartes:
        return f"On additionne les {len(chemins)} chemins favorables."
    noms = enumerer([f"({' ; '.join(chemin)})" for chemin in chemins])
    return f"On additionne les chemins {noms}."
