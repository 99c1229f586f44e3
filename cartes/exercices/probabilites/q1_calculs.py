"""Les trois premières probabilités à calculer."""

from cartes.probabilites import Tirage, nombre_de
from cartes.verification.declaration import question

REMISE = "La première carte est-elle remise, oui ou non ?"
ERREURS_DES_DEUX_AS = {
    "Un seul tirage : c'est la probabilité d'un as, et il en faut un second.": "4/52",
    "Mauvais jeu : vous comptez avec 32 cartes, or celui-ci en a 52.": [
        "4/32 × 3/31",
        "4/32 × 4/32",
    ],
    "Une somme au lieu d'un produit : le long d'un chemin de l'arbre, on multiplie.": [
        "4/52 + 4/52",
        "4/52 + 3/51",
    ],
    f"Seul le nombre d'as diminue : un as en moins, toujours 52 cartes. {REMISE}": "4/52 × 3/52",
    f"Seul le nombre de cartes diminue : une en moins, mais toujours 4 as. {REMISE}": "4/52 × 4/51",
}

question(
    "un_as_sur_32",
    Tirage("32", 1).calcul("as"),
    fiche="probabilites",
    erreurs={
        "Un seul as compté : c'est la probabilité d'une carte précise.": "1/32",
        "Mauvais jeu : c'est la réponse pour 52 cartes, or celui-ci en a 32.": "4/52",
        "Mauvais dénominateur : divisez par le nombre de toutes les cartes, as compris.": "4/28",
        "Événement contraire : c'est la probabilité de ne pas tirer d'as.": "28/32",
    },
    indices=[
        "Toutes les cartes ont la même chance de sortir.",
        "Divisez le nombre de cas favorables par le nombre de cas possibles.",
        "Il y a un as par couleur, et 32 cartes en tout.",
    ],
)
question(
    "deux_as_sans_remise",
    Tirage("52", 2).calcul(nombre_de("as") == 2),
    fiche="probabilites",
    erreurs={
        **ERREURS_DES_DEUX_AS,
        "Tirage avec remise : ici, le premier as ne retourne pas dans le paquet.": "4/52 × 4/52",
        "Second tirage seul : il faut aussi tirer le premier as.": "3/51",
    },
    indices=[
        "Dessinez un arbre à deux niveaux : la première carte, puis la seconde.",
        "Une fois le premier as sorti, combien reste-t-il d'as ? Et de cartes ?",
        "Multipliez les deux probabilités du chemin « as, puis as » ; la première est 4/52.",
    ],
)
question(
    "deux_as_avec_remise",
    Tirage("52", 2, remise=True).calcul(nombre_de("as") == 2),
    fiche="probabilites",
    erreurs={
        **ERREURS_DES_DEUX_AS,
        "Tirage sans remise : ici, le premier as retourne dans le paquet.": "4/52 × 3/51",
    },
    indices=[
        "Reprenez votre arbre : qu'est-ce qui change au second niveau ?",
        "La première carte est remise : le second tirage se fait dans le paquet complet.",
        "Les deux tirages sont identiques et indépendants : multipliez leurs probabilités.",
    ],
)
