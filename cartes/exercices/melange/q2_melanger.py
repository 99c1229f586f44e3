"""Un mélange équitable.

Chaque contrôle statistique refuse un mélange équitable avec une probabilité inférieure à 10⁻⁷ ;
tous réunis, moins d'une fois sur un million.
"""

import random
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from itertools import permutations, product
from math import factorial, sqrt
from string import ascii_letters
from typing import Any, SupportsFloat

from cartes.affichage.barres import diagramme_en_barres
from cartes.affichage.francais import milliers, pourcent
from cartes.execution.appel import Echec, Executeur, sur_une_serie
from cartes.exercices.melange.biais import nommer_le_biais
from cartes.exercices.melange.series import (
    TAILLES,
    compter_les_ordres,
    parts_exactes,
    repeter,
    taille_abordable,
)
from cartes.melange import fisher_yates
from cartes.verification.declaration import sur_mesure
from cartes.verification.hasard import improbable, s_ecarte


def controler_le_contenu(fonction: Any, executeur: Executeur) -> None:
    try:
        if (
            set(compter_les_ordres(fonction, executeur, "AB", 30)) == {"AB"}
            and executeur.sortie.lignes
        ):
            executeur.demander(
                "avec la liste `['A', 'B']`, qui ne change pas", fonction, ["A", "B"]
            )
    except Echec as echec:
        if echec.cause == "erreur TypeError":
            with suppress(Echec):
                repeter(fonction, executeur, [0, 1, 2], 20)
                conseil = "Elle réussit avec `[0, 1, 2]` : elle prend les valeurs pour des indices."
                echec.preciser(conseil, "valeurs prises pour des indices")
        raise
    compter_les_ordres(fonction, executeur, "ABC", 10)


def controler_les_cas_limites(fonction: Any, executeur: Executeur) -> None:
    for lettres in ("A", "", "AAB"):
        compter_les_ordres(fonction, executeur, lettres, 10)


def controler_les_chemins(lettres: str, fonction: Any, executeur: Executeur) -> None:
    """Quand on peut suivre tous les choix du mélange, il n'y a aucun doute."""
    parts = parts_exactes(fonction, executeur, lettres)
    if parts is None:
        return
    if len(parts) < factorial(len(lettres)) or len(set(parts.values())) > 1:
        raise melange_biaise(
            f"Sur tous les mélanges de {lettres}", lettres, parts, fonction, executeur
        )
    executeur.notes.add(lettres)


def controler_les_ordres(lettres: str, fois: int, fonction: Any, executeur: Executeur) -> None:
    """Une petite série éveille les soupçons ; seule une grande, toute neuve, peut condamner."""
    equitable = dict.fromkeys(map("".join, permutations(lettres)), 1)
    if lettres in executeur.notes:  # ses chemins l'ont déjà prouvé équitable
        return
    if s_ecarte(compter_les_ordres(fonction, executeur, lettres, fois), equitable, 2):
        ordres = compter_les_ordres(fonction, executeur, lettres, 4 * fois)
        if s_ecarte(ordres, equitable):
            parts = {ordre: n / ordres.total() for ordre, n in ordres.items()}
            titre = f"Sur {milliers(ordres.total())} mélanges de {lettres}"
            raise melange_biaise(titre, lettres, parts, fonction, executeur)


def melange_biaise(
    titre: str, lettres: str, vues: Mapping[str, SupportsFloat], fonction: Any, executeur: Executeur
) -> Echec:
    if executeur.sans_message:
        return Echec("")
    parts = {o: float(vues.get(o, 0)) for o in map("".join, permutations(lettres))}
    equitable = 1 / len(parts)
    pire = max(parts, key=lambda ordre: (parts[ordre] == 0, abs(parts[ordre] - equitable)))
    # Assez de décimales pour que les deux pourcentages diffèrent.
    chiffres = next((k for k in range(1, 8) if abs(parts[pire] - equitable) > 10 ** -(k + 2)), 8)
    sort = "ne sort jamais"
    if parts[pire]:
        sort = f"sort dans {pourcent(parts[pire], chiffres)} des cas"
    a_quatre = parts_exactes(fonction, executeur, "ABCD")
    if a_quatre:
        ordres = Counter({o: round(20_000 * float(part)) for o, part in a_quatre.items()})
    else:
        ordres = compter_les_ordres(fonction, executeur, "ABCD", 8000)
    cause, conseil = nommer_le_biais(ordres)
    return sur_une_serie(
        f"{titre}, l'ordre {pire} {sort}, "
        f"alors que sa part est de {pourcent(equitable, chiffres)}. {conseil}",
        cause,
        diagramme_en_barres(parts, titre, equitable),
    )


