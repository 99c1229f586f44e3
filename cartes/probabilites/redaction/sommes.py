"""Des produits que l'on additionne, en gardant un seul dénominateur jusqu'au bout.

Pour compter, ce sont les mêmes calculs, sans leurs dénominateurs.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm, prod
from typing import NamedTuple

from cartes.affichage.formules import Formule, binomial, formule, joindre, puissance, quotient
from cartes.probabilites.ecriture import FRACTION_COURTE, FRACTION_LONGUE, FRACTION_MOYENNE
from cartes.probabilites.experience import DansUneUrne
from cartes.probabilites.redaction.demande import Demande

TERMES_MAXI = 6  # dans une somme que l'on écrit en entier
FACTEURS_MAXI = 5  # dans un produit
LE_LONG_DU_CHEMIN = "On multiplie les probabilités le long du chemin."
PAR_LE_CONTRAIRE = "On passe par l'événement contraire."


class Terme(NamedTuple):
    """Un calcul, et sa valeur, que l'on ne simplifie pas."""

    formule: Formule
    haut: int
    bas: int = 1
    diviseur: Formule | None = None  # écrit à part, pour ne l'écrire qu'une fois dans une somme


def entier(nombre: int) -> Terme:
    return Terme(formule(nombre), nombre)


def branche(demande: Demande, haut: int, bas: int) -> Terme:
    """Son poids, comme sur l'arbre ; pour compter, son nombre de choix."""
    if demande.compte:
        return entier(haut)
    if demande.experience.equiprobable:
        return Terme(demande.ecriture.poids(haut, bas), haut, bas)
    proba = Fraction(haut, bas)
    return Terme(demande.ecriture.exact(proba), proba.numerator, proba.denominator)


def produit(facteurs: Sequence[Terme]) -> Terme:
    utiles = [facteur.formule for facteur in facteurs if facteur.formule.texte != "1"]
    ecrit = joindre("×", utiles or [formule(1)])
    haut = prod(facteur.haut for facteur in facteurs)
    bas = prod(facteur.bas for facteur in facteurs)
    return Terme(ecrit, haut, bas, facteurs[-1].diviseur)


def long_produit(facteurs: Sequence[Terme]) -> Terme:
    """Quand ses facteurs se suivent régulièrement : 365 × 364 × … × 341."""
    terme = produit(facteurs)
    if len(facteurs) <= FACTEURS_MAXI:
        return terme
    premier, second, *_, dernier = [facteur.formule for facteur in facteurs]
    return terme._replace(formule=joindre("×", [premier, second, formule("…"), dernier]))


def eleve_a(base: Terme, exposant: int) -> Terme:
    return Terme(puissance(base.formule, exposant), base.haut**exposant, base.bas**exposant)


def toutes_les_issues(urne: DansUneUrne) -> Terme:
    """6³, 32 × 31, ou C(32, 5)."""
    if urne.remise:
        return eleve_a(entier(urne.taille), urne.nombre)
    if urne.ordre and urne.nombre == urne.taille > 2:
        return Terme(formule(f"{urne.taille}!"), urne.denombrer(ordre=True))
    if urne.ordre or urne.nombre == 1:
        return long_produit([entier(urne.taille - k) for k in range(urne.nombre)])
    return Terme(binomial(urne.taille, urne.nombre), urne.denombrer(ordre=False))


def parmi_les_mains(demande: Demande, mains: Terme) -> Terme:
    """Un nombre de tirages simultanés, que l'on divise par celui de tous."""
    urne = demande.experience
    assert isinstance(urne, DansUneUrne)
    if demande.compte:
        return mains
    toutes = binomial(urne.taille, urne.nombre)
    return mains._replace(bas=urne.denombrer(ordre=False), diviseur=toutes)


def ecrire_les_termes(termes: Sequence[Terme]) -> list[Formule]:
    formules = [terme.formule for terme in termes]
    diviseur = termes[0].diviseur
    if diviseur is None:
        return formules
    somme = joindre("+", formules)
    en_ligne = f"({somme}) ÷ {diviseur}" if len(termes) > 1 else f"{somme} ÷ {diviseur}"
    return [Formule(en_ligne, quotient(somme, diviseur).html)]


def additionner(demande: Demande, termes: Sequence[Terme], contraire: bool) -> list[Formule]:
    """Les termes, puis leurs valeurs, puis leur total. Le contraire se retranche du tout."""
    tout = entier(1)
    if demande.compte and isinstance(demande.experience, DansUneUrne):
        tout = toutes_les_issues(demande.experience)

    def ligne(en_tout: Formule, membres: list[Formule]) -> Formule:
        if contraire:
            return joindre("−", [en_tout, *membres])
        return joindre("+", membres)

    etapes = [ligne(tout.formule, ecrire_les_termes(termes))]
    commun, *autres = {terme.bas for terme in termes}
    if autres:
        commun = lcm(*(Fraction(terme.haut, terme.bas).denominator for terme in termes))
    if commun >= FRACTION_MOYENNE or max(tout.haut, int(demande.valeur)) >= FRACTION_LONGUE:
        return etapes
    poids = demande.ecriture.poids
    plusieurs = contraire or len(termes) > 1
    if plusieurs:
        valeurs = [poids(terme.haut * commun // terme.bas, commun) for terme in termes]
        etapes.append(ligne(poids(tout.haut, 1), valeurs))
    if plusieurs or termes[0].diviseur:
        etapes.append(poids(int(demande.valeur * commun), commun))
    return etapes


def denominateur_commun(demande: Demande, probas: Sequence[Fraction]) -> int | None:
    """Le nombre d'issues, ou à défaut le plus petit qui convient ; aucun, s'ils sont trop longs."""
    commun = lcm(*(proba.denominator for proba in probas))
    issues = demande.experience.issues()
    if issues is not None and issues < FRACTION_MOYENNE and issues % commun == 0:
        return issues
    return commun if commun < FRACTION_COURTE else None


def au_meme_denominateur(demande: Demande, probas: Sequence[Fraction]) -> list[Formule]:
    commun = denominateur_commun(demande, probas)
    ecriture = demande.ecriture
    return [
        ecriture.poids(int(proba * commun), commun) if commun and proba else ecriture.exact(proba)
        for proba in probas
    ]
