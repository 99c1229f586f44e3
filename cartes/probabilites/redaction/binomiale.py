"""Le schéma de Bernoulli : on nomme la loi, on dit pourquoi elle s'applique, puis on s'en sert."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain, groupby

from cartes.affichage.formules import Formule, binomial, formule, joindre, puissance
from cartes.affichage.francais import milliers
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.experience import DansUneUrne
from cartes.probabilites.lois.variable import compte_des_succes
from cartes.probabilites.question import Traduction
from cartes.probabilites.redaction.demande import PETIT_TIRAGE, Demande, Detail
from cartes.probabilites.redaction.lettres import (
    definir_la_lettre,
    evenements_simples,
    lettres_libres,
)
from cartes.probabilites.termes import Compte
from cartes.probabilites.variables import Relation, Variable

VALEURS_DETAILLEES = 3  # au-delà, on ne les additionne plus à la main


@dataclass(frozen=True)
class Binomiale:
    lettre: str
    n: int
    p: Fraction
    ecriture: Ecriture

    def proba(self, signe: str, k: int) -> Formule:
        return formule(f"P({self.lettre} {signe} {k})")

    def terme(self, k: int) -> Formule:
        """C(n, k) × pᵏ × (1 − p)ⁿ⁻ᵏ, sans les facteurs qui valent 1."""
        succes = puissance(self.ecriture.exact(self.p), k)
        echecs = puissance(self.ecriture.exact(1 - self.p), self.n - k)
        if k == 0:
            return echecs
        if k == self.n:
            return succes
        return joindre("×", [binomial(self.n, k), succes, echecs])

    def traduire(self, debut: int, fin: int) -> Formule:
        if debut == fin:
            return self.proba("=", debut)
        if debut == 0:
            return self.proba("≤", fin)
        if fin == self.n:
            return self.proba("≥", debut)
        return formule(f"P({debut} ≤ {self.lettre} ≤ {fin})")

    def par_cumul(self, debut: int, fin: int) -> Formule:
        """Avec les seules P(X ≤ k), que donne la calculatrice."""
        if debut == 0:
            return self.proba("≤", fin)
        jusqu_a_la_fin = formule(1) if fin == self.n else self.proba("≤", fin)
        return joindre("−", [jusqu_a_la_fin, self.proba("≤", debut - 1)])

    def detailler(self, signe: str, debut: Sequence[int], valeurs: Sequence[int]) -> list[Formule]:
        """Valeur par valeur, en lettres puis en chiffres."""
        return [
            joindre(signe, [*debut, *(self.proba("=", k) for k in valeurs)]),
            joindre(signe, [*debut, *map(self.terme, valeurs)]),
        ]


def variable_binomiale(demande: Demande) -> Variable | None:
    """Le nombre de succès, si l'événement ne fait que le comparer à des nombres."""
    variables = []
    for simple in evenements_simples(demande.evenement):
        if not isinstance(simple, Relation) or simple.droite.termes:
            return None
        if len(simple.gauche.termes) != 1 or not isinstance(simple.gauche.termes[0][1], Compte):
            return None
        variables.append(simple.gauche)
    comptes = [Variable(((1, variable.termes[0][1]),)) for variable in variables]
    traduction = Traduction(demande.experience)
    if len({tuple(compte.termes[0][1].peser(traduction)) for compte in comptes}) > 1:
        return None
    sources = [un.affine.x if un.affine else un for un in variables]
    nommees = [un for un in sources if un.nom and compte_des_succes(demande.experience, un)]
    return [*nommees, *comptes][0]


def intervalles(valeurs: Sequence[int]) -> list[tuple[int, int]]:
    """Les suites d'entiers consécutifs.

    >>> intervalles([0, 1, 2, 7, 9, 10])
    [(0, 2), (7, 7), (9, 10)]
    """
    suites = groupby(enumerate(valeurs), lambda paire: paire[1] - paire[0])
    listes = [[valeur for _, valeur in suite] for _, suite in suites]
    return [(liste[0], liste[-1]) for liste in listes]


def justifier(loi: Binomiale) -> Formule:
    return formule(
        f"On répète {milliers(loi.n)} épreuves de Bernoulli identiques et indépendantes, et "
        f"{loi.lettre} compte les succès : {loi.lettre} suit la loi binomiale de paramètres "
        f"n = {milliers(loi.n)} et p = ",
        loi.ecriture.exact(loi.p),
        ".",
    )


def par_la_loi_binomiale(demande: Demande) -> Detail | None:
    """Avec remise, dès 4 tirages ; dès 3, si le nombre de succès a sa lettre."""
    urne = demande.experience
    if demande.compte or not isinstance(urne, DansUneUrne) or not urne.remise:
        return None
    variable = variable_binomiale(demande)
    if variable is None or urne.nombre + bool(variable.nom) <= PETIT_TIRAGE:
        return None
    poids = variable.termes[0][1].peser(Traduction(urne))
    p = Fraction(sum(un * effectif for un, effectif in zip(poids, urne.effectifs)), urne.taille)
    libres = lettres_libres(urne, demande.evenement)
    prises = demande.evenement.noms()
    lettre = variable.nom or next(un for un in chain("XYZ", libres) if un not in prises)
    loi = Binomiale(lettre, urne.nombre, p, replace(demande.ecriture, virgule=True))
    succes = poids.index(1)
    echec = poids.index(0)
    favorables = [
        k for k in range(loi.n + 1) if demande.se_realise_en_vrac({succes: k, echec: loi.n - k})
    ]
    etapes, calculatrice = etapes_binomiales(loi, favorables)
    avant = [
        "" if variable.nom else definir_la_lettre(urne, lettre, variable),
        justifier(loi).en_phrase(),
        calculatrice,
    ]
    return Detail(etapes, avant, loi.ecriture)


def etapes_binomiales(loi: Binomiale, favorables: list[int]) -> tuple[list[Formule], str]:
    """À la main s'il y a peu de valeurs d'un côté ou de l'autre ; sinon, à la calculatrice."""
    autres = sorted(set(range(loi.n + 1)) - set(favorables))
    morceaux = intervalles(favorables)
    traduction = joindre("+", [loi.traduire(*morceau) for morceau in morceaux])
    if len(autres) < min(len(favorables), VALEURS_DETAILLEES):
        return [traduction, *loi.detailler("−", [1], autres)], ""
    if len(favorables) <= VALEURS_DETAILLEES:
        return [traduction, *loi.detailler("+", [], favorables)], ""
    cumuls = joindre("+", [loi.par_cumul(*morceau) for morceau in morceaux])
    return [traduction, cumuls], f"La calculatrice donne les valeurs de P({loi.lettre} ≤ k)."
