"""Se tromper d'expérience : la remise, l'ordre, ce qui est équiprobable."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import prod

from cartes.probabilites.evenements import Evenement
from cartes.probabilites.experience import DansUneUrne, EnChemins
from cartes.probabilites.lois.variable import loi_de
from cartes.probabilites.meprises.enonce import Meprise, sans_son_nom
from cartes.probabilites.moteur.enumeration import majorer_les_mains, toutes_les_mains
from cartes.probabilites.moteur.exact import proba_de
from cartes.probabilites.question import Traduction
from cartes.probabilites.redaction.binomiale import par_la_loi_binomiale, variable_binomiale
from cartes.probabilites.redaction.demande import Demande
from cartes.probabilites.redaction.methodes import detailler
from cartes.probabilites.variables import Relation

FEUILLES_MAXI = 200
ISSUES_EGALES = "Issues supposées équiprobables : "
# Les façons de compter, par (ordre, remise) : ce que l'on dit à qui a choisi celle-ci à tort.
AUTRES_COMPTES = {
    (False, False): "Ordre oublié : ici, les mêmes éléments dans un autre ordre font un autre cas.",
    (True, False): "Répétitions oubliées : ici, un même élément peut revenir.",
    (True, True): "Répétitions comptées : ici, un même élément ne peut pas revenir.",
}
SANS_REMISE = (
    "Tirage sans remise : vous avez calculé comme si ce qui est sorti ne pouvait plus ressortir. "
    "Or chaque tirage se fait dans les mêmes conditions."
)
AVEC_REMISE = (
    "Tirage avec remise : vous avez calculé comme si l'on remettait ce qui est sorti. "
    "Or on le garde."
)
ORDRE_COMPTE = "Ordre compté : ici, les mêmes éléments dans un autre ordre font le même cas."


def sur_la_remise(demande: Demande, sachant: Evenement | None) -> Iterator[Meprise]:
    urne = demande.experience
    if not isinstance(urne, DansUneUrne) or not urne.equiprobable:
        return
    if not 1 < urne.nombre <= urne.taille or urne.mots.nom == "dé":
        return
    autre = proba_de(replace(urne, remise=not urne.remise), demande.evenement, sachant)
    if urne.remise:
        yield SANS_REMISE, autre
        return
    yield AVEC_REMISE, autre
    juste = proba_de(urne, demande.evenement, sachant)
    recul = prod(Fraction(urne.taille - k, urne.taille) for k in places_lues(demande, sachant))
    en_haut = juste * recul
    en_bas = autre / recul
    if sachant is None and detailler(demande).contraire:
        en_haut = 1 - (1 - juste) * recul
        en_bas = 1 - (1 - autre) / recul
    if recul < 1 and en_haut != autre:  # sinon, aucune sorte ne sort deux fois
        yield "Total inchangé : sans remise, le dénominateur diminue à chaque tirage.", en_haut
        yield "Seul le total diminue : sans remise, la sorte tirée diminue aussi.", en_bas


def s_arrete_en_chemin(arbre: EnChemins) -> bool:
    chemins = [(*debut, objet) for debut, suite in arbre.loteries.items() for objet in suite]
    return any(len(chemin) < arbre.nombre and arbre.est_fini(chemin) for chemin in chemins)


def sur_l_urne_qui_change(demande: Demande) -> Iterator[Meprise]:
    """Quand ce que l'on remet dépend de ce qui est sorti, on peut s'en tenir à la première urne."""
    arbre = demande.experience
    if not isinstance(arbre, EnChemins) or not arbre.equiprobable:
        return
    effectifs = [arbre.loterie(()).get(objet, 0) for objet in range(len(arbre.objets))]
    if not all(effectifs) or arbre.nombre > sum(effectifs) or s_arrete_en_chemin(arbre):
        return
    urne = DansUneUrne(arbre.objets, arbre.mots, arbre.nombre, False, True, effectifs)
    conseil = "Tirage avec remise : vous avez calculé comme si le contenu ne changeait jamais."
    yield conseil, proba_de(replace(urne, remise=True), demande.evenement)
    conseil = "Tirage sans remise : vous avez calculé comme si l'on ne remettait jamais rien."
    yield conseil, proba_de(urne, demande.evenement)


def places_lues(demande: Demande, sachant: Evenement | None) -> range:
    """Celles qui donnent un facteur au calcul. Aucune, s'il ne suit pas l'arbre."""
    fin = demande.experience.nombre
    if demande.ne_regarde_que_des_places and demande.places:
        fin = demande.places[-1] + 1
    if sachant is None:
        return range(fin)
    condition = demande.pour(sachant)
    if condition.ne_regarde_que_des_places and condition.places:
        return range(condition.places[-1] + 1, fin)
    return range(0)


def sur_les_cas(demande: Demande) -> Iterator[Meprise]:
    conseil = "Nombre de cas : une probabilité est une part. Divisez par le nombre de tous les cas."
    urne = demande.experience
    if isinstance(urne, DansUneUrne) and urne.equiprobable:
        for ordre in (True, False) if demande.ignore_l_ordre else (urne.ordre or urne.remise,):
            yield conseil, demande.proba * urne.denombrer(ordre)
        if demande.ne_regarde_que_des_places and len(demande.places) == 1:
            yield conseil, demande.proba * urne.taille


def sur_les_issues(demande: Demande) -> Iterator[Meprise]:
    """Les valeurs d'une variable, les sortes d'une urne, ou les chemins d'un arbre."""
    experience = demande.experience
    relation = sans_son_nom(demande.evenement)
    if isinstance(relation, Relation) and not relation.droite.termes and experience.nombre > 1:
        valeurs = len(loi_de(experience, relation.gauche))
        favorables = len(loi_de(experience, relation.gauche, relation))
        conseil = f"{ISSUES_EGALES}les {valeurs} valeurs possibles n'ont pas les mêmes chances."
        yield conseil, Fraction(favorables, valeurs)
    conseil = f"{ISSUES_EGALES}toutes les branches n'ont pas le même poids."
    if not isinstance(experience, DansUneUrne):
        if majorer_les_mains(experience) <= FEUILLES_MAXI:
            feuilles = [demande.se_realise(tires) for tires, _ in toutes_les_mains(experience)]
            yield conseil, Fraction(sum(feuilles), len(feuilles))
    elif len(set(experience.effectifs)) > 1:
        un_de_chaque = [int(effectif > 0) for effectif in experience.effectifs]
        uniforme = replace(experience, effectifs=un_de_chaque, remise=True)
        if experience.nombre == 1:
            conseil = f"{ISSUES_EGALES}toutes les sortes n'ont pas les mêmes chances."
        yield conseil, proba_de(uniforme, demande.evenement)


