"""Tous pareils, ou tous différents, quand les sortes ont toutes la même taille."""

from collections import Counter
from math import comb

from cartes.affichage.formules import binomial
from cartes.affichage.francais import accorder, milliers
from cartes.probabilites.experience import DansUneUrne
from cartes.probabilites.logique import Ressemblance
from cartes.probabilites.redaction.demande import Demande, Detail
from cartes.probabilites.redaction.lettres import evenements_simples
from cartes.probabilites.redaction.repartitions import Part, ecrire_un_terme
from cartes.probabilites.redaction.sommes import (
    PAR_LE_CONTRAIRE,
    Terme,
    additionner,
    branche,
    eleve_a,
    entier,
    long_produit,
    parmi_les_mains,
    produit,
)
from cartes.probabilites.ressemblances import Semblables


def par_symetrie(demande: Demande) -> Detail | None:
    """Le calcul est le même pour chaque sorte : on ne l'écrit qu'une fois."""
    urne = demande.experience
    if not isinstance(urne, DansUneUrne) or demande.opaque or len(demande.mesures) != 1:
        return None
    [mesure] = demande.mesures
    if not isinstance(mesure, Ressemblance):
        return None
    tailles: Counter[int] = Counter()
    for objet, effectif in urne.loterie(()).items():
        tailles[mesure.poids[objet]] += effectif
    taille, *autres = set(tailles.values())
    if autres:
        return None
    methode = tous_pareils if mesure.identiques else tous_differents
    terme, raison = methode(demande, urne, len(tailles), taille)
    contraire = demande.se_realise_en_vrac({0: 2}) != mesure.identiques
    if contraire:
        raison = f"{PAR_LE_CONTRAIRE} {raison}"
    return Detail(additionner(demande, [terme], contraire), [raison], contraire=contraire)


def critere(demande: Demande) -> str:
    """Un nom féminin, pour ce que l'on compare."""
    simple = next(evenements_simples(demande.evenement))
    if isinstance(simple, Semblables) and isinstance(simple.selon, str):
        return simple.selon
    return "face" if demande.experience.mots.nom in ("dé", "pièce") else "possibilité"


def tous_pareils(
    demande: Demande, urne: DansUneUrne, sortes: int, taille: int
) -> tuple[Terme, str]:
    une_sorte = ecrire_un_terme(demande, urne, (Part(taille, urne.nombre),), seul=True)
    raison = f"Le calcul est le même pour chacune des {milliers(sortes)} {critere(demande)}s."
    return produit([entier(sortes), une_sorte]), raison


def tous_differents(
    demande: Demande, urne: DansUneUrne, sortes: int, taille: int
) -> tuple[Terme, str]:
    n = urne.nombre
    if not urne.ordre and not urne.remise:
        choix = produit([Terme(binomial(sortes, n), comb(sortes, n)), eleve_a(entier(taille), n)])
        raison = f"On choisit {n} {critere(demande)}s parmi {sortes}"
        raison += f", avec {accorder(taille, 'choix', 'choix')} pour chacune."
        return parmi_les_mains(demande, choix), raison
    poids = [
        branche(demande, (sortes - k) * taille, urne.taille - k * (not urne.remise))
        for k in range(n)
    ]
    return long_produit(poids), "Chaque tirage doit éviter ce qui est déjà sorti."
