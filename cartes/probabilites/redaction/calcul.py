"""Rédiger le calcul d'une probabilité comme on l'écrirait au tableau."""

from collections.abc import Sequence
from fractions import Fraction

from cartes.affichage.formules import Formule, aligner, facteur, formule, joindre, proba_sachant
from cartes.affichage.page import Affichage, paragraphe
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.evenements import (
    Contraire,
    Evenement,
    Liaison,
    Nomme,
    Question,
    conditionner,
)
from cartes.probabilites.experience import EnEtapes, Experience
from cartes.probabilites.moteur.exact import impossible, repartir
from cartes.probabilites.redaction.methodes import Detail, detailler


def noter(experience: Experience, a: Evenement, sachant: Evenement | None = None) -> Formule:
    """P(A), P_A(B), ou P(exactement 2 as sachant que…)."""
    if sachant is not None and sachant.est_symbolique():
        return proba_sachant(a.dire(experience).texte, sachant.dire(experience).texte)
    return proba_sachant(conditionner(experience, a, sachant), "")


def legende(experience: Experience, *evenements: Evenement | None) -> list[str]:
    """Ce que désigne chaque lettre."""
    noms: dict[str, Question] = {}
    for evenement in evenements:
        noms |= {} if evenement is None else evenement.noms()
    textes = {nom: sens.dire(experience).texte for nom, sens in noms.items()}
    return [f"{nom} : {texte}." for nom, texte in textes.items() if texte != nom]


def rediger_le_calcul(
    experience: Experience, a: Evenement, sachant: Evenement | None, ecriture: Ecriture
) -> Affichage:
    """La ligne de calcul, suivie au besoin de ce qu'il faut pour la lire."""
    suite, note = detail_du_calcul(experience, a, sachant, ecriture)
    ligne = aligner([formule(noter(experience, a, sachant), " ", suite)])
    notes = " ".join(filter(None, [*legende(experience, sachant, a), note]))
    return Affichage(f"{ligne}\n{notes}".strip(), ligne.html, paragraphe(notes) if notes else None)


def detail_du_calcul(
    experience: Experience, a: Evenement, sachant: Evenement | None, ecriture: Ecriture
) -> tuple[Formule, str]:
    """« = 4/52 × 3/51 = 1/221 ≈ 0,45 % », et une note."""
    if sachant is not None:
        proba, (etapes, note) = conditionnelle(experience, a, sachant, ecriture)
    else:
        proba = probas_de(experience, a)[0]
        etapes, note = par_une_regle(experience, a, ecriture) or detailler(
            experience, a, proba, ecriture
        )
    resultat = ecriture.resultat(proba, proba=True)
    utiles = {
        str(e): e for e in etapes if "≈" not in str(e) and str(e) != str(ecriture.exact(proba))
    }
    return formule(*(formule("= ", etape, " ") for etape in utiles.values()), resultat), note


def probas_de(experience: Experience, *evenements: Evenement) -> list[Fraction]:
    """Celle de chacun, puis celle de tous à la fois."""
    poids = repartir(experience, *evenements)
    seules = [sum(n for cas, n in poids.items() if cas[k]) for k in range(len(evenements))]
    return [Fraction(n, poids.total()) for n in [*seules, poids[(True,) * len(evenements)]]]


def conditionnelle(
    experience: Experience, a: Evenement, sachant: Evenement, ecriture: Ecriture
) -> tuple[Fraction, Detail]:
    condition, _, inter = probas_de(experience, sachant, a)
    if not condition:
        raise impossible(experience, sachant)
    etapes, note = [], "On divise la probabilité des deux à la fois par celle de la condition."
    if a.est_symbolique() and sachant.est_symbolique():
        etapes, note = (
            [joindre("÷", [noter(experience, sachant & a), noter(experience, sachant)])],
            rappeler(experience, {sachant & a: inter, sachant: condition}, ecriture),
        )
    if inter and max(inter.denominator, condition.denominator) < 10**9:
        etapes.append(joindre("÷", [facteur(ecriture.exact(p)) for p in (inter, condition)]))
    return inter / condition, Detail(etapes, note if etapes else "")


def rappeler(experience: Experience, probas: dict[Evenement, Fraction], ecriture: Ecriture) -> str:
    """Dans un arbre, d'où viennent ces probabilités : « P(T) = 0,1 × 0,9 + 0,9 × 0,2. »"""
    if not isinstance(experience, EnEtapes):
        return ""
    details = {e: detailler(experience, e, proba, ecriture).etapes for e, proba in probas.items()}
    return " ".join(
        f"{noter(experience, e)} = {etapes[-1]}."
        for e, etapes in details.items()
        if etapes and "×" in str(etapes[-1])
    )


def par_une_regle(experience: Experience, a: Evenement, ecriture: Ecriture) -> Detail | None:
    """Quand les événements ont des noms : le contraire, la réunion, l'intersection."""

    def ecrire(
        signes: str, evenements: Sequence[Evenement], probas: Sequence[Fraction]
    ) -> list[Formule]:
        lignes = [noter(experience, e) for e in evenements], [ecriture.exact(p) for p in probas]
        return [
            formule(*(formule(s, t) for s, t in zip(signes.split(","), ligne))) for ligne in lignes
        ]

    if not a.est_symbolique() or not a.noms():
        return None
    if isinstance(a, Contraire):
        return Detail(ecrire("1 − ", [a.evenement], probas_de(experience, a.evenement)))
    if isinstance(a, Nomme) or not isinstance(a, Liaison) or len(a.termes) != 2:
        return None
    (b, c), (p, q, inter) = a.termes, probas_de(experience, *a.termes)
    if a.mot == "ou":
        return Detail(ecrire(", + , − ", [b, c, b & c], [p, q, inter]))
    if not p or experience.nombre == 1:
        return None
    lettres = joindre("×", [noter(experience, b), noter(experience, c, b)])
    return Detail([lettres, joindre("×", [ecriture.exact(p), ecriture.exact(inter / p)])])