def sur_le_succes(demande: Demande) -> Iterator[Meprise]:
    urne = demande.experience
    variable = variable_binomiale(demande)
    if variable is None or not isinstance(urne, DansUneUrne) or not 0 < demande.proba < 1:
        return
    if par_la_loi_binomiale(demande):
        poids = variable.termes[0][1].peser(Traduction(urne))
        succes = sum(effectif for un, effectif in zip(poids, urne.effectifs) if un)
        conseil = f"Une seule épreuve : c'est p, mais l'épreuve est répétée {urne.nombre} fois."
        yield conseil, Fraction(succes, urne.taille)
        facteurs = [(urne.taille - succes) ** 2 if un else succes**2 for un in poids]
        echanges = [effectif * facteur for effectif, facteur in zip(urne.effectifs, facteurs)]
        conseil = "p et 1 − p échangés : p est la probabilité de ce que l'on compte."
        yield conseil, proba_de(replace(urne, effectifs=echanges), demande.evenement)


def sur_le_denombrement(demande: Demande) -> Iterator[Meprise]:
    urne = demande.experience
    if demande.proba < 1:
        yield "Probabilité au lieu d'un nombre de cas : il ne faut pas diviser.", demande.proba
        conseil = "Condition oubliée : vous avez compté tous les cas, même ceux qui ne vont pas."
        yield conseil, urne.issues() or 0
    if not isinstance(urne, DansUneUrne) or not 1 < urne.nombre <= urne.taille:
        return
    if urne.remise and demande.proba == 1:
        conseil = "Puissance inversée : l'exposant est le nombre de choix que l'on fait à la suite."
        yield conseil, urne.nombre**urne.taille
    for (ordre, remise), conseil in AUTRES_COMPTES.items():
        if (ordre, remise) == (urne.ordre, urne.remise):
            continue
        if not urne.ordre and not remise:
            conseil = ORDRE_COMPTE
        autre = replace(urne, ordre=ordre, remise=remise)
        with suppress(ValueError):  # sans ordre, on ne parle pas de places
            yield conseil, proba_de(autre, demande.evenement) * autre.denombrer(ordre)
