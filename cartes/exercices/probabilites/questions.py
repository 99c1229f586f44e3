"""Les probabilités à calculer."""

from fractions import Fraction
from math import comb

from cartes.exercices.probabilites.reponse import controle_de_proba
from cartes.verification.catalogue import Exercice, declarer

UN_AS = Fraction(4, 52)
SANS_REMISE, AVEC_REMISE = UN_AS * Fraction(3, 51), UN_AS * UN_AS
AUCUN_AS = Fraction(comb(28, 5), comb(32, 5))
ADDITION = (
    "addition au lieu d'un produit",
    "C'est la somme des deux probabilités ; or, le long d'un chemin de l'arbre, on les multiplie.",
)
MAUVAIS_JEU = ("mauvais jeu", "Vous comptez avec 32 cartes, or ce jeu en a 52.")
ERREURS_DES_DEUX_AS = {
    UN_AS: ("un seul tirage", "C'est la probabilité d'un seul as : il en faut un second."),
    Fraction(4 * 3, 32 * 31): MAUVAIS_JEU,
    Fraction(4 * 4, 32 * 32): MAUVAIS_JEU,
    UN_AS + UN_AS: ADDITION,
    UN_AS + Fraction(3, 51): ADDITION,
    UN_AS * Fraction(3, 52): (
        "seul le nombre d'as diminue",
        "C'est 4/52 × 3/52 : un as en moins, mais toujours 52 cartes. La "
        "première carte est-elle remise, oui ou non ?",
    ),
    UN_AS * Fraction(4, 51): (
        "seul le nombre de cartes diminue",
        "C'est 4/52 × 4/51 : une carte en moins, mais toujours 4 as. La "
        "première carte est-elle remise, oui ou non ?",
    ),
}

declarer(
    Exercice(
        "un_as_sur_32",
        "probabilites",
        1,
        controle_de_proba(
            Fraction(4, 32),
            {
                Fraction(1, 32): (
                    "un seul as compté",
                    "C'est la probabilité d'une carte précise : combien le jeu a-t-il d'as ?",
                ),
                UN_AS: ("mauvais jeu", "C'est la réponse pour 52 cartes, or ce jeu en a 32."),
                Fraction(4, 28): (
                    "cas défavorables au dénominateur",
                    "C'est 4/28 : divisez par le nombre de toutes les cartes, as compris.",
                ),
                Fraction(28, 32): (
                    "événement contraire",
                    "C'est la probabilité de ne pas tirer d'as.",
                ),
            },
        ),
        nature="valeur",
        indices=(
            "Toutes les cartes ont la même chance de sortir.",
            "Divisez le nombre de cas favorables par le nombre de cas possibles.",
            "Il y a un as par couleur, et 32 cartes en tout.",
        ),
        solution="un_as_sur_32 = 4 / 32  # 4 cas favorables sur 32 cas possibles",
    )
)
declarer(
    Exercice(
        "deux_as_sans_remise",
        "probabilites",
        2,
        controle_de_proba(
            SANS_REMISE,
            ERREURS_DES_DEUX_AS
            | {
                AVEC_REMISE: (
                    "avec remise au lieu de sans",
                    "C'est la probabilité avec remise ; ici, le premier "
                    "as ne retourne pas dans le paquet.",
                ),
                Fraction(3, 51): (
                    "second tirage seul",
                    "C'est la probabilité du second as, une fois le premier "
                    "sorti : il faut aussi tirer le premier.",
                ),
            },
        ),
        nature="valeur",
        indices=(
            "Dessinez un arbre à deux niveaux : la première carte, puis la seconde.",
            "Une fois le premier as sorti, combien reste-t-il d'as ? Et de cartes ?",
            "Multipliez les deux probabilités du chemin « as, puis as » ; la première est 4/52.",
        ),
        solution="deux_as_sans_remise = 4 / 52 * 3 / 51  # il reste 3 as parmi 51 cartes",
    )
)
declarer(
    Exercice(
        "deux_as_avec_remise",
        "probabilites",
        3,
        controle_de_proba(
            AVEC_REMISE,
            ERREURS_DES_DEUX_AS
            | {
                SANS_REMISE: (
                    "sans remise au lieu d'avec",
                    "C'est la probabilité sans remise ; ici, le "
                    "premier as retourne dans le paquet.",
                )
            },
        ),
        nature="valeur",
        indices=(
            "Reprenez votre arbre : qu'est-ce qui change au second niveau ?",
            "La première carte est remise : le second tirage se fait dans le paquet complet.",
            "Les deux tirages sont identiques et indépendants : multipliez leurs probabilités.",
        ),
        solution="deux_as_avec_remise = 4 / 52 * 4 / 52  # le paquet est de nouveau complet",
    )
)
declarer(
    Exercice(
        "au_moins_un_as",
        "probabilites",
        5,
        controle_de_proba(
            1 - AUCUN_AS,
            {
                AUCUN_AS: (
                    "événement contraire",
                    "C'est la probabilité de n'avoir aucun as : il reste une étape.",
                ),
                1 - Fraction(28, 32) ** 5: (
                    "avec remise au lieu de sans",
                    "C'est la probabilité avec remise ; dans une main, "
                    "les cartes ne sont pas remises.",
                ),
                5 * Fraction(4, 32): (
                    "probabilités additionnées",
                    "C'est 5 × 4/32, qui compte plusieurs fois les mains à plusieurs as.",
                ),
                Fraction(4 * comb(28, 4), comb(32, 5)): (
                    "exactement un au lieu d'au moins un",
                    "C'est la probabilité d'avoir exactement un as : on peut en avoir plus.",
                ),
            },
        ),
        nature="valeur",
        indices=(
            "« Au moins un » regroupe beaucoup de cas. Quel est l'événement contraire ?",
            "Pour n'avoir aucun as, il faut tirer cinq fois de suite parmi les autres cartes.",
            "Calculez 28/32 × 27/31 × … (cinq facteurs), puis revenez à l'événement demandé.",
        ),
        solution="au_moins_un_as = 1 - 98280 / 201376  # 98 280 mains sans as, sur 201 376",
    )
)
