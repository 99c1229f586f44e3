"""Arbres pondérés et probabilités conditionnelles."""

from random import Random

from cartes.problemes.probleme import probleme
from cartes.problemes.themes.populations import Population

THEME = "arbres"
DESSINER = "Dessinez l'arbre pondéré, avec les pourcentages de l'énoncé sur ses branches."


@probleme(fiche=THEME, indices=["Les branches d'un même nœud totalisent 1."])
def arbre_de_l_enonce(hasard: Random) -> tuple[str, object]:
    """De l'énoncé à l'arbre."""
    population = Population(hasard)
    enonce = f"{population.presentation} Complétez l'arbre pondéré."
    return enonce, population.arbre.arbre(population.a, population.b, a_completer=True)


@probleme(fiche=THEME, indices=[DESSINER, "Un seul chemin convient : multipliez ses poids."])
def l_un_et_l_autre(hasard: Random) -> tuple[str, object]:
    """Deux événements à la fois."""
    population = Population(hasard)
    sujet, premier, second = population.mots
    enonce = (
        f"{population.presentation} "
        f"Quelle est la probabilité que {sujet} {premier.subjonctif} et {second.subjonctif} ?"
    )
    return enonce, population.arbre.calcul(population.a & population.b)


@probleme(fiche=THEME, indices=[DESSINER, "Deux chemins mènent à cet événement."])
def second_evenement(hasard: Random) -> tuple[str, object]:
    """La probabilité du second événement."""
    population = Population(hasard)
    sujet, _, second = population.mots
    enonce = (
        f"{population.presentation} Quelle est la probabilité que {sujet} {second.subjonctif} ?"
    )
    return enonce, population.arbre.calcul(population.b)


@probleme(fiche=THEME, indices=[DESSINER, "Trois chemins conviennent. Comptez chacun une fois."])
def l_un_ou_l_autre(hasard: Random) -> tuple[str, object]:
    """Un événement ou l'autre."""
    population = Population(hasard)
    sujet, premier, second = population.mots
    enonce = (
        f"{population.presentation} Quelle est la probabilité que {sujet} {premier.subjonctif} "
        f"ou {second.subjonctif} (ou les deux) ?"
    )
    return enonce, population.arbre.calcul(population.a | population.b)


@probleme(
    fiche=THEME,
    indices=[
        "Calculez d'abord la probabilité de ce que l'on sait : deux chemins y mènent.",
        "Quelle part de cette probabilité revient au chemin qui vous intéresse ?",
    ],
)
def apres_coup(hasard: Random) -> tuple[str, object]:
    """Ce que l'on apprend après coup."""
    population = Population(hasard)
    sujet, premier, second = population.mots
    enonce = (
        f"{population.presentation} Sachant que {sujet} {second.indicatif}, "
        f"quelle est la probabilité que {sujet} {premier.subjonctif} ?"
    )
    return enonce, population.arbre.calcul(population.a, sachant=population.b)
