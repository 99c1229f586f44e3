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
from time import process_time
from typing import Any, SupportsFloat

from cartes.affichage.francais import milliers, pourcent
from cartes.affichage.schemas import diagramme_en_barres
from cartes.execution.appel import Echec, Essai, sur_une_serie
from cartes.execution.garde import lenteur
from cartes.execution.valeurs import citer
from cartes.exercices.melange.biais import nommer_le_biais
from cartes.melange import fisher_yates
from cartes.verification.declaration import sur_mesure
from cartes.verification.hasard import improbable, loi_exacte, s_ecarte

LETTRES = ascii_letters.swapcase()
PAS_PAR_SERIE = 300_000  # un mélange très coûteux est répété moins souvent
TAILLES = (5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 26, 36, 52)
DUREE_D_UN_MELANGE = 0.01  # en secondes


def repeter(fonction: Any, essai: Essai, depart: list[Any], fois: int) -> list[list[Any]]:
    """Les listes obtenues, que la fonction mélange sur place ou renvoie son résultat."""
    cas = "" if essai.presse else f"avec la liste {citer(depart)}"
    attendus = sorted(depart, key=str)
    resultats: list[list[Any]] = []
    fin = essai.total + essai.pas + essai.sortie.signes // 3 + PAS_PAR_SERIE
    while len(resultats) < fois and essai.total + essai.sortie.signes // 3 < fin:
        liste = depart.copy()
        renvoi = essai.appeler(cas, fonction, liste)
        resultats.append(list(renvoi) if isinstance(renvoi, (list, tuple)) else liste)
        essai.frais += len(depart)
        if sorted(resultats[-1], key=str) != attendus:
            message = f"{cas}, on obtient {citer(resultats[-1])}."
            if renvoi is None and not liste:
                conseil = "La liste reçue est vidée, et aucun `return` ne renvoie la nouvelle."
                raise Echec(f"{message} {conseil}", "return manquant")
            conseil = "Un mélange ne doit ni perdre ni doubler d'élément."
            raise Echec(f"{message} {conseil}", "élément perdu ou doublé")
    return resultats


def duree_d_un_melange(fonction: Any, essai: Essai, taille: int) -> float:
    debut = process_time()
    repeter(fonction, essai, list(range(taille)), 1)
    return process_time() - debut


def taille_abordable(fonction: Any, essai: Essai) -> int:
    """Choisir parmi tous les ordres est équitable, mais vingt éléments rempliraient la mémoire.

    La taille ne monte donc que si la précédente n'a presque rien coûté. Deux mesures écartent un
    simple à-coup de la machine.
    """
    abordable = 0
    for taille in TAILLES:
        durees = (duree_d_un_melange(fonction, essai, taille) for _ in range(2))
        if taille not in essai.notes and all(map(est_couteux, durees)):
            break
        essai.notes.add(taille)
        abordable = taille
    return abordable


def est_couteux(secondes: float) -> bool:
    return secondes > DUREE_D_UN_MELANGE and secondes > DUREE_D_UN_MELANGE * lenteur()


def observer(fonction: Any, essai: Essai, lettres: str, fois: int) -> Counter[str]:
    """Combien de fois sort chaque ordre."""
    return Counter(map("".join, repeter(fonction, essai, list(lettres), fois)))


def parts_exactes(fonction: Any, essai: Essai, lettres: str) -> Mapping[str, SupportsFloat] | None:
    return loi_exacte(lambda: "".join(repeter(fonction, essai, list(lettres), 1)[0]))


def controler_le_contenu(fonction: Any, essai: Essai) -> None:
    try:
        if set(observer(fonction, essai, "AB", 30)) == {"AB"} and essai.sortie.lignes:
            essai.demander("avec la liste `['A', 'B']`, qui ne change pas", fonction, ["A", "B"])
    except Echec as echec:
        if echec.cause == "erreur TypeError":
            with suppress(Echec):
                repeter(fonction, essai, [0, 1, 2], 20)
                conseil = "Elle réussit avec `[0, 1, 2]` : elle prend les valeurs pour des indices."
                echec.preciser(conseil, "valeurs prises pour des indices")
        raise
    observer(fonction, essai, "ABC", 10)


def controler_les_cas_limites(fonction: Any, essai: Essai) -> None:
    for lettres in ("A", "", "AAB"):
        observer(fonction, essai, lettres, 10)


