"""Choisir la méthode du cours qui convient : c'est la première de `METHODES` qui rend un calcul."""

from fractions import Fraction

from cartes.affichage.formules import fraction
from cartes.affichage.francais import milliers
from cartes.probabilites.ecriture import ENTIER_LISIBLE, Ecriture
from cartes.probabilites.evenements import Evenement
from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.question import Traduction
from cartes.probabilites.redaction.chemins import par_les_chemins
from cartes.probabilites.redaction.demande import Demande, Detail
from cartes.probabilites.redaction.repartitions import par_les_repartitions


def pour_un_seul_objet(demande: Demande) -> Detail | None:
    urne = demande.experience
    if isinstance(urne, DansUneUrne) and urne.nombre == 1 and urne.equiprobable:
        return Detail([fraction(int(demande.proba * urne.taille), urne.taille)])
    return None


def sans_hasard(demande: Demande) -> Detail | None:
    if demande.proba == 0:
        return Detail([], "Cet événement est impossible.")
    if demande.proba == 1:
        return Detail([], "Cet événement est certain.")
    return None


def par_les_cas_favorables(demande: Demande) -> Detail | None:
    total, cas = cas_possibles(demande)
    if total is None or total >= ENTIER_LISIBLE:
        return None
    favorables = int(demande.proba * total)
    note = f"Cas favorables : {milliers(favorables)}, sur {milliers(total)} {cas} équiprobables."
    return Detail([fraction(favorables, total)], note)


def cas_possibles(demande: Demande) -> tuple[int | None, str]:
    """Leur nombre, s'ils sont équiprobables, et leur nom. On oublie l'ordre quand on le peut."""
    urne = demande.experience
    if not isinstance(urne, DansUneUrne) or not urne.equiprobable:
        return urne.issues(), "issues"
    if urne.mots.nom == "dé":
        return urne.denombrer(ordre=True), "issues"
    if urne.remise or demande.places or (demande.opaque and urne.ordre):
        return urne.denombrer(ordre=True), "tirages ordonnés"
    return urne.denombrer(ordre=False), "mains" if urne.de_cartes else "poignées"


METHODES = (
    pour_un_seul_objet,
    sans_hasard,
    par_les_repartitions,
    par_les_chemins,
    par_les_cas_favorables,
)


def detailler(experience: Experience, a: Evenement, proba: Fraction, ecriture: Ecriture) -> Detail:
    traduction = Traduction(experience)
    demande = Demande(experience, a.traduire(traduction), traduction.mesures, proba, ecriture)
    for methode in METHODES:
        detail = methode(demande)
        if detail:
            return detail
    return Detail([], "L'ordinateur a additionné les probabilités des cas favorables.")