def controler_les_places(taille: int, fois: int, fonction: Any, executeur: Executeur) -> None:
    """Une longue liste a trop d'ordres : on regarde où arrive chaque élément."""
    if taille > taille_abordable(fonction, executeur):
        return
    lettres = ascii_letters.swapcase()[:taille]
    ordres = compter_les_ordres(fonction, executeur, lettres, fois)
    fois = ordres.total()
    places = Counter([(lettres.index(x), j) for o in ordres.elements() for j, x in enumerate(o)])
    for i, j in product(range(taille), repeat=2):
        if improbable(places[i, j], fois, 1 / taille, 26):
            parts = {str(k): places[i, k] / fois for k in range(taille)}
            raise sur_une_serie(
                f"Sur {milliers(fois)} mélanges de {taille} éléments, celui d'indice {i} arrive à "
                f"l'indice {j} dans {pourcent(places[i, j] / fois, 1)} des cas, "
                f"au lieu de {pourcent(1 / taille, 1)}.",
                "mélange biaisé",
                diagramme_en_barres(parts, f"Où arrive l'élément d'indice {i}", 1 / taille),
            )


def controler_une_longue_liste(fonction: Any, executeur: Executeur) -> None:
    """De faibles biais s'y voient : trop d'éléments en place, ou trop de voisins dans l'ordre."""
    if taille_abordable(fonction, executeur) < TAILLES[-1]:
        return
    taille = (
        500 if executeur.profondeur_atteinte < 50 else 52
    )  # un mélange récursif n'irait pas jusque-là
    resultats = repeter(fonction, executeur, list(range(taille)), 70)
    fois = len(resultats)
    debut = f"Après avoir mélangé les entiers de 0 à {taille - 1}"
    en_place = sum([x == i for liste in resultats for i, x in enumerate(liste)])
    if improbable(en_place, fois * taille, 1 / taille, 20) and en_place > fois:
        raise sur_une_serie(
            f"{debut}, il en reste en moyenne {round(en_place / fois)} à leur place, au lieu d'un "
            "seul. Trop d'éléments ne sont jamais touchés : chacun doit avoir son tour.",
            "éléments jamais touchés",
        )
    montees = [a < b for liste in resultats for a, b in zip(liste, liste[1:])]
    ecart_type = sqrt(fois * (taille + 1) / 12)  # celui des nombres eulériens
    if abs(sum(montees) - len(montees) / 2) > 6 * ecart_type:
        raise sur_une_serie(
            f"{debut}, un élément est plus petit que le suivant dans "
            f"{pourcent(sum(montees) / len(montees), 1)} des cas, au lieu de 50 %. "
            "L'ordre de départ laisse des traces.",
            "mélange biaisé",
        )


@sur_mesure(
    fiche="melange",
    epreuves=[
        controler_le_contenu,
        partial(controler_les_chemins, "AB"),
        partial(controler_les_chemins, "ABC"),
        partial(controler_les_chemins, "ABCD"),
        controler_les_cas_limites,
        partial(controler_les_ordres, "ABC", 100),
        controler_une_longue_liste,
        partial(controler_les_places, 5, 600),
        partial(controler_les_places, 9, 400),
        partial(controler_les_places, 10, 30),
        partial(controler_les_places, 52, 120),
        partial(controler_les_ordres, "AB", 800),
        partial(controler_les_ordres, "ABC", 4000),
        partial(controler_les_ordres, "ABCD", 3500),
    ],
    interdits=[random.Random.shuffle, fisher_yates],
    indices=[
        "Remplissez les places une à une, comme si vous tiriez les éléments d'un chapeau.",
        "La dernière place reçoit n'importe quel élément. Ensuite, on n'y touche plus.",
        "Pour `i` allant du dernier indice à 1, échangez l'élément `i` avec un élément "
        "d'indice pris au hasard entre 0 et `i`, bornes comprises.",
    ],
)
def melanger(liste: list[Any]) -> None:
    """Mélange la liste : chaque ordre a la même chance."""
    for i in range(len(liste) - 1, 0, -1):
        j = random.randint(0, i)
        liste[i], liste[j] = liste[j], liste[i]
