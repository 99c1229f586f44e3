"""Un gain : on mise 3 € ; sur dix secteurs, un rapporte 10 €, trois rapportent 4 €."""

from cartes.probabilites import Tirage, Urne, nommer, somme
from cartes.verification.declaration import question

ROUE = Urne({10: 1, 4: 3, 0: 6}, objet="lot")
GAIN = Tirage(ROUE, 1).loi(somme() - 3)
NON_PONDEREE = "Moyenne non pondérée : les trois résultats n'ont pas la même probabilité."

question(
    "roue_de_kermesse_esperance",
    GAIN.calcul_esperance(),
    fiche="arbres_et_gains",
    erreurs={
        "Mise oubliée : c'est ce que la roue verse en moyenne, mais le joueur a payé 3 €.": "2,2",
        NON_PONDEREE: ["5/3", "14/3"],
        "Mise rendue au gagnant : elle est payée à chaque partie, même gagnée.": "0,4",
        "Pertes oubliées : quand la roue ne verse rien, le gain vaut −3 €, et non 0.": "1",
        "Perte comptée comme un gain : perdre sa mise, c'est gagner −3 €.": "2,8",
        "Signe inversé : c'est le gain de l'organisateur, et non celui du joueur.": "0,8",
        "Effectifs au lieu de probabilités : divisez par le nombre de secteurs.": "-8",
    },
    indices=[
        "Retirez la mise de chaque somme reçue : vous obtenez les trois valeurs de X.",
        "X vaut −3, 1 ou 7. Comptez les secteurs qui donnent chaque valeur.",
        "Multipliez chaque valeur par sa probabilité, puis additionnez : −3 × 0,6 + …",
    ],
)
question(
    "roue_de_kermesse_variance",
    GAIN.calcul_variance(),
    decimales=2,  # l'énoncé demande la valeur exacte, qui en a deux
    fiche="arbres_et_gains",
    erreurs={
        "Espérance non retirée : c'est E(X²), dont il faut soustraire le carré de E(X).": "10,6",
        "Carré de l'espérance oublié : on soustrait E(X)², et non E(X).": ["11,4", "9,8"],
        "Carré négatif : le carré d'un nombre négatif est positif.": ["11,24", "-0,84"],
        "Écart type au lieu de variance : ne prenez pas la racine carrée.": "3,15594676761",
        "Moyenne non pondérée : multipliez chaque carré par sa probabilité.": [
            "(2,2² + 1,8² + 7,8²) / 3",
            "59/3 - 0,64",
            "152/9",
        ],
        "Carrés oubliés : sans eux, les écarts à l'espérance se compensent toujours.": "0",
    },
    indices=[
        "La variance est la moyenne pondérée des carrés des écarts à l'espérance.",
        "Ajoutez à votre tableau une ligne pour les carrés des valeurs, et calculez E(X²).",
        "V(X) = E(X²) − E(X)², avec E(X²) = (−3)² × 0,6 + …",
    ],
)
question(
    "roue_de_kermesse_mise_juste",
    Tirage(ROUE, 1).loi(nommer("L", somme())).calcul_esperance(),
    fiche="arbres_et_gains",
    erreurs={
        "Correction à l'envers : le joueur perd déjà en moyenne, il faut baisser la mise.": "3,8",
        "Écart au lieu de la mise : c'est de cette somme que la mise doit changer.": [
            "0,8",
            "-0,8",
        ],
        NON_PONDEREE: ["14/3", "7"],
        "Mise inchangée : avec 3 €, l'espérance du gain n'est pas nulle.": "3",
        "Espérance au lieu de la mise : c'est le gain moyen qui doit être nul.": "0",
        "Secteurs perdants oubliés : la moyenne porte sur les dix secteurs.": "22/4",
    },
    indices=[
        "Un jeu est équitable quand l'espérance du gain est nulle.",
        "Baisser la mise de 1 € augmente de 1 € chaque gain, donc aussi l'espérance.",
        "La mise équitable est égale à la somme que la roue verse en moyenne.",
    ],
)
question(
    "roue_de_kermesse_deux_tours",
    Tirage(ROUE, 2, remise=True).calcul(nommer("S", somme()) > 6),
    fiche="arbres_et_gains",
    erreurs={
        "Deux succès exigés : un seul lot de 10 € suffit à payer les deux mises.": "0,16",
        "Mise oubliée : un seul lot de 4 € ne paie pas les deux mises.": "0,64",
        "Des chemins oubliés : le lot de 10 € peut sortir à l'un ou l'autre tour, et deux lots "
        "de 4 € conviennent aussi.": ["0,19", "0,22", "0,25"],
        "Chemin compté deux fois : « 10 €, puis 10 € » n'est qu'un seul chemin.": "0,29",
        "Chemins supposés équiprobables : calculez la probabilité de chacun.": "6/9",
        "Un seul tour : c'est la probabilité d'un bénéfice en une partie.": "0,4",
        "Une somme au lieu d'un produit : le long d'un chemin de l'arbre, on multiplie.": "0,8",
        "Événement contraire : c'est la probabilité de perdre de l'argent.": "0,72",
    },
    indices=[
        "Dessinez un arbre à deux niveaux, avec trois branches par nœud.",
        "Au bout de chaque chemin, écrivez la somme reçue : elle doit dépasser 6 €.",
        "Six chemins conviennent : ceux qui ont un lot de 10 €, et « 4 €, puis 4 € ».",
    ],
)
