"""Une probabilité conditionnelle qui ne se lit pas sur l'arbre est un quotient."""

from dataclasses import replace

from cartes.affichage.calcul import Bloc
from cartes.affichage.formules import fraction, quotient
from cartes.affichage.francais import milliers
from cartes.probabilites.ecriture import FRACTION_MOYENNE
from cartes.probabilites.evenements import Evenement
from cartes.probabilites.experience import DansUneUrne
from cartes.probabilites.redaction.binomiale import par_la_loi_binomiale
from cartes.probabilites.redaction.demande import Demande, Detail
from cartes.probabilites.redaction.formules import rappeler, rediger_en_lettres
from cartes.probabilites.redaction.lettres import notation
from cartes.probabilites.redaction.lignes import ligne_intermediaire
from cartes.probabilites.redaction.methodes import nom_des_issues
from cartes.probabilites.redaction.sommes import au_meme_denominateur, denominateur_commun


def par_un_quotient(demande: Demande, sachant: Evenement) -> Detail:
    condition = demande.pour(sachant)
    les_deux = demande.pour(sachant & demande.evenement)
    if [] < demande.places < condition.places:  # dans l'ordre de l'arbre
        les_deux = demande.pour(demande.evenement & sachant)
    return en_comptant(les_deux, condition) or en_divisant(les_deux, condition)


def en_comptant(les_deux: Demande, condition: Demande) -> Detail | None:
    """card(A ∩ B) ÷ card(A), dans une urne dont les issues sont équiprobables."""
    univers = les_deux.univers()
    total = univers.issues()
    if not isinstance(univers, DansUneUrne) or total is None or total >= FRACTION_MOYENNE:
        return None
    if 0 < condition.proba < 1 and par_la_loi_binomiale(condition):
        return None
    comptes = [replace(un, experience=univers, compte=True) for un in (les_deux, condition)]
    haut, bas = [int(un.proba * total) for un in (les_deux, condition)]
    raison = f"Il y a {milliers(total)} {nom_des_issues(univers)} équiprobables : on les compte."
    lignes = rappeler(comptes, [les_deux.ecriture.exact(un) for un in (haut, bas)])
    calculs = [ligne for ligne in lignes if not isinstance(ligne, str)]
    return Detail([quotient(*map(notation, comptes)), fraction(haut, bas)], [raison, *calculs])


def en_divisant(les_deux: Demande, condition: Demande) -> Detail:
    """P(A ∩ B) ÷ P(A), après le calcul de chacune."""
    probas = [les_deux.proba, condition.proba]
    details = [rediger_en_lettres(les_deux), rediger_en_lettres(condition)]
    ecriture = details[1].ecriture or condition.ecriture
    valeurs = au_meme_denominateur(replace(condition, ecriture=ecriture), probas)
    avant: list[Bloc] = []
    for terme, detail, valeur in zip([les_deux, condition], details, valeurs):
        avant += ligne_intermediaire(terme, detail, valeur)
    etapes = [quotient(notation(les_deux), notation(condition)), quotient(*valeurs)]
    commun = denominateur_commun(condition, probas)
    if commun and all(valeur.texte.endswith(f"/{commun}") for valeur in valeurs):
        etapes.append(fraction(*(int(proba * commun) for proba in probas)))
    return Detail(etapes, avant, ecriture)
