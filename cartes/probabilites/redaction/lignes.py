"""D'un détail à sa ligne d'égalités."""

from collections.abc import Sequence

from cartes.affichage.calcul import Bloc
from cartes.affichage.formules import Formule, formule
from cartes.probabilites.redaction.demande import Demande, Detail
from cartes.probabilites.redaction.lettres import notation


def membres_utiles(etapes: Sequence[Formule], fin: Formule) -> list[Formule]:
    """« = 4/52 × 3/51 ». On saute un membre arrondi, ou déjà écrit."""
    membres = {etape.texte: etape for etape in etapes if "≈" not in etape.texte}
    for deja_ecrit in fin.texte.split(" ≈")[0].split("="):
        membres.pop(deja_ecrit.strip(), None)
    return [formule("= ", membre, " ") for membre in membres.values()]


def egalites(debut: Formule, etapes: Sequence[Formule], fin: Formule) -> Formule:
    """La `fin` commence par son signe."""
    nouvelles = [etape for etape in etapes if etape.texte != debut.texte]
    return formule(debut, " ", *membres_utiles(nouvelles, fin), fin)


def ligne_intermediaire(demande: Demande, detail: Detail, valeur: Formule) -> list[Bloc]:
    """Elle finit sur la valeur, écrite comme la ligne suivante va l'employer."""
    fin = valeur if valeur.texte.startswith("≈") else formule("= ", valeur)
    return [*detail.avant, egalites(notation(demande), detail.etapes, fin)]
