"""Mal lire l'énoncé : « au moins », « et », « ou », « sachant »."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from cartes.affichage.francais import ecrire_valeur
from cartes.probabilites.evenements import Contraire, Evenement, Liaison, Nomme, Position
from cartes.probabilites.experience import DansUneUrne
from cartes.probabilites.lois.variable import loi_de
from cartes.probabilites.moteur.exact import proba_de
from cartes.probabilites.redaction.demande import Demande
from cartes.probabilites.termes import Compte
from cartes.probabilites.variables import Relation, Variable

Meprise = tuple[str, Fraction | int]  # son conseil, et le nombre qu'elle donne
CONTRAIRE = "Événement contraire : vous avez pris les cas où l'événement ne se réalise pas."
INDEPENDANCE = (
    "Indépendance supposée : P(A ∩ B) = P(A) × P(B) ne vaut que pour des événements indépendants, "
    "et ceux-ci ne le sont pas."
)
AUTRE_BORNE = {"≥": ">", "≤": "<", ">": "≥", "<": "≤"}
EN_MOTS = {"≥": "au moins", "≤": "au plus", ">": "plus de", "<": "moins de"}


def sans_son_nom(evenement: Evenement) -> Evenement:
    while isinstance(evenement, Nomme):
        evenement = evenement.evenement
    return evenement


def sur_le_contraire(demande: Demande) -> Iterator[Meprise]:
    if demande.proba < 1:
        yield CONTRAIRE, 1 - demande.proba


def bornes_mal_lues(evenement: Evenement) -> Iterator[tuple[str, Evenement]]:
    """Le même événement, dont une seule inégalité a changé."""
    match sans_son_nom(evenement):
        case Relation(_, signe, droite) as relation if signe in AUTRE_BORNE and not droite.termes:
            borne = ecrire_valeur(droite.constante)
            mots = f"« {EN_MOTS[signe]} {borne} »"
            voisine = replace(relation, signe=AUTRE_BORNE[signe])
            if signe in "<>":
                yield f"Borne comptée : {mots} ne comprend pas {borne}.", voisine
            else:
                yield f"Borne oubliée : {mots} comprend aussi {borne}.", voisine
            conseil = (
                f"« Exactement » au lieu de « {EN_MOTS[signe]} » : "
                f"écrivez toutes les valeurs que permet {mots}."
            )
            yield conseil, replace(relation, signe="=")
        case Liaison(mot, termes):
            for rang, terme in enumerate(termes):
                for conseil, faux in bornes_mal_lues(terme):
                    yield conseil, Liaison(mot, (*termes[:rang], faux, *termes[rang + 1 :]))
        case Contraire(direct):
            yield from ((conseil, ~faux) for conseil, faux in bornes_mal_lues(direct))


def sur_les_bornes(demande: Demande, sachant: Evenement | None) -> Iterator[Meprise]:
    for conseil, faux in bornes_mal_lues(demande.evenement):
        proba = proba_de(demande.experience, faux, sachant)
        if 0 < proba < 1:
            yield conseil, proba


def sur_la_reunion(demande: Demande) -> Iterator[Meprise]:
    """« Au moins un as » en est une aussi : un as en premier, ou en deuxième…"""
    conseil = "Cas comptés deux fois : vous comptez plusieurs fois ceux "
    match sans_son_nom(demande.evenement):
        case Liaison("ou", termes):
            somme = sum(demande.pour(terme).proba for terme in termes)
            yield f"{conseil}qui réalisent les deux événements à la fois.", somme
        case Position(position, list(mots)):
            somme = sum(demande.pour(Position(position, mot)).proba for mot in mots)
            yield f"{conseil}qui conviennent à deux titres.", somme
        case Relation(Variable([(1, Compte())], 0) as compte, "≥", Variable([], 1)):
            somme = loi_de(demande.experience, compte).esperance
            yield f"{conseil}où il y en a plusieurs. Pensez à l'événement contraire.", somme


def sur_le_ou(demande: Demande) -> Iterator[Meprise]:
    match sans_son_nom(demande.evenement):
        case Liaison("ou", [premier, second]):
            les_deux = demande.pour(premier & second).proba
            if les_deux:
                yield "« Et » au lieu de « ou » : il suffit que l'un des deux se réalise.", les_deux
                conseil = "« Ou » exclusif : les cas où les deux se réalisent conviennent aussi."
                yield conseil, demande.proba - les_deux
            if not est_un_tirage_avec_remise_deguise(demande):
                a = demande.pour(premier).proba
                b = demande.pour(second).proba
                yield INDEPENDANCE, a + b - a * b


def est_un_tirage_avec_remise_deguise(demande: Demande) -> bool:
    """Supposer deux tirages indépendants, c'est oublier que l'on ne remet rien : c'est déjà dit."""
    urne = demande.experience
    en_des_places = demande.ne_regarde_que_des_places and len(demande.places) > 1
    return isinstance(urne, DansUneUrne) and en_des_places


def sur_l_intersection(demande: Demande) -> Iterator[Meprise]:
    match sans_son_nom(demande.evenement):
        case Liaison("et", [premier, second]) if demande.proba:
            a = demande.pour(premier).proba
            b = demande.pour(second).proba
            conseil = (
                "« Sachant » au lieu de « et » : vous tenez l'un des deux événements pour acquis, "
                "alors qu'il faut aussi qu'il se réalise."
            )
            yield conseil, demande.proba / a
            if demande.proba != a * b:  # sinon, c'est s'arrêter à la première branche
                yield conseil, demande.proba / b
            if not est_un_tirage_avec_remise_deguise(demande):
                yield INDEPENDANCE, a * b


def sur_la_condition(demande: Demande, sachant: Evenement) -> Iterator[Meprise]:
    les_deux = demande.pour(sachant & demande.evenement).proba
    yield CONTRAIRE, 1 - les_deux / demande.pour(sachant).proba
    conseil = (
        "« Et » au lieu de « sachant » : la condition est acquise. Il ne faut regarder que les cas "
        "où elle se réalise."
    )
    yield conseil, les_deux
    if not est_un_tirage_avec_remise_deguise(demande.pour(sachant & demande.evenement)):
        yield "Condition oubliée : ce que l'on sait déjà change les chances.", demande.proba
    if demande.proba:
        conseil = "Condition inversée : vous avez échangé ce que l'on sait et ce que l'on cherche."
        yield conseil, les_deux / demande.proba
