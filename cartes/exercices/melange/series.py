"""Appeler beaucoup de fois le mélange d'un élève, sans y passer trop de temps."""

from collections import Counter
from collections.abc import Mapping
from time import process_time
from typing import Any, SupportsFloat

from cartes.execution.appel import Echec, Executeur
from cartes.execution.garde import lenteur
from cartes.execution.valeurs import citer
from cartes.verification.hasard import loi_exacte

PAS_PAR_SERIE = 300_000  # un mélange très coûteux est répété moins souvent
TAILLES = (5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 26, 36, 52)
DUREE_D_UN_MELANGE = 0.01  # en secondes


def repeter(fonction: Any, executeur: Executeur, depart: list[Any], fois: int) -> list[list[Any]]:
    """Les listes obtenues, que la fonction mélange sur place ou renvoie son résultat."""
    cas = "" if executeur.sans_message else f"avec la liste {citer(depart)}"
    attendus = sorted(depart, key=str)
    resultats: list[list[Any]] = []
    # Un mélange bavard coûte aussi : trois signes affichés comptent pour un pas.
    fin = executeur.total + executeur.pas + executeur.sortie.signes // 3 + PAS_PAR_SERIE
    while len(resultats) < fois and executeur.total + executeur.sortie.signes // 3 < fin:
        liste = depart.copy()
        renvoi = executeur.appeler(cas, fonction, liste)
        if isinstance(renvoi, (list, tuple)):
            liste = list(renvoi)
        resultats.append(liste)
        executeur.appels_du_kit += len(depart)
        if sorted(liste, key=str) != attendus:
            echec = Echec(f"{cas}, on obtient {citer(liste)}.")
            if renvoi is None and not liste:
                raise echec.preciser(
                    "La liste reçue est vidée, et aucun `return` ne renvoie la nouvelle.",
                    "return manquant",
                )
            raise echec.preciser(
                "Un mélange ne doit ni perdre ni doubler d'élément.", "élément perdu ou doublé"
            )
    return resultats


def duree_d_un_melange(fonction: Any, executeur: Executeur, taille: int) -> float:
    debut = process_time()
    repeter(fonction, executeur, list(range(taille)), 1)
    return process_time() - debut


def taille_abordable(fonction: Any, executeur: Executeur) -> int:
    """Choisir parmi tous les ordres est équitable, mais vingt éléments rempliraient la mémoire.

    La taille ne monte donc que si la précédente n'a presque rien coûté. Deux mesures écartent un
    simple à-coup de la machine.
    """
    abordable = 0
    for taille in TAILLES:
        durees = (duree_d_un_melange(fonction, executeur, taille) for _ in range(2))
        if taille not in executeur.notes and all(map(est_couteux, durees)):
            break
        executeur.notes.add(taille)  # inutile de la mesurer de nouveau
        abordable = taille
    return abordable


def est_couteux(secondes: float) -> bool:
    return secondes > DUREE_D_UN_MELANGE and secondes > DUREE_D_UN_MELANGE * lenteur()


def compter_les_ordres(
    fonction: Any, executeur: Executeur, lettres: str, fois: int
) -> Counter[str]:
    """Combien de fois sort chaque ordre."""
    return Counter(map("".join, repeter(fonction, executeur, list(lettres), fois)))


def parts_exactes(
    fonction: Any, executeur: Executeur, lettres: str
) -> Mapping[str, SupportsFloat] | None:
    return loi_exacte(lambda: "".join(repeter(fonction, executeur, list(lettres), 1)[0]))
