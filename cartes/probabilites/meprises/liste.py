"""Quelles erreurs chercher, selon ce que l'on demandait."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from cartes.affichage.calcul import Calcul
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.evenements import en_evenement
from cartes.probabilites.lois.variable import loi_de
from cartes.probabilites.meprises import chemins, enonce, moments, tirage
from cartes.probabilites.meprises.enonce import Meprise
from cartes.probabilites.origine import Nature, Origine, origine_de
from cartes.probabilites.redaction.demande import Demande


def erreurs_a_chercher(origine: Origine) -> list[Iterator[Meprise]]:
    nature, experience, question, sachant = origine
    if nature is Nature.ESPERANCE:
        return [moments.sur_l_esperance(loi_de(experience, question, sachant))]
    if nature is Nature.VARIANCE:
        return [moments.sur_la_variance(loi_de(experience, question, sachant))]
    demande = Demande(experience, en_evenement(question), Ecriture())
    if sachant is not None:
        return [
            enonce.sur_la_condition(demande, sachant),
            enonce.sur_les_bornes(demande, sachant),
            tirage.sur_la_remise(demande, sachant),
        ]
    communes = [
        enonce.sur_le_contraire(demande),
        enonce.sur_les_bornes(demande, None),
        enonce.sur_la_reunion(demande),
    ]
    if nature is Nature.COMPTE:
        if experience.ordre:
            communes.append(chemins.sur_les_ordres(demande))
        total = experience.issues() or 0
        comptes = [((conseil, p * total) for conseil, p in famille) for famille in communes]
        return [*comptes, tirage.sur_le_denombrement(demande), chemins.sur_les_choix(demande)]
    return [
        *communes,
        enonce.sur_le_ou(demande),
        enonce.sur_l_intersection(demande),
        tirage.sur_l_urne_qui_change(demande),
        tirage.sur_la_remise(demande, None),
        tirage.sur_les_cas(demande),
        tirage.sur_les_issues(demande),
        tirage.sur_le_succes(demande),
        chemins.sur_les_ordres(demande),
        chemins.sur_les_chemins(demande),
    ]


def meprises_de(calcul: Calcul) -> list[tuple[str, Fraction]]:
    """Certaines peuvent donner la bonne réponse : par chance, ou parce qu'ici elles sont justes."""
    origine = origine_de(calcul)
    meprises: list[Meprise] = []
    for famille in erreurs_a_chercher(origine) if origine else ():
        with suppress(ValueError):  # l'autre question peut être impossible, ou trop longue
            for meprise in famille:
                meprises.append(meprise)
    return [(conseil, Fraction(valeur)) for conseil, valeur in dict.fromkeys(meprises)]
