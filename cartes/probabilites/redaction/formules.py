"""Pour des événements en lettres, les formules du cours : contraire, réunion, intersection."""

from collections.abc import Sequence

from cartes.affichage.calcul import Bloc
from cartes.affichage.formules import Formule, formule, joindre
from cartes.probabilites.evenements import Contraire, Evenement, Liaison
from cartes.probabilites.redaction.branches import sur_la_branche
from cartes.probabilites.redaction.demande import Demande, Detail
from cartes.probabilites.redaction.lettres import notation
from cartes.probabilites.redaction.lignes import ligne_intermediaire
from cartes.probabilites.redaction.methodes import METHODES, detailler, sans_hasard
from cartes.probabilites.redaction.sommes import au_meme_denominateur, branche


def rediger_en_lettres(demande: Demande) -> Detail:
    return detailler(demande, [sans_hasard, par_une_formule, *METHODES])


def par_une_formule(demande: Demande) -> Detail | None:
    evenement = demande.evenement
    if demande.compte or not evenement.est_symbolique() or not evenement.noms():
        return None
    match evenement:
        case Contraire(a):
            return contraire(demande, demande.pour(a))
        case Liaison("ou", [a, b]):
            return reunion(demande, demande.pour(a), demande.pour(b))
        case Liaison("et", [a, b]):
            return intersection(demande, a, b) or intersection(demande, b, a)
    return None


def rappeler(demandes: Sequence[Demande], valeurs: Sequence[Formule]) -> list[Bloc]:
    """D'où vient chaque valeur, si elle a demandé une opération."""
    lignes = []
    for demande, valeur in zip(demandes, valeurs):
        detail = rediger_en_lettres(demande)
        if any(" " in etape.texte for etape in detail.etapes):
            lignes += ligne_intermediaire(demande, detail, valeur)
    return lignes


def contraire(demande: Demande, a: Demande) -> Detail:
    valeur, resultat = au_meme_denominateur(demande, [a.proba, demande.proba])
    etapes = [formule("1 − ", notation(a)), formule("1 − ", valeur), resultat]
    return Detail(etapes, rappeler([a], [valeur]))


def reunion(demande: Demande, a: Demande, b: Demande) -> Detail:
    les_deux = demande.pour(a.evenement & b.evenement)
    termes = [a, b, les_deux] if les_deux.proba else [a, b]
    *valeurs, resultat = au_meme_denominateur(demande, [un.proba for un in [*termes, demande]])
    etapes = [
        joindre("−", [joindre("+", membres[:2]), *membres[2:]])
        for membres in (list(map(notation, termes)), valeurs)
    ]
    avant = rappeler(termes, valeurs)
    if not les_deux.proba:
        avant.append("Ces deux événements sont incompatibles.")
    return Detail([*etapes, resultat], avant)


def intersection(demande: Demande, premier: Evenement, second: Evenement) -> Detail | None:
    """P(A) × P_A(B), si B se lit sur l'arbre après A."""
    a = demande.pour(premier)
    b = demande.pour(second)
    suite = sur_la_branche(b, premier)
    if suite is None or " " in suite.etapes[0].texte:
        return None
    debut = demande.ecriture.exact(a.proba)
    if a.places == [0]:  # c'est le poids d'une branche
        total = sum(demande.experience.loterie(()).values())
        debut = branche(demande, int(a.proba * total), total).formule
    chiffres = joindre("×", [debut, *suite.etapes])
    if demande.experience.remise and b.ne_regarde_que_des_places and b.places[0] > a.places[-1]:
        lettres = joindre("×", [notation(a), notation(b)])
        return Detail([lettres, chiffres], ["Les tirages sont indépendants."])
    lettres = joindre("×", [notation(a), notation(b, premier)])
    return Detail([lettres, chiffres], rappeler([a], [debut]))
