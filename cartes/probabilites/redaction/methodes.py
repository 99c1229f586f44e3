"""Choisir la méthode du cours qui convient : c'est la première de `METHODES` qui rend un calcul."""

from collections.abc import Callable, Sequence

from cartes.affichage.formules import fraction
from cartes.affichage.francais import accorder, ecrire_valeur, enumerer, milliers
from cartes.probabilites.ecriture import ENTIER_LISIBLE
from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.moteur.enumeration import toutes_les_mains
from cartes.probabilites.redaction.binomiale import par_la_loi_binomiale
from cartes.probabilites.redaction.chemins import par_les_chemins
from cartes.probabilites.redaction.demande import Demande, Detail
from cartes.probabilites.redaction.repartitions import par_les_repartitions
from cartes.probabilites.redaction.ressemblances import par_symetrie
from cartes.probabilites.redaction.sommes import TERMES_MAXI, additionner, branche

CAS_CITES_MAXI = 10
ISSUES_PARCOURUES_MAXI = 2000
Methode = Callable[[Demande], Detail | None]


def sans_hasard(demande: Demande) -> Detail | None:
    if demande.proba == 0:
        return Detail([], ["Cet événement est impossible."])
    if demande.proba == 1:
        return Detail([], ["Cet événement est certain."])
    return None


def pour_un_seul_tirage(demande: Demande) -> Detail | None:
    experience = demande.experience
    if experience.nombre > 1:
        return None
    if experience.equiprobable:
        return par_les_cas_favorables(demande)
    loterie = experience.loterie(())
    total = sum(loterie.values())
    termes = [branche(demande, n, total) for un, n in loterie.items() if demande.se_realise([un])]
    if not 1 < len(termes) <= TERMES_MAXI:
        return Detail([])
    raison = "On additionne les probabilités des issues favorables."
    return Detail(additionner(demande, termes, contraire=False), [raison])


def par_les_cas_favorables(demande: Demande) -> Detail | None:
    univers = demande.univers()
    total = univers.issues()
    if total is None or total >= ENTIER_LISIBLE:
        return None
    favorables = int(demande.proba * total)
    raison = f"Il y a {milliers(total)} {nom_des_issues(univers)} équiprobables"
    raison += f", dont {accorder(favorables, 'favorable')}"
    if favorables <= CAS_CITES_MAXI and total <= ISSUES_PARCOURUES_MAXI:
        raison += citer_les_cas(demande, univers)
    etapes = [] if demande.compte else [fraction(favorables, total)]
    return Detail(etapes, [f"{raison}."])


def nom_des_issues(univers: Experience) -> str:
    if univers.ordre or univers.nombre == 1:
        return "issues"
    return "mains" if univers.de_cartes else "tirages simultanés"


def citer_les_cas(demande: Demande, univers: Experience) -> str:
    """« : (1 ; 2) et (2 ; 1) », quand tous les objets diffèrent."""
    if not isinstance(univers, DansUneUrne) or univers.de_cartes or set(univers.effectifs) != {1}:
        return ""
    cas = []
    for tires, _ in toutes_les_mains(univers):
        if demande.se_realise(tires):
            cas.append(" ; ".join(ecrire_valeur(univers.objets[objet]) for objet in tires))
    if univers.nombre > 1:
        cas = [f"({un})" if univers.ordre else f"{{{un}}}" for un in cas]
    return f" : {enumerer(cas)}"


# Elles n'emploient aucune lettre nouvelle : un écran peut n'en montrer que la ligne de calcul.
EN_CHIFFRES: tuple[Methode, ...] = (
    par_symetrie,
    par_les_repartitions,
    par_les_chemins,
    par_les_cas_favorables,
)
METHODES = (sans_hasard, pour_un_seul_tirage, par_la_loi_binomiale, *EN_CHIFFRES)


def detailler(demande: Demande, methodes: Sequence[Methode] = METHODES) -> Detail:
    for methode in methodes:
        detail = methode(demande)
        if detail:
            return detail
    return Detail([], ["Il y a trop de cas pour les écrire : l'ordinateur les a additionnés."])
