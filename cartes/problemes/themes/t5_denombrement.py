"""Compter des listes et des groupes."""

from random import Random

from cartes.probabilites import Tirage, Urne, nombre_de, nommer
from cartes.problemes.probleme import probleme

THEME = "denombrement"
DEUX_QUESTIONS = "L'ordre compte-t-il ? Un même élément peut-il revenir ?"
ENSEMBLE = "On note A leur ensemble."
AVEC_REPETITION = {"remise": True}
SANS_REPETITION = {"remise": False}
SANS_ORDRE = {"ordre": False}
CHOIX = [
    (
        "Un cadenas a {k} molettes, qui portent chacune les nombres de 1 à {n}. "
        "Combien de codes peut-on former ?",
        AVEC_REPETITION,
    ),
    (
        "Un hôtel a des étages numérotés de 1 à {n}. Dans l'ascenseur, {k} clients choisissent "
        "chacun un étage, le même ou non. De combien de façons peuvent-ils choisir ?",
        AVEC_REPETITION,
    ),
    (
        "Les chevaux d'une course sont numérotés de 1 à {n}. Il n'y a pas d'ex æquo. "
        "Combien y a-t-il de classements possibles pour les {k} premières places ?",
        SANS_REPETITION,
    ),
    (
        "Les places d'un parking vide sont numérotées de 1 à {n}. "
        "De combien de façons {k} voitures différentes peuvent-elles s'y garer ?",
        SANS_REPETITION,
    ),
    (
        "Une grille de jeu porte les numéros de 1 à {n}. Il faut en cocher {k}. "
        "De combien de façons peut-on la remplir ?",
        SANS_ORDRE,
    ),
    (
        "Les exercices d'une fiche sont numérotés de 1 à {n}. Il faut en choisir {k}, "
        "peu importe lesquels. Combien y a-t-il de choix possibles ?",
        SANS_ORDRE,
    ),
]
# Le récit ; ce que l'on y choisit ; ses deux sortes, au singulier.
GROUPES = [
    (
        "Un club compte {} filles et {} garçons. On forme une équipe de {} membres.",
        ("un membre", "une fille", "un garçon"),
    ),
    (
        "Un refuge abrite {} chats et {} chiens. On en choisit {} pour les vacciner.",
        ("un animal", "un chat", "un chien"),
    ),
    (
        "Une étagère porte {} romans et {} mangas, tous différents. On en emporte {}.",
        ("un livre", "un roman", "un manga"),
    ),
    (
        "Une chorale compte {} sopranos et {} ténors. On forme un groupe de {} choristes.",
        ("un choriste", "une soprano", "un ténor"),
    ),
]


def groupe(hasard: Random, taille: int) -> tuple[str, Tirage, str]:
    """Son récit, son tirage, et l'une de ses deux sortes, avec son article."""
    texte, (objet, *sortes) = hasard.choice(GROUPES)
    effectifs = hasard.sample(range(6, 15), 2)
    membres = [
        (sorte.split()[1], numero)
        for sorte, effectif in zip(sortes, effectifs)
        for numero in range(1, effectif + 1)
    ]
    tirage = Tirage(Urne(membres, objet), taille, ordre=False)
    return texte.format(*effectifs, taille), tirage, hasard.choice(sortes)


@probleme(fiche=THEME, indices=[DEUX_QUESTIONS])
def combien_de_facons(hasard: Random) -> tuple[str, object]:
    """Combien de façons de choisir ?"""
    texte, facon = hasard.choice(CHOIX)
    n = hasard.randint(7, 20)
    k = hasard.randint(3, 5)
    urne = Urne(range(1, n + 1), "numéro")
    return texte.format(n=n, k=k), Tirage(urne, k, **facon).denombrer()


@probleme(fiche=THEME, indices=[DEUX_QUESTIONS, "Choisissez dans une sorte, puis dans l'autre."])
def groupe_impose(hasard: Random) -> tuple[str, object]:
    """Un groupe dont la composition est imposée."""
    taille = hasard.randint(4, 5)
    recit, tirage, sorte = groupe(hasard, taille)
    _, nom = sorte.split()
    k = hasard.randint(2, taille - 1)
    enonce = f"{recit} Combien de choix possibles comprennent exactement {k} {nom}s ? {ENSEMBLE}"
    return enonce, tirage.denombrer(nommer("A", nombre_de(nom) == k))


@probleme(fiche=THEME, indices=[DEUX_QUESTIONS, "Comptez les choix qui ne conviennent pas."])
def groupe_avec_un_minimum(hasard: Random) -> tuple[str, object]:
    """Un groupe, avec une condition."""
    recit, tirage, sorte = groupe(hasard, hasard.randint(3, 5))
    _, nom = sorte.split()
    enonce = f"{recit} Combien de choix possibles comprennent au moins {sorte} ? {ENSEMBLE}"
    return enonce, tirage.denombrer(nommer("A", nombre_de(nom) >= 1))
