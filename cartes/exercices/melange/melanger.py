"""Un mélange équitable.

On ne peut juger un mélange qu'en le répétant. Chacun des quelques contrôles refuse un mélange
équitable avec une probabilité inférieure à 10⁻⁷ ; tous réunis, moins d'une fois sur un million.
"""

import random
from collections import Counter
from collections.abc import Mapping
from itertools import permutations, product
from math import factorial, sqrt
from string import ascii_letters
from typing import Any

from cartes.affichage.francais import milliers, pourcent
from cartes.affichage.schemas import diagramme_en_barres
from cartes.exercices.melange.chemins import loi_des_echanges
from cartes.exercices.outils import improbable
from cartes.melange import fisher_yates
from cartes.verification.appel import Echec, Essai, citer
from cartes.verification.catalogue import Exercice, declarer

LETTRES = ascii_letters.swapcase()


def repeter(fonction: Any, essai: Essai, depart: list[Any], fois: int) -> list[list[Any]]:
    """Les listes obtenues, que la fonction mélange sur place ou renvoie son résultat."""
    cas, resultats, attendus = f"avec la liste {citer(depart)}", [], sorted(depart, key=str)
    for _ in range(fois):
        liste = depart.copy()
        renvoi = essai.appeler(cas, fonction, liste)
        resultats.append(list(renvoi) if isinstance(renvoi, (list, tuple)) else liste)
        if sorted(resultats[-1], key=str) != attendus:
            message = f"{cas}, on obtient {citer(resultats[-1])}."
            if renvoi is None and not liste:
                conseil = "La liste reçue est vidée, et aucun `return` ne renvoie la nouvelle."
                raise Echec(f"{message} {conseil}", "return manquant")
            conseil = "Un mélange ne doit ni perdre ni doubler d'élément."
            raise Echec(f"{message} {conseil}", "élément perdu ou doublé")
    return resultats


def observer(fonction: Any, essai: Essai, lettres: str, fois: int) -> Counter[str]:
    """Combien de fois sort chaque ordre."""
    return Counter(map("".join, repeter(fonction, essai, list(lettres), fois)))


def s_ecarte(ordres: Counter[str], poids: Mapping[str, int], seuil: float = 18) -> bool:
    """Le test du khi-deux, avec la borne de Laurent et Massart : un risque de exp(-seuil)."""
    unite, libertes = ordres.total() / sum(poids.values()), len(poids) - 1
    khi2 = sum((ordres[ordre] - unite * p) ** 2 / (unite * p) for ordre, p in poids.items())
    return khi2 > libertes + 2 * sqrt(libertes * seuil) + 2 * seuil


def controler_le_melange(fonction: Any, essai: Essai) -> None:
    try:
        if set(observer(fonction, essai, "AB", 50)) == {"AB"} and essai.sortie.lignes:
            essai.demander("avec la liste `['A', 'B']`, qui ne change pas", fonction, ["A", "B"])
    except Echec as echec:
        if echec.cause == "erreur TypeError" and marche_sur_des_indices(fonction, essai):
            conseil = "Elle réussit avec `[0, 1, 2]` : elle prend les valeurs pour des indices."
            raise Echec(f"{echec.message} {conseil}", "valeurs prises pour des indices") from None
        raise
    for lettres, fois in (("AB", 800), ("ABC", 4000), ("ABCD", 3500)):
        equitable = dict.fromkeys(map("".join, permutations(lettres)), 1)
        # Une petite série éveille les soupçons ; seule une grande, toute neuve, peut condamner.
        if s_ecarte(observer(fonction, essai, lettres, fois), equitable, 2):
            ordres = observer(fonction, essai, lettres, 4 * fois)
            if s_ecarte(ordres, equitable):
                raise melange_biaise(lettres, ordres, observer(fonction, essai, "ABCD", 8000))
    for taille, fois in ((5, 1000), (9, 700), (10, 30), (52, 200)):
        controler_les_places(LETTRES[:taille], observer(fonction, essai, LETTRES[:taille], fois))
    controler_les_montees(repeter(fonction, essai, list(range(200)), 120))
    for lettres in ("A", "", "AAB"):
        observer(fonction, essai, lettres, 20)


def marche_sur_des_indices(fonction: Any, essai: Essai) -> bool:
    try:
        repeter(fonction, essai, [0, 1, 2], 20)
    except Echec:
        return False
    return True


def melange_biaise(lettres: str, ordres: Counter[str], a_quatre: Counter[str]) -> Echec:
    parts = {o: ordres[o] / ordres.total() for o in map("".join, permutations(lettres))}
    equitable = 1 / factorial(len(lettres))
    pire = max(parts, key=lambda ordre: (parts[ordre] == 0, abs(parts[ordre] - equitable)))
    sort = f"sort dans {pourcent(parts[pire], 1)} des cas" if parts[pire] else "ne sort jamais"
    titre = f"{milliers(ordres.total())} mélanges de {lettres}"
    constat = (
        f"Sur {titre}, l'ordre {pire} {sort}, alors que sa part est de {pourcent(equitable, 1)}."
    )
    cause, conseil = nommer_le_biais(a_quatre)
    return Echec(f"{constat} {conseil}", cause, diagramme_en_barres(parts, titre, equitable))


