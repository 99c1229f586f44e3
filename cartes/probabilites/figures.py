"""Les arbres pondérés et les tableaux croisés."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import prod

from cartes.affichage.francais import pourcent
from cartes.affichage.page import Affichage, grille, paragraphe
from cartes.affichage.schemas import image_d_arbre
from cartes.probabilites.evenements import Evenement
from cartes.probabilites.experience import Experience
from cartes.probabilites.loi import proba_seule
from cartes.probabilites.mots import Critere

Chemin = tuple[Sequence[tuple[str, str]], Fraction]  # des (nom, poids), puis leur produit


def abreger(proba: Fraction) -> str:
    """La fraction si elle est courte, et sinon le pourcentage."""
    return str(proba) if proba.denominator < 10_000 else f"≈ {pourcent(proba)}"


def presenter_l_arbre(chemins: Sequence[Chemin], legende: str) -> Affichage:
    feuilles = [(etapes, proba_seule(proba)) for etapes, proba in chemins]
    texte = "\n".join(
        " → ".join(f"{nom} ({poids})" for nom, poids in etapes) + f" : {resultat}"
        for etapes, resultat in feuilles
    )
    dessin = image_d_arbre(feuilles, f"Arbre pondéré.\n{texte}")
    return Affichage(f"{legende}\n{texte}", paragraphe(legende), dessin)


def arbre_des_cartes(tirage: Experience, critere: Critere) -> Affichage:
    """Un niveau par carte. Les fractions ne sont pas simplifiées : on y lit ce qui reste."""
    if tirage.nombre > 5:
        raise ValueError("Au-delà de 5 cartes, l'arbre est illisible : demandez plutôt la loi.")
    bonnes = sum(bool(critere.accepte(carte)) for carte in tirage.cartes)
    chemins: list[Chemin] = []
    for issues in product((critere.nom, "autre"), repeat=tirage.nombre):
        restes, poids = {critere.nom: bonnes, "autre": len(tirage.cartes) - bonnes}, []
        for issue in issues:
            poids.append((restes[issue], sum(restes.values())))
            if not tirage.remise:
                restes[issue] -= 1
        if all(haut > 0 for haut, _ in poids):
            etapes = [(issue, f"{haut}/{bas}") for issue, (haut, bas) in zip(issues, poids)]
            chemins.append((etapes, prod((Fraction(*p) for p in poids), start=Fraction(1))))
    return presenter_l_arbre(chemins, f"{tirage}.")


def loi_du_couple(tirage: Experience, a: Evenement, b: Evenement) -> list[list[Fraction]]:
    """Les lignes A, non A et total, croisées avec les colonnes B, non B et total."""
    comptes, cas = tirage.compter(a, b), ([True], [False], [True, False])
    return [
        [Fraction(sum(comptes[couple] for couple in product(x, y)), comptes.total()) for y in cas]
        for x in cas
    ]


def arbre_d_evenements(tirage: Experience, a: Evenement, b: Evenement) -> Affichage:
    """D'abord A ou son contraire, puis B ou son contraire."""
    chemins = [
        ([(nom_a, abreger(ligne[2])), (nom_b, abreger(proba / ligne[2]))], proba)
        for nom_a, ligne in zip(("A", "non A"), loi_du_couple(tirage, a, b))
        for nom_b, proba in zip(("B", "non B"), ligne)
        if proba
    ]
    return presenter_l_arbre(chemins, f"A : {a}.\nB : {b}.")


def tableau_croise(tirage: Experience, a: Evenement, b: Evenement) -> Affichage:
    """Pour une seule carte, on garde la taille du paquet au dénominateur."""
    taille = len(tirage.cartes)
    lignes = [["", str(b), str(~b), "total"]]
    for nom, probas in zip((str(a), str(~a), "total"), loi_du_couple(tirage, a, b)):
        if tirage.nombre == 1:
            lignes.append([nom, *(f"{proba * taille}/{taille}" for proba in probas)])
        else:
            lignes.append([nom, *(proba_seule(proba) for proba in probas)])
    return grille(lignes)
