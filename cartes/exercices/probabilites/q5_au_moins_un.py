"""Au moins un as, dans une main de cinq cartes."""

from cartes.probabilites import Tirage, nombre_de
from cartes.verification.declaration import question

AUCUN_AS = "28/32 × 27/31 × 26/30 × 25/29 × 24/28"

question(
    "au_moins_un_as",
    Tirage("32", 5).calcul(nombre_de("as") >= 1),
    fiche="probabilites",
    erreurs={
        "Événement contraire : c'est la probabilité de n'avoir aucun as.": AUCUN_AS,
        "Tirage avec remise : dans une main, les cartes ne sont pas remises.": "1 - (28/32)^5",
        "Probabilités additionnées : les mains à plusieurs as comptent plusieurs fois.": "5 × 4/32",
        "Exactement un as : on peut en avoir plus.": "5 × 4/32 × 28/31 × 27/30 × 26/29 × 25/28",
    },
    indices=[
        "« Au moins un » regroupe beaucoup de cas. Quel est l'événement contraire ?",
        "Pour n'avoir aucun as, il faut tirer cinq fois de suite parmi les autres cartes.",
        "Calculez 28/32 × 27/31 × … (cinq facteurs), puis revenez à l'événement demandé.",
    ],
)