def nommer_le_biais(ordres: Counter[str]) -> tuple[str, str]:
    """Reconnaît une erreur aux ordres qu'elle donne à ABCD."""
    if set(ordres) == {"ABCD"}:
        return (
            "liste inchangée",
            "Rien ne bouge : modifiez la liste reçue, ou renvoyez la nouvelle.",
        )
    if len(ordres) == 1:
        return "aucun hasard", "Votre fonction donne toujours le même ordre."
    for place, bout in ((0, "premier"), (3, "dernier")):
        if all(ordre[place] == "ABCD"[place] for ordre in ordres):
            return (
                "un bout ne bouge jamais",
                f"Le {bout} élément ne bouge jamais : revoyez vos bornes.",
            )
    if not any(a == b for ordre in ordres for a, b in zip(ordre, "ABCD")):
        return "aucun élément ne reste en place", (
            "Aucun élément ne reste jamais à sa place, comme dans le mélange de Sattolo : "
            "un élément doit pouvoir être échangé avec lui-même."
        )
    partout = [[(i, j) for j in range(4)] for i in range(4)]
    for etapes in (partout, partout[::-1], partout[:3], partout[:0:-1]):
        if not s_ecarte(ordres, loi_des_echanges("ABCD", etapes), 8):
            return "échange avec n'importe quelle position", (
                "C'est le biais du mélange qui échange chaque élément avec n'importe quelle "
                "position : ses chemins ne se partagent pas également entre les ordres."
            )
    for nombre in (3, 4):
        if not s_ecarte(
            ordres, loi_des_echanges("ABCD", [list(product(range(4), range(4)))] * nombre), 8
        ):
            return "échanges au hasard", (
                "C'est le biais de quelques échanges entre deux positions prises au hasard : "
                "trop d'éléments ne sont jamais touchés."
            )
    return "mélange biaisé", "Chaque ordre doit s'obtenir par autant de suites de choix."


def controler_les_places(lettres: str, ordres: Counter[str]) -> None:
    """Une longue liste a trop d'ordres : on regarde où arrive chaque élément."""
    fois, taille = ordres.total(), len(lettres)
    debut = f"Sur {milliers(fois)} mélanges de {taille} éléments"
    places = Counter([(lettres.index(x), j) for o in ordres.elements() for j, x in enumerate(o)])
    for i, j in product(range(taille), repeat=2):
        if improbable(places[i, j], fois, 1 / taille, 26):
            parts = {str(k): places[i, k] / fois for k in range(taille)}
            raise Echec(
                f"{debut}, celui d'indice {i} arrive à l'indice {j} dans "
                f"{pourcent(parts[str(j)], 1)} des cas, au lieu de {pourcent(1 / taille, 1)}.",
                "mélange biaisé",
                diagramme_en_barres(parts, f"Où arrive l'élément d'indice {i}", 1 / taille),
            )


def controler_les_montees(resultats: list[list[int]]) -> None:
    """Dans un vrai mélange, un élément est plus petit que le suivant une fois sur deux.

    Ce contrôle voit de faibles biais, comme les égalités d'un tri sur randint(0, 1000).
    """
    montees = [a < b for liste in resultats for a, b in zip(liste, liste[1:])]
    ecart_type = sqrt(len(resultats) * (len(resultats[0]) + 1) / 12)  # celui des nombres eulériens
    if abs(sum(montees) - len(montees) / 2) > 6 * ecart_type:
        raise Echec(
            f"Après avoir mélangé les entiers de 0 à {len(resultats[0]) - 1}, "
            "un élément est plus petit que le suivant "
            f"dans {pourcent(sum(montees) / len(montees), 1)} des cas, au lieu de 50 %. "
            "L'ordre de départ laisse des traces.",
            "mélange biaisé",
        )


declarer(
    Exercice(
        "melanger",
        "melange",
        2,
        controler_le_melange,
        interdits=(random.Random.shuffle, fisher_yates),
        indices=(
            "Remplissez les places une à une, comme si vous tiriez les éléments d'un chapeau.",
            "La dernière place reçoit n'importe quel élément. Ensuite, on n'y touche plus.",
            "Pour `i` allant du dernier indice à 1, échangez l'élément `i` avec un élément "
            "d'indice pris au hasard entre 0 et `i`, bornes comprises.",
        ),
        solution='''
def melanger(liste):
    """Mélange la liste : chaque ordre a la même chance."""
    for i in range(len(liste) - 1, 0, -1):
        j = random.randint(0, i)
        liste[i], liste[j] = liste[j], liste[i]
''',
    )
)
