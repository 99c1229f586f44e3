"""Lire une probabilité conditionnelle sur l'arbre, à partir du nœud où mène la condition."""

from collections.abc import Sequence
from contextlib import suppress

from cartes.affichage.formules import joindre
from cartes.affichage.francais import accorder
from cartes.probabilites.evenements import Evenement
from cartes.probabilites.experience import DansUneUrne
from cartes.probabilites.redaction.demande import Demande, Detail
from cartes.probabilites.redaction.parcours import Parcours, TropDeChemins
from cartes.probabilites.redaction.sommes import branche, produit

CHEMINS_MAXI = 3


def sur_la_branche(demande: Demande, sachant: Evenement) -> Detail | None:
    """Si la condition ne parle que du début, et que la suite ne dépend pas du nœud atteint."""
    condition = demande.pour(sachant)
    les_deux = demande.pour(sachant & demande.evenement)
    if not condition.ne_regarde_que_des_places or not condition.places:
        return None
    niveau = condition.places[-1] + 1
    profondeur = demande.experience.nombre
    if les_deux.ne_regarde_que_des_places:
        profondeur = les_deux.places[-1] + 1
    if niveau >= profondeur:
        return None
    parcours = Parcours(les_deux, range(profondeur))
    with suppress(TropDeChemins):
        suites = {
            tuple(tuple((pas.haut, pas.bas) for pas in un) for un in parcours.trajets(True, noeud))
            for noeud in parcours.noeuds(niveau)
            if condition.se_realise(noeud)
        }
        trajets, *autres = suites
        if autres or not 0 < len(trajets) <= CHEMINS_MAXI or not all(trajets):
            return None
        produits = [produit([branche(demande, *poids) for poids in un]) for un in trajets]
        return Detail(
            [joindre("+", [un.formule for un in produits])], [raison(demande, niveau, trajets)]
        )
    return None


def raison(demande: Demande, niveau: int, trajets: Sequence[Sequence[tuple[int, int]]]) -> str:
    urne = demande.experience
    vient_apres = demande.ne_regarde_que_des_places and demande.places[0] >= niveau
    if urne.remise and vient_apres:
        return "Les tirages sont indépendants : la condition ne change rien."
    if urne.remise or len(trajets) > 1 or len(trajets[0]) > 1:
        return "On suit l'arbre à partir du nœud où mène la condition."
    if not isinstance(urne, DansUneUrne):
        return "On lit cette probabilité sur une branche de l'arbre."
    [[(haut, bas)]] = trajets
    reste = accorder(bas, urne.mots.nom, urne.mots.pluriel)
    return f"On lit la branche : il reste {reste}, dont {accorder(haut, 'favorable')}."
