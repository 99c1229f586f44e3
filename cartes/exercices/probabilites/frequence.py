"""Simuler le tirage de deux as."""

from collections.abc import Sequence
from typing import Any

from cartes.affichage.francais import accorder, decimal
from cartes.carte import Carte
from cartes.exercices.outils import (
    est_un_nombre,
    improbable,
    memes_cartes,
    nommer_les_cartes,
    paquet_du_carnet,
)
from cartes.paquet import JEUX, Paquet
from cartes.probabilites.tirage import Tirage
from cartes.verification.appel import Echec, Essai, citer
from cartes.verification.catalogue import Exercice, declarer

# Dans de tout petits paquets, la moindre erreur déplace beaucoup la fréquence.
QUE_DES_AS = [Carte(1, 2), Carte(1, 3)]
UN_AS_SUR_DEUX = [Carte(1, 4), Carte(13, 1)]
DEUX_AS_SUR_TROIS = [Carte(1, 1), Carte(1, 2), Carte(13, 3)]
DEUX_AS_SUR_QUATRE = [Carte(12, 1), Carte(12, 4), Carte(1, 4), Carte(1, 3)]
SERIES = [
    (UN_AS_SUR_DEUX, 60, False),
    (UN_AS_SUR_DEUX, 400, True),
    (DEUX_AS_SUR_TROIS, 600, False),
    (DEUX_AS_SUR_TROIS, 600, True),
    (DEUX_AS_SUR_QUATRE, 500, False),
    (DEUX_AS_SUR_QUATRE, 500, True),
    (JEUX["32"], 20, False),
]


def proba_de_deux_as(cartes: Sequence[Carte], remise: bool) -> float:
    n, favorables = len(cartes), sum(carte.hauteur == 1 for carte in cartes)
    return (favorables / n) ** 2 if remise else favorables * (favorables - 1) / (n * (n - 1))


def controler_la_frequence(fonction: Any, essai: Essai) -> None:
    essai.credit = 0.5  # peu d'appels, mais chacun fait des centaines d'essais

    def mesurer(cartes: Sequence[Carte], essais: int, remise: bool) -> tuple[Any, str]:
        """La fréquence obtenue, et la phrase qui le dit."""
        essai.sujet, paquet = Paquet(cartes) if len(cartes) < 9 else None, Paquet(cartes)
        cas = (
            f"avec le paquet {nommer_les_cartes(cartes)}, "
            f"{accorder(essais, 'essai')} et `remise={remise}`"
        )
        conseil = "Chaque essai doit repartir du paquet complet : travaillez sur une copie."
        try:
            frequence = essai.demander(cas, fonction, paquet, essais, remise)
        except Echec as echec:
            if "il en reste" not in echec.message and len(paquet) >= len(cartes):
                raise
            raise Echec(f"{cas}, le paquet se vide. {conseil}", "paquet non reconstitué") from None
        if not memes_cartes(paquet, cartes):
            raise Echec(f"{cas}, le paquet reçu a changé. {conseil}", "paquet non reconstitué")
        constat = f"{cas}, votre fonction renvoie"
        if not (est_un_nombre(frequence) and abs(frequence) < 1e30):
            message = f"{constat} {citer(frequence)}, qui n'est pas une fréquence."
            raise Echec(message, "ce n'est pas un nombre")
        return frequence, f"{constat} {decimal(frequence, 3)}"

    for remise in (False, True):
        frequence, constat = mesurer(QUE_DES_AS, 7, remise)
        constat += " au lieu de 1, alors que chaque essai réussit."
        if frequence == 7:
            conseil = "C'est le nombre de succès : une fréquence est une proportion."
            raise Echec(f"{constat} {conseil}", "effectif au lieu d'une fréquence")
        if frequence == 100:
            raise Echec(f"{constat} Renvoyez un nombre entre 0 et 1.", "pourcentage")
        if abs(frequence - 1) > 1e-9:
            if nom := paquet_du_carnet(essai.globales):
                conseil = f"Elle emploie la variable `{nom}` du carnet : tirez dans le paramètre."
                raise Echec(f"{constat} {conseil}", "variable globale au lieu du paramètre")
            if frequence == 1 / 7:
                conseil = "Un seul succès compte : regardez votre compteur et la place de `return`."
                raise Echec(f"{constat} {conseil}", "un seul succès compté")
            if frequence == 0:
                raise Echec(f"{constat} Comment reconnaissez-vous un as ?")
            raise Echec(constat)
    frequence, constat = mesurer(DEUX_AS_SUR_TROIS, 1, False)
    if frequence not in (0, 1):
        conseil = "Un seul essai ne peut donner que 0 ou 1 : faites vraiment les essais demandés."
        exacte = abs(frequence - 1 / 3) < 0.005
        raise Echec(
            f"{constat}. {conseil}", "valeur exacte sans essai" if exacte else "essais ignorés"
        )
    mesures = [mesurer(*serie) for serie in SERIES]

    if all(abs(f - proba_de_deux_as(c, r)) * n < 1 for (c, n, r), (f, _) in zip(SERIES, mesures)):
        raise Echec(
            "Vos fréquences tombent toutes sur la valeur exacte, à un essai près. Le hasard ne "
            "vise pas si bien : faites vraiment les essais demandés.",
            "valeur exacte sans essai",
        )

    def ecarts(remise_supposee: bool | None) -> list[bool]:
        return [
            not 0 <= f <= 1
            or improbable(
                f * n,
                n,
                proba_de_deux_as(cartes, remise if remise_supposee is None else remise_supposee),
                18,
            )
            for (cartes, n, remise), (f, _) in zip(SERIES, mesures)
        ]

    if any(ecarts(None)):
        rang = ecarts(None).index(True)
        cartes, _, remise = SERIES[rang]
        essai.sujet = Paquet(cartes)
        constat = f"{mesures[rang][1]}, loin de {decimal(proba_de_deux_as(cartes, remise))}."
        for suppose, mode in ((False, "sans"), (True, "avec")):
            if not any(ecarts(suppose)):
                conseil = f"Elle tire toujours {mode} remise, quel que soit le paramètre `remise`."
                raise Echec(f"{constat} {conseil}", "remise ignorée")
        if all(f in (0, 1) for (_, _, r), (f, _) in zip(SERIES, mesures) if r == remise):
            conseil = (
                "Elle ne renvoie que 0 ou 1 : le paquet est-il mélangé avant "
                "chaque essai, et la division faite avec `/` ?"
            )
            raise Echec(f"{constat} {conseil}", "toujours 0 ou 1")
        raise Echec(f"{constat} Le hasard n'explique pas un tel écart.")


declarer(
    Exercice(
        "frequence_deux_as",
        "probabilites",
        4,
        controler_la_frequence,
        interdits=(Tirage.simuler, Tirage.proba, Tirage.loi),
        indices=(
            "Répétez `essais` fois l'expérience, et comptez les succès dans une variable.",
            "À chaque essai, copiez le paquet avec `Paquet(paquet)` et mélangez la copie.",
            "`copie.tirer_cartes(2, remise)` donne les deux cartes ; un as a la hauteur "
            "1. À la fin, divisez les succès par `essais`.",
        ),
        solution='''
def frequence_deux_as(paquet, essais, remise):
    """Renvoie la proportion des essais qui donnent deux as."""
    succes = 0
    for _ in range(essais):
        copie = Paquet(paquet)
        copie.melanger()
        premiere, seconde = copie.tirer_cartes(2, remise)
        if premiere.hauteur == 1 and seconde.hauteur == 1:
            succes += 1
    return succes / essais
''',
    )
)