def controler_les_chemins(lettres: str, fonction: Any, essai: Essai) -> None:
    """Quand on peut suivre tous les choix du mélange, il n'y a aucun doute."""
    parts = parts_exactes(fonction, essai, lettres)
    if parts is None:
        return
    if len(parts) < factorial(len(lettres)) or len(set(parts.values())) > 1:
        raise melange_biaise(f"tous les mélanges de {lettres}", lettres, parts, fonction, essai)
    essai.notes.add(lettres)


def controler_les_ordres(lettres: str, fois: int, fonction: Any, essai: Essai) -> None:
    """Une petite série éveille les soupçons ; seule une grande, toute neuve, peut condamner."""
    equitable = dict.fromkeys(map("".join, permutations(lettres)), 1)
    if lettres not in essai.notes and s_ecarte(
        observer(fonction, essai, lettres, fois), equitable, 2
    ):
        ordres = observer(fonction, essai, lettres, 4 * fois)
        if s_ecarte(ordres, equitable):
            parts = {ordre: n / ordres.total() for ordre, n in ordres.items()}
            titre = f"{milliers(ordres.total())} mélanges de {lettres}"
            raise melange_biaise(titre, lettres, parts, fonction, essai)


def melange_biaise(
    titre: str, lettres: str, vues: Mapping[str, SupportsFloat], fonction: Any, essai: Essai
) -> Echec:
    if essai.presse:
        return Echec("")
    parts = {o: float(vues.get(o, 0)) for o in map("".join, permutations(lettres))}
    equitable = 1 / factorial(len(lettres))
    pire = max(parts, key=lambda ordre: (parts[ordre] == 0, abs(parts[ordre] - equitable)))
    chiffres = next((k for k in range(1, 8) if abs(parts[pire] - equitable) > 10 ** -(k + 2)), 8)
    sort = (
        f"sort dans {pourcent(parts[pire], chiffres)} des cas" if parts[pire] else "ne sort jamais"
    )
    part = pourcent(equitable, chiffres)
    constat = f"Sur {titre}, l'ordre {pire} {sort}, alors que sa part est de {part}."
    if a_quatre := parts_exactes(fonction, essai, "ABCD"):
        ordres = Counter({o: round(20_000 * float(part)) for o, part in a_quatre.items()})
    else:
        ordres = observer(fonction, essai, "ABCD", 8000)
    cause, conseil = nommer_le_biais(ordres)
    dessin = diagramme_en_barres(parts, f"Sur {titre}", equitable)
    return sur_une_serie(f"{constat} {conseil}", cause, dessin)


def controler_les_places(taille: int, fois: int, fonction: Any, essai: Essai) -> None:
    """Une longue liste a trop d'ordres : on regarde où arrive chaque élément."""
    if taille > taille_abordable(fonction, essai):
        return
    lettres = LETTRES[:taille]
    ordres = observer(fonction, essai, lettres, fois)
    fois = ordres.total()
    places = Counter([(lettres.index(x), j) for o in ordres.elements() for j, x in enumerate(o)])
    for i, j in product(range(taille), repeat=2):
        if improbable(places[i, j], fois, 1 / taille, 26):
            parts = {str(k): places[i, k] / fois for k in range(taille)}
            raise sur_une_serie(
                f"Sur {milliers(fois)} mélanges de {taille} éléments, celui d'indice {i} arrive à "
                f"l'indice {j} dans {pourcent(parts[str(j)], 1)} des cas, "
                f"au lieu de {pourcent(1 / taille, 1)}.",
                "mélange biaisé",
                diagramme_en_barres(parts, f"Où arrive l'élément d'indice {i}", 1 / taille),
            )


def controler_une_longue_liste(fonction: Any, essai: Essai) -> None:
    """De faibles biais s'y voient : trop d'éléments en place, ou trop de voisins dans l'ordre."""
    if taille_abordable(fonction, essai) < TAILLES[-1]:
        return
    taille = 500 if essai.fond < 50 else 52  # un mélange récursif n'irait pas jusque-là
    resultats = repeter(fonction, essai, list(range(taille)), 70)
    fois, debut = len(resultats), f"Après avoir mélangé les entiers de 0 à {taille - 1}"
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
        *(partial(controler_les_chemins, lettres) for lettres in ("AB", "ABC", "ABCD")),
        controler_les_cas_limites,
        partial(controler_les_ordres, "ABC", 100),
        controler_une_longue_liste,
        *(
            partial(controler_les_places, *serie)
            for serie in ((5, 600), (9, 400), (10, 30), (52, 120))
        ),
        *(
            partial(controler_les_ordres, *serie)
            for serie in (("AB", 800), ("ABC", 4000), ("ABCD", 3500))
        ),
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
