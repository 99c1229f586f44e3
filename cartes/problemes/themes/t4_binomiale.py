"""Répéter une même épreuve, et compter les succès."""

from random import Random
from typing import Any

from cartes.probabilites import Tirage, Urne, nombre_de, nommer
from cartes.problemes.probleme import probleme

THEME = "binomiale"
RECONNAITRE = "X suit une loi binomiale : quels sont ses paramètres n et p ?"
APPROCHER = "Une valeur approchée suffit, avec trois chiffres significatifs."
# Le récit ; l'épreuve ; son succès et son échec ; ce que compte X.
RECITS = [
    (
        "Une basketteuse marque chaque lancer franc avec la probabilité {p}, indépendamment des "
        "autres. Elle en tente {n}.",
        ("un lancer", "marqué", "raté"),
        "lancers marqués",
    ),
    (
        "Chaque graine d'un sachet germe avec la probabilité {p}, indépendamment des autres. "
        "On en sème {n}.",
        ("une graine", "germée", "perdue"),
        "graines germées",
    ),
    (
        "Sur un trajet, chaque feu est vert avec la probabilité {p}, indépendamment des autres. "
        "Un cycliste en rencontre {n}.",
        ("un feu", "vert", "rouge"),
        "feux verts",
    ),
    (
        "À un jeu, on gagne chaque partie avec la probabilité {p}, indépendamment des autres. "
        "On en joue {n}.",
        ("une partie", "gagnante", "perdante"),
        "parties gagnantes",
    ),
    (
        "Dans une tombola, chaque billet est gagnant avec la probabilité {p}, indépendamment des "
        "autres. On en achète {n}.",
        ("un billet", "gagnant", "perdant"),
        "billets gagnants",
    ),
    (
        "Un gardien arrête chaque tir avec la probabilité {p}, indépendamment des autres. "
        "Il en affronte {n}.",
        ("un tir", "arrêté", "marqué"),
        "tirs arrêtés",
    ),
]
POURCENTAGES = [n for n in range(15, 90, 5) if n != 50]


def repeter(hasard: Random, n: int, pourcentage: int) -> tuple[str, Tirage, Any]:
    """Le récit de n épreuves, leur tirage, et le nombre X des succès."""
    texte, (epreuve, succes, echec), comptes = hasard.choice(RECITS)
    urne = Urne({succes: pourcentage / 100, echec: (100 - pourcentage) / 100}, epreuve)
    p = str(pourcentage / 100).replace(".", ",")
    recit = f"{texte.format(n=n, p=p)} On note X le nombre de {comptes}."
    return recit, Tirage(urne, n, remise=True), nommer("X", nombre_de(succes))


@probleme(fiche=THEME, indices=[RECONNAITRE, "E(X) = np et V(X) = np(1 − p)."])
def succes_en_moyenne(hasard: Random) -> tuple[str, object]:
    """L'espérance ou la variance d'un nombre de succès."""
    recit, tirage, x = repeter(hasard, hasard.randint(8, 30), hasard.choice(POURCENTAGES))
    if hasard.choice([True, False]):
        return f"{recit} Calculez l'espérance de X.", tirage.loi(x).calcul_esperance()
    return f"{recit} Calculez la variance de X.", tirage.loi(x).calcul_variance()


@probleme(fiche=THEME, indices=[RECONNAITRE, "Combien de chemins ont ce nombre de succès ?"])
def nombre_exact_de_succes(hasard: Random) -> tuple[str, object]:
    """Un nombre précis de succès."""
    n = hasard.randint(5, 12)
    pourcentage = hasard.choice(POURCENTAGES)
    probables = [k for k in range(1, n) if abs(100 * k - n * pourcentage) < 150]
    k = hasard.choice([k for k in probables if 2 * k != n])  # sinon, p et 1 − p se valent
    recit, tirage, x = repeter(hasard, n, pourcentage)
    enonce = f"{recit} Quelle est la probabilité qu'il y en ait exactement {k} ? {APPROCHER}"
    return enonce, tirage.calcul(x == k, decimales=3)


@probleme(fiche=THEME, indices=["Quel est l'événement contraire ? Un seul chemin le réalise."])
def au_moins_un_succes(hasard: Random) -> tuple[str, object]:
    """Au moins un succès."""
    recit, tirage, x = repeter(hasard, hasard.randint(4, 10), hasard.randint(5, 35))
    enonce = f"{recit} Quelle est la probabilité qu'il y en ait au moins 1 ? {APPROCHER}"
    return enonce, tirage.calcul(x >= 1, decimales=3)


@probleme(fiche=THEME, indices=[RECONNAITRE, "Écrivez toutes les valeurs de X qui conviennent."])
def succes_avec_une_borne(hasard: Random) -> tuple[str, object]:
    """Au plus, au moins, plus de, moins de."""
    n = hasard.choice([6, 7, 8, 10, 11, 12])  # avec 9 et p = 0,25, P(X < 2) vaut P(X = 2)
    recit, tirage, x = repeter(hasard, n, hasard.randrange(15, 45, 5))
    k = hasard.randint(2, 3)
    mots, evenement = hasard.choice(
        [("au plus", x <= k), ("moins de", x < k), ("au moins", x >= k), ("plus de", x > k)]
    )
    enonce = f"{recit} Quelle est la probabilité qu'il y en ait {mots} {k} ? {APPROCHER}"
    return enonce, tirage.calcul(evenement, decimales=3)
