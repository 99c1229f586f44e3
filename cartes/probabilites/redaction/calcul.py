"""Rédiger le calcul d'une probabilité comme on l'écrirait au tableau."""

from fractions import Fraction

from cartes.affichage.formules import Formule, aligner, facteur, formule, joindre, proba_sachant
from cartes.affichage.page import Affichage, paragraphe
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.evenements import Contraire, Evenement, Liaison, conditionner
from cartes.probabilites.experience import EnEtapes, Experience
from cartes.probabilites.moteur.exact import proba_de
from cartes.probabilites.question import Question
from cartes.probabilites.redaction.demande import Detail
from cartes.probabilites.redaction.methodes import detailler

DENOMINATEUR_MAXI = 10**9  # des deux termes d'un quotient


def notation(experience: Experience, a: Evenement, sachant: Evenement | None = None) -> Formule:
    """P(A), P_A(B), ou P(exactement 2 as sachant que…)."""
    if sachant is not None and sachant.est_symbolique():
        return proba_sachant(a.dire(experience).texte, sachant.dire(experience).texte)
    return proba_sachant(conditionner(experience, a, sachant), "")


def sens_des_lettres(experience: Experience, *evenements: Evenement | None) -> list[str]:
    """« A : exactement 2 as. »"""
    noms: dict[str, Question] = {}
    for evenement in evenements:
        if evenement is not None:
            noms |= evenement.noms()
    textes = {nom: sens.dire(experience).texte for nom, sens in noms.items()}
    return [f"{nom} : {texte}." for nom, texte in textes.items() if texte != nom]


def rediger_le_calcul(
    experience: Experience, a: Evenement, sachant: Evenement | None, ecriture: Ecriture
) -> Affichage:
    """La ligne de calcul, suivie au besoin de ce qu'il faut pour la lire."""
    suite, note = detail_du_calcul(experience, a, sachant, ecriture)
    ligne = aligner([formule(notation(experience, a, sachant), " ", suite)])
    notes = " ".join([*sens_des_lettres(experience, sachant, a), note]).strip()
    if not notes:
        return ligne
    return Affichage(f"{ligne}\n{notes}", ligne.html, paragraphe(notes))


def detail_du_calcul(
    experience: Experience, a: Evenement, sachant: Evenement | None, ecriture: Ecriture
) -> tuple[Formule, str]:
    """« = 4/52 × 3/51 = 1/221 ≈ 0,45 % », et une note."""
    proba = proba_de(experience, a, sachant)
    if sachant is not None:
        detail = par_un_quotient(experience, a, sachant, ecriture)
    else:
        detail = par_une_formule(experience, a, ecriture)
    etapes, note = detail or detailler(experience, a, proba, ecriture)
    distinctes = {etape.texte: etape for etape in etapes if "≈" not in etape.texte}
    distinctes.pop(ecriture.exact(proba).texte, None)
    egalites = [formule("= ", etape, " ") for etape in distinctes.values()]
    return formule(*egalites, ecriture.resultat(proba, proba=True)), note


def par_un_quotient(
    experience: Experience, a: Evenement, sachant: Evenement, ecriture: Ecriture
) -> Detail | None:
    """P_A(B) = P(A ∩ B) ÷ P(A)."""
    les_deux = sachant & a
    haut = proba_de(experience, les_deux)
    bas = proba_de(experience, sachant)
    etapes = []
    if haut and max(haut.denominator, bas.denominator) < DENOMINATEUR_MAXI:
        etapes.append(joindre("÷", [facteur(ecriture.exact(haut)), facteur(ecriture.exact(bas))]))
    if les_deux.est_symbolique():
        lettres = joindre("÷", [notation(experience, les_deux), notation(experience, sachant)])
        rappels = rappeler(experience, {les_deux: haut, sachant: bas}, ecriture)
        return Detail([lettres, *etapes], rappels)
    if not etapes:
        return Detail([])
    return Detail(etapes, "On divise la probabilité des deux à la fois par celle de la condition.")


def rappeler(experience: Experience, probas: dict[Evenement, Fraction], ecriture: Ecriture) -> str:
    """Dans un arbre, d'où viennent ces probabilités : « P(T) = 0,1 × 0,9 + 0,9 × 0,2. »"""
    if not isinstance(experience, EnEtapes):
        return ""
    rappels = []
    for evenement, proba in probas.items():
        etapes = detailler(experience, evenement, proba, ecriture).etapes
        if etapes and "×" in etapes[-1].texte:
            rappels.append(f"{notation(experience, evenement)} = {etapes[-1]}.")
    return " ".join(rappels)


def par_une_formule(experience: Experience, a: Evenement, ecriture: Ecriture) -> Detail | None:
    """Quand les événements ont des noms : le contraire, la réunion, l'intersection."""
    if not a.est_symbolique() or not a.noms():
        return None

    def en_lettres(b: Evenement, sachant: Evenement | None = None) -> Formule:
        return notation(experience, b, sachant)

    def en_chiffres(b: Evenement, sachant: Evenement | None = None) -> Formule:
        return ecriture.exact(proba_de(experience, b, sachant))

    ecritures = (en_lettres, en_chiffres)
    match a:
        case Contraire(b):
            return Detail([formule("1 − ", p(b)) for p in ecritures])
        case Liaison("ou", [b, c]):
            return Detail([formule(p(b), " + ", p(c), " − ", p(b & c)) for p in ecritures])
        case Liaison("et", [b, c]) if experience.nombre > 1 and proba_de(experience, b):
            return Detail([formule(p(b), " × ", p(c, b)) for p in ecritures])
    return None
