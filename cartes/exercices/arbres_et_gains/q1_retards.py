"""Un arbre : Inès prend le bus 4 jours sur 10 ; ses retards, 25 % en bus et 5 % à vélo."""

from cartes.probabilites import Arbre, nommer
from cartes.verification.declaration import question

TRAJET = Arbre(
    {"bus": 0.4, "vélo": 0.6},
    {"bus": {"retard": 0.25, "à l'heure": 0.75}, "vélo": {"retard": 0.05, "à l'heure": 0.95}},
)
BUS = nommer("B", "bus")
RETARD = nommer("R", "retard")
SOMME = "Une somme au lieu d'un produit : le long d'un chemin de l'arbre, on multiplie."

question(
    "ines_a_l_heure_sachant_velo",
    TRAJET.calcul(~RETARD, sachant=~BUS),
    fiche="arbres_et_gains",
    erreurs={
        "Événement contraire : c'est la probabilité d'un retard à vélo.": "0,05",
        "« Et » au lieu de « sachant » : on sait qu'Inès est à vélo. Une seule branche suffit, "
        "sans multiplier.": "0,6 × 0,95",
        "Mauvaise branche : celle-ci part du bus, or Inès est à vélo.": "0,75",
        "Mauvais nœud : ce sont les branches issues d'un même nœud qui totalisent 1.": [
            "0,6 - 0,05",
            "1 - 0,25 - 0,05",
        ],
        "Condition seule : c'est la probabilité qu'Inès prenne son vélo.": "0,6",
        "Condition oubliée : vous comptez tous les jours, même ceux où Inès prend le bus.": "0,87",
        "Condition inversée : c'est la probabilité du vélo, sachant « à l'heure ».": "57/87",
    },
    indices=[
        "Une probabilité « sachant… » se lit sur une branche du second niveau.",
        "Placez-vous au nœud du vélo : deux branches en partent, et l'énoncé en donne une.",
        "Ces deux branches totalisent 1, et celle du retard porte 0,05.",
    ],
)
question(
    "ines_en_bus_et_en_retard",
    TRAJET.calcul(BUS & RETARD),
    fiche="arbres_et_gains",
    erreurs={
        SOMME: "0,4 + 0,25",
        "« Sachant » au lieu de « et » : 25 % ne vaut que pour les jours de bus. Il faut d'abord "
        "qu'Inès le prenne.": "0,25",
        "Chemin inachevé : c'est la probabilité du bus, avec ou sans retard.": "0,4",
        "Mauvais chemin : suivez le bus, puis le retard.": ["0,6 × 0,05", "0,4 × 0,75"],
        "Indépendance supposée : le retard dépend du transport. Prenez la branche qui part du "
        "bus.": "0,4 × 0,13",
    },
    indices=[
        "Un événement « … et … » correspond à un chemin entier de l'arbre.",
        "Inès prend le bus 40 % des jours, et elle est en retard un quart de ces jours-là.",
        "Multipliez les deux probabilités du chemin « bus, puis retard ».",
    ],
)
question(
    "ines_en_retard_bus_ou_velo",
    TRAJET.calcul(RETARD),
    fiche="arbres_et_gains",
    erreurs={
        "Branches non pondérées : 25 % et 5 % ne portent pas sur les mêmes jours. Additionnez "
        "des chemins entiers.": "0,25 + 0,05",
        "Moyenne non pondérée : Inès prend plus souvent le vélo que le bus.": "0,15",
        "Un chemin oublié : Inès peut être en retard en bus, mais aussi à vélo.": ["0,1", "0,03"],
        "Chemins multipliés : on multiplie le long d'un chemin, mais on additionne les chemins "
        "entre eux.": "0,1 × 0,03",
        SOMME: ["0,65 + 0,65", "0,65 × 0,65"],
        "Événement contraire : c'est la probabilité qu'Inès soit à l'heure.": "0,87",
    },
    indices=[
        "Repérez tous les chemins qui finissent par un retard.",
        "Il y en a deux : calculez la probabilité de chacun.",
        "Ajoutez à votre réponse précédente la probabilité du chemin « vélo, puis retard ».",
    ],
)
question(
    "ines_en_bus_sachant_retard",
    TRAJET.calcul(BUS, sachant=RETARD),
    fiche="arbres_et_gains",
    erreurs={
        "Condition inversée : c'est la probabilité d'un retard sachant le bus. Ici, c'est le "
        "retard que l'on connaît.": "0,25",
        "« Et » au lieu de « sachant » : il reste à diviser par la probabilité de ce que l'on "
        "sait.": "0,1",
        "Condition oubliée : apprendre qu'Inès est en retard change les chances du bus.": "0,4",
        "Quotient renversé : la probabilité de ce que l'on sait va au dénominateur.": "13/10",
        "Mauvais numérateur : il faut la probabilité du chemin « bus et retard ».": [
            "25/13",
            "40/13",
        ],
        "Branches non pondérées : comparez des chemins entiers, pas leurs dernières branches.": (
            "25/30"
        ),
        "Événement contraire : c'est la probabilité du vélo, sachant le retard.": "3/13",
    },
    indices=[
        "Cette probabilité n'est sur aucune branche : l'arbre commence par le transport.",
        "Sur 100 jours, combien de retards attend-on ? Et combien d'entre eux en bus ?",
        "Divisez P(B ∩ R) par P(R) : ce sont vos deux réponses précédentes.",
    ],
)
