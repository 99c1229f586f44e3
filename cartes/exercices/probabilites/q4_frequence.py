"""Simuler le tirage de deux as."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from cartes.affichage.francais import accorder, decimal
from cartes.carte import Carte
from cartes.execution.appel import Echec, Essai, sur_une_serie
from cartes.execution.valeurs import citer, est_un_nombre
from cartes.exercices.outils import nommer_les_cartes
from cartes.paquet import JEUX, Paquet
from cartes.probabilites.tirage import Tirage
from cartes.verification.declaration import sur_mesure
from cartes.verification.diagnostic.defauts import variable_usurpee
from cartes.verification.hasard import improbable

# Dans de tout petits paquets, la moindre erreur déplace beaucoup la fréquence.
QUE_DES_AS = [Carte(1, 2), Carte(1, 3)]
UN_AS_SUR_DEUX = [Carte(1, 4), Carte(13, 1)]
DEUX_AS_SUR_TROIS = [Carte(1, 1), Carte(1, 2), Carte(13, 3)]
DEUX_AS_SUR_QUATRE = [Carte(12, 1), Carte(12, 4), Carte(1, 4), Carte(1, 3)]
COULEURS_INEGALES = [Carte(1, 1), *(Carte(hauteur, 2) for hauteur in range(7, 12)), Carte(1, 3)]
UNE_SEULE_COULEUR = [Carte(carte.hauteur, 2) for carte in COULEURS_INEGALES]
SERIES = [
    (UN_AS_SUR_DEUX, 60, False),
    (UN_AS_SUR_DEUX, 400, True),
    (DEUX_AS_SUR_TROIS, 600, False),
    (DEUX_AS_SUR_TROIS, 600, True),
    (DEUX_AS_SUR_QUATRE, 500, False),
    (DEUX_AS_SUR_QUATRE, 500, True),
    (COULEURS_INEGALES, 200, False),
    (COULEURS_INEGALES, 200, True),
    (JEUX["32"], 20, False),
]


def proba_de_deux_as(cartes: Sequence[Carte], remise: bool) -> float:
    n, favorables = len(cartes), sum(carte.hauteur == 1 for carte in cartes)
    return (favorables / n) ** 2 if remise else favorables * (favorables - 1) / (n * (n - 1))


def mesurer(
    fonction: Any, essai: Essai, cartes: Sequence[Carte], essais: int, remise: bool
) -> tuple[Any, str]:
    """La fréquence obtenue, et la phrase qui le dit."""
    essai.sujet, paquet = Paquet(cartes) if len(cartes) < 9 else None, Paquet(cartes)
    reglages = f"{accorder(essais, 'essai')} et `remise={remise}`"
    cas = f"avec le paquet {nommer_les_cartes(cartes)}, {reglages}"
    conseil = "Chaque essai doit repartir du paquet complet : travaillez sur une copie."
    try:
        frequence = essai.demander(cas, fonction, paquet, essais, remise)
    except Echec as echec:
        if "il en reste" not in str(echec.__context__) and len(paquet) >= len(cartes):
            raise
        raise Echec(f"{cas}, le paquet se vide. {conseil}", "paquet non reconstitué") from None
    if Counter(paquet) != Counter(cartes):
        raise Echec(f"{cas}, le paquet reçu a changé. {conseil}", "paquet non reconstitué")
    constat = f"{cas}, votre fonction renvoie"
    if not (est_un_nombre(frequence) and abs(frequence) < 1e30):
        message = f"{constat} {citer(frequence)}, qui n'est pas une fréquence."
        raise Echec(message, "ce n'est pas un nombre")
    return frequence, f"{constat} {decimal(frequence, 3)}"


def controler_le_certain(remise: bool, fonction: Any, essai: Essai) -> None:
    frequence, constat = mesurer(fonction, essai, QUE_DES_AS, 7, remise)
    if abs(frequence - 1) < 1e-9:
        return
    echec = Echec(f"{constat} au lieu de 1, alors que chaque essai réussit.")
    if frequence == 7:
        conseil = "C'est le nombre de succès : une fréquence est une proportion."
        echec.preciser(conseil, "effectif au lieu d'une fréquence")
    elif frequence == 100:
        echec.preciser("Renvoyez un nombre entre 0 et 1.", "pourcentage")
    elif nom := variable_usurpee(fonction, essai.globales, (Paquet(), 7, remise)):
        conseil = f"Elle emploie la variable `{nom}` du carnet, et jamais son paramètre."
        echec.preciser(conseil, "variable globale au lieu du paramètre")
    elif frequence == 1 / 7:
        echec.preciser("Un seul succès compte.", "un seul succès compté")
    elif frequence == 0:
        echec.preciser("Elle ne compte aucun succès.", "aucun succès compté")
    raise echec


def controler_un_seul_essai(fonction: Any, essai: Essai) -> None:
    frequence, constat = mesurer(fonction, essai, DEUX_AS_SUR_TROIS, 1, False)
    if frequence not in (0, 1):
        conseil = "Un seul essai ne peut donner que 0 ou 1 : faites vraiment les essais demandés."
        exacte = abs(frequence - 1 / 3) < 0.005
        raise Echec(f"{constat}. {conseil}", "valeur exacte sans essai" if exacte else "")


def controler_la_precision(fonction: Any, essai: Essai) -> None:
    """Deux as sortent une fois sur 221 : arrondie au centième, cette fréquence vaudrait 0."""
    for essais in (7, 11, 13):
        frequence, constat = mesurer(fonction, essai, DEUX_AS_SUR_TROIS, essais, True)
        if abs(frequence - round(frequence * essais) / essais) > 0.001:
            echec = Echec(f"{constat}, qui n'est pas un nombre de succès divisé par {essais}.")
            if frequence == round(frequence, 2):
                echec.preciser(
                    "Ne l'arrondissez pas : un événement rare y disparaîtrait.", "arrondi"
                )
            raise echec


def est_loin(frequence: float, cartes: Sequence[Carte], essais: int, remise: bool) -> bool:
    proba = proba_de_deux_as(cartes, remise)
    return not 0 <= frequence <= 1 or improbable(frequence * essais, essais, proba, 18)


def controler_les_series(fonction: Any, essai: Essai) -> None:
    ecarts = []
    for cartes, essais, remise in SERIES:
        frequence, constat = mesurer(fonction, essai, cartes, essais, remise)
        proba = proba_de_deux_as(cartes, remise)
        if est_loin(frequence, cartes, essais, remise):
            echec = sur_une_serie(f"{constat}, loin de {decimal(proba)}.")
            if not essai.presse:
                echec.preciser(*expliquer_l_ecart(fonction, essai, remise))
            essai.sujet = Paquet(cartes)
            raise echec
        ecarts.append(abs(frequence - proba) * essais)
    if max(ecarts) < 1:
        raise sur_une_serie(
            "Vos fréquences tombent toutes sur la valeur exacte, à un essai près. Le hasard ne "
            "vise pas si bien : faites vraiment les essais demandés.",
            "valeur exacte sans essai",
        )


def expliquer_l_ecart(fonction: Any, essai: Essai, remise: bool) -> tuple[str, str]:
    mesures = [(mesurer(fonction, essai, c, n, r)[0], c, n, r) for c, n, r in SERIES]
    for suppose, mode in ((False, "sans"), (True, "avec")):
        if not any(est_loin(f, cartes, n, suppose) for f, cartes, n, _ in mesures):
            return f"Elle tire toujours {mode} remise, quel que soit `remise`.", "remise ignorée"
    if all(f in (0, 1) for f, _, _, r in mesures if r == remise):
        conseil = "Elle ne renvoie que 0 ou 1 : le paquet est-il mélangé avant chaque essai ?"
        return conseil, "toujours 0 ou 1"
    inegales, unies = (
        est_loin(mesurer(fonction, essai, cartes, 1000, remise)[0], cartes, 1000, remise)
        for cartes in (COULEURS_INEGALES, UNE_SEULE_COULEUR)
    )
    if inegales and not unies:
        conseil = "Son résultat dépend des couleurs, or chaque carte doit avoir la même chance."
        return conseil, "cartes non équiprobables"
    return "Le hasard n'explique pas un tel écart.", ""


@sur_mesure(
    fiche="probabilites",
    epreuves=[
        partial(controler_le_certain, False),
        partial(controler_le_certain, True),
        controler_un_seul_essai,
        controler_les_series,
        controler_la_precision,
    ],
    interdits=[Tirage.simuler, Tirage.proba, Tirage.loi],
    indices=[
        "Répétez `essais` fois l'expérience, et comptez les succès dans une variable.",
        "À chaque essai, copiez le paquet avec `Paquet(paquet)` et mélangez la copie.",
        "`copie.tirer_cartes(2, remise)` donne les deux cartes ; un as a la hauteur "
        "1. À la fin, divisez les succès par `essais`.",
    ],
)
def frequence_deux_as(paquet: Paquet, essais: int, remise: bool) -> float:
    """Renvoie la proportion des essais qui donnent deux as."""
    succes = 0
    for _ in range(essais):
        copie = Paquet(paquet)
        copie.melanger()
        premiere, seconde = copie.tirer_cartes(2, remise)
        if premiere.hauteur == 1 and seconde.hauteur == 1:
            succes += 1
    return succes / essais
