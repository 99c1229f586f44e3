"""Rédiger tout un calcul, comme au tableau : les lettres, les raisons, puis la ligne finale."""

from cartes.affichage.calcul import Bloc, Calcul, rediger
from cartes.affichage.formules import Formule, formule
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.evenements import Evenement
from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.moteur.exact import proba_de
from cartes.probabilites.origine import Nature, Origine
from cartes.probabilites.redaction.branches import sur_la_branche
from cartes.probabilites.redaction.conditionnelles import par_un_quotient
from cartes.probabilites.redaction.demande import Demande, Detail
from cartes.probabilites.redaction.formules import rediger_en_lettres
from cartes.probabilites.redaction.lettres import (
    avec_des_lettres,
    est_une_lambda,
    evenements_simples,
    notation,
    sens_des_lettres,
)
from cartes.probabilites.redaction.lignes import egalites, membres_utiles
from cartes.probabilites.redaction.methodes import (
    EN_CHIFFRES,
    detailler,
    pour_un_seul_tirage,
    sans_hasard,
)
from cartes.probabilites.redaction.sommes import toutes_les_issues
from cartes.probabilites.variables import Variable

CERTAIN = Variable(()) == 0


def sans_redite(blocs: list[Bloc]) -> list[Bloc]:
    return list({str(bloc): bloc for bloc in blocs}.values())


def choisir_la_methode(
    demande: Demande, sachant: Evenement | None
) -> tuple[Demande, Evenement | None, Detail]:
    """Elle peut avoir besoin de lettres : on rend aussi les événements, avec les leurs."""
    experience = demande.experience
    if sachant is None:
        if any(map(est_une_lambda, evenements_simples(demande.evenement))):
            demande = demande.pour(*avec_des_lettres(experience, demande.evenement))
        return demande, None, rediger_en_lettres(demande)
    detail = sur_la_branche(demande, sachant)
    if detail and not any(map(est_une_lambda, evenements_simples(demande.evenement))):
        return demande, sachant, detail
    if [] < demande.places < demande.pour(sachant).places:  # dans l'ordre de l'arbre
        evenement, sachant = avec_des_lettres(experience, demande.evenement, sachant)
    else:
        sachant, evenement = avec_des_lettres(experience, sachant, demande.evenement)
    demande = demande.pour(evenement)
    return demande, sachant, detail or par_un_quotient(demande, sachant)


def rediger_le_calcul(
    experience: Experience, evenement: Evenement, sachant: Evenement | None, ecriture: Ecriture
) -> Calcul:
    proba = proba_de(experience, evenement, sachant)
    origine = Origine(Nature.PROBABILITE, experience, evenement, sachant)
    concernes = evenement if sachant is None else sachant & evenement
    demande = Demande(experience, evenement, ecriture, lettres=concernes.noms())
    demande, sachant, detail = choisir_la_methode(demande, sachant)
    resultat = (detail.ecriture or ecriture).resultat(proba, proba=True)
    lettres = " ".join(sens_des_lettres(experience, sachant, demande.evenement))
    ligne = egalites(notation(demande, sachant), detail.etapes, resultat)
    return rediger(proba, sans_redite([lettres, *detail.avant, ligne]), origine)


def calcul_en_une_ligne(
    experience: Experience, evenement: Evenement, sachant: Evenement | None
) -> Formule:
    """Pour un écran : « = 4/52 × 3/51 = 1/221 ≈ 0,45 % », sans lettres ni raisons."""
    demande = Demande(experience, evenement, Ecriture())
    resultat = demande.ecriture.resultat(proba_de(experience, evenement, sachant), proba=True)
    if sachant is None:
        etapes = detailler(demande, [pour_un_seul_tirage, sans_hasard, *EN_CHIFFRES]).etapes[:1]
    else:
        etapes = (sur_la_branche(demande, sachant) or par_un_quotient(demande, sachant)).etapes[-1:]
    return formule(*membres_utiles(etapes, resultat), resultat)


def ce_que_l_on_compte(experience: Experience) -> str:
    if not isinstance(experience, DansUneUrne) or experience.nombre == 1:
        return ""
    principe = "L'ordre ne compte pas, et rien ne se répète : on compte des combinaisons."
    if experience.remise:
        principe = f"L'ordre compte, avec répétition : on compte des {experience.nombre}-uplets."
    elif experience.ordre:
        listes = "permutations" if experience.nombre == experience.taille else "arrangements"
        principe = f"L'ordre compte, sans répétition : on compte des {listes}."
    if max(experience.effectifs) > 1:
        principe += f" On suppose les {experience.mots.pluriel} identiques discernables."
    return principe


def rediger_le_denombrement(experience: Experience, evenement: Evenement | None) -> Calcul:
    """Les issues sont équiprobables. Sans événement, on les compte toutes."""
    ecriture = Ecriture()
    principe = ce_que_l_on_compte(experience)
    if evenement is None:
        total = experience.issues() or 0
        etapes = []
        if isinstance(experience, DansUneUrne):
            etapes.append(toutes_les_issues(experience).formule)
        ligne = egalites(formule("card(Ω)"), etapes, ecriture.resultat(total))
        return rediger(total, [principe, ligne], Origine(Nature.COMPTE, experience, CERTAIN))
    origine = Origine(Nature.COMPTE, experience, evenement)
    [evenement] = avec_des_lettres(experience, evenement)
    demande = Demande(experience, evenement, ecriture, compte=True)
    detail = detailler(demande)
    lettres = " ".join(sens_des_lettres(experience, demande.evenement))
    ligne = egalites(notation(demande), detail.etapes, ecriture.resultat(demande.valeur))
    return rediger(int(demande.valeur), [lettres, principe, *detail.avant, ligne], origine)
